#include "core/sim/props/prop_grid.h"

namespace hoophole {

void PropGrid::insert(Prop& prop) {
    spanOf(prop.bounds).forEach([&](const PlanCell& cell) {
        Tile& tile = m_tiles[cell / tileSide];
        tile.cells[indexInTile(cell)].push_back(&prop);
        ++tile.entries;
    });
}

void PropGrid::move(Prop& prop, const Bounds& before) {
    if (spanOf(before) != spanOf(prop.bounds)) {
        removeFrom(spanOf(before), prop);
        insert(prop);
    }
}

std::vector<PlanCell> PropGrid::occupiedTilesIn(const PlanSpan& tiles) const {
    std::vector<PlanCell> places;
    for (const auto& [place, tile] : m_tiles) {
        if (place == glm::clamp(place, tiles.first, tiles.last)) {
            places.push_back(place);
        }
    }
    std::ranges::sort(places, {}, [](const PlanCell& place) { return std::pair(place.y, place.x); });
    return places;
}

void PropGrid::removeFrom(const PlanSpan& span, const Prop& prop) {
    span.forEach([&](const PlanCell& cell) {
        const auto tile = m_tiles.find(cell / tileSide);
        std::erase(tile->second.cells[indexInTile(cell)], &prop);
        if (--tile->second.entries == 0) {
            m_tiles.erase(tile);
        }
    });
}

} // namespace hoophole
