#include "core/sim/props/islands.h"

#include "core/sim/math/counting_sort.h"

namespace hoophole {

std::uint32_t Islands::rootOf(std::uint32_t body) {
    while (m_parents[body] != body) {
        body = m_parents[body] = m_parents[m_parents[body]];
    }
    return body;
}

std::span<const Islands::Island> Islands::find(std::size_t bodyCount, std::span<const Manifold> manifolds) {
    m_parents.resize(bodyCount);
    std::iota(m_parents.begin(), m_parents.end(), 0);
    for (const Manifold& manifold : manifolds) {
        if (manifold.second != Manifold::scenery) {
            const std::uint32_t first = rootOf(manifold.first);
            const std::uint32_t second = rootOf(manifold.second);
            m_parents[std::max(first, second)] = std::min(first, second);
        }
    }
    std::uint32_t count = 0;
    m_islandOfBody.resize(bodyCount);
    for (std::uint32_t body = 0; body < bodyCount; ++body) { // A parent comes before its children.
        m_islandOfBody[body] = m_parents[body] == body ? count++ : m_islandOfBody[m_parents[body]];
    }
    m_bodies.resize(bodyCount);
    countingSort(
        bodyCount, count, m_bodyEnds, [&](std::uint32_t body) { return m_islandOfBody[body]; },
        [&](std::uint32_t body, std::uint32_t rank) { m_bodies[rank] = body; });
    m_manifolds.resize(manifolds.size());
    countingSort(
        manifolds.size(), count, m_manifoldEnds,
        [&](std::uint32_t index) { return m_islandOfBody[manifolds[index].first]; },
        [&](std::uint32_t index, std::uint32_t rank) { m_manifolds[rank] = index; });
    m_islands.resize(count);
    for (std::uint32_t island = 0; island < count; ++island) {
        m_islands[island] = {runOf(m_bodies, m_bodyEnds, island), runOf(m_manifolds, m_manifoldEnds, island)};
    }
    return m_islands;
}

} // namespace hoophole
