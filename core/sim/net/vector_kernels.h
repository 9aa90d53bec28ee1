#pragma once

#include "core/sim/net/net_packing.h"
#include "core/sim/net/net_solver.h"

namespace hoophole {

/// A cord's damping grows with the square of the relative speed of its ends, and has doubled at this one. A violent
/// flick therefore dies at once, while a gentle swing goes on.
constexpr double dampingDoublingSpeed = 0.15;

/// A packet with its indices turned into addresses.
struct BoundPacket {
    Lanes<float> restLengths;
    Lanes<float> softnesses;
    Lanes<float> takenUp; ///< How much of each link's extension this substep's passes have removed.
    VectorBlock* a;
    VectorBlock* b;
    const PacketPattern* pattern;
    bool plain; ///< Lane to lane between two blocks: most are, and they have a shorter path.
    bool startsAtPins;
};

/// Everything that the vector kernels read and write.
struct VectorNet {
    PackedNet packed;
    std::vector<VectorBlock> positions;
    std::vector<VectorBlock> starts; ///< The positions when the substep began.
    std::vector<VectorBlock> velocities;
    std::vector<BoundPacket> cords;
    std::vector<BoundPacket> springs;
    /// Scratch space for one collision: room for every packet of cords, and for every block.
    std::vector<std::uint32_t> touchingPackets;
    std::vector<std::uint32_t> touchingBlocks;
    glm::vec3 gained{0}; ///< From gravity, in this substep,
    float kept = 1;      ///< and the share that damping leaves.
    float cordRadius = 0;
    float knotRadius = 0;
    float pushStrength = 0;
    float stretchLimit = 0;
    bool cordCollisions = true;
    bool resistsCompression = false;
    bool elastic = false; ///< The cords have a compliance.
};

/// The steps of `NetSolver`, compiled for one instruction set.
struct VectorKernels {
    const char* instructionSet;
    std::size_t lanes;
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
