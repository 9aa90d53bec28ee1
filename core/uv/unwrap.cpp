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

std::vector<glm::vec4> tangentsOf(const Mesh& mesh, bool ofSecondUvs) {
    std::vector<std::pair<Vec3, Vec3>> sums(mesh.vertices.size(), {Vec3(0), Vec3(0)});
    const auto uvOf = [&](std::uint32_t vertex) {
        return Vec2(ofSecondUvs ? mesh.secondUvs[vertex] : mesh.vertices[vertex].uv);
    };
    for (std::size_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
        const std::span corners = std::span(mesh.indices).subspan(3 * triangle, 3);
        const Vec3 origin = mesh.vertices[corners[0]].position;
        const Vec3 first = Vec3(mesh.vertices[corners[1]].position) - origin;
        const Vec3 second = Vec3(mesh.vertices[corners[2]].position) - origin;
        const Vec2 firstUv = uvOf(corners[1]) - uvOf(corners[0]);
        const Vec2 secondUv = uvOf(corners[2]) - uvOf(corners[0]);
        const double weight =
            glm::length(glm::cross(first, second)) * glm::sign(firstUv.x * secondUv.y - firstUv.y * secondUv.x);
        const auto unit = [](const Vec3& vector) { return vector / std::max(glm::length(vector), 1e-300); };
        for (const std::uint32_t vertex : corners) {
            sums[vertex].first += unit(first * secondUv.y - second * firstUv.y) * weight;
            sums[vertex].second += unit(second * firstUv.x - first * secondUv.x) * weight;
        }
    }
    std::vector<glm::vec4> tangents;
    for (std::size_t vertex = 0; vertex < sums.size(); ++vertex) {
        const auto& [alongU, alongV] = sums[vertex];
        const Vec3 normal = mesh.vertices[vertex].normal;
        const Vec3 any = glm::normalize(glm::cross(std::abs(normal.y) < 0.9 ? up : Vec3(0, 0, -1), normal));
        const Vec3 heading = alongU / std::max(glm::length(alongU), 1e-300);
        const Vec3 across = heading - normal * glm::dot(heading, normal);
        const Vec3 tangent = glm::length(across) > 1e-3 ? glm::normalize(across) : any;
        tangents.emplace_back(tangent, glm::dot(glm::cross(normal, tangent), alongV) > 0 ? -1 : 1);
    }
    return tangents;
}

} // namespace hoophole
