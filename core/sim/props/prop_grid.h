#pragma once

#include "core/sim/props/prop.h"
#include "core/sim/search/cell_table.h"

#include <algorithm>

namespace hoophole {

/// Finds props by where they are, at a cost that follows the area searched and not the count of props. Its cells are
/// kept in square tiles, so that a search looks up few.
class PropGrid {
public:
    /// Searches give the props of a cell in the order in which they entered, which it notes in their member `turn`.
    PropGrid(double cellSize, std::uint64_t Prop::* turn) : m_cellsAMetre(1 / cellSize), m_turn(turn) {}

    /// The prop stays where it is in memory until it is removed.
    void insert(Prop& prop);
    void remove(const Prop& prop) { removeFrom(spanOf(prop.bounds), prop); }
    /// Call after its bounds have changed from `before`.
    void move(Prop& prop, const Bounds& before);

    /// Calls `visit` once with each prop whose bounds overlap the region. It must not change the grid.
    template <class Visit>
    void forEachIn(const Bounds& region, Visit visit) const {
        if (region.max.y < m_lowest) { // As for what falls down a hole.
            return;
        }
        const PlanSpan span = spanOf(region);
        if (m_tiles.size() > cachedTiles) {
            prefetch(span);
        }
        const auto visitTile = [&](const PlanCell& place) {
            const Tile* tile = m_tiles.find(place);
            if (tile == nullptr) {
                return;
            }
            within(span, place).forEach([&](const PlanCell& cell) {
                for (Prop* prop : tile->cells[indexInTile(cell)]) {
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

    /// About so many stay in the processor's cache.
    static constexpr std::size_t cachedTiles = 128;

    struct Tile {
        std::array<std::vector<Prop*>, std::size_t{tileSide} * tileSide> cells;
        std::size_t entries = 0;

        [[nodiscard]] bool isEmpty() const { return entries == 0; }
    };

    [[nodiscard]] PlanCell cellAt(const Vec3& point) const { return planCellAt(plan(point), m_cellsAMetre); }
    [[nodiscard]] PlanSpan spanOf(const Bounds& bounds) const { return {cellAt(bounds.min), cellAt(bounds.max)}; }
    /// The part of the span that lies in a tile.
    static PlanSpan within(const PlanSpan& span, const PlanCell& tile) {
        return {glm::max(span.first, tile * tileSide), glm::min(span.last, tile * tileSide + (tileSide - 1))};
    }
    static std::size_t indexInTile(const PlanCell& cell) {
        return static_cast<std::size_t>(cell.y) % tileSide * tileSide + static_cast<std::size_t>(cell.x) % tileSide;
    }

    /// In the order of `PlanSpan::forEach`.
    [[nodiscard]] std::vector<PlanCell> occupiedTilesIn(const PlanSpan& tiles) const;
    /// Fetches the cells of a small search together, and then their props, so that it waits for memory only twice.
    void prefetch(const PlanSpan& span) const;
    void removeFrom(const PlanSpan& span, const Prop& prop);

    double m_cellsAMetre;
    std::uint64_t Prop::* m_turn;
    std::uint64_t m_turnsTaken = 0;
    double m_lowest = infinity; // No prop has ever reached further down.
    CellTable<Tile> m_tiles;
};

} // namespace hoophole
