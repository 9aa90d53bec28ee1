#pragma once

#include "core/scene/scene.h"

namespace hoophole {

enum class GltfForm : std::uint8_t { Binary, Text };

/// The bytes of the scene's .glb or .gltf: a root node for each object, with its parts under it and the holes cut.
/// They depend on nothing but the scene. It is refused if two nodes would have one name.
Result<std::string> gltfOf(const Scene& scene, GltfForm form);

} // namespace hoophole
