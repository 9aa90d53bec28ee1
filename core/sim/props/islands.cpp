#include "core/sim/props/islands.h"

namespace hoophole {

std::span<const Islands::Island> Islands::find(std::size_t bodyCount, std::span<const Manifold> manifolds) {
    m_sets.reset(bodyCount);
    for (const Manifold& manifold : manifolds) {
        if (manifold.second != Manifold::scenery) {
            m_sets.join(manifold.first, manifold.second);
        }
    }
    const std::uint32_t count = m_sets.number();
    m_bodies.assign(bodyCount, count, [&](std::uint32_t body) { return m_sets.setOf(body); });
    m_manifolds.assign(manifolds.size(), count,
                       [&](std::uint32_t index) { return m_sets.setOf(manifolds[index].first); });
    m_islands.resize(count);
    for (std::uint32_t island = 0; island < count; ++island) {
        m_islands[island] = {m_bodies[island], m_manifolds[island]};
    }
    return m_islands;
}

} // namespace hoophole
