#pragma once

#include "core/sim/math/shape.h"

#include <span>

namespace hoophole {

/// The convex hull of at least one point, with at most 64 corners: it leaves out those that add least. Points that are
/// flat or in a line get a hull 1 cm thick.
Polytope convexHull(std::span<const Vec3> points);

} // namespace hoophole
