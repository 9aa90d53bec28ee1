#pragma once

#include "core/sim/props/contact.h"

#include <array>
#include <span>

// The arithmetic of the contact solver, on sixteen manifolds at a time. No lane depends on another, and sums are taken
// in a fixed order, so every instruction set gives the same bits.
namespace hoophole {

constexpr std::size_t contactLanes = 16;

template <class Value>
struct alignas(32) InLanes : std::array<Value, contactLanes> {};
using LanePoints = std::array<InLanes<float>, 3>;

/// One point of each manifold of a packet. Its vectors are along the normal and the two tangents, but for the arms.
struct ContactRow {
    LanePoints firstArm;
    LanePoints secondArm;
    InLanes<float> target;     ///< The speed along the normal to reach or exceed.
    LanePoints response;       ///< The relative velocity that a unit impulse along the normal gives.
    InLanes<float> normalMass; ///< 0 where the manifold has no such point.
    LanePoints stickingMass;   ///< The symmetric matrix for the tangents: 11, 22 and 12.
    InLanes<float> slidingMass;
    LanePoints impulse;
    LanePoints change; ///< In the last iteration.
    LanePoints trend;  ///< The conjugate direction.
    InLanes<float> distance;
};

/// Manifolds that share no body.
struct ContactPacket {
    struct Mass {
        InLanes<float> mass;
        LanePoints diagonal;
        LanePoints products;
    };

    // The caller fills these. A lane that is not in use has a manifold with no points, and body 0, which has no mass.
    InLanes<const Manifold*> manifolds;
    InLanes<std::uint32_t> first;
    InLanes<std::uint32_t> second;
    InLanes<float> tolerance; ///< The square of the change of velocity under which an iteration has converged.
    std::uint32_t firstRow;
    std::uint32_t rowCount;
    std::uint32_t laneCount; ///< Of those that are in use, which come first.

    std::array<LanePoints, 3> axes;
    LanePoints surfaceVelocity;
    InLanes<float> friction;
    Mass firstMass;
    Mass secondMass;
};

/// Islands that are iterated together. Its packets are solved in their order.
struct ContactBatch {
    std::span<ContactPacket> packets;
    std::span<ContactRow> rows;
    std::span<BodyVelocity> velocities;
    std::span<const BodyMass> masses;
    ManifoldPoint* points; ///< Those that the manifolds index.
};

struct IterationResult {
    float energy; ///< Of its changes.
    bool hasConverged;
};

struct ContactKernels {
    /// Fills the packets and their rows, and applies the impulses that the points start from.
    void (*prepare)(const ContactBatch&, float duration);
    /// One iteration. Each impulse first goes on by `share` of its trend, as the bodies already have.
    IterationResult (*relax)(const ContactBatch&, float share);
    /// Gives the points their impulses, and makes the rows ready for `ease`. Returns the least distance.
    float (*finish)(const ContactBatch&, float duration, float slop, float easedShare);
    /// The same as `relax`, with no friction and toward the speeds that ease overlaps out.
    IterationResult (*ease)(const ContactBatch&, float share);
    /// Moves each velocity on by `share` of its trend. The trend becomes its change since `before`, which it replaces.
    void (*extrapolate)(std::span<BodyVelocity> velocities, BodyVelocity* before, BodyVelocity* trends, float share);
};

/// The best that this processor supports.
ContactKernels chooseContactKernels();

} // namespace hoophole
