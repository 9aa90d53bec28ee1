#pragma once

#include "core/generators/hoop/hoop_params.h"
#include "core/scene/assets.h"

namespace hoophole {

/// In pixels.
glm::ivec2 faceTextureSize(const HoopParams& hoop);

/// Adds the slab and its painted face, with the markings "square" and "border" (its left side). A logo that cannot be
/// read is left out, and is the model's fault.
void addBoard(Model& model, const HoopParams& hoop, Assets& assets);

} // namespace hoophole
