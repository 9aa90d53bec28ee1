#pragma once

#include "core/sim/props/convex.h"

namespace hoophole {

/// Where two pieces touch, or will.
struct ConvexContact {
    Vec3 point;      ///< On the first.
    Vec3 normal;     ///< From the second toward the first.
    double distance; ///< Negative when they overlap.
};

/// The closest points of two pieces, or the shortest way out of their overlap, by Bullet's GJK and EPA. It is empty
/// when those fail, as they can for pieces that only just touch.
std::optional<ConvexContact> closestPoints(const PlacedConvex& first, const PlacedConvex& second);

} // namespace hoophole
