#include "core/scene/model.h"

#include <algorithm>

namespace hoophole {

Material cordMaterial(const NetRig& net) {
    return {.name = "Cord", .color = net.color, .roughness = 0.9};
}

int Hole::wallSegments(double currentRadius) const {
    const int wanted = static_cast<int>(std::ceil(fullTurn * currentRadius / wallSegmentWidth));
    return std::max(minWallSegments, std::min(wanted, maxWallSegments));
}

Bounds Model::bounds() const {
    Bounds result;
    for (const Part& part : parts) {
        result.include(part.mesh.bounds());
    }
    if (net) {
        for (const Vec3& knot : net->knots) {
            result.include(knot);
        }
    }
    return result;
}

} // namespace hoophole
