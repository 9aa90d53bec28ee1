#pragma once

#include "core/sim/math/shape.h"

// Convex hulls, by Bullet's exact integer algorithm. Each takes at least one point.
namespace hoophole {

/// For each point, whether it is a corner of their hull.
std::vector<bool> outerPointsOf(std::span<const Vec3> points);

/// Its corners are among the points. If they lie in or very near one plane, it may have too few faces to be a solid.
Polytope hullOf(std::span<const Vec3> points);

} // namespace hoophole
