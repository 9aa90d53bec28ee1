#pragma once

#include "core/stage/stage_builder.h"

// What follows from an edit, whether it is made in the window, with --set or in a table of variants.
namespace hoophole {

/// A prop whose shape has changed keeps its lowest point, a court that has become full or half gains or loses its far
/// hoop, and an array whose contents are regrouped keeps its spacing. `builder` measures the objects.
Result<> applySceneRules(const Scene& before, Scene& after, StageBuilder& builder);

/// Sets values, and then applies the rules. A position that `assign` gives is kept as it is given. `assign` is called
/// twice, so it may only set values.
Result<> assignWithRules(Scene& scene, Assets& assets, const std::function<Result<>(Scene&)>& assign);

} // namespace hoophole
