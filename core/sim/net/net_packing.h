#pragma once

#include "core/sim/net/net_material.h"

#include <array>
#include <cstdint>

// A net laid out for vector instructions. Knots sit in the four lanes of blocks. A packet has two halves, each a set of
// links that join one block to one other and share no knot, and is solved with whole-block loads and stores. The halves
// share no block, so it makes no difference whether a processor solves them together or in turn.
namespace hoophole {

constexpr std::size_t blockLanes = 4;
constexpr std::size_t packetLanes = 2 * blockLanes;

template <class Value, std::size_t Count>
struct alignas(Count * sizeof(Value)) Lanes : std::array<Value, Count> {};

using BlockFloats = Lanes<float, blockLanes>;
using PacketFloats = Lanes<float, packetLanes>;
/// For each byte of a packet's floats, the byte of the same half that it is taken from.
using Shuffle = Lanes<std::uint8_t, sizeof(PacketFloats)>;

/// A three-vector in each lane of two blocks, which are interleaved so that one wide vector loads both.
struct alignas(PacketFloats) BlockPair {
    /// The x values of block 0 or 1. Its y values and its z values follow at intervals of `packetLanes`.
    float* block(std::size_t half) { return values.data() + half * blockLanes; }
    [[nodiscard]] const float* block(std::size_t half) const { return values.data() + half * blockLanes; }

    std::array<float, 3 * packetLanes> values{};
};

struct BlockList {
    float* operator[](std::size_t block) { return pairs[block / 2].block(block % 2); }
    const float* operator[](std::size_t block) const { return pairs[block / 2].block(block % 2); }

    std::vector<BlockPair> pairs;
};

/// What many packets have in common. Lane i of a half is the link that starts at lane i of its first block.
struct PacketPattern {
    Shuffle fromB{};       ///< Brings the far end of each link to the link's lane,
    Shuffle toB{};         ///< and back.
    PacketFloats shareA{}; ///< Of a correction, for each end; both are 0 in a lane with no link.
    PacketFloats shareB{};
    PacketFloats mobilityA{}; ///< Likewise 0 in a lane with no link.
    PacketFloats mobilityB{};
    bool straight = true; ///< The shuffles change nothing.
};

struct Packet {
    PacketFloats restLengths; ///< Far too long to be reached in a lane with no link.
    PacketFloats softnesses;
    std::array<std::uint32_t, 2> blocksA; ///< For each half. One that is not used has the spare block at both ends.
    std::array<std::uint32_t, 2> blocksB;
    std::uint32_t pattern;
    std::uint32_t halves; ///< How many are used.
};

struct PackedLinks {
    /// Packets that share no block follow each other, so that the processor can overlap them.
    std::vector<Packet> packets;
    std::vector<PacketPattern> patterns;
    std::vector<std::size_t> order; ///< The links, in the order of their packets.
};

struct PackedNet {
    struct Place {
        std::uint32_t block;
        std::uint32_t lane;
    };

    std::vector<Place> places;     ///< For each knot.
    std::vector<BlockFloats> free; ///< For each block: 1 for a free knot, 0 for a pin or an empty lane.
    std::vector<BlockFloats> mobilities;
    std::vector<BlockFloats> drags;
    std::size_t pinBlocks = 0;  ///< An even number. The pins are in these blocks, which come first.
    std::size_t spareBlock = 0; ///< An even number. It and the block after it are the last, and have no knots.
    PackedLinks cords;
    PackedLinks springs;
};

/// Whether these blocks are the two of one `BlockPair`, in order.
constexpr bool arePaired(std::uint32_t first, std::uint32_t second) {
    return first % 2 == 0 && second == first + 1;
}

/// Works for any graph. It fills the lanes well when knots equally far from the pins are numbered round a ring.
PackedNet packNet(const NetDef& def);

} // namespace hoophole
