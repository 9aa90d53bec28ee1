#include "core/sim/net/vector_targets.h"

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
template <class Floats, bool IsCapsule>
struct Core {
    Points<Floats> centre;
    Points<Floats> halfAxis;

    HWY_INLINE explicit Core(const NetBall& ball)
        : centre(all<Floats>(ball.centre)), halfAxis(all<Floats>(ball.halfAxis)) {}

    /// To each point, from the nearest point of this.
    [[nodiscard]] HWY_INLINE Points<Floats> armTo(const Points<Floats>& point) const {
        const Points<Floats> arm = minus(point, centre);
        if constexpr (IsCapsule) {
            return minus(arm, times(halfAxis, alongAxis(arm)));
        }
        return arm;
    }

    /// Likewise to the nearest point of each cord, whose share of the way from its start goes into `along`.
    HWY_INLINE Points<Floats> armTo(const Points<Floats>& start, const Points<Floats>& cord, Floats& along) const {
        Points<Floats> arm = minus(start, centre);
        if constexpr (IsCapsule) { // Seen down the axis, the capsule is a ball.
            along = nearestAlong(acrossAxis(arm), acrossAxis(cord));
            arm = minus(arm, times(halfAxis, alongAxis(plusTimes(arm, cord, along))));
        }
        along = nearestAlong(arm, cord);
        return plusTimes(arm, cord, along);
    }

private:
    HWY_INLINE static Floats nearestAlong(const Points<Floats>& arm, const Points<Floats>& cord) {
        return hn::Min(hn::Max(hn::Neg(dot(arm, cord)) / lengthSquared(cord), all<Floats>(0)), all<Floats>(1));
    }

    [[nodiscard]] HWY_INLINE Floats alongAxis(const Points<Floats>& arm) const {
        return hn::Min(hn::Max(dot(arm, halfAxis) / lengthSquared(halfAxis), all<Floats>(-1)), all<Floats>(1));
    }

    [[nodiscard]] HWY_INLINE Points<Floats> acrossAxis(const Points<Floats>& vector) const {
        return minus(vector, times(halfAxis, dot(vector, halfAxis) / lengthSquared(halfAxis)));
    }
};

/// Lists the blocks or half-packets of which any lane lies within reach.
struct TouchList {
    Wide reachSquared;
    Wide nearestSquared;
    Wide contacts; ///< A count in each lane.
    std::uint32_t* indices;
    std::size_t size = 0;

    HWY_INLINE TouchList(float reach, std::vector<std::uint32_t>& room)
        : reachSquared(all<Wide>(reach * reach)), nearestSquared(all<Wide>(1e30F)), contacts(all<Wide>(0)),
          indices(room.data()) {}

    /// It has no branch to mispredict.
    HWY_INLINE void note(const Points<Wide>& arm, Wide used, std::size_t firstIndex) {
        const Wide square = hn::IfThenElse(used > all<Wide>(0), lengthSquared(arm), all<Wide>(1e30F));
        nearestSquared = hn::Min(nearestSquared, square);
        const Wide touching = hn::VecFromMask(tagOf<Wide>, square < reachSquared);
        contacts = contacts + hn::And(touching, all<Wide>(1));
        HWY_UNROLL(2)
        for (std::size_t block = 0; block < blocksIn<Wide>; ++block) {
            indices[size] = static_cast<std::uint32_t>(firstIndex + block);
            size += hn::AllFalse(tagOf<Narrow>, hn::MaskFromVec(blockOf(touching, block))) ? 0 : 1;
        }
    }
};

struct Touches {
    std::size_t halves;
    std::size_t blocks;
    float contacts;
    float gap;
};

template <bool IsCapsule>
HWY_INLINE Touches findTouches(VectorNet& net, const NetBall& ball) {
    const Core<Wide, IsCapsule> core(ball);
    VectorBlock* const positions = net.positions.data();
    const float cordReach = static_cast<float>(ball.radius) + net.cordRadius;
    TouchList cords(cordReach, net.touchingHalves);
    std::size_t firstHalf = 0;
    for (const BoundPacket& packet : std::span(net.cords).first(net.cordCollisions ? net.cords.size() : 0)) {
        const PacketPattern& pattern = *packet.pattern;
        for (std::size_t half = 0; half < packet.halves; half += blocksIn<Wide>) {
            const Points<Wide> a = load<Wide>(blocksOf<Wide>(packet.a, half));
            const Points<Wide> cord = minus(loadEnds<Wide>(blocksOf<Wide>(packet.b, half), pattern, half), a);
            Wide along;
            cords.note(core.armTo(a, cord, along), load<Wide>(pattern.shareA, half) + load<Wide>(pattern.shareB, half),
                       firstHalf + half);
        }
        firstHalf += 2;
    }
    const float knotReach = static_cast<float>(ball.radius) + net.knotRadius;
    TouchList knots(knotReach, net.touchingBlocks);
    const BlockFloats* const free = net.packed.free.data();
    for (std::size_t block = net.packed.pinBlocks, end = net.packed.spareBlock; block < end; block += blocksIn<Wide>) {
        knots.note(core.armTo(load<Wide>(blocksFrom<Wide>(positions + block))), load<Wide>(free + block), block);
    }
    const Wide gaps = hn::Min(hn::Sqrt(cords.nearestSquared) - all<Wide>(cordReach),
                              hn::Sqrt(knots.nearestSquared) - all<Wide>(knotReach));
    // Whole numbers add up exactly in any order.
    return {cords.size, knots.size, hn::GetLane(hn::SumOfLanes(tagOf<Wide>, cords.contacts + knots.contacts)),
            hn::GetLane(hn::MinOfLanes(tagOf<Wide>, gaps))};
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
    Core<Narrow, IsCapsule> core;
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
        const Blocks blockA = blocksOf<Narrow>(net.positions.data(), packet.blocksA, half);
        const Blocks blockB = blocksOf<Narrow>(net.positions.data(), packet.blocksB, half);
        const Points<Narrow> a = load<Narrow>(blockA);
        const Points<Narrow> b = loadEnds<Narrow>(blockB, pattern, half);
        const Points<Narrow> cord = minus(b, a);
        Narrow along;
        const Points<Narrow> arm = core.armTo(a, cord, along);
        const Points<Narrow> movedA = minus(a, load<Narrow>(blocksOf<Narrow>(net.starts.data(), packet.blocksA, half)));
        const Points<Narrow> movedB =
            minus(b, loadEnds<Narrow>(blocksOf<Narrow>(net.starts.data(), packet.blocksB, half), pattern, half));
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
        const Blocks place = blocksFrom<Narrow>(&net.positions[block]);
        const Points<Narrow> knots = load<Narrow>(place);
        const Points<Narrow> moved = minus(knots, load<Narrow>(blocksFrom<Narrow>(&net.starts[block])));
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
    BallContacts<IsCapsule> contacts{.core = Core<Narrow, IsCapsule>(ball),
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
    for (const std::uint32_t half : std::span(net.touchingHalves).first(touches.halves)) {
        contacts.pushCords(net, net.packed.cords.packets[half / 2], half % 2, radius + net.cordRadius);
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
