#pragma once

#include "core/sim/math/math.h"

#include <deque>
#include <span>
#include <string>
#include <unordered_map>

namespace hoophole {

/// A glTF's one buffer, with its views and accessors. Equal values for the same use are stored once, so that objects
/// of one shape share their vertices whatever their materials. What adds something returns its index.
class GltfAccessors {
public:
    /// glTF lets an accessor, and a view, have only one use. Positions and times are stored with their range.
    enum class Use : std::uint8_t { Positions, Attribute, Indices, Times, Keys, Instances, BindMatrices };

    /// `Value` is a float, an unsigned integer of 16 or 32 bits, a glm vector of those, or a `glm::mat4`.
    template <class Value>
    int add(const std::vector<Value>& values, Use use) {
        return add(std::string_view(static_cast<const char*>(static_cast<const void*>(values.data())),
                                    values.size() * sizeof(Value)),
                   formatOf(Value()), use);
    }
    /// A view that no accessor reads, as for an image.
    int addView(std::string_view bytes) { return addView(bytes, 0); }

    /// Appends the root's `accessors` and `bufferViews`.
    void appendJson(std::string& text) const;
    /// Nothing can be added after this.
    [[nodiscard]] std::vector<unsigned char> takeBuffer() { return std::move(m_buffer); }

private:
    struct Format {
        int componentType;
        std::size_t componentBytes;
        std::size_t components = 1;

        bool operator==(const Format&) const = default;
    };

    struct View {
        std::size_t offset;
        std::size_t size;
        int target;
    };

    struct Accessor {
        Format format;
        Use use;
        int view;
        std::size_t offset; ///< In the buffer.
        std::size_t size;   ///< In bytes.
        std::string range;  ///< Its `min` and `max` members.
    };

    static Format formatOf(std::uint16_t value);
    static Format formatOf(std::uint32_t value);
    static Format formatOf(float value);
    static Format formatOf(const glm::mat4& value);
    template <glm::length_t length, class Component>
    static Format formatOf(const glm::vec<length, Component>& value) {
        Format format = formatOf(value.x);
        format.components = length;
        return format;
    }

    int add(std::string_view bytes, const Format& format, Use use);
    int addView(std::string_view bytes, int target);
    /// Returns where they start.
    std::size_t store(std::string_view bytes);

    std::vector<unsigned char> m_buffer;
    std::vector<View> m_views;
    std::deque<Accessor> m_accessors;
    std::unordered_multimap<std::size_t, int> m_byHash;
    bool m_endsInKeys = false; // The last view holds keyframes, and can take more.
};

} // namespace hoophole
