#pragma once

#include "core/sim/math/math.h"

#include <cstdint>

namespace hoophole {

/// The broadphase of the props that are awake: sweep and prune along X, within strips along Z.
class PairFinder {
public:
    using Pair = std::pair<std::uint32_t, std::uint32_t>;

    /// The indices of each two boxes that overlap, once, with the lesser first. They last until the next call.
    std::span<Pair> find(std::span<const Bounds> boxes);

private:
    struct Entry {
        double start; ///< Along X.
        std::uint32_t box;
    };

    std::vector<std::size_t> m_stripEnds;
    std::vector<Entry> m_entries;
    std::vector<Pair> m_pairs;
};

} // namespace hoophole
