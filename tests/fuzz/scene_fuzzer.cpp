#include "files/scene/gltf_outline.h"
#include "files/scene/scene_file.h"
#include "files/scene/scene_json.h"

#include <cstdlib>

/// Any bytes give an error that can be worded, or a scene that reads back exactly once it is saved.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace hoophole;
    const std::string bytes(data, size);
    for (const Result<Json>& json : {parseSceneJson(bytes), sceneInGltf(bytes)}) {
        const Result<Scene> scene = json.and_then(sceneFromJson);
        if (scene ? parseJson(sceneText(*scene)).and_then(sceneFromJson) != *scene : scene.error().text().empty()) {
            std::abort();
        }
    }
    return 0;
}
