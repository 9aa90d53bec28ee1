#pragma once

#include "core/sim/math/math.h"

namespace hoophole {

/// For each point, whether it is a corner of the convex hull of them all, as Bullet finds it. One that stands out by
/// under a ten-thousandth of their extent may be left out, and of equal points only one counts.
std::vector<bool> outerPointsOf(std::span<const Vec3> points);

} // namespace hoophole
