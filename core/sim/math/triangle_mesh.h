#pragma once

#include "core/sim/math/shape.h"

#include <cstdint>

namespace hoophole {

using Triangle = std::array<Vec3, 3>;

/// The distance is never negative, and the normal is on the point's side.
Proximity proximityTo(const Triangle& triangle, const Vec3& point);

/// Triangles in a bounding volume hierarchy that never changes, so worlds on different threads may share one.
class TriangleMesh {
public:
    /// There are three corners for each triangle. Those with no area, which nothing could touch, are left out.
    explicit TriangleMesh(std::span<const Vec3> corners);

    /// In an order of its own, which is the same on every system.
    [[nodiscard]] std::span<const Triangle> triangles() const { return m_triangles; }
    [[nodiscard]] Bounds bounds() const { return m_nodes.empty() ? Bounds() : m_nodes.front().bounds; }
    /// To the nearest triangle.
    [[nodiscard]] Proximity proximityTo(const Vec3& point) const;

    /// Calls `visit` with the index of each triangle whose bounds overlap the region, in rising order.
    template <class Visit>
    void forEachIn(const Bounds& region, Visit visit) const {
        for (std::size_t next = 0; next < m_nodes.size();) {
            const Node& node = m_nodes[next];
            const bool overlaps = node.bounds.overlaps(region);
            for (std::uint32_t index = node.first; overlaps && index < node.first + node.count; ++index) {
                if (Bounds::of(m_triangles[index]).overlaps(region)) {
                    visit(index);
                }
            }
            next = overlaps ? next + 1 : node.end;
        }
    }

private:
    /// They are in depth-first order, so a node's first child follows it, and the second is at the first's `end`.
    struct Node {
        Bounds bounds;
        std::uint32_t first = 0;
        std::uint32_t count = 0; ///< Of its own triangles. Only a leaf has any.
        std::uint32_t end = 0;   ///< The node after all those under it.
    };

    void build(std::uint32_t first, std::uint32_t count);
    void findNearest(std::uint32_t node, const Vec3& point, Proximity& nearest) const;

    std::vector<Triangle> m_triangles;
    std::vector<Node> m_nodes;
};

} // namespace hoophole
