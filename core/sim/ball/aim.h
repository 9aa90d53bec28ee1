#pragma once

#include "core/sim/ball/ball.h"
#include "core/sim/defs/world_def.h"

namespace hoophole {

/// No throw is followed for longer, in seconds.
constexpr double longestShot = 8;

/// The velocity that takes the ball, from where it is and with its spin, through `target` on an arc that peaks about
/// `rise` above the higher of its ends. It ignores obstacles. Empty if there is none.
std::optional<Vec3> throwThrough(Ball ball, const WorldSettings& world, const Vec3& target, double rise);

} // namespace hoophole
