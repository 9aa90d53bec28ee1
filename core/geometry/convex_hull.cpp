#include "core/geometry/convex_hull.h"

#include <LinearMath/btConvexHullComputer.h>

#include <algorithm>

namespace hoophole {
namespace {

constexpr std::size_t mostCorners = 64;
constexpr double thinnest = 0.01;
/// Of the whole size. Bullet rounds points to a ten-thousandth of it.
constexpr double closeEnough = 0.002;

Polytope hullOf(std::span<const Vec3> points) {
    btConvexHullComputer hull;
    hull.compute(&points.front().x, sizeof(Vec3), static_cast<int>(points.size()), 0, 0);
    std::vector<Vec3> corners(static_cast<std::size_t>(hull.vertices.size()));
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        corners[corner] = points[static_cast<std::size_t>(hull.original_vertex_index[static_cast<int>(corner)])];
    }
    std::vector<std::vector<std::size_t>> faces;
    for (int face = 0; face < hull.faces.size(); ++face) {
        const btConvexHullComputer::Edge* first = &hull.edges[hull.faces[face]];
        faces.push_back({static_cast<std::size_t>(first->getSourceVertex())});
        for (const auto* edge = first->getNextEdgeOfFace(); edge != first; edge = edge->getNextEdgeOfFace()) {
            faces.back().push_back(static_cast<std::size_t>(edge->getSourceVertex()));
        }
    }
    return {corners, faces};
}

bool isThin(const Polytope& hull) {
    return hull.faces.size() < 4 || std::ranges::any_of(
                                        hull.faces,
                                        [&](const Polytope::Face& face) {
                                            return std::ranges::none_of(hull.vertices, [&](const Vec3& corner) {
                                                return hull.heightOver(face, corner) < -thinnest / 2;
                                            });
                                        });
}

/// The corners that lie furthest along each axis and diagonal.
std::vector<Vec3> extremesOf(std::span<const Vec3> corners) {
    std::vector<Vec3> extremes;
    for (int index = 0; index < 27; ++index) {
        const Vec3 direction = Vec3(index % 3, index / 3 % 3, index / 9) - 1.0;
        extremes.push_back(
            std::ranges::max(corners, {}, [&](const Vec3& corner) { return glm::dot(corner, direction); }));
    }
    return extremes;
}

/// Starts from the extremes, and adds the corner that lies furthest outside until there are enough.
Polytope simplified(const Polytope& full, std::size_t most) {
    const Bounds bounds = Bounds::of(full.vertices);
    std::vector<Vec3> kept = extremesOf(full.vertices);
    Polytope hull = hullOf(kept);
    for (std::size_t round = 0; round < most && hull.vertices.size() < most; ++round) {
        std::pair furthest(closeEnough * glm::length(bounds.size()), static_cast<const Vec3*>(nullptr));
        for (const Vec3& corner : full.vertices) {
            for (const Polytope::Face& face : hull.faces) {
                if (const double height = hull.heightOver(face, corner); height > furthest.first) {
                    furthest = {height, &corner};
                }
            }
        }
        if (furthest.second == nullptr) {
            break;
        }
        kept.push_back(*furthest.second);
        hull = hullOf(kept);
    }
    return hull;
}

} // namespace

Polytope convexHull(std::span<const Vec3> points) {
    Polytope hull = simplified(hullOf(points), mostCorners);
    if (!isThin(hull)) {
        return hull;
    }
    std::vector<Vec3> swollen;
    for (const Vec3& corner : hull.vertices) {
        for (const Vec3& offset : Polytope::box(Vec3(thinnest)).vertices) {
            swollen.push_back(corner + offset);
        }
    }
    return simplified(hullOf(swollen), mostCorners);
}

} // namespace hoophole
