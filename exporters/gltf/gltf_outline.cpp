#include "exporters/gltf/gltf_outline.h"

#include "core/params/spelling.h"

#include <QtEndian>

namespace hoophole {
namespace {

constexpr std::size_t headerBytes = 20; // The file's, and that of its first chunk.
constexpr int deepestNesting = 64;

Result<std::string_view> jsonChunkOf(std::string_view bytes) {
    if (!bytes.starts_with("glTF")) {
        return bytes;
    }
    const auto wordAt = [&](std::size_t offset) { return qFromLittleEndian<quint32>(bytes.data() + offset); };
    if (bytes.size() < headerBytes || bytes.size() - headerBytes < wordAt(12)) {
        return fail("is cut off");
    }
    return bytes.substr(headerBytes, wordAt(12));
}

} // namespace

bool isGltfName(std::string_view name) {
    const std::string_view suffix = name.substr(name.rfind('.') + 1);
    return sameWord(suffix, "glb") || sameWord(suffix, "gltf");
}

Result<Json> outlineOfGltf(std::string_view bytes) {
    return jsonChunkOf(bytes).and_then([](std::string_view text) -> Result<Json> {
        const auto isWanted = [](int depth, Json::parse_event_t event, const Json& key) {
            if (event == Json::parse_event_t::key && (depth == 1 || depth == 3)) {
                return depth == 1 ? key == "scenes" || key == "animations" : key == "name" || key == "extras";
            }
            return depth < deepestNesting;
        };
        Json outline = Json::parse(text, isWanted, false);
        if (!outline.is_object()) {
            return fail("is damaged, or is not a glTF file");
        }
        return outline;
    });
}

Result<Json> sceneInGltf(std::string_view bytes) {
    return outlineOfGltf(bytes).and_then([](const Json& outline) -> Result<Json> {
        const Json::json_pointer place("/scenes/0/extras/hoophole");
        if (!outline.contains(place)) {
            return fail("is a glTF file with no Hoophole scene in it; it can be a prop's model instead");
        }
        return outline[place];
    });
}

} // namespace hoophole
