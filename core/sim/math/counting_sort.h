#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace hoophole {

/// Sorts the indices under `count` by keys under `keyCount`, and keeps the order of equals. `place` is given each index
/// with its rank. `ends` gets the rank at which each key's run ends.
template <class KeyOf, class Place>
void countingSort(std::size_t count, std::size_t keyCount, std::vector<std::uint32_t>& ends, KeyOf keyOf, Place place) {
    ends.assign(keyCount + 1, 0);
    for (std::uint32_t index = 0; index < count; ++index) {
        ++ends[keyOf(index) + 1];
    }
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    for (std::uint32_t index = 0; index < count; ++index) {
        place(index, ends[keyOf(index)]++);
    }
}

/// Indices, grouped by a key. Within a group they rise.
class Groups {
public:
    void reserve(std::size_t count, std::size_t keyCount) {
        m_sorted.reserve(count);
        m_ends.reserve(keyCount + 1);
    }

    template <class KeyOf>
    void assign(std::size_t count, std::size_t keyCount, KeyOf keyOf) {
        m_sorted.resize(count);
        countingSort(count, keyCount, m_ends, keyOf,
                     [this](std::uint32_t index, std::uint32_t rank) { m_sorted[rank] = index; });
    }

    [[nodiscard]] std::span<const std::uint32_t> operator[](std::size_t key) const {
        const std::uint32_t start = key > 0 ? m_ends[key - 1] : 0;
        return {m_sorted.data() + start, m_ends[key] - start};
    }

private:
    std::vector<std::uint32_t> m_sorted;
    std::vector<std::uint32_t> m_ends;
};

} // namespace hoophole
