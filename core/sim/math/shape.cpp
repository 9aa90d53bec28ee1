#include "core/sim/math/shape.h"

#include "core/sim/math/overloaded.h"
#include "core/sim/math/required.h"
#include "core/sim/math/triangle_mesh.h"

#include <algorithm>
#include <iterator>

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

/// Its corners lie on the capsule, which is nowhere more than 5% of its radius further out.
Polytope polytopeOf(const CapsuleShape& capsule) {
    constexpr int sides = 16;
    constexpr int ringsACap = 4;
    const Vec3 axis = directionOr(capsule.to - capsule.from, up);
    const Vec3 across = glm::normalize(glm::cross(axis, std::abs(axis.z) < 0.9 ? Vec3(0, 0, 1) : Vec3(1, 0, 0)));
    const Vec3 depth = glm::cross(across, axis);
    std::vector<Vec3> points{capsule.from - axis * capsule.radius, capsule.to + axis * capsule.radius};
    const auto addRing = [&](const Vec3& centre, int step) {
        const Vec2 latitude = directionAt(step * pi / (2 * ringsACap)) * capsule.radius;
        for (int side = 0; side < sides; ++side) {
            const Vec2 outward = onCircle(side, sides) * latitude.x;
            points.push_back(centre + axis * latitude.y + across * outward.x + depth * outward.y);
        }
    };
    for (int step = 1 - ringsACap; step <= 0; ++step) {
        addRing(capsule.from, step);
    }
    for (int step = glm::distance(capsule.from, capsule.to) > 1e-3 * capsule.radius ? 0 : 1; step < ringsACap; ++step) {
        addRing(capsule.to, step);
    }
    std::vector<std::vector<std::size_t>> faces;
    const std::size_t lastRing = points.size() - sides;
    for (std::size_t side = 0; side < sides; ++side) {
        const std::size_t next = (side + 1) % sides;
        faces.push_back({0, 2 + side, 2 + next});
        faces.push_back({1, lastRing + next, lastRing + side});
        for (std::size_t ring = 2; ring < lastRing; ring += sides) {
            faces.push_back({ring + side, ring + sides + side, ring + sides + next, ring + next});
        }
    }
    return {points, faces};
}

Proximity proximityToCapsule(const CapsuleShape& capsule, const Vec3& point) {
    const Vec3 offset = point - glm::mix(capsule.from, capsule.to, nearestOnSegment(capsule.from, capsule.to, point));
    return {glm::length(offset) - capsule.radius, directionOr(offset, up)};
}

Proximity proximityToBox(const BoxShape& box, const Vec3& point) {
    const Vec3 half = box.size / 2.0;
    const Vec3 outside = point - glm::clamp(point, -half, half);
    if (const double distance = glm::length(outside); distance > 0) {
        const double alongOneAxis = std::max({std::abs(outside.x), std::abs(outside.y), std::abs(outside.z)});
        return {distance, outside / distance, 0, distance > alongOneAxis * (1 + 1e-12)};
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

Polytope Polytope::triangle(const std::array<Vec3, 3>& corners) {
    return {{corners.begin(), corners.end()}, {{0, 1, 2}, {0, 2, 1}}};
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
    return {glm::length(nearest), directionOr(nearest, highest.normal), 0, true};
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
                                 },
                                 [&](const CapsuleShape& capsule) { return proximityToCapsule(capsule, point); },
                                 [&](const MeshShape& triangles) { return triangles.mesh->proximityTo(point); }},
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
                                 },
                                 [](const CapsuleShape& capsule) {
                                     return Bounds::of(std::array{capsule.from, capsule.to}).grown(capsule.radius);
                                 },
                                 [](const MeshShape& triangles) { return triangles.mesh->bounds(); }},
                      shape);
}

std::vector<Polytope> piecesOf(const Shape& shape) {
    return std::visit(Overloaded{[](const TorusShape& torus) { return piecesOfRing(torus); },
                                 [](const BoxShape& box) { return std::vector{Polytope::box(box.size)}; },
                                 [](const HullShape& hull) { return std::vector{*hull.polytope}; },
                                 [](const CompoundShape& compound) { return *compound.pieces; },
                                 [](const CapsuleShape& capsule) { return std::vector{polytopeOf(capsule)}; },
                                 [](const MeshShape& triangles) {
                                     std::vector<Polytope> pieces;
                                     for (const Triangle& triangle : triangles.mesh->triangles()) {
                                         pieces.push_back(Polytope::triangle(triangle));
                                     }
                                     return pieces;
                                 }},
                      shape);
}

std::vector<Vec3> cornersOf(const Shape& shape) {
    std::vector<Vec3> corners;
    for (const Polytope& piece : piecesOf(shape)) {
        corners.insert(corners.end(), piece.vertices.begin(), piece.vertices.end());
    }
    return corners;
}

Shape scaled(const Shape& shape, double factor) {
    require(!std::holds_alternative<MeshShape>(shape));
    if (const auto* torus = std::get_if<TorusShape>(&shape)) {
        return TorusShape{torus->radius * factor, torus->tubeRadius * factor};
    }
    if (const auto* box = std::get_if<BoxShape>(&shape)) {
        return BoxShape{box->size * factor};
    }
    std::vector<Polytope> pieces = piecesOf(shape);
    for (Polytope& piece : pieces) {
        piece = piece.transformed({}, Vec3(factor));
    }
    if (std::holds_alternative<CompoundShape>(shape)) {
        return CompoundShape{std::make_shared<const std::vector<Polytope>>(std::move(pieces))};
    }
    return HullShape{std::make_shared<const Polytope>(std::move(pieces.front()))};
}

Vec3 boxInertia(const Vec3& size, double mass) {
    const Vec3 squares = size * size;
    return (Vec3(squares.x + squares.y + squares.z) - squares) * (mass / 12);
}

} // namespace hoophole
