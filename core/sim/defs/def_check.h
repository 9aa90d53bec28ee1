#pragma once

#include "core/sim/defs/guest_def.h"
#include "core/sim/defs/pusher_def.h"
#include "core/sim/defs/world_def.h"

namespace hoophole {

// Checks of definitions that come from outside. Each returns what is wrong, naming the field as a world definition's
// JSON does, or nothing. The ranges are wider than the editor's, and bound the time and memory of a step.

using Problem = std::optional<std::string>;

Problem problemOf(const WorldSettings& settings);
Problem problemOf(const GravityAndAir& own);
Problem problemOf(const BodyDef& body);
Problem problemOf(const PusherDef& pusher);
Problem problemOf(const GuestTraits& traits);
Problem problemOf(const GuestDef& guest);
Problem problemOf(const Motion& motion);
/// Whether this body may start with this motion. Both have passed their own checks.
Problem problemOf(const BodyDef& body, const Motion& motion);
Problem problemOfLaunch(const BodyDef& body, double delay);

} // namespace hoophole
