#include "core/sim/props/pair_finder.h"

#include <algorithm>
#include <numeric>

namespace hoophole {

std::span<PairFinder::Pair> PairFinder::find(std::span<const Bounds> boxes) {
    m_pairs.clear();
    if (boxes.size() < 2) {
        return {};
    }
    Bounds all;
    double depths = 0;
    for (const Bounds& box : boxes) {
        all.include(box);
        depths += box.size().z;
    }
    const auto count = static_cast<double>(boxes.size());
    const double stripsAMetre = count / std::max(2 * depths, all.size().z);
    const auto stripAt = [&](double z) { return static_cast<std::size_t>((z - all.min.z) * stripsAMetre); };

    // A counting sort by strip. Each strip's count becomes its start, and then its end.
    m_stripEnds.assign(stripAt(all.max.z) + 2, 0);
    for (const Bounds& box : boxes) {
        for (std::size_t strip = stripAt(box.min.z); strip <= stripAt(box.max.z); ++strip) {
            ++m_stripEnds[strip + 1];
        }
    }
    std::partial_sum(m_stripEnds.begin(), m_stripEnds.end(), m_stripEnds.begin());
    m_entries.resize(m_stripEnds.back());
    for (std::uint32_t index = 0; index < boxes.size(); ++index) {
        for (std::size_t strip = stripAt(boxes[index].min.z); strip <= stripAt(boxes[index].max.z); ++strip) {
            m_entries[m_stripEnds[strip]++] = {boxes[index].min.x, index};
        }
    }

    for (std::size_t strip = 0, first = 0; strip < m_stripEnds.size(); first = m_stripEnds[strip++]) {
        const std::span entries = std::span(m_entries).subspan(first, m_stripEnds[strip] - first);
        std::ranges::sort(entries, {}, &Entry::start);
        for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
            const Bounds& box = boxes[entry->box];
            for (auto later = entry + 1; later != entries.end() && later->start <= box.max.x; ++later) {
                const Bounds& other = boxes[later->box];
                if (box.overlaps(other) && stripAt(std::max(box.min.z, other.min.z)) == strip) {
                    m_pairs.emplace_back(std::minmax(entry->box, later->box));
                }
            }
        }
    }
    return m_pairs;
}

} // namespace hoophole
