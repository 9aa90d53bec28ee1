#pragma once

#include "core/sim/defs/guest_def.h"
#include "core/sim/props/prop_world.h"

namespace hoophole {

struct HoleUnderfoot {
    const Hole* hole;
    double groundHeight; ///< Of what it cuts there, which need not be its own height.
};

/// The hole that a guest body would drop or tip into. There is none for a body that solid ground, scenery or a prop
/// still carries, so a car drives across a hole that is too small for it. `fall` is how far it came down in the last
/// step.
std::optional<HoleUnderfoot> holeUnderfoot(const Prop& body, const GuestTraits& traits, double fall,
                                           const GroundState& groundState, const PropWorld& props,
                                           const CollisionFilter& filter);

} // namespace hoophole
