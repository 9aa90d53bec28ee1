#include "core/sim/math/shape.h"

#include "core/sim/math/overloaded.h"

#include <algorithm>

namespace hoophole {
namespace {

/// Keeps a traffic cone's base within a millimetre of its circle.
constexpr std::size_t coneSides = 32;

Proximity proximityToBox(const BoxShape& box, const Vec3& point) {
    const Vec3 half = box.size / 2.0;
    const Vec3 outside = point - glm::clamp(point, -half, half);
    if (const double distance = glm::length(outside); distance > 0) {
        return {distance, outside / distance};
    }
    const Vec3 gaps = glm::abs(point) - half;
    int axis = gaps.x > gaps.y ? 0 : 1;
    axis = gaps[axis] > gaps.z ? axis : 2;
    Vec3 normal(0);
    normal[axis] = point[axis] < 0 ? -1 : 1;
    return {gaps[axis], normal};
}

bool liesOver(const Polytope& polytope, const Polytope::Face& face, const Vec3& point) {
    for (std::size_t corner = 0; corner < face.corners.size(); ++corner) {
        const Vec3& from = polytope.vertices[face.corners[corner]];
        const Vec3& to = polytope.vertices[face.corners[(corner + 1) % face.corners.size()]];
        if (glm::dot(glm::cross(to - from, point - from), face.normal) < 0) {
            return false;
        }
    }
    return true;
}

} // namespace

Polytope::Polytope(std::vector<Vec3> points, const std::vector<std::vector<std::size_t>>& faceCorners)
    : vertices(std::move(points)) {
    for (const std::vector<std::size_t>& corners : faceCorners) {
        Vec3 area(0);
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            const std::size_t from = corners[corner];
            const std::size_t to = corners[(corner + 1) % corners.size()];
            area += glm::cross(vertices[from], vertices[to]);
            if (from < to) {
                edges.push_back({from, to});
            }
        }
        faces.push_back({glm::normalize(area), corners});
    }
}

Polytope Polytope::box(const Vec3& size) {
    std::vector<Vec3> corners(8);
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        corners[corner] = (Vec3(corner & 1U, (corner >> 1U) & 1U, corner >> 2U) - 0.5) * size;
    }
    return {corners, {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};
}

Polytope Polytope::cone(const Vec3& size) {
    std::vector<Vec3> points;
    std::vector<std::vector<std::size_t>> faces(1);
    for (std::size_t side = 0; side < coneSides; ++side) {
        points.push_back(atHeight(onCircle(static_cast<int>(side), coneSides), -1) * size / 2.0);
        faces.front().push_back(side);
        faces.push_back({side, coneSides, (side + 1) % coneSides});
    }
    points.emplace_back(0, size.y / 2, 0);
    return {points, faces};
}

Proximity proximityTo(const Polytope& polytope, const Vec3& point) {
    const auto height = [&](const Polytope::Face& face) { return polytope.heightOver(face, point); };
    const Polytope::Face& highest = *std::ranges::max_element(polytope.faces, {}, height);
    if (height(highest) <= 0 || liesOver(polytope, highest, point)) {
        return {height(highest), highest.normal};
    }
    Vec3 nearest(infinity);
    for (const auto& [from, to] : polytope.edges) {
        const Vec3& a = polytope.vertices[from];
        const Vec3& b = polytope.vertices[to];
        const Vec3 offset = point - glm::mix(a, b, nearestOnSegment(a, b, point));
        nearest = lengthSquared(offset) < lengthSquared(nearest) ? offset : nearest;
    }
    return {glm::length(nearest), directionOr(nearest, highest.normal)};
}

Proximity proximityToSection(const TorusShape& torus, const Vec2& outward, const Vec3& point) {
    const Vec3 offset = point - atHeight(outward * torus.radius, 0);
    const double distance = std::max(glm::length(offset), 1e-12);
    return {distance - torus.tubeRadius, distance > 1e-12 ? offset / distance : up};
}

Proximity proximityTo(const Shape& shape, const Vec3& point) {
    return std::visit(Overloaded{[&](const TorusShape& torus) {
                                     const double fromAxis = std::max(glm::length(plan(point)), 1e-12);
                                     const Vec2 outward = fromAxis > 1e-12 ? plan(point) / fromAxis : Vec2(1, 0);
                                     Proximity result = proximityToSection(torus, outward, point);
                                     result.concavity = std::max(0.0, torus.radius / fromAxis - 1) /
                                                        (std::max(result.distance, 0.0) + torus.tubeRadius);
                                     return result;
                                 },
                                 [&](const BoxShape& box) { return proximityToBox(box, point); },
                                 [&](const HullShape& hull) { return proximityTo(*hull.polytope, point); }},
                      shape);
}

Bounds boundsOf(const Shape& shape) {
    return std::visit(Overloaded{[](const TorusShape& torus) {
                                     const Vec3 reach = Vec3(torus.radius, 0, torus.radius) + torus.tubeRadius;
                                     return Bounds{-reach, reach};
                                 },
                                 [](const BoxShape& box) { return Bounds{box.size / -2.0, box.size / 2.0}; },
                                 [](const HullShape& hull) { return Bounds::of(hull.polytope->vertices); }},
                      shape);
}

Polytope polytopeOf(const Shape& shape) {
    const auto* hull = std::get_if<HullShape>(&shape);
    return hull != nullptr ? *hull->polytope : Polytope::box(boundsOf(shape).size());
}

} // namespace hoophole
