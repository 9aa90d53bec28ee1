#include "files/scene/gltf_outline.h"

#include "core/params/spelling.h"
#include "files/world/gltf_container.h"
#include "files/world/json_scan.h"

HOOPHOLE_TEXT_CONTEXT(SceneFiles)

namespace hoophole {
namespace {

constexpr int deepestNesting = 64;

Result<std::string_view> jsonTextOf(std::string_view bytes) {
    const std::optional<std::string_view> text = jsonChunkOf(bytes);
    return text ? Result<std::string_view>(*text) : fail("is cut off");
}

} // namespace

bool isGltfName(std::string_view name) {
    const std::string_view suffix = name.substr(name.rfind('.') + 1);
    return sameWord(suffix, "glb") || sameWord(suffix, "gltf");
}

Result<Json> outlineOfGltf(std::string_view bytes) {
    return jsonTextOf(bytes).and_then([](std::string_view text) -> Result<Json> {
        const auto isWanted = [](int depth, Json::parse_event_t event, const Json& key) {
            if (event == Json::parse_event_t::key && (depth == 1 || depth == 3)) {
                return key == (depth == 1 ? "animations" : "name");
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
    return jsonTextOf(bytes).and_then([](std::string_view text) -> Result<Json> {
        const std::optional<std::string_view> scene = jsonValueAt(text, {"scenes", "0", "extras", "hoophole"});
        if (!scene) {
            return fail("is damaged, or is not a glTF file");
        }
        if (scene->empty()) {
            return fail("is a glTF file with no Hoophole scene in it; it can be a prop's model instead");
        }
        return parseJson(std::string(*scene));
    });
}

} // namespace hoophole
