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
    PacketFloats takenUp;    ///< How much of each link's extension this substep's passes have removed.
    std::array<float*, 2> a; ///< The positions of each half's near ends,
    std::array<float*, 2> b; ///< and of its far ends.
    std::array<float*, 2> velocitiesA;
    std::array<float*, 2> velocitiesB;
    const PacketPattern* pattern;
    std::uint32_t halves;
    bool plain;  ///< Lane to lane between different blocks: most are, and they have a shorter path.
    bool paired; ///< It is plain, and each end is one wide vector.
};

/// Added to the square of a distance, it rules a contact out.
constexpr float outOfReach = 1e30F;

/// From a ball to the knots of one block.
struct BlockArms {
    BlockFloats x;
    BlockFloats y;
    BlockFloats z;
    BlockFloats squares; ///< Of their lengths.
};

/// Half of a packet of cords, as the search for contacts reads it.
struct CordProbe {
    BlockFloats absence; ///< `outOfReach` in a lane with no cord, and otherwise 0.
    const BlockArms* a;
    const BlockArms* b;
    const std::uint8_t* fromB; ///< Null if it runs lane to lane.
    const Packet* packet;
    std::size_t half;
};

/// Everything that the vector kernels read and write.
struct VectorNet {
    PackedNet packed;
    BlockList positions;
    BlockList starts; ///< The positions when the substep began.
    BlockList velocities;
    std::vector<BoundPacket> cords;
    std::vector<BoundPacket> springs;
    std::vector<CordProbe> probes; ///< Empty if balls pass between the knots.
    /// Scratch space for one collision: room for every probe, and for every block.
    std::vector<std::uint32_t> touchingProbes;
    std::vector<std::uint32_t> touchingBlocks;
    std::vector<BlockArms> arms;
    float cordRadius = 0;
    float knotRadius = 0;
    float pushStrength = 0;
    float stretchLimit = 0;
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
