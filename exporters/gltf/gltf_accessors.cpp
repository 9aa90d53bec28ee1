#include "exporters/gltf/gltf_accessors.h"

#include "exporters/gltf/json_list.h"

#include <tiny_gltf.h>

#include <cstring>

namespace hoophole {
namespace {

using Use = GltfAccessors::Use;

int targetOf(Use use) {
    if (use == Use::Indices) {
        return TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER;
    }
    return use == Use::Positions || use == Use::Attribute ? TINYGLTF_TARGET_ARRAY_BUFFER : 0;
}

std::string typeOf(std::size_t components) {
    if (components == 1) {
        return "SCALAR";
    }
    return components <= 4 ? fmt::format("VEC{}", components) : "MAT4";
}

/// `bytes` are vectors of floats.
std::string rangeOf(std::string_view bytes, std::size_t components) {
    std::vector<double> least(components, std::numeric_limits<double>::infinity());
    std::vector<double> most(components, -std::numeric_limits<double>::infinity());
    for (std::size_t index = 0; index < bytes.size() / sizeof(float); ++index) {
        float value = 0;
        std::memcpy(&value, &bytes[index * sizeof(float)], sizeof(float));
        least[index % components] = std::min<double>(least[index % components], value);
        most[index % components] = std::max<double>(most[index % components], value);
    }
    std::string text;
    appendJsonList(text, "min", least);
    appendJsonList(text, "max", most);
    return text;
}

} // namespace

GltfAccessors::Format GltfAccessors::formatOf(std::uint16_t value) {
    return {TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, sizeof(value)};
}

GltfAccessors::Format GltfAccessors::formatOf(std::uint32_t value) {
    return {TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, sizeof(value)};
}

GltfAccessors::Format GltfAccessors::formatOf(float value) {
    return {TINYGLTF_COMPONENT_TYPE_FLOAT, sizeof(value)};
}

GltfAccessors::Format GltfAccessors::formatOf(const glm::mat4& value) {
    return {TINYGLTF_COMPONENT_TYPE_FLOAT, sizeof(float), sizeof(value) / sizeof(float)};
}

int GltfAccessors::add(std::string_view bytes, const Format& format, Use use) {
    const std::size_t hash = std::hash<std::string_view>()(bytes);
    for (auto [known, last] = m_byHash.equal_range(hash); known != last; ++known) {
        const Accessor& other = m_accessors[static_cast<std::size_t>(known->second)];
        if (other.use == use && other.format == format && other.size == bytes.size() &&
            std::memcmp(m_buffer.data() + other.offset, bytes.data(), bytes.size()) == 0) {
            return known->second;
        }
    }
    // Keyframes share a view with those just before them, since a clip has very many accessors.
    const bool isKeys = use == Use::Times || use == Use::Keys;
    const std::size_t offset = m_buffer.size();
    if (isKeys && m_endsInKeys) {
        m_views.back().size = store(bytes) + bytes.size() - m_views.back().offset;
    } else {
        addView(bytes, targetOf(use));
    }
    m_endsInKeys = isKeys;
    m_accessors.push_back({format, use, static_cast<int>(m_views.size() - 1), offset, bytes.size(),
                           use == Use::Positions || use == Use::Times ? rangeOf(bytes, format.components) : ""});
    return m_byHash.emplace(hash, static_cast<int>(m_accessors.size() - 1))->second;
}

int GltfAccessors::addView(std::string_view bytes, int target) {
    m_endsInKeys = false;
    m_views.push_back({store(bytes), bytes.size(), target});
    return static_cast<int>(m_views.size() - 1);
}

std::size_t GltfAccessors::store(std::string_view bytes) {
    const std::size_t offset = m_buffer.size();
    m_buffer.insert(m_buffer.end(), bytes.begin(), bytes.end());
    m_buffer.resize((m_buffer.size() + 3) / 4 * 4);
    return offset;
}

void GltfAccessors::appendJson(std::string& text) const {
    const auto out = std::back_inserter(text);
    const auto appendUnlessZero = [&](std::string_view key, auto number) {
        if (number != 0) {
            fmt::format_to(out, R"(,"{}":{})", key, number);
        }
    };
    appendJsonList(text, "accessors", m_accessors, [&](const Accessor& accessor) {
        const Format& format = accessor.format;
        fmt::format_to(out, R"({{"bufferView":{},"componentType":{},"type":"{}","count":{})", accessor.view,
                       format.componentType, typeOf(format.components),
                       accessor.size / (format.components * format.componentBytes));
        appendUnlessZero("byteOffset", accessor.offset - m_views[static_cast<std::size_t>(accessor.view)].offset);
        text.append(accessor.range) += '}';
    });
    appendJsonList(text, "bufferViews", m_views, [&](const View& view) {
        fmt::format_to(out, R"({{"buffer":0,"byteLength":{})", view.size);
        appendUnlessZero("byteOffset", view.offset);
        appendUnlessZero("target", view.target);
        text += '}';
    });
}

} // namespace hoophole
