#include "core/sim/simd/targets.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/net/vector_kernels.cpp"
#include <hwy/foreach_target.h>

// This must come after that.
#include "core/sim/net/vector_points.h"

HWY_BEFORE_NAMESPACE();
namespace hoophole::HWY_NAMESPACE {
namespace {

constexpr std::size_t stride = blocksIn<Wide>;

enum class Pass : std::uint8_t { Rigid, Spring, FirstElastic, LaterElastic };

/// The share of its length by which to shorten each link.
template <Pass Kind, bool MaySlacken>
HWY_INLINE Wide correctionOf(const Points<Wide>& link, BoundPacket& packet, std::size_t half, Wide rateSquared,
                             Wide limit) {
    const Wide length = hn::Sqrt(lengthSquared(link));
    const Wide rest = load<Wide>(packet.restLengths, half);
    const Wide excess = length - rest;
    const Wide give = load<Wide>(packet.softnesses, half) * rateSquared;
    const Wide one = all<Wide>(1);
    if constexpr (Kind == Pass::Spring) {
        return excess / (length * (one + give));
    }
    Wide taken = excess;
    if constexpr (Kind == Pass::LaterElastic) {
        taken = taken - give * load<Wide>(packet.takenUp, half);
    }
    if constexpr (Kind != Pass::Rigid) {
        taken = hn::Max(taken * (one / (one + give)), excess - rest * limit);
    }
    if constexpr (MaySlacken) {
        taken = hn::Max(taken, all<Wide>(0));
    }
    if constexpr (Kind != Pass::Rigid) {
        hn::Store(Kind == Pass::FirstElastic ? taken : load<Wide>(packet.takenUp, half) + taken, tagOf<Wide>,
                  packet.takenUp.data() + half * blockLanes);
    }
    return taken / length;
}

/// Returns the correction. `Ends` are `Blocks`, or the address of a pair.
template <Pass Kind, bool MaySlacken, class Ends>
HWY_INLINE Wide solvePlain(BoundPacket& packet, std::size_t half, Ends nearEnds, Ends farEnds, Wide rateSquared,
                           Wide limit) {
    const PacketPattern& pattern = *packet.pattern;
    const Points<Wide> a = load<Wide>(nearEnds);
    const Points<Wide> b = load<Wide>(farEnds);
    const Points<Wide> link = minus(b, a);
    const Wide correction = correctionOf<Kind, MaySlacken>(link, packet, half, rateSquared, limit);
    store(plusTimes(a, link, correction * load<Wide>(pattern.shareA, half)), nearEnds);
    store(minus(b, times(link, correction * load<Wide>(pattern.shareB, half))), farEnds);
    return correction;
}

/// Returns the correction.
template <Pass Kind, bool MaySlacken>
HWY_INLINE Wide solvePacket(BoundPacket& packet, std::size_t half, Wide rateSquared, Wide limit) {
    const PacketPattern& pattern = *packet.pattern;
    if (stride == 2 && packet.paired) {
        return solvePlain<Kind, MaySlacken>(packet, half, packet.a[0], packet.b[0], rateSquared, limit);
    }
    const Blocks blocksA = blocksOf<Wide>(packet.a, half);
    const Blocks blocksB = blocksOf<Wide>(packet.b, half);
    if (packet.plain) {
        return solvePlain<Kind, MaySlacken>(packet, half, blocksA, blocksB, rateSquared, limit);
    }
    const Points<Wide> a = load<Wide>(blocksA);
    const Points<Wide> b = load<Wide>(blocksB);
    const Points<Wide> link = minus(shuffled(b, pattern.fromB, half), a);
    const Wide correction = correctionOf<Kind, MaySlacken>(link, packet, half, rateSquared, limit);
    store(plusTimes(a, link, correction * load<Wide>(pattern.shareA, half)), blocksA);
    pullEnds(blocksB, pattern, half, times(link, correction * load<Wide>(pattern.shareB, half)));
    return correction;
}

/// Returns the greatest correction.
template <Pass Kind, bool MaySlacken>
HWY_INLINE float solveLinks(std::vector<BoundPacket>& packets, float duration, float stretchLimit = 0) {
    const Wide rateSquared = all<Wide>(1 / (duration * duration));
    const Wide limit = all<Wide>(stretchLimit);
    Wide worst = all<Wide>(0);
    for (BoundPacket& packet : packets) {
        worst = hn::Max(worst, solvePacket<Kind, MaySlacken>(packet, 0, rateSquared, limit));
        if (stride < packet.halves) {
            worst = hn::Max(worst, solvePacket<Kind, MaySlacken>(packet, 2 - stride, rateSquared, limit));
        }
    }
    return hn::GetLane(hn::MaxOfLanes(tagOf<Wide>, worst));
}

void solveSprings(VectorNet& net, float duration) {
    solveLinks<Pass::Spring, false>(net.springs, duration);
}

template <Pass Kind>
HWY_INLINE float solveCordsAs(VectorNet& net, float duration) {
    return net.resistsCompression ? solveLinks<Kind, false>(net.cords, duration, net.stretchLimit)
                                  : solveLinks<Kind, true>(net.cords, duration, net.stretchLimit);
}

float solveCords(VectorNet& net, float duration, bool continues) {
    if (!net.elastic) {
        return solveCordsAs<Pass::Rigid>(net, duration);
    }
    return continues ? solveCordsAs<Pass::LaterElastic>(net, duration)
                     : solveCordsAs<Pass::FirstElastic>(net, duration);
}

HWY_INLINE void dampCords(VectorNet& net, float slowLoss) {
    const Wide fastLoss = all<Wide>(slowLoss / static_cast<float>(squared(dampingDoublingSpeed)));
    for (const BoundPacket& packet : net.cords) {
        const PacketPattern& pattern = *packet.pattern;
        for (std::size_t half = 0; half < packet.halves; half += stride) {
            const Blocks blocksA = blocksOf<Wide>(packet.velocitiesA, half);
            const Blocks blocksB = blocksOf<Wide>(packet.velocitiesB, half);
            const Points<Wide> a = load<Wide>(blocksA);
            const Points<Wide> relative = minus(loadEnds<Wide>(blocksB, pattern, half), a);
            const Wide loss = dot(relative, relative) * fastLoss + all<Wide>(slowLoss);
            const Wide mobilityA = load<Wide>(pattern.mobilityA, half);
            const Wide mobilityB = load<Wide>(pattern.mobilityB, half);
            const Wide gain = loss / ((mobilityA + mobilityB) * loss + all<Wide>(1));
            store(plusTimes(a, relative, gain * mobilityA), blocksA);
            pullEnds(blocksB, pattern, half, times(relative, gain * mobilityB));
        }
    }
}

void dissipate(VectorNet& net, const NetLosses& losses) {
    dampCords(net, static_cast<float>(losses.cords));
    const Wide air = all<Wide>(static_cast<float>(losses.air));
    for (std::size_t block = net.packed.pinBlocks; block < net.packed.spareBlock; block += stride) {
        float* const blocks = net.velocities[block];
        const Points<Wide> velocity = load<Wide>(blocks);
        const Wide loss = air * load<Wide>(&net.packed.drags[block]) * hn::Sqrt(lengthSquared(velocity));
        store(times(velocity, all<Wide>(1) / (all<Wide>(1) + loss)), blocks);
    }
}

void predict(VectorNet& net, float duration, const glm::vec3& gravity, float kept) {
    const Points<Wide> gained = all<Wide>(gravity * duration);
    const BlockFloats* const free = net.packed.free.data();
    BlockPair* const velocities = net.velocities.pairs.data();
    BlockPair* const positions = net.positions.pairs.data();
    BlockPair* const starts = net.starts.pairs.data();
    for (std::size_t pair = net.packed.pinBlocks / 2, end = net.packed.spareBlock / 2; pair < end; ++pair) {
        HWY_UNROLL(2)
        for (std::size_t half = 0; half < 2; half += stride) {
            const Points<Wide> from = load<Wide>(positions[pair].block(half));
            const Points<Wide> velocity = plusTimes(times(gained, load<Wide>(free + 2 * pair + half)),
                                                    load<Wide>(velocities[pair].block(half)), all<Wide>(kept));
            store(from, starts[pair].block(half));
            store(velocity, velocities[pair].block(half));
            store(plusTimes(from, velocity, all<Wide>(duration)), positions[pair].block(half));
        }
    }
}

float finish(VectorNet& net, float duration) {
    const Wide rate = all<Wide>(1 / duration);
    BlockPair* const velocities = net.velocities.pairs.data();
    BlockPair* const positions = net.positions.pairs.data();
    BlockPair* const starts = net.starts.pairs.data();
    Wide fastest = all<Wide>(0);
    for (std::size_t pair = net.packed.pinBlocks / 2, end = net.packed.spareBlock / 2; pair < end; ++pair) {
        HWY_UNROLL(2)
        for (std::size_t half = 0; half < 2; half += stride) {
            const Points<Wide> before = load<Wide>(velocities[pair].block(half));
            // Exactly as `predict` had it.
            const Points<Wide> predicted = plusTimes(load<Wide>(starts[pair].block(half)), before, all<Wide>(duration));
            const Points<Wide> after =
                plusTimes(before, minus(load<Wide>(positions[pair].block(half)), predicted), rate);
            store(after, velocities[pair].block(half));
            fastest = hn::Max(fastest, dot(after, after));
        }
    }
    return std::sqrt(hn::GetLane(hn::MaxOfLanes(tagOf<Wide>, fastest)));
}

} // namespace

VectorKernels kernels() {
    return {hwy::TargetName(HWY_TARGET), predict, solveSprings, solveCords, collide, finish, dissipate};
}

} // namespace hoophole::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hoophole {

HWY_EXPORT(kernels);

VectorKernels chooseKernels() {
    return HWY_DYNAMIC_DISPATCH(kernels)();
}

} // namespace hoophole
#endif
