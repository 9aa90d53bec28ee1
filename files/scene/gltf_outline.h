#pragma once

#include "files/json_text.h"

namespace hoophole {

/// Whether a file with this name is a .glb or .gltf.
bool isGltfName(std::string_view name);

/// Of a .glb or .gltf: the member `animations`, with nothing in it but their names.
Result<Json> outlineOfGltf(std::string_view bytes);

/// The scene that an export of ours holds, as a scene file has it.
Result<Json> sceneInGltf(std::string_view bytes);

} // namespace hoophole
