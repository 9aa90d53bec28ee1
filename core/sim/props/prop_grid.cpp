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
