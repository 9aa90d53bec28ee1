#include "core/sim/props/prop_grid.h"

namespace hoophole {

void PropGrid::insert(Prop& prop) {
    spanOf(prop.bounds).forEach([&](const Cell& cell) { m_cells[cell].push_back(&prop); });
}

void PropGrid::remove(const Prop& prop) {
    removeFrom(spanOf(prop.bounds), prop);
}

void PropGrid::move(Prop& prop, const Bounds& before) {
    if (spanOf(before) != spanOf(prop.bounds)) {
        removeFrom(spanOf(before), prop);
        insert(prop);
    }
}

std::vector<PropGrid::Cell> PropGrid::occupiedCellsIn(const Span& span) const {
    std::vector<Cell> cells;
    for (const auto& [cell, props] : m_cells) {
        if (cell == glm::clamp(cell, span.first, span.last)) {
            cells.push_back(cell);
        }
    }
    std::ranges::sort(cells, {}, [](const Cell& cell) { return std::pair(cell.y, cell.x); });
    return cells;
}

void PropGrid::removeFrom(const Span& span, const Prop& prop) {
    span.forEach([&](const Cell& cell) {
        const auto entry = m_cells.find(cell);
        std::erase(entry->second, &prop);
        if (entry->second.empty()) {
            m_cells.erase(entry);
        }
    });
}

} // namespace hoophole
