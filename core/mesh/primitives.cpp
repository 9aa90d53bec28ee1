#include "core/mesh/primitives.h"

#include <array>

namespace hoophole {

Mesh revolve(std::span<const ProfilePoint> profile, int segments) {
    Mesh mesh;
    for (int segment = 0; segment <= segments; ++segment) {
        const Vec2 outward = onCircle(segment, segments);
        for (const ProfilePoint& point : profile) {
            mesh.addVertex(atHeight(outward * point.position.x, point.position.y),
                           atHeight(outward * point.normal.x, point.normal.y),
                           {static_cast<double>(segment) / segments, point.v});
        }
    }
    const auto stride = static_cast<std::uint32_t>(profile.size());
    for (std::uint32_t first = 0; first + stride < mesh.vertices.size(); first += stride) {
        for (std::uint32_t corner = first; corner + 1 < first + stride; ++corner) {
            mesh.addTriangle(corner, corner + 1, corner + stride + 1);
            mesh.addTriangle(corner, corner + stride + 1, corner + stride);
        }
    }
    return mesh;
}

Mesh torusMesh(double radius, double tubeRadius, int segments, int tubeSegments) {
    std::vector<ProfilePoint> profile;
    for (int step = 0; step <= tubeSegments; ++step) {
        const Vec2 normal = onCircle(step, tubeSegments);
        profile.push_back({Vec2(radius, 0) + normal * tubeRadius, normal, static_cast<double>(step) / tubeSegments});
    }
    return revolve(profile, segments);
}

Mesh sphereMesh(double radius, int segments, int rings) {
    std::vector<ProfilePoint> profile;
    for (int ring = 0; ring <= rings; ++ring) {
        const double share = static_cast<double>(ring) / rings;
        const Vec2 fromBelow = directionAt(pi * share);
        const Vec2 normal(ring == rings ? 0 : fromBelow.y, -fromBelow.x);
        profile.push_back({normal * radius, normal, 1 - share});
    }
    return revolve(profile, segments);
}

Mesh bandMesh(const Vec2& lower, const Vec2& upper, int segments) {
    const Vec2 normal = glm::normalize(Vec2(upper.y - lower.y, lower.x - upper.x));
    return revolve(std::array<ProfilePoint, 2>{{{lower, normal, 1}, {upper, normal, 0}}}, segments);
}

Mesh discMesh(double radius, double height, int segments) {
    Mesh mesh;
    for (int segment = 0; segment < segments; ++segment) {
        mesh.addVertex(atHeight(onCircle(segment, segments) * radius, height), up, {0.5, 1});
    }
    for (std::uint32_t corner = 1; corner + 1 < mesh.vertices.size(); ++corner) {
        mesh.addTriangle(0, corner + 1, corner);
    }
    return mesh;
}

Mesh cylinderMesh(double radius, double length, int segments) {
    Mesh mesh = bandMesh({radius, -length / 2}, {radius, length / 2}, segments);
    const Mesh cap = discMesh(radius, length / 2, segments);
    mesh.append(cap);
    mesh.append(cap, {.orientation = orientationFromDegrees({180, 0, 0})});
    return mesh;
}

Mesh boxMesh(const Vec3& size, const Vec3& centre) {
    struct Face {
        Vec3 right;
        Vec3 top;
    };
    constexpr std::array<Face, 6> faces{{{{1, 0, 0}, up},
                                         {{0, 0, -1}, up},
                                         {{-1, 0, 0}, up},
                                         {{0, 0, 1}, up},
                                         {{1, 0, 0}, {0, 0, -1}},
                                         {{1, 0, 0}, {0, 0, 1}}}};
    Mesh mesh;
    for (const Face& face : faces) {
        const auto corner = [&](double x, double y) {
            return centre + (glm::cross(face.right, face.top) + face.right * x + face.top * y) * size / 2.0;
        };
        mesh.addQuad(corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1));
    }
    return mesh;
}

Mesh tubeMesh(const Vec3& from, const Vec3& to, double radius, int sides) {
    const Vec3 axis = directionOr(to - from, up);
    const Vec3 across = glm::normalize(glm::cross(axis, std::abs(axis.y) < 0.9 ? up : Vec3(1, 0, 0)));
    Mesh mesh;
    for (int side = 0; side < sides; ++side) {
        const Vec2 turn = onCircle(side, sides);
        const Vec3 normal = across * turn.x + glm::cross(axis, across) * turn.y;
        mesh.addVertex(from + normal * radius, normal);
        mesh.addVertex(to + normal * radius, normal);
    }
    const auto count = static_cast<std::uint32_t>(mesh.vertices.size());
    for (std::uint32_t corner = 0; corner < count; corner += 2) {
        const std::uint32_t next = (corner + 2) % count;
        mesh.addTriangle(corner, next, next + 1);
        mesh.addTriangle(corner, next + 1, corner + 1);
    }
    return mesh;
}

} // namespace hoophole
