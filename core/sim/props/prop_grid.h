#pragma once

#include "core/sim/props/prop.h"

#include <algorithm>
#include <unordered_map>

namespace hoophole {

/// Finds props by where they are, at a cost that follows the area searched and not the count of props.
class PropGrid {
public:
    explicit PropGrid(double cellSize) : m_cellsAMetre(1 / cellSize) {}

    /// The prop stays where it is in memory until it is removed.
    void insert(Prop& prop);
    void remove(const Prop& prop);
    /// Call after its bounds have changed from `before`.
    void move(Prop& prop, const Bounds& before);

    /// Calls `visit` once with each prop whose bounds overlap the region. It must not change the grid.
    template <class Visit>
    void forEachIn(const Bounds& region, Visit visit) const {
        const Span span = spanOf(region);
        const auto visitCell = [&](const Cell& cell, const std::vector<Prop*>& props) {
            for (Prop* prop : props) {
                if (prop->bounds.overlaps(region) && cell == glm::max(span.first, spanOf(prop->bounds).first)) {
                    visit(*prop);
                }
            }
        };
        if (span.area() > std::max(smallArea, static_cast<double>(m_cells.size()))) {
            for (const Cell& cell : occupiedCellsIn(span)) {
                visitCell(cell, m_cells.at(cell));
            }
            return;
        }
        span.forEach([&](const Cell& cell) {
            if (const auto found = m_cells.find(cell); found != m_cells.end()) {
                visitCell(cell, found->second);
            }
        });
    }

private:
    using Cell = glm::ivec2;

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

    struct CellHash {
        std::size_t operator()(const Cell& cell) const noexcept {
            return static_cast<std::size_t>(cell.y) * 100003 + static_cast<std::size_t>(cell.x);
        }
    };

    [[nodiscard]] Span spanOf(const Bounds& bounds) const {
        constexpr double furthest = 1e8;
        const auto cellAt = [this](const Vec3& point) { // Truncating a positive number is a faster floor.
            return Cell(glm::clamp(plan(point) * m_cellsAMetre, -furthest, furthest) + furthest);
        };
        return {cellAt(bounds.min), cellAt(bounds.max)};
    }

    /// In cells. Searching this much allocates nothing.
    static constexpr double smallArea = 64;

    /// In the order of `Span::forEach`. That of the hash table differs between standard libraries.
    [[nodiscard]] std::vector<Cell> occupiedCellsIn(const Span& span) const;
    void removeFrom(const Span& span, const Prop& prop);

    double m_cellsAMetre;
    std::unordered_map<Cell, std::vector<Prop*>, CellHash> m_cells;
};

} // namespace hoophole
