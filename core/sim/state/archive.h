#pragma once

#include "core/sim/defs/world_def.h"

#include <algorithm>
#include <cstring>
#include <map>
#include <unordered_map>

namespace hoophole {

class Baseline;

using Bytes = std::vector<std::uint8_t>;
using ByteSpan = std::span<const std::uint8_t>;

/// FNV-1a, of 64 bits.
std::uint64_t hashOf(ByteSpan bytes);

template <class Map>
std::vector<ObjectId> keysOf(const Map& map) {
    std::vector<ObjectId> keys;
    keys.reserve(map.size());
    for (const auto& entry : map) {
        keys.push_back(entry.first);
    }
    return keys;
}

/// Writes values as bytes or reads them back, as docs/saved-states.md describes. Each type lists its members once, for
/// both directions, in a function named `transfer`. Writing changes no value.
///
/// Reading trusts nothing. A value that is out of range, or an `expect` that does not hold, makes the archive unsound,
/// and all that it gives from then on is zeros and empty lists. Build nothing from those: ask `isRestoring` first.
class Archive {
public:
    /// For writing. `baseline` outlives it.
    explicit Archive(const Baseline& baseline) : m_baseline(baseline) {}
    /// For reading. Both outlive it.
    Archive(const Baseline& baseline, ByteSpan bytes) : m_baseline(baseline), m_unread(bytes), m_isReading(true) {}
    Archive(const Archive&) = delete;
    Archive& operator=(const Archive&) = delete;

    /// This archive is for what every later release must be able to read. That one, which goes the same way, is for
    /// what only keeps the bits the same. A fault in either makes both unsound.
    void setCaches(Archive& caches);
    /// Null while reading a state whose caches are of another revision. Nothing else may depend on what they hold.
    [[nodiscard]] Archive* caches() const { return m_caches; }
    [[nodiscard]] const Baseline& baseline() const { return m_baseline; }

    [[nodiscard]] bool isReading() const { return m_isReading; }
    [[nodiscard]] bool isSound() const { return m_essentials->m_damagedPart == nullptr; }
    /// It is reading, and all is well so far.
    [[nodiscard]] bool isRestoring() const { return m_isReading && isSound(); }
    /// While reading, it makes the archive unsound unless this holds. Returns `isSound`.
    bool expect(bool holds);
    /// Names what follows, such as "props", for `damagedPart`.
    void beginPart(const char* name) { m_essentials->m_part = name; }
    /// Null while it is sound.
    [[nodiscard]] const char* damagedPart() const { return m_essentials->m_damagedPart; }
    [[nodiscard]] ByteSpan written() const { return m_written; }
    [[nodiscard]] ByteSpan unread() const { return m_unread; }

    template <class... Values>
    void operator()(Values&... values) {
        (transfer(*this, values), ...);
    }
    /// The same, for an archive that is known to be writing.
    template <class... Values>
    void write(const Values&... values) {
        (*this)(const_cast<Values&>(values)...);
    }

    /// Each of these four writes its first argument and returns it, or else returns what it reads.
    bool flag(bool value);
    std::uint64_t whole(std::uint64_t value, std::uint64_t most = UINT64_MAX);
    std::int64_t signedWhole(std::int64_t value, std::int64_t furthest);
    /// The length of a list, which is never more than the bits that are left.
    std::size_t count(std::size_t value);

    void within(double& value, double least, double most);
    /// Each of its numbers is no further than this from zero.
    void within(Vec2& vector, double furthest);
    void within(Vec3& vector, double furthest);
    /// How fast a body moves and spins.
    void velocities(Vec3& velocity, Vec3& spin);
    /// An index or an enumerator.
    template <class Whole>
    void upTo(Whole& value, Whole most) {
        const std::uint64_t read = whole(static_cast<std::uint64_t>(value), static_cast<std::uint64_t>(most));
        if (m_isReading) {
            value = static_cast<Whole>(read);
        }
    }

