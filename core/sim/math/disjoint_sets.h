#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace hoophole {

/// Union-find.
class DisjointSets {
public:
    void reserve(std::size_t count) { m_parents.reserve(count); }

    /// Each index under `count` starts in a set of its own.
    void reset(std::size_t count) {
        m_parents.resize(count);
        std::iota(m_parents.begin(), m_parents.end(), 0);
    }

    void join(std::uint32_t one, std::uint32_t other) {
        const std::uint32_t first = rootOf(one);
        const std::uint32_t second = rootOf(other);
        m_parents[std::max(first, second)] = std::min(first, second);
    }

    /// Numbers the sets from 0, in the order of their least members, and returns how many there are. Until the next
    /// reset, only `setOf` may then be called.
    std::uint32_t number() {
        std::uint32_t count = 0;
        for (std::uint32_t index = 0; index < m_parents.size(); ++index) { // A parent comes before its children.
            m_parents[index] = m_parents[index] == index ? count++ : m_parents[m_parents[index]];
        }
        return count;
    }

    [[nodiscard]] std::uint32_t setOf(std::size_t index) const { return m_parents[index]; }

private:
    std::uint32_t rootOf(std::uint32_t index) {
        while (m_parents[index] != index) {
            index = m_parents[index] = m_parents[m_parents[index]];
        }
        return index;
    }

    std::vector<std::uint32_t> m_parents;
};

} // namespace hoophole
