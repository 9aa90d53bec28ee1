#include "core/collision/convex_hull.h"

#include <LinearMath/btConvexHullComputer.h>

#include <algorithm>
#include <numeric>

namespace hoophole {
namespace {

constexpr double thinnest = 0.01;
/// Of the whole size. Bullet rounds points to a ten-thousandth of it.
constexpr double closeEnough = 0.002;

bool isThin(const Polytope& hull) {
    return hull.faces.size() < 4 || std::ranges::any_of(
                                        hull.faces,
                                        [&](const Polytope::Face& face) {
                                            return std::ranges::none_of(hull.vertices, [&](const Vec3& corner) {
                                                return hull.heightOver(face, corner) < -thinnest / 2;
                                            });
                                        });
}

/// Starts from the extremes, and adds the corner that lies furthest outside until there are enough.
Polytope simplified(const Polytope& full, std::size_t most) {
    const Bounds bounds = Bounds::of(full.vertices);
    std::vector<Vec3> kept = extremesOf(full.vertices);
    Polytope hull = exactHull(kept);
    if (hull.faces.size() < 4) {
        return full;
    }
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
        hull = exactHull(kept);
    }
    return hull;
}

} // namespace

Polytope exactHull(std::span<const Vec3> points) {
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
    Polytope polytope(corners, faces);
    // Rounding can leave a sliver of a face that has no area, or that faces inward.
    const Vec3 inside = std::reduce(corners.begin(), corners.end(), Vec3(0)) / static_cast<double>(corners.size());
    std::erase_if(polytope.faces,
                  [&](const Polytope::Face& face) { return !(polytope.heightOver(face, inside) < -1e-12); });
    return polytope.transformed({}); // Its edges follow the faces that are left.
}

std::vector<Vec3> extremesOf(std::span<const Vec3> points) {
    std::vector<Vec3> extremes;
    for (int index = 0; index < 13; ++index) {
        const Vec3 direction = Vec3(index % 3, index / 3 % 3, index / 9) - 1.0;
        const auto [least, most] =
            std::ranges::minmax_element(points, {}, [&](const Vec3& point) { return glm::dot(point, direction); });
        extremes.insert(extremes.end(), {*least, *most});
    }
    return extremes;
}

Polytope convexHull(std::span<const Vec3> points, std::size_t mostCorners, const Bounds& within) {
    Polytope hull = simplified(exactHull(points), mostCorners);
    if (!isThin(hull)) {
        return hull;
    }
    const Vec3 room = glm::max(within.size(), thinnest) / 2.0;
    std::vector<Vec3> swollen;
    for (const Vec3& corner : hull.vertices) {
        for (const Vec3& offset : Polytope::box(Vec3(thinnest)).vertices) {
            swollen.push_back(within.empty()
                                  ? corner + offset
                                  : glm::clamp(corner + offset, within.centre() - room, within.centre() + room));
        }
    }
    return simplified(exactHull(swollen), mostCorners);
}

} // namespace hoophole
