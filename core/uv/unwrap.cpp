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

/// Cuts the meshes into islands and packs them all together. Returns the coordinates of each cut mesh's vertices.
std::vector<std::vector<glm::vec2>> unwrap(std::span<Mesh* const> meshes, Overlaps overlaps, double gapShare,
                                           UvScale scale) {
    std::vector<Charts> cut;
    std::vector<Vec2> sizes;
    for (const Mesh* mesh : meshes) {
        const Charts& charts = cut.emplace_back(chartsOf(*mesh, overlaps));
        sizes.insert(sizes.end(), charts.sizes.begin(), charts.sizes.end());
    }
    const Packing packing = packWithGaps(sizes, gapShare);
    const double unit = scale == UvScale::Metres ? 1 : packing.side;
    std::vector<std::vector<glm::vec2>> uvs(meshes.size());
    std::size_t firstChart = 0;
    for (std::size_t index = 0; index < meshes.size(); ++index) {
        Charts& charts = cut[index];
        for (std::size_t vertex = 0; vertex < charts.points.size(); ++vertex) {
            uvs[index].emplace_back((packing.corners[firstChart + charts.chartOf[vertex]] + charts.points[vertex]) /
                                    unit);
        }
        firstChart += charts.sizes.size();
        *meshes[index] = std::move(charts.mesh);
    }
    return uvs;
}

} // namespace

void layOutUvs(std::span<Mesh* const> meshes, UvScale scale) {
    constexpr double gapShare = 4.0 / 1024;
    const auto uvs = unwrap(meshes, Overlaps::KnownAbsent, gapShare, scale);
    for (std::size_t index = 0; index < meshes.size(); ++index) {
        Mesh& mesh = *meshes[index];
        for (std::size_t vertex = 0; vertex < uvs[index].size(); ++vertex) {
            mesh.vertices[vertex].uv = uvs[index][vertex];
        }
        mesh.tangents.clear(); // They followed the former coordinates.
    }
}

void addLightmapUvs(std::span<Mesh* const> meshes) {
    constexpr double gapShare = 2.0 / 256;
    auto uvs = unwrap(meshes, Overlaps::Possible, gapShare, UvScale::UnitSquare);
    for (std::size_t index = 0; index < meshes.size(); ++index) {
        meshes[index]->secondUvs = std::move(uvs[index]);
    }
}

} // namespace hoophole
