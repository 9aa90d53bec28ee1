#include "core/uv/charts.h"

#include "core/sim/math/disjoint_sets.h"

#include <algorithm>
#include <array>
#include <functional>
#include <unordered_map>

namespace hoophole {
namespace {

using Triangle = std::array<Vec2, 3>;
using Triangles = std::vector<std::uint32_t>;
/// Lays a vertex flat.
using Flattening = std::function<Vec2(const Mesh::Vertex&)>;

double cross(const Vec2& a, const Vec2& b) {
    return a.x * b.y - a.y * b.x;
}

/// Whether an edge of `a` has all of `b` outside it. Triangles that only touch are apart.
bool isBeyondAnEdge(const Triangle& a, const Triangle& b) {
    const double winding = cross(a[1] - a[0], a[2] - a[0]) < 0 ? -1 : 1;
    for (std::size_t edge = 0; edge < 3; ++edge) {
        const Vec2 along = a[(edge + 1) % 3] - a[edge];
        if (std::ranges::all_of(b, [&](const Vec2& point) {
                return winding * cross(along, point - a[edge]) <= 1e-6 * glm::dot(along, along);
            })) {
            return true;
        }
    }
    return false;
}

/// The triangles of one chart so far, in a grid.
class Occupancy {
public:
    explicit Occupancy(double cellSize) : m_cellSize(cellSize) {}

    /// Adds it, unless it would lie on another.
    bool admit(const Triangle& triangle) {
        const glm::i64vec2 first(glm::floor(glm::min(triangle[0], glm::min(triangle[1], triangle[2])) / m_cellSize));
        const glm::i64vec2 last(glm::floor(glm::max(triangle[0], glm::max(triangle[1], triangle[2])) / m_cellSize));
        m_touched.clear();
        for (std::int64_t y = first.y; y <= last.y; ++y) {
            for (std::int64_t x = first.x; x <= last.x; ++x) {
                m_touched.push_back(
                    &m_cells[static_cast<std::uint64_t>(x) * 2654435761U + static_cast<std::uint64_t>(y)]);
                if (std::ranges::any_of(*m_touched.back(), [&](const Triangle& other) {
                        return !isBeyondAnEdge(triangle, other) && !isBeyondAnEdge(other, triangle);
                    })) {
                    return false;
                }
            }
        }
        for (std::vector<Triangle>* cell : m_touched) {
            cell->push_back(triangle);
        }
        return true;
    }

private:
    double m_cellSize;
    std::unordered_map<std::uint64_t, std::vector<Triangle>> m_cells;
    std::vector<std::vector<Triangle>*> m_touched;
};

/// The sets of triangles that shared vertices join.
std::vector<Triangles> islandsOf(const Mesh& mesh) {
    DisjointSets sets;
    sets.reset(mesh.vertices.size());
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        sets.join(mesh.indices[corner], mesh.indices[corner - corner % 3]);
    }
    std::vector<Triangles> islands;
    std::vector<std::size_t> islandOf(sets.number(), SIZE_MAX);
    for (std::uint32_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
        std::size_t& island = islandOf[sets.setOf(mesh.indices[3 * std::size_t{triangle}])];
        if (island == SIZE_MAX) {
            island = islands.size();
            islands.emplace_back();
        }
        islands[island].push_back(triangle);
    }
    return islands;
}

class Cutter {
public:
    Cutter(const Mesh& mesh, Overlaps overlaps)
        : m_source(mesh), m_checks(overlaps == Overlaps::Possible), m_copies(mesh.vertices.size(), {SIZE_MAX, 0}),
          m_taken(mesh.triangleCount()) {
        m_charts.mesh.indices.resize(mesh.indices.size());
        m_charts.mesh.vertices.reserve(mesh.vertices.size());
    }

    Charts cut() {
        for (const Triangles& island : islandsOf(m_source)) {
            m_cellSize = m_checks ? cellSizeFor(island) : 1;
            if (const Flattening own = scaledUvs(island); own && !liesOnItself(island, own)) {
                addChart(island, own);
            } else {
                cutIntoFacets(island);
            }
        }
        return std::move(m_charts);
    }

private:
    [[nodiscard]] Triangle flattened(std::size_t triangle, const Flattening& flatten) const {
        return {flatten(m_source.corner(triangle, 0)), flatten(m_source.corner(triangle, 1)),
                flatten(m_source.corner(triangle, 2))};
    }

    [[nodiscard]] double cellSizeFor(const Triangles& island) const {
        double area = 0;
        double longest = 0;
        for (const std::uint32_t triangle : island) {
            area += glm::length(m_source.areaOf(triangle));
            for (std::size_t corner = 1; corner < 3; ++corner) {
                longest = std::max<double>(longest, glm::distance(m_source.corner(triangle, 0).position,
                                                                  m_source.corner(triangle, corner).position));
            }
        }
        return std::max({2 * std::sqrt(area / static_cast<double>(island.size())), longest / 8, 1e-9});
    }

