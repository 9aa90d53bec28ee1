#pragma once

#include "core/sim/math/shape.h"

#include <span>

namespace hoophole {

/// The convex hull of at least one point, simplified to at most this many corners by leaving out those that add least.
/// Points that are flat or in a line get a hull 1 cm thick, or a 500th of their length if that is more, as far as that
/// fits `within`, if that is given.
Polytope convexHull(std::span<const Vec3> points, std::size_t mostCorners = 64, const Bounds& within = {});

/// With every corner. Points that are flat or in a line, but for rounding, give no faces.
Polytope exactHull(std::span<const Vec3> points);

/// Of at least one point, the 26 that lie furthest along the axes and their diagonals.
std::vector<Vec3> extremesOf(std::span<const Vec3> points);

} // namespace hoophole
