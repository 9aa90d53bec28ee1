#pragma once

#include "core/sim/net/net_material.h"

#include <array>
#include <cstdint>

// A net laid out for vector instructions. Knots sit in the lanes of blocks, and a packet is a set of links that join
// one block to one other and share no knot. A packet is solved with whole-block loads and stores, and no gathers.
namespace hoophole {

constexpr std::size_t mostLanes = 8;

template <class Value>
struct alignas(mostLanes * sizeof(Value)) Lanes : std::array<Value, mostLanes> {};

struct VectorBlock {
    Lanes<float> x{};
    Lanes<float> y{};
    Lanes<float> z{};
};

/// What many packets have in common. Lane i is the link that starts at lane i of the first block.
struct PacketPattern {
    Lanes<std::int32_t> fromB{}; ///< The lane of the second block at which each link ends,
    Lanes<std::int32_t> toB{};   ///< and the inverse of that permutation.
    Lanes<float> shareA{};       ///< Of a correction, for each end; both are 0 in a lane with no link.
    Lanes<float> shareB{};
    Lanes<float> mobilityA{}; ///< Likewise 0 in a lane with no link.
    Lanes<float> mobilityB{};
    bool straight = true; ///< The permutation is the identity.
};

struct Packet {
    Lanes<float> restLengths; ///< Far too long to be reached in a lane with no link.
    Lanes<float> softnesses;
    std::uint32_t blockA;
    std::uint32_t blockB;
    std::uint32_t pattern;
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

    std::vector<Place> places;      ///< For each knot.
    std::vector<Lanes<float>> free; ///< For each block: 1 for a free knot, 0 for a pin or an empty lane.
    std::vector<Lanes<float>> mobilities;
    std::vector<Lanes<float>> drags;
    std::size_t pinBlocks = 0; ///< The pins fill this many blocks, which come first.
    PackedLinks cords;
    PackedLinks springs;
};

/// Works for any graph. It fills the lanes well when knots equally far from the pins are numbered round a ring.
PackedNet packNet(const NetDef& def, std::size_t lanes);

} // namespace hoophole
