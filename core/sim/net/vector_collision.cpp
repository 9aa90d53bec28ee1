#include "core/sim/simd/targets.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/net/vector_collision.cpp"
#include <hwy/foreach_target.h>

// This must come after that.
#include "core/sim/net/vector_points.h"

HWY_BEFORE_NAMESPACE();
namespace hoophole::HWY_NAMESPACE {
namespace {

/// A ball's centre, or the axis of a capsule.
template <bool IsCapsule>
struct Core {
    Points<Narrow> centre;
    Points<Narrow> halfAxis;

    HWY_INLINE explicit Core(const NetBall& ball)
        : centre(all<Narrow>(ball.centre)), halfAxis(all<Narrow>(ball.halfAxis)) {}

    /// To each point, from the nearest point of this.
    [[nodiscard]] HWY_INLINE Points<Narrow> armTo(const Points<Narrow>& point) const {
        const Points<Narrow> arm = minus(point, centre);
        if constexpr (IsCapsule) {
            return minus(arm, times(halfAxis, alongAxis(arm)));
        }
        return arm;
    }

    /// Likewise to the nearest point of each cord, whose share of the way from its start goes into `along`.
    HWY_INLINE Points<Narrow> armTo(const Points<Narrow>& start, const Points<Narrow>& cord, Narrow& along) const {
        Points<Narrow> arm = minus(start, centre);
        if constexpr (IsCapsule) { // Seen down the axis, the capsule is a ball.
            along = nearestAlong(acrossAxis(arm), acrossAxis(cord));
            arm = minus(arm, times(halfAxis, alongAxis(plusTimes(arm, cord, along))));
        }
        along = nearestAlong(arm, cord);
        return plusTimes(arm, cord, along);
    }

private:
    HWY_INLINE static Narrow nearestAlong(const Points<Narrow>& arm, const Points<Narrow>& cord) {
        return hn::Min(hn::Max(hn::Neg(dot(arm, cord)) / lengthSquared(cord), all<Narrow>(0)), all<Narrow>(1));
    }

    [[nodiscard]] HWY_INLINE Narrow alongAxis(const Points<Narrow>& arm) const {
        return hn::Min(hn::Max(dot(arm, halfAxis) / lengthSquared(halfAxis), all<Narrow>(-1)), all<Narrow>(1));
    }

    [[nodiscard]] HWY_INLINE Points<Narrow> acrossAxis(const Points<Narrow>& vector) const {
        return minus(vector, times(halfAxis, dot(vector, halfAxis) / lengthSquared(halfAxis)));
    }
};

/// Lists the blocks or probes of which any lane lies within reach.
struct TouchList {
    Narrow reachSquared;
    Narrow nearestSquared;
    Narrow contacts; ///< A count in each lane.
    std::uint32_t* indices;
    std::size_t size = 0;

    HWY_INLINE TouchList(float reach, std::vector<std::uint32_t>& room)
        : reachSquared(all<Narrow>(reach * reach)), nearestSquared(all<Narrow>(outOfReach)), contacts(all<Narrow>(0)),
          indices(room.data()) {}

    HWY_INLINE void note(Narrow distanceSquared, std::size_t index) {
        nearestSquared = hn::Min(nearestSquared, distanceSquared);
        const auto touching = distanceSquared < reachSquared;
        if (isAnySet(touching)) {
            contacts = contacts + hn::And(hn::VecFromMask(tagOf<Narrow>, touching), all<Narrow>(1));
            indices[size++] = static_cast<std::uint32_t>(index);
        }
    }

