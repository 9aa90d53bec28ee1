#include "core/sim/net/vector_kernels.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/net/vector_kernels.cpp"
// With at most eight lanes in use, AVX-512 has nothing to add; vectors of unknown size cannot be struct members.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS                                                                                           \
    (HWY_AVX3 | HWY_AVX3_DL | HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#endif
#include <hwy/foreach_target.h> // Must come before highway.h.

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hoophole::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, mostLanes> tag;
using Floats = hn::Vec<decltype(tag)>;

/// One three-vector in each lane.
struct Points {
    Floats x;
    Floats y;
    Floats z;
};

HWY_INLINE Floats all(float value) {
    return hn::Set(tag, value);
}

HWY_INLINE Points all(const glm::vec3& value) {
    return {all(value.x), all(value.y), all(value.z)};
}

HWY_INLINE Floats load(const Lanes<float>& lanes) {
    return hn::Load(tag, lanes.data());
}

HWY_INLINE Points load(const VectorBlock& block) {
    return {load(block.x), load(block.y), load(block.z)};
}

HWY_INLINE void store(const Points& points, VectorBlock& block) {
    hn::Store(points.x, tag, block.x.data());
    hn::Store(points.y, tag, block.y.data());
    hn::Store(points.z, tag, block.z.data());
}

HWY_INLINE Points plus(const Points& a, const Points& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

HWY_INLINE Points minus(const Points& a, const Points& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

HWY_INLINE Points times(const Points& a, Floats factor) {
    return {a.x * factor, a.y * factor, a.z * factor};
}

HWY_INLINE Points plusTimes(const Points& a, const Points& b, Floats factor) {
    return {hn::MulAdd(b.x, factor, a.x), hn::MulAdd(b.y, factor, a.y), hn::MulAdd(b.z, factor, a.z)};
}

HWY_INLINE Points minusTimes(const Points& a, const Points& b, Floats factor) {
    return {hn::NegMulAdd(b.x, factor, a.x), hn::NegMulAdd(b.y, factor, a.y), hn::NegMulAdd(b.z, factor, a.z)};
}

HWY_INLINE Floats dot(const Points& a, const Points& b) {
    return hn::MulAdd(a.z, b.z, hn::MulAdd(a.y, b.y, a.x * b.x));
}

/// Never quite zero, so that it can be divided by.
HWY_INLINE Floats lengthSquared(const Points& a) {
    return hn::MulAdd(a.z, a.z, hn::MulAdd(a.y, a.y, hn::MulAdd(a.x, a.x, all(1e-24F))));
}

HWY_INLINE Points cross(const Points& a, const Points& b) {
    return {hn::NegMulAdd(a.z, b.y, a.y * b.z), hn::NegMulAdd(a.x, b.z, a.z * b.x), hn::NegMulAdd(a.y, b.x, a.x * b.y)};
}

HWY_INLINE Points permuted(const Points& points, const Lanes<std::int32_t>& order) {
    const auto indices = hn::SetTableIndices(tag, order.data());
    return {hn::TableLookupLanes(points.x, indices), hn::TableLookupLanes(points.y, indices),
            hn::TableLookupLanes(points.z, indices)};
}

HWY_INLINE Vec3 sumOf(const Points& points) {
    return {hn::GetLane(hn::SumOfLanes(tag, points.x)), hn::GetLane(hn::SumOfLanes(tag, points.y)),
            hn::GetLane(hn::SumOfLanes(tag, points.z))};
}

/// The far ends of a packet's links, each in its link's lane.
HWY_INLINE Points loadEnds(const VectorBlock& block, const PacketPattern& pattern) {
    return pattern.straight ? load(block) : permuted(load(block), pattern.fromB);
}

/// The block is read afresh, because it may also be the packet's first block.
HWY_INLINE void pullEnds(VectorBlock& block, const PacketPattern& pattern, const Points& direction, Floats factor) {
    store(pattern.straight ? minusTimes(load(block), direction, factor)
                           : minus(load(block), permuted(times(direction, factor), pattern.toB)),
          block);
}

enum class Pass : std::uint8_t { Rigid, Spring, FirstElastic, LaterElastic };

/// The share of its length by which to shorten each link. The rough reciprocal errs in the gain, not in the zero.
template <Pass Kind, bool MaySlacken>
HWY_INLINE Floats correctionOf(const Points& link, BoundPacket& packet, Floats rateSquared, Floats limit) {
    const Floats length = hn::Sqrt(lengthSquared(link));
    const Floats rest = load(packet.restLengths);
    const Floats excess = length - rest;
    const Floats give = load(packet.softnesses) * rateSquared;
    Floats taken = excess;
    if constexpr (Kind == Pass::LaterElastic) {
        taken = hn::NegMulAdd(give, load(packet.takenUp), taken);
    }
    if constexpr (Kind != Pass::Rigid) {
        taken = taken * hn::ApproximateReciprocal(all(1) + give);
    }
    if constexpr (Kind == Pass::FirstElastic || Kind == Pass::LaterElastic) {
        taken = hn::Max(taken, hn::NegMulAdd(rest, limit, excess));
    }
    if constexpr (MaySlacken) {
        taken = hn::Max(taken, all(0));
    }
    if constexpr (Kind == Pass::FirstElastic) {
        hn::Store(taken, tag, packet.takenUp.data());
    } else if constexpr (Kind == Pass::LaterElastic) {
        hn::Store(load(packet.takenUp) + taken, tag, packet.takenUp.data());
    }
    return taken * hn::ApproximateReciprocal(length);
}

/// Returns the greatest correction.
template <Pass Kind, bool MaySlacken>
HWY_INLINE float solveLinks(std::vector<BoundPacket>& packets, float duration, float stretchLimit = 0) {
    const Floats rateSquared = all(1 / (duration * duration));
    Floats worst = all(0);
    for (BoundPacket& packet : packets) {
        const PacketPattern& pattern = *packet.pattern;
        VectorBlock& blockA = *packet.a;
        VectorBlock& blockB = *packet.b;
        const Points a = load(blockA);
        if (packet.plain) {
            const Points b = load(blockB);
            const Points link = minus(b, a);
            const Floats correction = correctionOf<Kind, MaySlacken>(link, packet, rateSquared, all(stretchLimit));
            store(plusTimes(a, link, correction * load(pattern.shareA)), blockA);
            store(minusTimes(b, link, correction * load(pattern.shareB)), blockB);
            worst = hn::Max(worst, correction);
            continue;
        }
        const Points link = minus(loadEnds(blockB, pattern), a);
        const Floats correction = correctionOf<Kind, MaySlacken>(link, packet, rateSquared, all(stretchLimit));
        if (!packet.startsAtPins) {
            store(plusTimes(a, link, correction * load(pattern.shareA)), blockA);
        }
        pullEnds(blockB, pattern, link, correction * load(pattern.shareB));
        worst = hn::Max(worst, correction);
    }
    return hn::GetLane(hn::MaxOfLanes(tag, worst));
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
    for (const Packet& packet : net.packed.cords.packets) {
        const PacketPattern& pattern = net.packed.cords.patterns[packet.pattern];
        const Points a = load(net.velocities[packet.blockA]);
        const Points relative = minus(loadEnds(net.velocities[packet.blockB], pattern), a);
        const Floats loss = hn::MulAdd(
            dot(relative, relative), all(slowLoss / static_cast<float>(squared(dampingDoublingSpeed))), all(slowLoss));
        const Floats mobilityA = load(pattern.mobilityA);
        const Floats mobilityB = load(pattern.mobilityB);
        const Floats gain = loss / hn::MulAdd(mobilityA + mobilityB, loss, all(1));
        store(plusTimes(a, relative, gain * mobilityA), net.velocities[packet.blockA]);
        pullEnds(net.velocities[packet.blockB], pattern, relative, gain * mobilityB);
    }
}

void dissipate(VectorNet& net, const NetLosses& losses) {
    dampCords(net, static_cast<float>(losses.cords));
    const Floats air = all(static_cast<float>(losses.air));
    for (std::size_t block = net.packed.pinBlocks; block < net.velocities.size(); ++block) {
        const Points velocity = load(net.velocities[block]);
        const Floats loss = air * load(net.packed.drags[block]) * hn::Sqrt(lengthSquared(velocity));
        store(times(velocity, all(1) / (all(1) + loss)), net.velocities[block]);
    }
}

/// The velocity that the substep's prediction gives a block. It is worked out twice, which is cheaper than a store.
HWY_INLINE Points predictedVelocity(const VectorBlock& velocity, const Lanes<float>& free, const Points& gained,
                                    Floats kept) {
    return plusTimes(times(gained, load(free)), load(velocity), kept);
}

void predict(VectorNet& net, float duration, const glm::vec3& gravity, float kept) {
    net.gained = gravity * duration;
    net.kept = kept;
    const Points gained = all(net.gained);
    const Lanes<float>* const free = net.packed.free.data();
    const VectorBlock* const velocities = net.velocities.data();
    VectorBlock* const positions = net.positions.data();
    VectorBlock* const starts = net.starts.data();
    for (std::size_t block = net.packed.pinBlocks, end = net.positions.size(); block < end; ++block) {
        const Points from = load(positions[block]);
        store(from, starts[block]);
        store(plusTimes(from, predictedVelocity(velocities[block], free[block], gained, all(kept)), all(duration)),
              positions[block]);
    }
}

float finish(VectorNet& net, float duration) {
    const Points gained = all(net.gained);
    const Floats kept = all(net.kept);
    const Floats rate = all(1 / duration);
    const Lanes<float>* const free = net.packed.free.data();
    const VectorBlock* const positions = net.positions.data();
    const VectorBlock* const starts = net.starts.data();
    VectorBlock* const velocities = net.velocities.data();
    Floats fastest = all(0);
    for (std::size_t block = net.packed.pinBlocks, end = net.positions.size(); block < end; ++block) {
        const Points before = predictedVelocity(velocities[block], free[block], gained, kept);
        const Points predicted = plusTimes(load(starts[block]), before, all(duration)); // Exactly as `predict` had it.
        const Points after = plusTimes(before, minus(load(positions[block]), predicted), rate);
        store(after, velocities[block]);
        fastest = hn::Max(fastest, dot(after, after));
    }
    return std::sqrt(hn::GetLane(hn::MaxOfLanes(tag, fastest)));
}

/// Where along each cord, from 0 to 1, the point nearest to the ball lies; `arm` runs from the ball to its start.
HWY_INLINE Floats nearestAlong(const Points& arm, const Points& cord) {
    return hn::Min(hn::Max(hn::Neg(dot(arm, cord)) / lengthSquared(cord), all(0)), all(1));
}

struct Touches {
    std::size_t packets = 0;
    std::size_t blocks = 0;
    std::size_t contacts = 0;
    float gap = 0;
};

HWY_INLINE Touches findTouches(VectorNet& net, const Points& centre, float ballRadius) {
    Touches touches;
    const Floats beyondReach = all(1e30F);
    // Lists the packet or block if any lane that is `used` lies within reach, with no branch to mispredict.
    const auto note = [&](Floats square, Floats used, float reach, std::uint32_t index, std::uint32_t* list,
                          std::size_t& count, Floats& nearest) HWY_ATTR {
        square = hn::IfThenElse(used > all(0), square, beyondReach);
        nearest = hn::Min(nearest, square);
        const std::size_t contacts = hn::CountTrue(tag, square < all(reach * reach));
        list[count] = index;
        count += contacts > 0 ? 1 : 0;
        touches.contacts += contacts;
    };
    const VectorBlock* const positions = net.positions.data();
    const PackedLinks& cords = net.packed.cords;
    const std::size_t packets = net.cordCollisions ? cords.packets.size() : 0;
    const float cordReach = ballRadius + net.cordRadius;
    Floats nearestCord = beyondReach;
    for (std::uint32_t index = 0; index < packets; ++index) {
        const Packet& packet = cords.packets[index];
        const PacketPattern& pattern = cords.patterns[packet.pattern];
        const Points a = load(positions[packet.blockA]);
        const Points cord = minus(loadEnds(positions[packet.blockB], pattern), a);
        const Points arm = minus(a, centre);
        note(lengthSquared(plusTimes(arm, cord, nearestAlong(arm, cord))), load(pattern.shareA) + load(pattern.shareB),
             cordReach, index, net.touchingPackets.data(), touches.packets, nearestCord);
    }
    const float knotReach = ballRadius + net.knotRadius;
    Floats nearestKnot = beyondReach;
    for (auto block = static_cast<std::uint32_t>(net.packed.pinBlocks); block < net.positions.size(); ++block) {
        note(lengthSquared(minus(load(positions[block]), centre)), load(net.packed.free[block]), knotReach, block,
             net.touchingBlocks.data(), touches.blocks, nearestKnot);
    }
    touches.gap = hn::GetLane(
        hn::MinOfLanes(tag, hn::Min(hn::Sqrt(nearestCord) - all(cordReach), hn::Sqrt(nearestKnot) - all(knotReach))));
    return touches;
}

/// The ball's side of its contacts in one substep.
struct BallContacts {
    Points centre;
    Points travel; ///< Of its centre over the substep,
    Points turn;   ///< and the angle through which it turned.
    Floats friction;
    Floats creepSquared; ///< Of the slip under which friction fades.
    Floats strength;
    Floats weight; ///< The inverse mass of one contact's share of it.
    Points shift;
    Points moment;

    /// How far to move points at `arm` from the centre, which have `moved` in this substep, times their inverse mass.
    HWY_INLINE Points pushOut(const Points& arm, const Points& moved, float reach, Floats ownWeight, Floats used) {
        const Floats distance = hn::Sqrt(lengthSquared(arm));
        const Floats depth = hn::Max(all(reach) - distance, all(0)) * strength;
        const Points normal = times(arm, all(1) / distance);
        Points slip = minus(moved, plus(travel, cross(turn, arm)));
        slip = minusTimes(slip, normal, dot(slip, normal));
        const Floats held = hn::Min(
            friction * depth * hn::ApproximateReciprocalSqrt(hn::Max(lengthSquared(slip), creepSquared)), all(1));
        const Floats share = hn::IfThenElseZero(used > all(0), all(1) / (ownWeight + weight));
        const Points push = minusTimes(times(normal, depth * share), slip, held * share);
        shift = plus(shift, push);
        moment = plus(moment, cross(arm, push));
        return push;
    }
};

HWY_INLINE void pushCords(VectorNet& net, const Packet& packet, float reach, BallContacts& ball) {
    const PacketPattern& pattern = net.packed.cords.patterns[packet.pattern];
    const Points a = load(net.positions[packet.blockA]);
    const Points b = loadEnds(net.positions[packet.blockB], pattern);
    const Points cord = minus(b, a);
    const Points arm = minus(a, ball.centre);
    const Floats along = nearestAlong(arm, cord);
    const Points movedA = minus(a, load(net.starts[packet.blockA]));
    const Points movedB = minus(b, loadEnds(net.starts[packet.blockB], pattern));
    const Floats mobilityA = load(pattern.mobilityA);
    const Floats mobilityB = load(pattern.mobilityB);
    const Floats leverA = mobilityA * (all(1) - along);
    const Floats leverB = mobilityB * along;
    const Floats weight = hn::Max(hn::MulAdd(leverA, all(1) - along, leverB * along),
                                  hn::Max(mobilityA, mobilityB) * all(float{leastContactWeight}));
    const Points push = ball.pushOut(plusTimes(arm, cord, along), plusTimes(movedA, minus(movedB, movedA), along),
                                     reach, weight, mobilityA + mobilityB);
    store(plusTimes(a, push, leverA), net.positions[packet.blockA]);
    pullEnds(net.positions[packet.blockB], pattern, push, hn::Neg(leverB));
}

NetPush collide(VectorNet& net, const NetBall& ball, float duration) {
    const auto radius = static_cast<float>(ball.radius);
    const Points centre = all(ball.centre);
    const Touches touches = findTouches(net, centre, radius);
    if (touches.contacts == 0) {
        return {.gap = touches.gap};
    }
    BallContacts contacts{.centre = centre,
                          .travel = times(all(ball.velocity), all(duration)),
                          .turn = times(all(ball.spin), all(duration)),
                          .friction = all(static_cast<float>(ball.friction)),
                          .creepSquared = all(static_cast<float>(squared(ball.creepSpeed * duration))),
                          .strength = all(net.pushStrength),
                          .weight = all(static_cast<float>(ball.lightness) * static_cast<float>(touches.contacts)),
                          .shift = all(glm::vec3(0)),
                          .moment = all(glm::vec3(0))};
    for (std::size_t touch = 0; touch < touches.packets; ++touch) {
        pushCords(net, net.packed.cords.packets[net.touchingPackets[touch]], radius + net.cordRadius, contacts);
    }
    for (std::size_t touch = 0; touch < touches.blocks; ++touch) {
        const std::uint32_t block = net.touchingBlocks[touch];
        const Points knots = load(net.positions[block]);
        const Floats mobility = load(net.packed.mobilities[block]);
        const Points push = contacts.pushOut(minus(knots, centre), minus(knots, load(net.starts[block])),
                                             radius + net.knotRadius, mobility, mobility);
        store(plusTimes(knots, push, mobility), net.positions[block]);
    }
    return {sumOf(contacts.shift), sumOf(contacts.moment), std::min<double>(touches.gap, -1e-12)};
}

} // namespace

VectorKernels kernels() {
    return {hwy::TargetName(HWY_TARGET), hn::Lanes(tag), predict, solveSprings, solveCords, collide, finish, dissipate};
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
