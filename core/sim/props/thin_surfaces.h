#pragma once

#include "core/sim/host/collision_filter.h"
#include "core/sim/props/prop.h"
#include "core/sim/props/scenery_colliders.h"

// The ground and triangles have no thickness, so contacts push a prop out on whichever side its centre is. These keep
// that centre on the side that it came from. Call them after a step that moved it from `before`.
namespace hoophole {

/// A hole that outruns a half-sunk prop leaves it with no valid contact for a few steps.
void keepAboveGround(const Motion& before, Prop& prop, const GroundState& groundState, const CollisionFilter& filter);

/// Something that nothing stops, such as a character, can press a prop against a mesh.
void keepFromCrossingMeshes(const Motion& before, Prop& prop, const SceneryColliders& scenery,
                            const CollisionFilter& filter);

} // namespace hoophole
