#pragma once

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
    std::uint32_t rootOf(std::uint32_t body);

    std::vector<std::uint32_t> m_parents;
    std::vector<std::uint32_t> m_islandOfBody;
    std::vector<std::uint32_t> m_bodyEnds;
    std::vector<std::uint32_t> m_manifoldEnds;
    std::vector<std::uint32_t> m_bodies;
    std::vector<std::uint32_t> m_manifolds;
    std::vector<Island> m_islands;
};

} // namespace hoophole
