#include "core/sim/props/piece_bounds.h"
#include "core/sim/simd/targets.h"

#include <bit>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/props/piece_bounds.cpp"
#include <hwy/foreach_target.h>

// This must come after that.
#include "core/sim/simd/points.h"

HWY_BEFORE_NAMESPACE();
namespace hoophole::HWY_NAMESPACE::pieces {
namespace {

constexpr hn::CappedTag<float, PieceBounds::lanes> tag;
using Floats = hn::Vec<decltype(tag)>;
using Triple = Points<Floats>;
using Block = PieceBounds::Block;
constexpr std::size_t width = sizeof(Floats) / sizeof(float);

struct Boxes {
    Triple middle;
    Triple halfSize;
};

HWY_INLINE Boxes load(const Block& block, std::size_t at) {
    const auto three = [&](const auto& lanes) {
        return Triple{hn::Load(tag, lanes[0] + at), hn::Load(tag, lanes[1] + at), hn::Load(tag, lanes[2] + at)};
    };
    return {three(block.middle), three(block.halfSize)};
}

HWY_INLINE void store(const Boxes& boxes, Block& block, std::size_t at) {
    const auto three = [&](const Triple& triple, auto& lanes) {
        hn::Store(triple.x, tag, lanes[0] + at);
        hn::Store(triple.y, tag, lanes[1] + at);
        hn::Store(triple.z, tag, lanes[2] + at);
    };
    three(boxes.middle, block.middle);
    three(boxes.halfSize, block.halfSize);
}

/// One of a block's boxes in every lane.
HWY_INLINE Boxes spread(const Block& block, std::size_t lane) {
    const auto three = [&](const auto& lanes) { return all<Floats>({lanes[0][lane], lanes[1][lane], lanes[2][lane]}); };
    return {three(block.middle), three(block.halfSize)};
}

HWY_INLINE std::uint32_t meeting(const Boxes& one, const Boxes& other) {
    const Triple between = minus(one.middle, other.middle);
    const Triple reach = plus(one.halfSize, other.halfSize);
    return bitsOf(tag, hn::And(hn::And(hn::Abs(between.x) <= reach.x, hn::Abs(between.y) <= reach.y),
                               hn::Abs(between.z) <= reach.z));
}

/// Writes the bounds of one prop's pieces in the other's frame. Returns whether any meets the other's bounds.
HWY_INLINE bool transform(const PieceBounds& from, const glm::mat3& axes, const glm::vec3& offset,
                          const glm::vec3& margin, const PieceBounds& other, Block* into) {
    const auto turned = [](const glm::mat3& matrix, const Triple& vector, const glm::vec3& added) {
        return plusTimes(plusTimes(plusTimes(all<Floats>(added), all<Floats>(matrix[0]), vector.x),
                                   all<Floats>(matrix[1]), vector.y),
                         all<Floats>(matrix[2]), vector.z);
    };
    const glm::mat3 sizes(absolute(axes[0]), absolute(axes[1]), absolute(axes[2]));
    std::uint32_t meets = 0;
    for (const Block& block : from.blocks) {
        for (std::size_t at = 0; at < PieceBounds::lanes; at += width) {
            const Boxes own = load(block, at);
            const Boxes seen{turned(axes, own.middle, offset), turned(sizes, own.halfSize, margin)};
            store(seen, *into, at);
            meets |= meeting(seen, {all<Floats>(other.middle), all<Floats>(other.halfSize)});
        }
        ++into;
    }
    return meets != 0;
}

/// One bit for each box of a block that meets this one.
HWY_INLINE std::uint32_t meeting(const Block& block, const Boxes& box) {
    std::uint32_t bits = 0;
    for (std::size_t at = 0; at < PieceBounds::lanes; at += width) {
        bits |= meeting(load(block, at), box) << at;
    }
    return bits;
}

void search(const PiecePairFinder::Query& query, Block* scratch, std::vector<PiecePairFinder::Pair>& pairs) {
    const auto& [first, second, axes, offset, margin, marginInSecond] = query;
    Block* firstsInSecond = scratch;
    Block* secondsInFirst = scratch + first.blocks.size();
    if (!transform(first, glm::transpose(axes), -offset * axes, marginInSecond, second, firstsInSecond) ||
        !transform(second, axes, offset, margin, first, secondsInFirst)) {
        return;
    }
    const Boxes wholeSecond{all<Floats>(second.middle), all<Floats>(second.halfSize)};
    const auto pieceAt = [](std::size_t block, std::uint32_t bits) {
        return static_cast<std::uint32_t>(block * PieceBounds::lanes) +
               static_cast<std::uint32_t>(std::countr_zero(bits));
    };
    for (std::size_t block = 0; block < first.blocks.size(); ++block) {
        for (std::uint32_t near = meeting(firstsInSecond[block], wholeSecond); near != 0; near &= near - 1) {
            const Boxes inFirst = spread(first.blocks[block], pieceAt(0, near));
            const Boxes inSecond = spread(firstsInSecond[block], pieceAt(0, near));
            for (std::size_t other = 0; other < second.blocks.size(); ++other) {
                for (std::uint32_t bits =
                         meeting(secondsInFirst[other], inFirst) & meeting(second.blocks[other], inSecond);
                     bits != 0; bits &= bits - 1) {
                    pairs.push_back({pieceAt(block, near), pieceAt(other, bits)});
                }
            }
        }
    }
}

} // namespace
} // namespace hoophole::HWY_NAMESPACE::pieces

namespace hoophole::HWY_NAMESPACE {

PiecePairFinder::Search piecePairSearch() {
    return pieces::search;
}

} // namespace hoophole::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hoophole {

HWY_EXPORT(piecePairSearch);

PieceBounds::PieceBounds(std::span<const Convex> pieces) : blocks((pieces.size() + lanes - 1) / lanes) {
    Bounds all;
    for (std::size_t index = 0; index < blocks.size() * lanes; ++index) {
        glm::vec3 centre(0);
        glm::vec3 half(-1e30F);
        if (index < pieces.size()) {
            centre = glm::vec3(pieces[index].centre) + pieces[index].middle;
            half = pieces[index].halfSize;
            all.include(Bounds{centre - half, centre + half});
        }
        for (int axis = 0; axis < 3; ++axis) {
            blocks[index / lanes].middle[axis][index % lanes] = centre[axis];
            blocks[index / lanes].halfSize[axis][index % lanes] = half[axis];
        }
    }
    middle = all.centre();
    halfSize = all.size() / 2.0;
}

PiecePairFinder::PiecePairFinder() : m_search(HWY_DYNAMIC_DISPATCH(piecePairSearch)()) {}

std::span<const PiecePairFinder::Pair> PiecePairFinder::find(const PieceBounds& first, const PieceBounds& second,
                                                             const glm::mat3& axes, const glm::vec3& offset,
                                                             const Closing& closing) {
    const auto marginOf = [](const Closing& seen) {
        return (absolute(seen.firstTravel) + absolute(seen.secondTravel)) / 2.0F + seen.turning + seen.slack;
    };
    m_scratch.resize(std::max(m_scratch.size(), first.blocks.size() + second.blocks.size()));
    m_pairs.clear();
    m_search({first, second, axes, offset + (closing.secondTravel - closing.firstTravel) / 2.0F, marginOf(closing),
              marginOf(closing.seenIn(axes))},
             m_scratch.data(), m_pairs);
    return m_pairs;
}

} // namespace hoophole
#endif
