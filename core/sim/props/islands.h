#pragma once

#include "core/sim/math/counting_sort.h"
#include "core/sim/math/disjoint_sets.h"
#include "core/sim/props/contact.h"

#include <span>
#include <vector>

namespace hoophole {

/// Groups the bodies that are joined by contacts. Scenery joins nothing.
class Islands {
public:
    struct Island {
        std::span<const std::uint32_t> bodies;
        std::span<const std::uint32_t> manifolds;

        /// A heap has too many contacts to be solved exactly, so it is damped and judged more leniently.
        [[nodiscard]] bool isHeap() const { return bodies.size() > 64; }
    };

    /// Every body is in one island. The result lasts until the next call.
    std::span<const Island> find(std::size_t bodyCount, std::span<const Manifold> manifolds);

private:
    DisjointSets m_sets;
    Groups m_bodies;
    Groups m_manifolds;
    std::vector<Island> m_islands;
};

} // namespace hoophole
