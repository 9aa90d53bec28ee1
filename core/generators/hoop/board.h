#pragma once

#include "core/generators/hoop/hoop_params.h"
#include "core/scene/assets.h"
#include "core/scene/prefab.h"

namespace hoophole {

/// In pixels.
glm::ivec2 faceTextureSize(const HoopParams& hoop);

/// Adds the slab and its painted face, with their markings. A logo that cannot be
/// read is left out, and is the prefab's fault.
void addBoard(Prefab& prefab, const HoopParams& hoop, Assets& assets);

} // namespace hoophole
