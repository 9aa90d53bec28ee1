#pragma once

#include "core/sim/net/net_packing.h"
#include "core/sim/net/net_solver.h"

namespace hoophole {

/// A cord's damping grows with the square of the relative speed of its ends, and has doubled at this one. A violent
/// flick therefore dies at once, while a gentle swing goes on.
constexpr double dampingDoublingSpeed = 0.15;

/// A packet with its indices turned into addresses.
struct BoundPacket {
    PacketFloats restLengths;
    PacketFloats softnesses;
    PacketFloats takenUp; ///< How much of each link's extension this substep's passes have removed.
    std::array<VectorBlock*, 2> a;
    std::array<VectorBlock*, 2> b;
    const PacketPattern* pattern;
    std::uint32_t halves;
    bool plain; ///< Lane to lane between different blocks: most are, and they have a shorter path.
};

/// Everything that the vector kernels read and write.
struct VectorNet {
    PackedNet packed;
    std::vector<VectorBlock> positions;
    std::vector<VectorBlock> starts; ///< The positions when the substep began.
    std::vector<VectorBlock> velocities;
    std::vector<BoundPacket> cords;
    std::vector<BoundPacket> springs;
    /// Scratch space for one collision: room for every half of a packet of cords, and for every block.
    std::vector<std::uint32_t> touchingHalves;
    std::vector<std::uint32_t> touchingBlocks;
    float cordRadius = 0;
    float knotRadius = 0;
    float pushStrength = 0;
    float stretchLimit = 0;
    bool cordCollisions = true;
    bool resistsCompression = false;
    bool elastic = false; ///< The cords have a compliance.
};

/// The steps of `NetSolver`, compiled for one instruction set. Every set gives the same bits, so they use no fused
/// multiply, no approximate reciprocal, and no sum across lanes in the processor's own order.
struct VectorKernels {
    const char* instructionSet;
    void (*predict)(VectorNet&, float duration, const glm::vec3& gravity, float kept);
    void (*solveSprings)(VectorNet&, float duration);
    float (*solveCords)(VectorNet&, float duration, bool continues);
    NetPush (*collide)(VectorNet&, const NetBall&, float duration);
    float (*finish)(VectorNet&, float duration);
    void (*dissipate)(VectorNet&, const NetLosses&);
};

/// The best that this processor supports.
VectorKernels chooseKernels();

} // namespace hoophole
