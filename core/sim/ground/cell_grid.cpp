#include "core/sim/ground/cell_grid.h"

namespace hoophole {

CellGrid::CellGrid(const Pose& pose, double size, const CellCarving& carving, std::span<const Circle> openings)
    : m_pose(pose), m_size(size), m_cellSize(carving.cellSize), m_cellsASide(carving.cellsASide),
      m_solid(indexOf({0, m_cellsASide}), true) {
    for (const Circle& opening : openings) {
        forCellsUnder(opening, [this](const Cell& cell) {
            if (isSolid(cell)) {
                m_solid[indexOf(cell)] = false;
                m_dropped.push_back(cell);
            }
        });
    }
}

bool CellGrid::isSolid(const Cell& cell) const {
    return cell == glm::clamp(cell, 0, m_cellsASide - 1) && m_solid[indexOf(cell)];
}

CellGrid::Cell CellGrid::cellAt(const Vec2& point) const {
    return cellAtLocal(toLocal(point));
}

Vec2 CellGrid::nearestIn(const Cell& cell, const Vec2& point) const {
    return plan(m_pose.toWorld(atHeight(nearestInLocal(cell, toLocal(point)), 0)));
}

Vec2 CellGrid::localCorner(const Cell& cell) const {
    return glm::min(Vec2(cell) * m_cellSize, m_size) - m_size / 2;
}

CellGrid::Cell CellGrid::cellAtLocal(const Vec2& point) const {
    const Vec2 cell = glm::clamp(glm::floor((point + m_size / 2) / m_cellSize), -1.0, m_cellsASide - 1.0);
    return Cell(cell) + Cell(glm::greaterThan(point, Vec2(m_size / 2)));
}

Vec2 CellGrid::nearestInLocal(const Cell& cell, const Vec2& point) const {
    return glm::clamp(point, localCorner(cell), localCorner(cell + 1));
}

std::size_t CellGrid::indexOf(const Cell& cell) const {
    return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(m_cellsASide) + static_cast<std::size_t>(cell.x);
}

} // namespace hoophole
