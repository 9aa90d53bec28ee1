#include "core/sim/props/nearby_scenery.h"

#include <algorithm>
#include <iterator>

namespace hoophole {
namespace {

bool contains(const Bounds& outer, const Bounds& inner) {
    return glm::all(glm::lessThanEqual(outer.min, inner.min)) && glm::all(glm::lessThanEqual(inner.max, outer.max));
}

} // namespace

void NearbyScenery::beginStep(const SceneryColliders& scenery) {
    m_scenery = &scenery;
    std::swap(m_last, m_now);
    m_now.searches.clear();
    m_now.pieces.clear();
    m_now.revision = scenery.revision();
}

std::span<const SceneryColliders::Piece* const> NearbyScenery::around(const Bounds& swept, const glm::vec3& travel,
                                                                      std::optional<std::uint32_t> lastIndex) {
    constexpr double margin = 0.25;
    constexpr float stepsAhead = 8;
    const std::size_t first = m_now.pieces.size();
    const Search* last = lastIndex && m_last.revision == m_now.revision ? &m_last.searches[*lastIndex] : nullptr;
    Bounds region;
    if (last != nullptr && contains(last->region, swept)) {
        region = last->region;
        std::ranges::copy(last->pieces.of(m_last.pieces), std::back_inserter(m_now.pieces));
    } else {
        region = swept.grown(margin);
        region.include(Bounds{region.min + Vec3(travel * stepsAhead), region.max + Vec3(travel * stepsAhead)});
        m_scenery->forEachIn(region, [this](const SceneryColliders::Piece& piece) { m_now.pieces.push_back(&piece); });
    }
    m_now.searches.push_back({region, IndexRange::since(first, m_now.pieces)});
    return m_now.searches.back().pieces.of(m_now.pieces);
}

} // namespace hoophole