    [[nodiscard]] HWY_INLINE Narrow gaps(float reach) const {
        return hn::Sqrt(hn::Max(nearestSquared, all<Narrow>(0))) - all<Narrow>(reach);
    }
};

struct Touches {
    std::size_t probes;
    std::size_t blocks;
    float contacts;
    float gap;
};

HWY_INLINE Points<Narrow> armsOf(const BlockArms& arms) {
    return {load<Narrow>(&arms.x), load<Narrow>(&arms.y), load<Narrow>(&arms.z)};
}

/// The square of each cord's distance from a sphere's centre. It follows from the arms to its ends, which other cords
/// share.
HWY_INLINE Narrow squareToCords(const CordProbe& probe) {
    Points<Narrow> b = armsOf(*probe.b);
    Narrow squareB = load<Narrow>(&probe.b->squares);
    if (probe.fromB != nullptr) {
        b = {shuffled(b.x, probe.fromB), shuffled(b.y, probe.fromB), shuffled(b.z, probe.fromB)};
        squareB = shuffled(squareB, probe.fromB);
    }
    const Narrow squareA = load<Narrow>(&probe.a->squares);
    const Narrow across = dot(armsOf(*probe.a), b);
    const Narrow nearer = hn::Min(squareA, squareB);
    // How far along the cord its nearest point lies from its nearer end, times its length.
    const Narrow along = hn::Max(nearer - across, all<Narrow>(0));
    return nearer - along * along / hn::Max((squareA - across) + (squareB - across), all<Narrow>(1e-12F));
}

HWY_INLINE Narrow squareToCords(const CordProbe& probe, VectorNet& net, const Core<true>& capsule) {
    const Packet& packet = *probe.packet;
    const Points<Narrow> a = load<Narrow>(net.positions[packet.blocksA[probe.half]]);
    const Points<Narrow> b = loadEnds<Narrow>(blocksOf<Narrow>(net.positions, packet.blocksB, probe.half),
                                              net.packed.cords.patterns[packet.pattern], probe.half);
    Narrow along;
    return lengthSquared(capsule.armTo(a, minus(b, a), along));
}

template <bool IsCapsule>
HWY_INLINE Touches findTouches(VectorNet& net, const NetBall& ball) {
    const Core<IsCapsule> core(ball);
    const float knotReach = static_cast<float>(ball.radius) + net.knotRadius;
    TouchList knots(knotReach, net.touchingBlocks);
    const BlockPair* const positions = net.positions.pairs.data();
    const BlockFloats* const free = net.packed.free.data();
    BlockArms* const arms = net.arms.data();
    for (std::size_t pair = 0, end = net.packed.spareBlock / 2; pair < end; ++pair) {
        HWY_UNROLL(2)
        for (std::size_t half = 0; half < 2; ++half) {
            const std::size_t block = 2 * pair + half;
            const Points<Narrow> arm = core.armTo(load<Narrow>(positions[pair].block(half)));
            const Narrow square = lengthSquared(arm);
            hn::Store(arm.x, tagOf<Narrow>, arms[block].x.data());
            hn::Store(arm.y, tagOf<Narrow>, arms[block].y.data());
            hn::Store(arm.z, tagOf<Narrow>, arms[block].z.data());
            hn::Store(square, tagOf<Narrow>, arms[block].squares.data());
            knots.note(square + (all<Narrow>(1) - load<Narrow>(free + block)) * all<Narrow>(outOfReach), block);
        }
    }
    const float cordReach = static_cast<float>(ball.radius) + net.cordRadius;
    TouchList cords(cordReach, net.touchingProbes);
    std::size_t index = 0;
    for (const CordProbe& probe : net.probes) {
        if constexpr (IsCapsule) {
            cords.note(squareToCords(probe, net, core) + load<Narrow>(&probe.absence), index++);
        } else {
            cords.note(squareToCords(probe) + load<Narrow>(&probe.absence), index++);
        }
    }
    // Whole numbers add up exactly in any order.
    return {cords.size, knots.size, hn::GetLane(hn::SumOfLanes(tagOf<Narrow>, cords.contacts + knots.contacts)),
            hn::GetLane(hn::MinOfLanes(tagOf<Narrow>, hn::Min(cords.gaps(cordReach), knots.gaps(knotReach))))};
}

HWY_INLINE double sumOf(Narrow values) {
    BlockFloats lanes;
    hn::Store(values, tagOf<Narrow>, lanes.data());
    return (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]);
}

HWY_INLINE Vec3 sumOf(const Points<Narrow>& points) {
    return {sumOf(points.x), sumOf(points.y), sumOf(points.z)};
}

/// The ball's side of its contacts in one substep. Each push depends on those before it, so they go a block at a time.
template <bool IsCapsule>
struct BallContacts {
    Core<IsCapsule> core;
    Points<Narrow> travel; ///< Of its centre over the substep,
    Points<Narrow> turn;   ///< and the angle through which it turned.
    Narrow friction;
    Narrow creepSquared; ///< Of the slip under which friction fades.
    Narrow strength;
    Narrow weight; ///< The inverse mass of one contact's share of it.
    Points<Narrow> shift;
    Points<Narrow> moment;

    /// How far to move points, times their inverse mass. They are at `arm` from the core, and have `moved` in this
    /// substep.
    HWY_INLINE Points<Narrow> pushOut(const Points<Narrow>& point, const Points<Narrow>& arm,
                                      const Points<Narrow>& moved, float reach, Narrow ownWeight, Narrow used) {
        const Narrow one = all<Narrow>(1);
        const Points<Narrow> lever = IsCapsule ? minus(point, core.centre) : arm;
        const Narrow distance = hn::Sqrt(lengthSquared(arm));
        const Narrow depth = hn::Max(all<Narrow>(reach) - distance, all<Narrow>(0)) * strength;
        const Points<Narrow> normal = times(arm, one / distance);
        Points<Narrow> slip = minus(moved, plus(travel, cross(turn, lever)));
        slip = minus(slip, times(normal, dot(slip, normal)));
        const Narrow held = hn::Min(friction * depth / hn::Sqrt(hn::Max(lengthSquared(slip), creepSquared)), one);
        const Narrow share = hn::IfThenElseZero(used > all<Narrow>(0), one / (ownWeight + weight));
        const Points<Narrow> push = minus(times(normal, depth * share), times(slip, held * share));
        shift = plus(shift, push);
        moment = plus(moment, cross(lever, push));
        return push;
    }

