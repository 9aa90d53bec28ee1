#include "core/sim/search/hull.h"

#include <LinearMath/btConvexHullComputer.h>
#include <numeric>

namespace hoophole {

std::vector<bool> outerPointsOf(std::span<const Vec3> points) {
    btConvexHullComputer hull;
    hull.compute(&points.front().x, sizeof(Vec3), static_cast<int>(points.size()), 0, 0);
    std::vector<bool> isOuter(points.size());
    for (int corner = 0; corner < hull.vertices.size(); ++corner) {
        isOuter[static_cast<std::size_t>(hull.original_vertex_index[corner])] = true;
    }
    return isOuter;
}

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
    Polytope polytope(corners, faces);
    // Rounding can leave a sliver of a face that has no area, or that faces inward.
    const Vec3 inside = std::accumulate(corners.begin(), corners.end(), Vec3(0)) / static_cast<double>(corners.size());
    std::erase_if(polytope.faces,
                  [&](const Polytope::Face& face) { return !(polytope.heightOver(face, inside) < -1e-12); });
    return polytope.transformed({}); // Its edges follow the faces that are left.
}

} // namespace hoophole