    /// The island's own coordinates, stretched to fit its mean metric. Null if they fold, or stay uneven.
    [[nodiscard]] Flattening scaledUvs(const Triangles& island) {
        constexpr double mostStretch = 1.45;
        constexpr double mostUnevenShare = 0.1;
        m_metrics.clear();
        Vec3 mean(0); // The squared lengths of a step in u and in v, and between them their dot product.
        double area = 0;
        double winding = 0;
        for (const std::uint32_t triangle : island) {
            const auto edge = [&](std::size_t corner) {
                const Mesh::Vertex& from = m_source.corner(triangle, 0);
                const Mesh::Vertex& to = m_source.corner(triangle, corner);
                return std::pair(Vec3(to.position) - Vec3(from.position), Vec2(to.uv) - Vec2(from.uv));
            };
            const auto [first, firstUv] = edge(1);
            const auto [second, secondUv] = edge(2);
            const double spanned = cross(firstUv, secondUv);
            if (spanned == 0 || spanned * winding < 0) {
                return nullptr;
            }
            winding = spanned;
            const Vec3 alongU = (first * secondUv.y - second * firstUv.y) / spanned;
            const Vec3 alongV = (second * firstUv.x - first * secondUv.x) / spanned;
            const double weight = glm::length(glm::cross(first, second));
            m_metrics.emplace_back(lengthSquared(alongU), glm::dot(alongU, alongV), lengthSquared(alongV), weight);
            mean += Vec3(m_metrics.back()) * weight;
            area += weight;
        }
        mean /= area;
        double uneven = 0;
        for (const glm::dvec4& metric : m_metrics) {
            const Vec2 ratios(metric.x / mean.x, metric.z / mean.z);
            const double worst = std::max({ratios.x, ratios.y, 1 / ratios.x, 1 / ratios.y});
            uneven += worst > squared(mostStretch) ? metric.w : 0;
        }
        const double u = std::sqrt(mean.x);
        const double shear = mean.y / u;
        const double v = std::sqrt(mean.z - squared(shear));
        if (const bool isEven = uneven <= mostUnevenShare * area && v > 0; !isEven) {
            return nullptr;
        }
        const double side = winding < 0 ? 1 : -1; // With v downward, an unmirrored triangle winds clockwise.
        return [=](const Mesh::Vertex& vertex) {
            return Vec2(side * (u * vertex.uv.x + shear * vertex.uv.y), v * vertex.uv.y);
        };
    }

    [[nodiscard]] bool liesOnItself(const Triangles& island, const Flattening& flatten) const {
        Occupancy occupied(m_cellSize);
        return m_checks && !std::ranges::all_of(island, [&](std::uint32_t triangle) {
                   return occupied.admit(flattened(triangle, flatten));
               });
    }

    /// Grows each chart from a seed, over the triangles that face nearly its way, and projects it along that.
    void cutIntoFacets(const Triangles& island) {
        constexpr double leastAlignment = 0.8;
        std::unordered_map<std::uint32_t, Triangles> around;
        for (const std::uint32_t triangle : island) {
            for (std::size_t corner = 0; corner < 3; ++corner) {
                around[m_source.indices[3 * std::size_t{triangle} + corner]].push_back(triangle);
            }
        }
        for (const std::uint32_t seed : island) {
            if (m_taken[seed]) {
                continue;
            }
            const Vec3 normal = directionOr(m_source.areaOf(seed), up);
            const Vec3 right = directionOr(glm::cross(up, normal), Vec3(1, 0, 0));
            const Flattening flatten = [right, down = glm::cross(right, normal)](const Mesh::Vertex& vertex) {
                return Vec2(glm::dot(Vec3(vertex.position), right), glm::dot(Vec3(vertex.position), down));
            };
            Occupancy occupied(m_cellSize);
            Triangles facet;
            const auto offer = [&](std::uint32_t triangle) {
                if (!m_taken[triangle] &&
                    glm::dot(directionOr(m_source.areaOf(triangle), normal), normal) > leastAlignment &&
                    (!m_checks || occupied.admit(flattened(triangle, flatten)))) {
                    m_taken[triangle] = true;
                    facet.push_back(triangle);
                }
            };
            offer(seed);
            for (std::size_t corner = 0; corner < 3 * facet.size(); ++corner) {
                std::ranges::for_each(around[m_source.indices[3 * std::size_t{facet[corner / 3]} + corner % 3]], offer);
            }
            addChart(facet, flatten);
        }
    }

    void addChart(const Triangles& triangles, const Flattening& flatten) {
        const std::size_t chart = m_charts.sizes.size();
        const std::size_t firstVertex = m_charts.points.size();
        Vec2 min(infinity);
        Vec2 max(-infinity);
        for (std::size_t corner = 0; corner < 3 * triangles.size(); ++corner) {
            const std::size_t at = 3 * std::size_t{triangles[corner / 3]} + corner % 3;
            const std::uint32_t vertex = m_source.indices[at];
            if (m_copies[vertex].first != chart) {
                m_copies[vertex] = {chart, m_charts.mesh.copyVertex(m_source, vertex)};
                const Vec2& point = m_charts.points.emplace_back(flatten(m_source.vertices[vertex]));
                m_charts.chartOf.push_back(chart);
                min = glm::min(min, point);
                max = glm::max(max, point);
            }
            m_charts.mesh.indices[at] = m_copies[vertex].second;
        }
        for (Vec2& point : std::span(m_charts.points).subspan(firstVertex)) {
            point -= min;
        }
        m_charts.sizes.push_back(max - min);
    }

    const Mesh& m_source;
    bool m_checks;
    double m_cellSize = 1;
    std::vector<std::pair<std::size_t, std::uint32_t>> m_copies; // Of each vertex: its last chart, and its index there.
    std::vector<bool> m_taken;
    std::vector<glm::dvec4> m_metrics;
    Charts m_charts;
};

} // namespace

Charts chartsOf(const Mesh& mesh, Overlaps overlaps) {
    return Cutter(mesh, overlaps).cut();
}

} // namespace hoophole
