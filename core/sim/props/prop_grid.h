#pragma once

#include "core/sim/props/prop.h"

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
        const Span span = spanOf(region);
        const auto visitTile = [&](const Cell& place) {
            const auto tile = m_tiles.find(place);
            if (tile == m_tiles.end()) {
                return;
            }
            const Cell corner = place * tileSide;
            Span{glm::max(span.first, corner), glm::min(span.last, corner + (tileSide - 1))}.forEach(
                [&](const Cell& cell) {
                    for (Prop* prop : tile->second.cells[indexInTile(cell)]) {
                        if (prop->bounds.overlaps(region) && cell == glm::max(span.first, cellAt(prop->bounds.min))) {
                            visit(*prop);
                        }
                    }
                });
        };
        if (const Span tiles{span.first / tileSide, span.last / tileSide};
            tiles.area() > std::max(smallArea, static_cast<double>(m_tiles.size()))) {
            std::ranges::for_each(occupiedTilesIn(tiles), visitTile);
        } else {
            tiles.forEach(visitTile);
        }
    }

private:
    /// The place of a cell or a tile. Neither number is negative.
    using Cell = glm::ivec2;

    static constexpr int tileSide = 4;
    /// In tiles. Searching this much allocates nothing.
    static constexpr double smallArea = 64;

    struct Span {
        Cell first;
        Cell last;

        [[nodiscard]] double area() const { return (last.x - first.x + 1.0) * (last.y - first.y + 1.0); }
        template <class Visit>
        void forEach(Visit visit) const {
            for (Cell cell = first; cell.y <= last.y; ++cell.y) {
                for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
                    visit(cell);
                }
            }
        }
        bool operator==(const Span&) const = default;
    };

    struct Tile {
        std::array<std::vector<Prop*>, std::size_t{tileSide} * tileSide> cells;
        std::size_t entries = 0;
    };

    struct CellHash {
        std::size_t operator()(const Cell& cell) const noexcept {
            return static_cast<std::size_t>(cell.y) * 100003 + static_cast<std::size_t>(cell.x);
        }
    };

    [[nodiscard]] Cell cellAt(const Vec3& point) const {
        constexpr double furthest = 1e8;
        return Cell(glm::clamp(plan(point) * m_cellsAMetre, -furthest, furthest) + furthest);
    }
    [[nodiscard]] Span spanOf(const Bounds& bounds) const { return {cellAt(bounds.min), cellAt(bounds.max)}; }
    static std::size_t indexInTile(const Cell& cell) {
        return static_cast<std::size_t>(cell.y) % tileSide * tileSide + static_cast<std::size_t>(cell.x) % tileSide;
    }

    /// In the order of `Span::forEach`. That of the hash table differs between standard libraries.
    [[nodiscard]] std::vector<Cell> occupiedTilesIn(const Span& tiles) const;
    void removeFrom(const Span& span, const Prop& prop);

    double m_cellsAMetre;
    std::unordered_map<Cell, Tile, CellHash> m_tiles;
};

} // namespace hoophole
