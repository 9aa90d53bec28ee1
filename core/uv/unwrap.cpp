#include "core/uv/unwrap.h"

#include "core/uv/charts.h"
#include "core/uv/packing.h"

#include <algorithm>

namespace hoophole {
namespace {

/// `gapShare` is the gap wanted between islands, as a share of the square's side. Very many islands get less.
Packing packWithGaps(std::span<const Vec2> sizes, double gapShare) {
    const double share = std::min(gapShare, 0.4 / std::sqrt(static_cast<double>(sizes.size())));
    double side = 0;
    for (int round = 0; round < 4; ++round) {
        double area = 0;
        const double gap = share * side;
        for (const Vec2& size : sizes) {
            area += (size.x + gap) * (size.y + gap);
            side = std::max({side, size.x, size.y});
        }
        side = std::max(side, std::sqrt(1.25 * area));
    }
    return packRectangles(sizes, std::max(share * side, 1e-9));
}

} // namespace

void layOutUvs(std::span<Mesh* const> meshes, UvScale scale) {
    constexpr double gapShare = 4.0 / 1024;
    std::vector<Charts> cut;
    std::vector<Vec2> sizes;
    for (const Mesh* mesh : meshes) {
        const Charts& charts = cut.emplace_back(chartsOf(*mesh, Overlaps::KnownAbsent));
        sizes.insert(sizes.end(), charts.sizes.begin(), charts.sizes.end());
    }
    const Packing packing = packWithGaps(sizes, gapShare);
    const double unit = scale == UvScale::Metres ? 1 : packing.side;
    std::size_t firstChart = 0;
    for (std::size_t index = 0; index < meshes.size(); ++index) {
        Charts& charts = cut[index];
        for (std::size_t vertex = 0; vertex < charts.points.size(); ++vertex) {
            charts.mesh.vertices[vertex].uv =
                (packing.corners[firstChart + charts.chartOf[vertex]] + charts.points[vertex]) / unit;
        }
        charts.mesh.tangents.clear(); // They followed the former coordinates.
        firstChart += charts.sizes.size();
        *meshes[index] = std::move(charts.mesh);
    }
}

void addLightmapUvs(Mesh& mesh) {
    constexpr double gapShare = 2.0 / 256;
    Charts charts = chartsOf(mesh, Overlaps::Possible);
    const Packing packing = packWithGaps(charts.sizes, gapShare);
    mesh = std::move(charts.mesh);
    mesh.secondUvs.clear();
    for (std::size_t vertex = 0; vertex < charts.points.size(); ++vertex) {
        mesh.secondUvs.emplace_back((packing.corners[charts.chartOf[vertex]] + charts.points[vertex]) / packing.side);
    }
}

} // namespace hoophole
