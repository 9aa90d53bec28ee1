#pragma once

#include "core/sim/props/separating_axes.h"

namespace hoophole {

/// The bounds of a prop's pieces in its own frame, laid out in lanes.
struct PieceBounds {
    static constexpr std::size_t lanes = 8;

    struct alignas(32) Block {
        float middle[3][lanes];
        float halfSize[3][lanes];
    };

    explicit PieceBounds(std::span<const Convex> pieces);

    [[nodiscard]] glm::vec3 middleOf(std::size_t piece) const {
        const Block& block = blocks[piece / lanes];
        return {block.middle[0][piece % lanes], block.middle[1][piece % lanes], block.middle[2][piece % lanes]};
    }

    std::vector<Block> blocks; ///< The last is filled up with boxes that meet nothing.
    glm::vec3 middle;          ///< Of them all.
    glm::vec3 halfSize;
};

/// The midphase: finds the pieces of two props whose bounds may meet in a step, as seen along the axes of either.
class PiecePairFinder {
public:
    using Pair = std::array<std::uint32_t, 2>;

    /// In the first prop's frame.
    struct Query {
        const PieceBounds& first;
        const PieceBounds& second;
        const glm::mat3& axes;    ///< The second's.
        glm::vec3 offset;         ///< The second's centre, half-way through their travel.
        glm::vec3 margin;         ///< What the step may add along each of the first's axes,
        glm::vec3 marginInSecond; ///< and along each of the second's.
    };

    PiecePairFinder();

    /// In rising order. They last until the next call.
    std::span<const Pair> find(const PieceBounds& first, const PieceBounds& second, const glm::mat3& axes,
                               const glm::vec3& offset, const Closing& closing);

    using Search = void (*)(const Query&, PieceBounds::Block* scratch, std::vector<Pair>&);

private:
    Search m_search;
    std::vector<PieceBounds::Block> m_scratch;
    std::vector<Pair> m_pairs;
};

} // namespace hoophole
