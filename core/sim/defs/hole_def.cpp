#include "core/sim/defs/hole_def.h"

#include <algorithm>

namespace hoophole {

int HoleDef::wallSegments(double currentRadius) const {
    const int wanted = static_cast<int>(std::ceil(fullTurn * currentRadius / wallSegmentWidth));
    return std::max(minWallSegments, std::min(wanted, maxWallSegments));
}

double HoleDef::grownRadius(double gain) const {
    return gain == 0 ? radius : std::max(radius, std::min(maxRadius, std::sqrt(squared(radius) + gain / pi)));
}

} // namespace hoophole
