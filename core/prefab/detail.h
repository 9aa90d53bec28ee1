#pragma once

#include <algorithm>
#include <array>
#include <cmath>

namespace hoophole {

/// How finely a generator builds its model. Each level has about half the triangles of the one before. A body is the
/// same at every level.
struct Detail {
    static constexpr int coarsest = 6;

    int level = 0; ///< 0 is what the parameters ask for, and what the editor shows.

    /// How many segments to give a curve that has `full` at level 0.
    [[nodiscard]] int segments(int full, int least) const {
        constexpr std::array<double, coarsest + 1> shares{1, 0.75, 0.58, 0.45, 0.36, 0.3, 0.24};
        const auto wanted = static_cast<int>(std::lround(full * shares[static_cast<std::size_t>(level)]));
        return std::min(full, std::max(wanted, least));
    }
    /// Whether it has a feature that is left out after level `last`.
    [[nodiscard]] bool keeps(int last) const { return level <= last; }
};

} // namespace hoophole
