#include "core/sim/props/prop_grid.h"

#include <hwy/cache_control.h>

namespace hoophole {

void PropGrid::insert(Prop& prop) {
    prop.*m_turn = ++m_turnsTaken;
    m_lowest = std::min(m_lowest, prop.bounds.min.y);
    spanOf(prop.bounds).forEach([&](const PlanCell& cell) {
        Tile& tile = m_tiles[cell / tileSide];
        tile.cells[indexInTile(cell)].push_back(&prop);
        ++tile.entries;
    });
}

void PropGrid::move(Prop& prop, const Bounds& before) {
    m_lowest = std::min(m_lowest, prop.bounds.min.y);
    if (spanOf(before) != spanOf(prop.bounds)) {
        removeFrom(spanOf(before), prop);
        insert(prop);
    }
}

std::vector<PlanCell> PropGrid::occupiedTilesIn(const PlanSpan& tiles) const {
    std::vector<PlanCell> places;
    m_tiles.forEachCell([&](const PlanCell& place) {
        if (place == glm::clamp(place, tiles.first, tiles.last)) {
            places.push_back(place);
        }
    });
    std::ranges::sort(places, {}, [](const PlanCell& place) { return std::pair(place.y, place.x); });
    return places;
}

void PropGrid::prefetch(const PlanSpan& span) const {
    constexpr std::size_t mostCells = 25;
    constexpr std::size_t mostProps = 8;
    if (span.area() > mostCells) {
        return;
    }
    std::array<const std::vector<Prop*>*, mostCells> cells{};
    std::size_t count = 0;
    PlanSpan{span.first / tileSide, span.last / tileSide}.forEach([&](const PlanCell& place) {
        if (const Tile* tile = m_tiles.find(place)) {
            within(span, place).forEach([&](const PlanCell& cell) {
                hwy::Prefetch(cells[count++] = &tile->cells[indexInTile(cell)]);
            });
        }
    });
    for (const std::vector<Prop*>* cell : std::span(cells).first(count)) {
        hwy::Prefetch(cell->data());
    }
    for (const std::vector<Prop*>* cell : std::span(cells).first(count)) {
        for (const Prop* prop : std::span(*cell).first(std::min(cell->size(), mostProps))) {
            hwy::Prefetch(&prop->bounds.min);
            hwy::Prefetch(&prop->foot.max);
        }
    }
}

void PropGrid::removeFrom(const PlanSpan& span, const Prop& prop) {
    span.forEach([&](const PlanCell& cell) {
        Tile& tile = m_tiles[cell / tileSide];
        std::erase(tile.cells[indexInTile(cell)], &prop);
        --tile.entries;
    });
}

} // namespace hoophole
