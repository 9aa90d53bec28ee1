#pragma once

#include "core/sim/ball/ball.h"
#include "core/sim/defs/world_def.h"

namespace hoophole {

/// No throw is followed for longer, in seconds.
constexpr double longestShot = 8;

/// The velocity that takes the ball, from where it is and with its spin, through `target` on an arc that peaks about
/// `rise` above the higher of its ends. It ignores obstacles. Empty if there is none.
std::optional<Vec3> throwThrough(const Ball& ball, const GravityAndAir& around, const Vec3& target, double rise);
/// The same for a throw that leaves at `angle` above the horizontal, which is less than a right angle either way.
std::optional<Vec3> throwAtAngle(const Ball& ball, const GravityAndAir& around, const Vec3& target, double angle);

} // namespace hoophole
