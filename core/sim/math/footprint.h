#pragma once

#include "core/sim/math/shape.h"

namespace hoophole {

/// The convex outline of the points as seen from above. It runs from +X toward +Z.
Points footprintOf(std::span<const Vec3> points);

/// How a point lies to such an outline. The normal is horizontal.
Proximity proximityTo(const Points& outline, const Vec2& point);

} // namespace hoophole