    HWY_INLINE void pushCords(VectorNet& net, const Packet& packet, std::size_t half, float reach) {
        const Narrow one = all<Narrow>(1);
        const PacketPattern& pattern = net.packed.cords.patterns[packet.pattern];
        const Blocks blockA = blocksOf<Narrow>(net.positions, packet.blocksA, half);
        const Blocks blockB = blocksOf<Narrow>(net.positions, packet.blocksB, half);
        const Points<Narrow> a = load<Narrow>(blockA);
        const Points<Narrow> b = loadEnds<Narrow>(blockB, pattern, half);
        const Points<Narrow> cord = minus(b, a);
        Narrow along;
        const Points<Narrow> arm = core.armTo(a, cord, along);
        const Points<Narrow> movedA = minus(a, load<Narrow>(blocksOf<Narrow>(net.starts, packet.blocksA, half)));
        const Points<Narrow> movedB =
            minus(b, loadEnds<Narrow>(blocksOf<Narrow>(net.starts, packet.blocksB, half), pattern, half));
        const Narrow mobilityA = load<Narrow>(pattern.mobilityA, half);
        const Narrow mobilityB = load<Narrow>(pattern.mobilityB, half);
        const Narrow leverA = mobilityA * (one - along);
        const Narrow leverB = mobilityB * along;
        const Narrow ownWeight = hn::Max(leverA * (one - along) + leverB * along,
                                         hn::Max(mobilityA, mobilityB) * all<Narrow>(float{leastContactWeight}));
        const Points<Narrow> push =
            pushOut(plusTimes(a, cord, along), arm, plusTimes(movedA, minus(movedB, movedA), along), reach, ownWeight,
                    mobilityA + mobilityB);
        store(plusTimes(a, push, leverA), blockA);
        pullEnds(blockB, pattern, half, times(push, hn::Neg(leverB)));
    }

    HWY_INLINE void pushKnots(VectorNet& net, std::size_t block, float reach) {
        float* const place = net.positions[block];
        const Points<Narrow> knots = load<Narrow>(place);
        const Points<Narrow> moved = minus(knots, load<Narrow>(net.starts[block]));
        const Narrow mobility = load<Narrow>(&net.packed.mobilities[block]);
        store(plusTimes(knots, pushOut(knots, core.armTo(knots), moved, reach, mobility, mobility), mobility), place);
    }
};

template <bool IsCapsule>
NetPush collideAs(VectorNet& net, const NetBall& ball, float duration) {
    const Touches touches = findTouches<IsCapsule>(net, ball);
    if (touches.contacts == 0) {
        return {.gap = touches.gap};
    }
    BallContacts<IsCapsule> contacts{.core = Core<IsCapsule>(ball),
                                     .travel = times(all<Narrow>(ball.velocity), all<Narrow>(duration)),
                                     .turn = times(all<Narrow>(ball.spin), all<Narrow>(duration)),
                                     .friction = all<Narrow>(static_cast<float>(ball.friction)),
                                     .creepSquared =
                                         all<Narrow>(static_cast<float>(squared(ball.creepSpeed * duration))),
                                     .strength = all<Narrow>(net.pushStrength),
                                     .weight = all<Narrow>(static_cast<float>(ball.lightness) * touches.contacts),
                                     .shift = all<Narrow>(glm::vec3(0)),
                                     .moment = all<Narrow>(glm::vec3(0))};
    const auto radius = static_cast<float>(ball.radius);
    for (const std::uint32_t probe : std::span(net.touchingProbes).first(touches.probes)) {
        contacts.pushCords(net, *net.probes[probe].packet, net.probes[probe].half, radius + net.cordRadius);
    }
    for (const std::uint32_t block : std::span(net.touchingBlocks).first(touches.blocks)) {
        contacts.pushKnots(net, block, radius + net.knotRadius);
    }
    return {sumOf(contacts.shift), sumOf(contacts.moment), std::min<double>(touches.gap, -1e-12)};
}

} // namespace

NetPush collide(VectorNet& net, const NetBall& ball, float duration) {
    return ball.halfAxis == Vec3(0) ? collideAs<false>(net, ball, duration) : collideAs<true>(net, ball, duration);
}

} // namespace hoophole::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
