#include "core/sim/defs/hole_def.h"

#include <algorithm>

namespace hoophole {

int HoleDef::wallSegments(double currentRadius) const {
    const int wanted = static_cast<int>(std::ceil(fullTurn * currentRadius / wallSegmentWidth));
    return std::max(minWallSegments, std::min(wanted, maxWallSegments));
}

double HoleDef::grownRadius(double gain, double mass) const {
    if (growthCurve.empty()) {
        return gain == 0 ? radius : std::max(radius, std::min(maxRadius, std::sqrt(squared(radius) + gain / pi)));
    }
    Vec2 reached(0, radius);
    for (const Vec2& next : growthCurve) {
        if (mass < next.x) {
            reached.y += (next.y - reached.y) * (mass - reached.x) / (next.x - reached.x);
            break;
        }
        reached = next;
    }
    return std::max(radius, std::min(maxRadius, reached.y));
}

} // namespace hoophole
