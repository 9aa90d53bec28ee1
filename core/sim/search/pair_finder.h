#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace hoophole {

/// The broadphase of things that move: sweep and prune along X, within strips along Z.
class PairFinder {
public:
    struct Box {
        glm::vec3 min;
        glm::vec3 max;
    };
    using Pair = std::array<std::uint32_t, 2>;

    /// The boxes of every strip, in the order of their least X, with each number in a list of its own. Each strip ends
    /// with a vector's worth of entries that lie beyond everything.
    struct Strips {
        static constexpr std::size_t padding = 8;

        std::array<std::vector<float>, 3> min;
        std::array<std::vector<float>, 3> max;
        std::vector<float> startsHere; ///< 1 in the first strip that the box is in, and else 0.
        std::vector<std::uint32_t> boxes;
        std::vector<std::uint32_t> ends; ///< Of each strip, less its padding.
    };

    /// So few are simply all compared, which allocates nothing.
    static constexpr std::size_t fewBoxes = 12;

    PairFinder() { m_pairs.reserve(fewBoxes * fewBoxes / 2); }

    /// The indices of each two boxes that overlap, once. They last until the next call.
    std::span<Pair> find(std::span<const Box> boxes);

private:
    void sortAlongX(std::span<const Box> boxes);
    void fillStrips(std::span<const Box> boxes);

    std::vector<std::uint64_t> m_order; // A key for the least X, and then the box.
    std::vector<std::uint64_t> m_spare;
    std::vector<std::uint32_t> m_digitEnds;
    Strips m_strips;
    std::vector<Pair> m_pairs;
};

} // namespace hoophole
