#pragma once

#include "core/prefab/model.h"

namespace hoophole {

/// The part whose mesh holds this one's triangles once the model is merged: the first that has its material and moves
/// with it. Holes cut each sheet and each lining in a way of its own, so such a part is its own target.
const Part& mergeTargetOf(const Part& part, const Model& model);

/// Moves each part's triangles into its target. The emptied parts stay, since colliders find them by their roles.
void mergeParts(Model& model);

} // namespace hoophole
