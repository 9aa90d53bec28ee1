#pragma once

#include "core/sim/defs/guest_def.h"
#include "core/sim/ground/ground_state.h"
#include "core/sim/host/collision_filter.h"
#include "core/sim/props/prop.h"
#include "core/sim/props/scenery_colliders.h"

namespace hoophole {

/// The hole that a guest body would drop or tip into, or null. It is null for a body that solid ground or scenery still
/// carries, so a car drives across a hole that is too small for it. `fall` is how far it came down in the last step.
const Hole* holeUnderfoot(const Prop& body, const GuestTraits& traits, double fall, const GroundState& groundState,
                          const SceneryColliders& scenery, const CollisionFilter& filter);

} // namespace hoophole
