#include "core/sim/search/pair_finder.h"

#include "core/sim/math/counting_sort.h"
#include "core/sim/simd/targets.h"

#include <algorithm>
#include <bit>
#include <utility>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/search/pair_finder.cpp"
#include <hwy/foreach_target.h>

// This must come after that.
#include "core/sim/simd/points.h"

HWY_BEFORE_NAMESPACE();
namespace hoophole::HWY_NAMESPACE {

/// A pair is reported in the strip where the later of its boxes starts: where their `startsHere` sum to more than 0.
void sweep(const PairFinder::Strips& strips, std::vector<PairFinder::Pair>& pairs) {
    constexpr hn::CappedTag<float, PairFinder::Strips::padding> tag;
    const auto& [min, max, startsHere, boxes, ends] = strips;
    std::size_t entry = 0;
    for (const std::uint32_t end : ends) {
        for (; entry < end; ++entry) {
            for (std::size_t later = entry + 1; later < end && min[0][later] <= max[0][entry];
                 later += hn::Lanes(tag)) {
                auto meets = hn::And(hn::LoadU(tag, &min[0][later]) <= hn::Set(tag, max[0][entry]),
                                     hn::LoadU(tag, &startsHere[later]) > hn::Set(tag, -startsHere[entry]));
                for (const std::size_t axis : {1U, 2U}) {
                    meets =
                        hn::And(meets, hn::And(hn::LoadU(tag, &min[axis][later]) <= hn::Set(tag, max[axis][entry]),
                                               hn::LoadU(tag, &max[axis][later]) >= hn::Set(tag, min[axis][entry])));
                }
                for (std::uint32_t left = bitsOf(tag, meets); left != 0; left &= left - 1) {
                    pairs.push_back({boxes[entry], boxes[later + static_cast<std::size_t>(std::countr_zero(left))]});
                }
            }
        }
        entry += PairFinder::Strips::padding;
    }
}

} // namespace hoophole::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hoophole {

HWY_EXPORT(sweep);

std::span<PairFinder::Pair> PairFinder::find(std::span<const Box> boxes) {
    m_pairs.clear();
    if (boxes.size() <= fewBoxes) {
        for (std::uint32_t second = 0; second < boxes.size(); ++second) {
            for (std::uint32_t first = 0; first < second; ++first) {
                if (glm::all(glm::lessThanEqual(glm::max(boxes[first].min, boxes[second].min),
                                                glm::min(boxes[first].max, boxes[second].max)))) {
                    m_pairs.push_back({first, second});
                }
            }
        }
    } else {
        sortAlongX(boxes);
        fillStrips(boxes);
        HWY_DYNAMIC_DISPATCH(sweep)(m_strips, m_pairs);
    }
    return m_pairs;
}

/// By radix, unless they are few. Either way equals keep their order, as they must on every system.
void PairFinder::sortAlongX(std::span<const Box> boxes) {
    constexpr std::size_t few = 100;
    constexpr std::uint32_t signBit = 1U << 31U;
    m_order.resize(boxes.size());
    m_spare.resize(boxes.size());
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const auto bits = std::bit_cast<std::uint32_t>(boxes[index].min.x);
        m_order[index] = std::uint64_t{(bits & signBit) != 0 ? ~bits : bits | signBit} << 32U | index;
    }
    if (boxes.size() <= few) {
        std::ranges::sort(m_order);
        return;
    }
    for (unsigned shift = 32; shift < 64; shift += 8, m_order.swap(m_spare)) {
        countingSort(
            boxes.size(), 256, m_digitEnds, [&](std::uint32_t index) { return m_order[index] >> shift & 255U; },
            [&](std::uint32_t index, std::uint32_t rank) { m_spare[rank] = m_order[index]; });
    }
}

void PairFinder::fillStrips(std::span<const Box> boxes) {
    constexpr float boxesAStripIsWide = 3;
    constexpr float beyond = std::numeric_limits<float>::infinity();
    float least = beyond;
    float most = -beyond;
    float depths = 0;
    for (const Box& box : boxes) {
        least = std::min(least, box.min.z);
        most = std::max(most, box.max.z);
        depths += box.max.z - box.min.z;
    }
    const float stripsAMetre =
        static_cast<float>(boxes.size()) / std::max({boxesAStripIsWide * depths, 8 * (most - least), 1.0F});
    const auto stripAt = [&](float z) { return static_cast<std::uint32_t>((z - least) * stripsAMetre); };

    // Each strip's count becomes its start, and then its end.
    std::vector<std::uint32_t>& ends = m_strips.ends;
    ends.assign(stripAt(most) + 1, 0);
    for (const Box& box : boxes) {
        for (std::uint32_t strip = stripAt(box.min.z); strip <= stripAt(box.max.z); ++strip) {
            ++ends[strip];
        }
    }
    std::size_t size = 0;
    for (std::uint32_t& count : ends) {
        size += std::exchange(count, size) + Strips::padding;
    }
    m_strips.min[0].assign(size, beyond);
    for (std::vector<float>* list : {&m_strips.min[1], &m_strips.min[2], &m_strips.max[0], &m_strips.max[1],
                                     &m_strips.max[2], &m_strips.startsHere}) {
        list->resize(size);
    }
    m_strips.boxes.resize(size);
    for (const std::uint64_t key : m_order) {
        const auto index = static_cast<std::uint32_t>(key);
        const Box box = boxes[index];
        for (std::uint32_t first = stripAt(box.min.z), strip = first; strip <= stripAt(box.max.z); ++strip) {
            const std::uint32_t entry = ends[strip]++;
            for (const std::size_t axis : {0U, 1U, 2U}) {
                m_strips.min[axis][entry] = box.min[static_cast<int>(axis)];
                m_strips.max[axis][entry] = box.max[static_cast<int>(axis)];
            }
            m_strips.startsHere[entry] = strip == first ? 1 : 0;
            m_strips.boxes[entry] = index;
        }
    }
}

} // namespace hoophole
#endif
