#include "core/sim/math/shape.h"

#include "core/sim/math/overloaded.h"

#include <algorithm>

namespace hoophole {
namespace {

/// Keeps the pieces of a regulation ring within 1.2 mm of it.
constexpr int ringPieces = 32;
constexpr int barSides = 8;

std::vector<Polytope> piecesOfRing(const TorusShape& torus) {
    const double half = pi / ringPieces;
    const double reach = (torus.radius + torus.tubeRadius) * directionAt(half).y;
    const Polytope bar = Polytope::frustum({torus.tubeRadius, -reach}, {torus.tubeRadius, reach}, barSides);
    const Pose first{{torus.radius * directionAt(half).x, 0, 0}, orientationFromDegrees({90, 0, 0})};
    std::vector<Polytope> pieces;
    for (int index = 0; index < ringPieces; ++index) {
        pieces.push_back(bar.transformed(Pose{.orientation = turnAbout(up, 2 * half * index)} * first));
    }
    return pieces;
}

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

Polytope Polytope::frustum(const Vec2& bottom, const Vec2& top, int sides) {
    const auto count = static_cast<std::size_t>(sides);
    std::vector<Vec3> points;
    std::vector<std::vector<std::size_t>> faces(2);
    for (std::size_t side = 0; side < count; ++side) {
        const Vec2 outward = onCircle(static_cast<int>(side), sides);
        const std::size_t next = (side + 1) % count;
        points.insert(points.end(), {atHeight(outward * bottom.x, bottom.y), atHeight(outward * top.x, top.y)});
        faces[0].push_back(2 * side);
        faces[1].push_back(2 * (count - side) - 1);
        faces.push_back({2 * side, 2 * side + 1, 2 * next + 1, 2 * next});
    }
    return {points, faces};
}

Polytope Polytope::transformed(const Pose& pose, const Vec3& scale) const {
    std::vector<Vec3> points;
    for (const Vec3& vertex : vertices) {
        points.push_back(pose.toWorld(vertex * scale));
    }
    // The constructor derives the normals, so that a hull that is written and read back has the very same ones.
    std::vector<std::vector<std::size_t>> faceCorners;
    std::ranges::transform(faces, std::back_inserter(faceCorners), &Face::corners);
    return {points, faceCorners};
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
                                 [&](const HullShape& hull) { return proximityTo(*hull.polytope, point); },
                                 [&](const CompoundShape& compound) {
                                     Proximity nearest;
                                     for (const Polytope& piece : *compound.pieces) {
                                         const Proximity found = proximityTo(piece, point);
                                         nearest = found.distance < nearest.distance ? found : nearest;
                                     }
                                     return nearest;
                                 }},
                      shape);
}

Bounds boundsOf(const Shape& shape) {
    return std::visit(Overloaded{[](const TorusShape& torus) {
                                     const Vec3 reach = Vec3(torus.radius, 0, torus.radius) + torus.tubeRadius;
                                     return Bounds{-reach, reach};
                                 },
                                 [](const BoxShape& box) { return Bounds{box.size / -2.0, box.size / 2.0}; },
                                 [](const HullShape& hull) { return Bounds::of(hull.polytope->vertices); },
                                 [](const CompoundShape& compound) {
                                     Bounds bounds;
                                     for (const Polytope& piece : *compound.pieces) {
                                         bounds.include(Bounds::of(piece.vertices));
                                     }
                                     return bounds;
                                 }},
                      shape);
}

std::vector<Polytope> piecesOf(const Shape& shape) {
    return std::visit(Overloaded{[](const TorusShape& torus) { return piecesOfRing(torus); },
                                 [](const BoxShape& box) { return std::vector{Polytope::box(box.size)}; },
                                 [](const HullShape& hull) { return std::vector{*hull.polytope}; },
                                 [](const CompoundShape& compound) { return *compound.pieces; }},
                      shape);
}

std::vector<Vec3> cornersOf(const Shape& shape) {
    std::vector<Vec3> corners;
    for (const Polytope& piece : piecesOf(shape)) {
        corners.insert(corners.end(), piece.vertices.begin(), piece.vertices.end());
    }
    return corners;
}

Vec3 boxInertia(const Vec3& size, double mass) {
    const Vec3 squares = size * size;
    return (Vec3(squares.x + squares.y + squares.z) - squares) * (mass / 12);
}

} // namespace hoophole
