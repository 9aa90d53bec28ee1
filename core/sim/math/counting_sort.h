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

/// The items of one key, after such a sort.
template <class Item>
std::span<const Item> runOf(const std::vector<Item>& sorted, const std::vector<std::uint32_t>& ends, std::size_t key) {
    const std::uint32_t start = key > 0 ? ends[key - 1] : 0;
    return {sorted.data() + start, ends[key] - start};
}

} // namespace hoophole
