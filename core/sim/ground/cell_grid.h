#pragma once

#include "core/sim/defs/ground_def.h"

namespace hoophole {

struct Circle {
    Vec2 centre;
    double radius;
};

/// A horizontal square divided into square cells, without the cells that any of the given circles touches. Cells are
/// indexed along its own X and Z.
class CellGrid {
public:
    using Cell = glm::ivec2;

    CellGrid(const Pose& pose, double size, const CellCarving& carving, std::span<const Circle> openings);

    [[nodiscard]] int cellsASide() const { return m_cellsASide; }
    /// False outside the square.
    [[nodiscard]] bool isSolid(const Cell& cell) const;
    /// The cell under a point of the world, which may lie one outside the square.
    [[nodiscard]] Cell cellAt(const Vec2& point) const;
    /// In world axes: the corner of the cell that is least along the grid's own axes.
    [[nodiscard]] Vec3 corner(const Cell& cell) const { return m_pose.toWorld(atHeight(localCorner(cell), 0)); }
    /// In world axes.
    [[nodiscard]] Vec2 nearestIn(const Cell& cell, const Vec2& point) const;
    [[nodiscard]] const std::vector<Cell>& dropped() const { return m_dropped; }

    [[nodiscard]] const Quat& orientation() const { return m_pose.orientation; }
    /// The first and last cells of the square that the circle's bounding square covers.
    [[nodiscard]] std::pair<Cell, Cell> cellsAround(const Circle& circle) const {
        const Vec2 centre = toLocal(circle.centre);
        return {glm::max(cellAtLocal(centre - circle.radius), 0),
                glm::min(cellAtLocal(centre + circle.radius), m_cellsASide - 1)};
    }

    /// Calls `visit` with each cell of the square that the circle touches.
    template <class Visit>
    void forCellsUnder(const Circle& circle, Visit visit) const {
        const Vec2 centre = toLocal(circle.centre);
        const auto [first, last] = cellsAround(circle);
        for (Cell cell = first; cell.y <= last.y; ++cell.y) {
            for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
                if (glm::distance(centre, nearestInLocal(cell, centre)) < circle.radius) {
                    visit(cell);
                }
            }
        }
    }

private:
    [[nodiscard]] Vec2 toLocal(const Vec2& point) const { return plan(m_pose.toLocal(atHeight(point, 0))); }
    [[nodiscard]] Vec2 localCorner(const Cell& cell) const;
    [[nodiscard]] Cell cellAtLocal(const Vec2& point) const;
    [[nodiscard]] Vec2 nearestInLocal(const Cell& cell, const Vec2& point) const;
    [[nodiscard]] std::size_t indexOf(const Cell& cell) const;

    Pose m_pose;
    double m_size;
    double m_cellSize;
    int m_cellsASide;
    std::vector<bool> m_solid;
    std::vector<Cell> m_dropped;
};

} // namespace hoophole