    /// It takes one bit if it has the very bits of `usual`. The type has no padding.
    template <class Value>
    void unlessUsual(Value& value, const Value& usual) {
        if (flag(std::memcmp(&value, &usual, sizeof(Value)) != 0)) {
            (*this)(value);
        } else if (m_isReading) {
            value = usual;
        }
    }
    /// The pose of an object, which takes one bit while it is that of the baseline.
    void poseOf(ObjectId id, Pose& pose);
    /// The body of an object. One of the baseline's is referred to, and any other is stored once. It is not for
    /// caches. Returns `isSound`: the body is then safe to play.
    bool bodyOf(ObjectId id, std::shared_ptr<const BodyDef>& body);
    /// Says that this object's body follows from what has been transferred, so that `bodyOf` takes no bits for it.
    void deriveBody(ObjectId id, std::shared_ptr<const BodyDef> body) { m_derivedBodies[id] = std::move(body); }

    /// `each` transfers one item. A list that is read starts empty.
    template <class Item, class Each>
    void list(std::vector<Item>& items, Each each) {
        for (std::size_t index = 0, size = count(items.size()); index < size && isSound(); ++index) {
            each(m_isReading ? items.emplace_back() : items[index]);
        }
    }
    /// Writes different ids, or reads them. Returns them in ascending order.
    std::vector<ObjectId> ids(std::vector<ObjectId> ids);
    /// The same for the keys of a map, whose values the caller then transfers.
    template <class Map>
    std::vector<ObjectId> keysOf(const Map& map) {
        return ids(hoophole::keysOf(map));
    }

private:
    /// Little-endian.
    std::uint64_t fixed(std::uint64_t value, std::size_t size);

    const Baseline& m_baseline;
    Bytes m_written;
    ByteSpan m_unread;
    bool m_isReading = false;
    Archive* m_essentials = this;
    Archive* m_caches = nullptr;
    const char* m_part = "start";
    const char* m_damagedPart = nullptr;

    unsigned m_flagsUsed = 8;  // Of the last byte of flags,
    std::size_t m_flagsAt = 0; // which was written here,
    std::uint64_t m_flags = 0; // or was read as this.

    // Bodies are numbered from 1: first by the baseline's objects, and then as they are stored.
    std::unordered_map<const BodyDef*, std::uint64_t> m_bodyNumbers;
    std::vector<std::shared_ptr<const BodyDef>> m_storedBodies;
    std::map<ObjectId, std::shared_ptr<const BodyDef>> m_derivedBodies;
};

/// No number of a sound world is further from zero, unless it is transferred `within` a range of its own.
constexpr double largestNumber = 1e30;

void transfer(Archive& archive, bool& value);
void transfer(Archive& archive, int& value);
void transfer(Archive& archive, std::uint64_t& value);
void transfer(Archive& archive, double& value);
void transfer(Archive& archive, float& value);
void transfer(Archive& archive, Vec2& vector);
void transfer(Archive& archive, Vec3& vector);
void transfer(Archive& archive, glm::vec3& vector);
void transfer(Archive& archive, Quat& turn);
void transfer(Archive& archive, Pose& pose);
void transfer(Archive& archive, Motion& motion);
void transfer(Archive& archive, Impulse& impulse);
void transfer(Archive& archive, std::vector<bool>& flags);

template <class Value>
    requires requires(Value value, Archive archive) { value.transfer(archive); }
void transfer(Archive& archive, Value& value) {
    value.transfer(archive);
}

template <class Value>
void transfer(Archive& archive, std::optional<Value>& value) {
    if (archive.flag(value.has_value())) {
        archive(value ? *value : value.emplace());
    }
}

template <class Item>
void transfer(Archive& archive, std::vector<Item>& items) {
    archive.list(items, [&](Item& item) { archive(item); });
}

/// Names every member of `object`, in order, and so does not compile once it has another. Whoever adds that one must
/// then transfer it, or derive it, or know that no step reads what an earlier step left in it.
#define HOOPHOLE_MEMBERS_ARE(object, ...)                                                                              \
    {                                                                                                                  \
        [[maybe_unused]] const auto& [__VA_ARGS__] = object;                                                           \
    }

/// The same, and transfers them all.
#define HOOPHOLE_TRANSFER_ALL(archive, object, ...)                                                                    \
    {                                                                                                                  \
        auto& [__VA_ARGS__] = object;                                                                                  \
        (archive)(__VA_ARGS__);                                                                                        \
    }

} // namespace hoophole
