#include "core/sim/search/outer_points.h"

#include <LinearMath/btConvexHullComputer.h>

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

} // namespace hoophole
