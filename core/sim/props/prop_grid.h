#pragma once

#include "core/sim/props/prop.h"
#include "core/sim/search/plan_cells.h"

#include <algorithm>
#include <unordered_map>

namespace hoophole {

/// Finds props by where they are, at a cost that follows the area searched and not the count of props. Its cells are
/// kept in square tiles, so that a search looks up few.
class PropGrid {
public:
    explicit PropGrid(double cellSize) : m_cellsAMetre(1 / cellSize) {}

    /// The prop stays where it is in memory until it is removed.
    void insert(Prop& prop);
    void remove(const Prop& prop) { removeFrom(spanOf(prop.bounds), prop); }
    /// Call after its bounds have changed from `before`.
    void move(Prop& prop, const Bounds& before);

    /// Calls `visit` once with each prop whose bounds overlap the region. It must not change the grid.
    template <class Visit>
    void forEachIn(const Bounds& region, Visit visit) const {
        const PlanSpan span = spanOf(region);
        const auto visitTile = [&](const PlanCell& place) {
            const auto tile = m_tiles.find(place);
            if (tile == m_tiles.end()) {
                return;
            }
            const PlanCell corner = place * tileSide;
            PlanSpan{glm::max(span.first, corner), glm::min(span.last, corner + (tileSide - 1))}.forEach(
                [&](const PlanCell& cell) {
                    for (Prop* prop : tile->second.cells[indexInTile(cell)]) {
                        if (prop->bounds.overlaps(region) && cell == glm::max(span.first, cellAt(prop->bounds.min))) {
                            visit(*prop);
                        }
                    }
                });
        };
        if (const PlanSpan tiles{span.first / tileSide, span.last / tileSide};
            tiles.area() > std::max(smallArea, static_cast<double>(m_tiles.size()))) {
            std::ranges::for_each(occupiedTilesIn(tiles), visitTile);
        } else {
            tiles.forEach(visitTile);
        }
    }

private:
    static constexpr int tileSide = 4;
    /// In tiles. Searching this much allocates nothing.
    static constexpr double smallArea = 64;

    struct Tile {
        std::array<std::vector<Prop*>, std::size_t{tileSide} * tileSide> cells;
        std::size_t entries = 0;
    };

    struct CellHash {
        std::size_t operator()(const PlanCell& cell) const noexcept { return cellHashOf(cell); }
    };

    [[nodiscard]] PlanCell cellAt(const Vec3& point) const { return planCellAt(plan(point), m_cellsAMetre); }
    [[nodiscard]] PlanSpan spanOf(const Bounds& bounds) const { return {cellAt(bounds.min), cellAt(bounds.max)}; }
    static std::size_t indexInTile(const PlanCell& cell) {
        return static_cast<std::size_t>(cell.y) % tileSide * tileSide + static_cast<std::size_t>(cell.x) % tileSide;
    }

    /// In the order of `PlanSpan::forEach`. That of the hash table differs between standard libraries.
    [[nodiscard]] std::vector<PlanCell> occupiedTilesIn(const PlanSpan& tiles) const;
    void removeFrom(const PlanSpan& span, const Prop& prop);

    double m_cellsAMetre;
    std::unordered_map<PlanCell, Tile, CellHash> m_tiles;
};

} // namespace hoophole
