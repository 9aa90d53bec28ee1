#include "core/sim/math/triangle_mesh.h"

#include <algorithm>

namespace hoophole {
namespace {

constexpr std::uint32_t mostInALeaf = 4;
/// Of a triangle's longest side. A sliver that is narrower has no reliable normal.
constexpr double leastWidth = 1e-6;

Vec3 doubleAreaOf(const Triangle& triangle) {
    return glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
}

bool hasArea(const Triangle& triangle) {
    return glm::length(doubleAreaOf(triangle)) > leastWidth * lengthSquared(Bounds::of(triangle).size()) + 1e-14;
}

} // namespace

Proximity proximityTo(const Triangle& triangle, const Vec3& point) {
    const Vec3 normal = glm::normalize(doubleAreaOf(triangle));
    const double height = glm::dot(point - triangle[0], normal);
    Proximity nearest;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const Vec3& from = triangle[corner];
        const Vec3& to = triangle[(corner + 1) % 3];
        if (glm::dot(glm::cross(to - from, point - from), normal) < 0) {
            const Vec3 offset = point - glm::mix(from, to, nearestOnSegment(from, to, point));
            if (const double distance = glm::length(offset); distance < nearest.distance) {
                nearest = {distance, directionOr(offset, normal), 0, true};
            }
        }
    }
    return nearest.isEdge ? nearest : Proximity{std::abs(height), height < 0 ? -normal : normal};
}

TriangleMesh::TriangleMesh(std::span<const Vec3> corners) {
    for (std::size_t first = 0; first + 2 < corners.size(); first += 3) {
        if (const Triangle triangle{corners[first], corners[first + 1], corners[first + 2]}; hasArea(triangle)) {
            m_triangles.push_back(triangle);
        }
    }
    if (!m_triangles.empty()) {
        build(0, static_cast<std::uint32_t>(m_triangles.size()));
    }
}

/// It splits at the middle of the triangles' centres. No library's sort decides the order, since libraries differ.
void TriangleMesh::build(std::uint32_t first, std::uint32_t count) { // NOLINT(misc-no-recursion)
    const std::size_t node = m_nodes.size();
    const std::span triangles = std::span(m_triangles).subspan(first, count);
    const auto centreOf = [](const Triangle& triangle) { return (triangle[0] + triangle[1] + triangle[2]) / 3.0; };
    Bounds bounds;
    Bounds centres;
    for (const Triangle& triangle : triangles) {
        bounds.include(Bounds::of(triangle));
        centres.include(centreOf(triangle));
    }
    m_nodes.push_back({bounds, first, count <= mostInALeaf ? count : 0});
    if (count > mostInALeaf) {
        const Vec3 size = centres.size();
        const int axis = size.z > std::max(size.x, size.y) ? 2 : static_cast<int>(size.y > size.x);
        std::uint32_t lower = 0;
        for (Triangle& triangle : triangles) {
            if (centreOf(triangle)[axis] < centres.centre()[axis]) {
                std::swap(triangle, triangles[lower++]);
            }
        }
        const std::uint32_t least = count / 8 + 1; // It bounds the depth.
        lower = std::clamp(lower, least, count - least);
        build(first, lower);
        build(first + lower, count - lower);
    }
    m_nodes[node].end = static_cast<std::uint32_t>(m_nodes.size());
}

Proximity TriangleMesh::proximityTo(const Vec3& point) const {
    Proximity nearest;
    if (!m_nodes.empty()) {
        findNearest(0, point, nearest);
    }
    return nearest;
}

// NOLINTNEXTLINE(misc-no-recursion)
void TriangleMesh::findNearest(std::uint32_t node, const Vec3& point, Proximity& nearest) const {
    if (const Node& leaf = m_nodes[node]; leaf.count > 0) {
        for (const Triangle& triangle : triangles().subspan(leaf.first, leaf.count)) {
            const Proximity found = hoophole::proximityTo(triangle, point);
            nearest = found.distance < nearest.distance ? found : nearest;
        }
        return;
    }
    const auto withDistance = [&](std::uint32_t child) {
        return std::pair(m_nodes[child].bounds.distanceTo(point), child);
    };
    const auto [nearer, further] = std::minmax({withDistance(node + 1), withDistance(m_nodes[node + 1].end)});
    for (const auto& [distance, child] : {nearer, further}) {
        if (distance < nearest.distance) {
            findNearest(child, point, nearest);
        }
    }
}

} // namespace hoophole
