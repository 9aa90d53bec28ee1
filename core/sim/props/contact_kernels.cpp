#include "core/sim/props/contact_kernels.h"
#include "core/sim/simd/targets.h"

#include <numeric>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/props/contact_kernels.cpp"
#include <hwy/foreach_target.h>

// This must come after that.
#include "core/sim/props/contact_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace hoophole::HWY_NAMESPACE::contacts {
namespace {

/// The bodies on one side of a packet's manifolds.
struct Side {
    Triple linear;
    Triple spin;
};

HWY_INLINE Side gatherSide(const BodyVelocity* velocities, const std::uint32_t* bodies) {
    return {gather([&](std::size_t lane) { return &velocities[bodies[lane]].linear; }).triple,
            gather([&](std::size_t lane) { return &velocities[bodies[lane]].spin; }).triple};
}

HWY_INLINE void scatterSide(const Side& side, BodyVelocity* velocities, const std::uint32_t* bodies) {
    scatter(side.linear, [&](std::size_t lane) { return &velocities[bodies[lane]].linear; });
    scatter(side.spin, [&](std::size_t lane) { return &velocities[bodies[lane]].spin; });
}

HWY_INLINE void gatherMass(const BodyMass* masses, const std::uint32_t* bodies, ContactPacket::Mass& mass,
                           std::size_t at) {
    const Quadruple first = gather([&](std::size_t lane) { return &masses[bodies[lane]].inertiaDiagonal; });
    store(first.triple, mass.diagonal, at);
    store(first.last, mass.mass, at);
    store(gather([&](std::size_t lane) { return &masses[bodies[lane]].inertiaProducts; }).triple, mass.products, at);
}

/// The change of spin for an angular impulse.
HWY_INLINE Triple spinFor(const Triple& turn, const ContactPacket::Mass& mass, std::size_t at) {
    const Triple diagonal = load(mass.diagonal, at);
    const Triple products = load(mass.products, at);
    return {diagonal.x * turn.x + products.x * turn.y + products.y * turn.z,
            products.x * turn.x + diagonal.y * turn.y + products.z * turn.z,
            products.y * turn.x + products.z * turn.y + diagonal.z * turn.z};
}

HWY_INLINE Triple toWorld(const Triple& local, const ContactPacket& packet, std::size_t at) {
    return plusTimes(plusTimes(times(load(packet.axes[0], at), local.x), load(packet.axes[1], at), local.y),
                     load(packet.axes[2], at), local.z);
}

HWY_INLINE Triple toLocal(const Triple& world, const ContactPacket& packet, std::size_t at) {
    return {dot(world, load(packet.axes[0], at)), dot(world, load(packet.axes[1], at)),
            dot(world, load(packet.axes[2], at))};
}

HWY_INLINE void apply(const Triple& impulse, const ContactPacket& packet, const ContactRow& row, std::size_t at,
                      Side& first, Side& second) {
    first.linear = plusTimes(first.linear, impulse, load(packet.firstMass.mass, at));
    first.spin = plus(first.spin, spinFor(cross(load(row.firstArm, at), impulse), packet.firstMass, at));
    second.linear = minus(second.linear, times(impulse, load(packet.secondMass.mass, at)));
    second.spin = minus(second.spin, spinFor(cross(load(row.secondArm, at), impulse), packet.secondMass, at));
}

/// Duff et al. 2017, "Building an Orthonormal Basis, Revisited".
HWY_INLINE void storeAxesAround(const Triple& normal, ContactPacket& packet, std::size_t at) {
    const Floats sign = hn::CopySign(every(1), normal.z);
    const Floats a = every(-1) / (sign + normal.z);
    const Floats b = normal.x * normal.y * a;
    store(normal, packet.axes[0], at);
    store({every(1) + sign * normal.x * normal.x * a, sign * b, hn::Neg(sign * normal.x)}, packet.axes[1], at);
    store({b, sign + normal.y * normal.y * a, hn::Neg(normal.y)}, packet.axes[2], at);
}

/// The change of the relative velocity at a point for an impulse there, as a symmetric matrix in the contact's axes.
struct Response {
    Triple diagonal;
    Triple products; ///< XY, XZ and YZ.
};

HWY_INLINE void addResponse(const Triple& arm, const ContactPacket& packet, const ContactPacket::Mass& mass,
                            std::size_t at, Response& sum) {
    const Triple x = cross(arm, load(packet.axes[0], at));
    const Triple y = cross(arm, load(packet.axes[1], at));
    const Triple z = cross(arm, load(packet.axes[2], at));
    const Triple spinX = spinFor(x, mass, at);
    const Triple spinY = spinFor(y, mass, at);
    const Floats linear = load(mass.mass, at);
    sum.diagonal =
        plus(sum.diagonal, {linear + dot(x, spinX), linear + dot(y, spinY), linear + dot(z, spinFor(z, mass, at))});
    sum.products = plus(sum.products, {dot(y, spinX), dot(z, spinX), dot(z, spinY)});
}

HWY_INLINE void storeMasses(const Response& response, hn::Mask<Tag> isPoint, ContactRow& row, std::size_t at) {
    const auto& [diagonal, products] = response;
    const Floats half = (diagonal.y - diagonal.z) * every(0.5F);
    const Floats largestEigenvalue = diagonal.z + half + hn::Sqrt(half * half + products.z * products.z);
    const Floats determinant = diagonal.y * diagonal.z - products.z * products.z;
    const Floats inverse = hn::IfThenElseZero(hn::And(isPoint, determinant > every(0)), every(1) / determinant);
    store({diagonal.x, products.x, products.y}, row.response, at);
    store(hn::IfThenElseZero(isPoint, every(1) / diagonal.x), row.normalMass, at);
    store({diagonal.z * inverse, diagonal.y * inverse, hn::Neg(products.z * inverse)}, row.stickingMass, at);
    store(hn::IfThenElseZero(isPoint, every(1) / largestEigenvalue), row.slidingMass, at);
}

/// Stands in where a manifold has no such point.
constexpr float absent = 1e30F;

HWY_INLINE void preparePacket(const ContactBatch& batch, ContactPacket& packet, std::size_t at, float duration) {
    static constexpr ManifoldPoint none{glm::vec3(0), absent, glm::vec3(0)};
    const Manifold* const* manifolds = &packet.manifolds[at];
    const Quadruple normal = gather([&](std::size_t lane) { return &manifolds[lane]->normal; });
    const Triple offset = gather([&](std::size_t lane) { return &manifolds[lane]->offset; }).triple;
    store(gather([&](std::size_t lane) { return &manifolds[lane]->surfaceVelocity; }).triple, packet.surfaceVelocity,
          at);
    storeAxesAround(normal.triple, packet, at);
    store(normal.last, packet.friction, at);
    gatherMass(batch.masses.data(), &packet.first[at], packet.firstMass, at);
    gatherMass(batch.masses.data(), &packet.second[at], packet.secondMass, at);
    Side first = gatherSide(batch.velocities.data(), &packet.first[at]);
    Side second = gatherSide(batch.velocities.data(), &packet.second[at]);
    const Triple zero{every(0), every(0), every(0)};
    for (std::uint32_t index = 0; index < packet.rowCount; ++index) {
        std::array<const ManifoldPoint*, width> points;
        for (std::size_t lane = 0; lane < width; ++lane) {
            points[lane] =
                index < manifolds[lane]->pointCount ? &batch.points[manifolds[lane]->firstPoint + index] : &none;
        }
        const auto [arm, found] = gather([&](std::size_t lane) { return &points[lane]->arm; });
        const Triple impulse = gather([&](std::size_t lane) { return &points[lane]->impulse; }).triple;
        const hn::Mask<Tag> isPoint = found < every(absent);
        const Floats distance = hn::IfThenElseZero(isPoint, found);
        const Triple secondArm = minus(plus(arm, offset), times(normal.triple, distance));
        ContactRow& row = batch.rows[packet.firstRow + index];
        store(arm, row.firstArm, at);
        store(secondArm, row.secondArm, at);
        store(distance, row.distance, at);
        store(atLeast(distance, every(0)) * every(-1 / duration), row.target, at);
        Response response{zero, zero};
        addResponse(arm, packet, packet.firstMass, at, response);
        addResponse(secondArm, packet, packet.secondMass, at, response);
        storeMasses(response, isPoint, row, at);
        store(toLocal(impulse, packet, at), row.impulse, at);
        store(zero, row.change, at);
        store(zero, row.trend, at);
        apply(impulse, packet, row, at, first, second);
    }
    scatterSide(first, batch.velocities.data(), &packet.first[at]);
    scatterSide(second, batch.velocities.data(), &packet.second[at]);
}

void prepare(const ContactBatch& batch, float duration) {
    for (ContactPacket& packet : batch.packets) {
        for (std::size_t at = 0; at < packet.laneCount; at += width) {
            preparePacket(batch, packet, at, duration);
        }
    }
}

/// Moves one component of a row's impulse on by its trend, and returns it.
HWY_INLINE Floats followTrend(ContactRow& row, std::size_t axis, std::size_t at, Floats share) {
    const Floats step = load(row.trend[axis], at) * share;
    store(step + load(row.change[axis], at), row.trend[axis], at);
    return load(row.impulse[axis], at) + step;
}

/// The impulses along the two tangents: those that stop the slip if friction allows, and otherwise against it.
HWY_INLINE void grip(const ContactRow& row, std::size_t at, Floats limit, const Triple& held, const Triple& slip,
                     Triple& impulse) {
    const Triple mass = load(row.stickingMass, at);
    const Floats stuckY = held.y - (mass.x * slip.y + mass.z * slip.z);
    const Floats stuckZ = held.z - (mass.z * slip.y + mass.y * slip.z);
    // One mass for both tangents keeps friction opposite the slip.
    const Floats slidY = held.y - slip.y * load(row.slidingMass, at);
    const Floats slidZ = held.z - slip.z * load(row.slidingMass, at);
    const Floats size = hn::Sqrt(slidY * slidY + slidZ * slidZ);
    const Floats kept = hn::IfThenElse(size > limit, limit / size, every(1));
    const hn::Mask<Tag> slides = stuckY * stuckY + stuckZ * stuckZ > limit * limit;
    impulse.y = hn::IfThenElse(slides, slidY * kept, stuckY);
    impulse.z = hn::IfThenElse(slides, slidZ * kept, stuckZ);
}

/// One vector's worth of a packet, as it is relaxed.
struct Strand {
    Side first;
    Side second;
    Triple relative; ///< The velocity at the row's points.
    Triple held;     ///< The impulse there before, and after.
    Triple impulse;
    Floats energy;
};

template <bool HasFriction>
HWY_INLINE void press(const ContactPacket& packet, ContactRow& row, std::size_t at, Floats share, Strand& strand) {
    auto& [first, second, relative, held, impulse, energy] = strand;
    relative = plus(minus(first.linear, second.linear),
                    minus(cross(first.spin, load(row.firstArm, at)), cross(second.spin, load(row.secondArm, at))));
    if constexpr (HasFriction) {
        relative = minus(relative, load(packet.surfaceVelocity, at));
    }
    const Floats error = dot(relative, load(packet.axes[0], at)) - load(row.target, at);
    held.x = followTrend(row, 0, at, share);
    impulse.x = atLeast(held.x - error * load(row.normalMass, at), every(0));
}

HWY_INLINE void rub(const ContactPacket& packet, ContactRow& row, std::size_t at, Floats share, Strand& strand) {
    auto& [first, second, relative, held, impulse, energy] = strand;
    held.y = followTrend(row, 1, at, share);
    held.z = followTrend(row, 2, at, share);
    const Triple slip = plusTimes(toLocal(relative, packet, at), load(row.response, at), impulse.x - held.x);
    grip(row, at, load(packet.friction, at) * impulse.x, held, slip, impulse);
}

/// Returns the square of the change of the impulse.
template <bool HasFriction>
HWY_INLINE Floats commit(const ContactPacket& packet, ContactRow& row, std::size_t at, Strand& strand) {
    auto& [first, second, relative, held, impulse, energy] = strand;
    if constexpr (HasFriction) {
        const Triple change = minus(impulse, held);
        store(impulse, row.impulse, at);
        store(change, row.change, at);
        apply(toWorld(change, packet, at), packet, row, at, first, second);
        return dot(change, change);
    } else {
        const Floats change = impulse.x - held.x;
        store(impulse.x, row.impulse[0], at);
        store(change, row.change[0], at);
        apply(times(load(packet.axes[0], at), change), packet, row, at, first, second);
        return change * change;
    }
}

/// Each row waits for the one before it, so two strands take turns at each stage and the processor overlaps them.
template <bool HasFriction, std::size_t... Index>
HWY_INLINE void relaxStrands(const ContactBatch& batch, const ContactPacket& packet, std::size_t start, Floats share,
                             InLanes<float>& energies, hn::Mask<Tag>& isOver) {
    BodyVelocity* velocities = batch.velocities.data();
    const auto atOf = [start](std::size_t index) { return start + index * width; };
    const Triple zero{every(0), every(0), every(0)};
    Strand strands[]{{gatherSide(velocities, &packet.first[atOf(Index)]),
                      gatherSide(velocities, &packet.second[atOf(Index)]), zero, zero, zero,
                      load(energies, atOf(Index))}...};
    for (ContactRow& row : batch.rows.subspan(packet.firstRow, packet.rowCount)) {
        (press<HasFriction>(packet, row, atOf(Index), share, strands[Index]), ...);
        if constexpr (HasFriction) {
            (rub(packet, row, atOf(Index), share, strands[Index]), ...);
        }
        const auto finishRow = [&](std::size_t at, Strand& strand) HWY_ATTR {
            const Floats response = load(row.response[0], at);
            const Floats work = commit<HasFriction>(packet, row, at, strand) * response;
            strand.energy = strand.energy + work;
            isOver = hn::Or(isOver, work * response > load(packet.tolerance, at));
        };
        (finishRow(atOf(Index), strands[Index]), ...);
    }
    ((store(strands[Index].energy, energies, atOf(Index)),
      scatterSide(strands[Index].first, velocities, &packet.first[atOf(Index)]),
      scatterSide(strands[Index].second, velocities, &packet.second[atOf(Index)])),
     ...);
}

template <bool HasFriction>
[[gnu::flatten]] IterationResult relax(const ContactBatch& batch, float share) {
    InLanes<float> energies{};
    hn::Mask<Tag> isOver = hn::FirstN(Tag(), 0);
    for (const ContactPacket& packet : batch.packets) {
        for (std::size_t at = 0; at < packet.laneCount; at += 2 * width) {
            if (at + width < packet.laneCount) {
                relaxStrands<HasFriction, 0, 1>(batch, packet, at, every(share), energies, isOver);
            } else {
                relaxStrands<HasFriction, 0>(batch, packet, at, every(share), energies, isOver);
            }
        }
    }
    return {std::accumulate(energies.begin(), energies.end(), 0.0F), hn::AllFalse(Tag(), isOver)};
}

float finish(const ContactBatch& batch, float duration, float slop, float easedShare) {
    ManifoldPoint none{};
    Floats least = every(0);
    for (const ContactPacket& packet : batch.packets) {
        for (std::size_t at = 0; at < packet.laneCount; at += width) {
            for (std::uint32_t index = 0; index < packet.rowCount; ++index) {
                ContactRow& row = batch.rows[packet.firstRow + index];
                scatter(toWorld(load(row.impulse, at), packet, at), [&](std::size_t lane) {
                    const Manifold& manifold = *packet.manifolds[at + lane];
                    return &(index < manifold.pointCount ? batch.points[manifold.firstPoint + index] : none).impulse;
                });
                const Floats distance = load(row.distance, at);
                const Floats eased = atLeast(every(-slop) - distance, every(0)) * every(easedShare / duration);
                store(load(row.target, at) + eased, row.target, at);
                store(every(0), row.impulse[0], at);
                store(every(0), row.change[0], at);
                store(every(0), row.trend[0], at);
                least = hn::Min(least, distance);
            }
        }
    }
    return hn::GetLane(hn::MinOfLanes(Tag(), least));
}

void extrapolate(std::span<BodyVelocity> velocities, BodyVelocity* before, BodyVelocity* trends, float share) {
    const auto floatsOf = [](BodyVelocity* list) { return reinterpret_cast<float*>(list); };
    for (std::size_t at = 0; at < velocities.size_bytes() / sizeof(float); at += width) {
        const Floats velocity =
            hn::Load(Tag(), floatsOf(velocities.data()) + at) + hn::Load(Tag(), floatsOf(trends) + at) * every(share);
        hn::Store(velocity - hn::Load(Tag(), floatsOf(before) + at), Tag(), floatsOf(trends) + at);
        hn::Store(velocity, Tag(), floatsOf(before) + at);
        hn::Store(velocity, Tag(), floatsOf(velocities.data()) + at);
    }
}

} // namespace
} // namespace hoophole::HWY_NAMESPACE::contacts

namespace hoophole::HWY_NAMESPACE {

ContactKernels contactKernels() {
    using namespace contacts;
    return {prepare, relax<true>, finish, relax<false>, extrapolate};
}

} // namespace hoophole::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hoophole {

HWY_EXPORT(contactKernels);

ContactKernels chooseContactKernels() {
    return HWY_DYNAMIC_DISPATCH(contactKernels)();
}

} // namespace hoophole
#endif
