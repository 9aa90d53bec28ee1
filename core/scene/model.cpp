#include "core/scene/model.h"

#include <algorithm>

namespace hoophole {

Material cordMaterial(const NetRig& net) {
    return {.name = "Cord", .color = net.color, .roughness = 0.9};
}

Vec3 PropBody::inertia() const {
    const Vec3 squares = boundsOf(shape).size() * boundsOf(shape).size();
    return (Vec3(squares.x + squares.y + squares.z) - squares) * (mass / 12);
}

int Hole::wallSegments(double currentRadius) const {
    const int wanted = static_cast<int>(std::ceil(fullTurn * currentRadius / wallSegmentWidth));
    return std::max(minWallSegments, std::min(wanted, maxWallSegments));
}

double Hole::grownRadius(double gain) const {
    return gain == 0 ? radius : std::max(radius, std::min(maxRadius, std::sqrt(squared(radius) + gain / pi)));
}

Bounds Model::bounds() const {
    if (prop) {
        return boundsOf(prop->shape);
    }
    Bounds result;
    for (const Member& member : members) {
        result.include(member.model->bounds().placed(member.pose));
    }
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
