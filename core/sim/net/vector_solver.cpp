#include "core/sim/net/vector_kernels.h"

namespace hoophole {
namespace {

std::array<float*, 2> addresses(BlockList& list, const std::array<std::uint32_t, 2>& blocks) {
    return {list[blocks[0]], list[blocks[1]]};
}

class VectorSolver final : public NetSolver {
public:
    explicit VectorSolver(const NetDef& def)
        : m_net{.packed = packNet(def),
                .cordRadius = static_cast<float>(def.cordRadius),
                .knotRadius = static_cast<float>(def.knotRadius),
                .pushStrength = static_cast<float>(def.pushStrength),
                .stretchLimit = static_cast<float>(def.stretchLimit),
                .resistsCompression = def.resistsCompression,
                .elastic = def.cordCompliance > 0} {
        const std::size_t blocks = m_net.packed.free.size();
        m_net.positions.pairs.resize(blocks / 2);
        m_net.velocities.pairs.resize(blocks / 2);
        m_net.arms.resize(blocks);
        m_net.touchingBlocks.resize(blocks);
        if (def.cordCollisions) {
            addProbes(m_net.packed.cords);
        }
        for (std::size_t knot = 0; knot < def.knots.size(); ++knot) {
            write(m_net.positions, knot, def.knots[knot]);
        }
        m_net.starts = m_net.positions;
        m_net.cords = bind(m_net.packed.cords);
        m_net.springs = bind(m_net.packed.springs);
    }
    VectorSolver(const VectorSolver&) = delete; // Its packets point into it.
    VectorSolver& operator=(const VectorSolver&) = delete;

    void predict(double duration, const Vec3& gravity, double kept) override {
        m_kernels.predict(m_net, static_cast<float>(duration), gravity, static_cast<float>(kept));
    }
    void solveSprings(double duration) override { m_kernels.solveSprings(m_net, static_cast<float>(duration)); }
    double solveCords(double duration, bool continues) override {
        return m_kernels.solveCords(m_net, static_cast<float>(duration), continues);
    }
    NetPush collide(const NetBall& ball, double duration) override {
        return m_kernels.collide(m_net, ball, static_cast<float>(duration));
    }
    double finish(double duration) override { return m_kernels.finish(m_net, static_cast<float>(duration)); }
    void dissipate(const NetLosses& losses) override { m_kernels.dissipate(m_net, losses); }

    [[nodiscard]] Vec3 position(std::size_t knot) const override { return read(m_net.positions, knot); }
    [[nodiscard]] Vec3 velocity(std::size_t knot) const override { return read(m_net.velocities, knot); }
    void setPosition(std::size_t knot, const Vec3& position) override { write(m_net.positions, knot, position); }
    void setVelocity(std::size_t knot, const Vec3& velocity) override { write(m_net.velocities, knot, velocity); }
    void readPositions(std::span<Vec3> positions) const override {
        for (std::size_t knot = 0; knot < positions.size(); ++knot) {
            positions[knot] = position(knot);
        }
    }

private:
    std::vector<BoundPacket> bind(const PackedLinks& links) {
        std::vector<BoundPacket> bound;
        bound.reserve(links.packets.size());
        for (const Packet& packet : links.packets) {
            const PacketPattern& pattern = links.patterns[packet.pattern];
            const auto joinsTwo = [&](std::size_t half) {
                return half >= packet.halves || packet.blocksA[half] != packet.blocksB[half];
            };
            const bool plain = pattern.straight && joinsTwo(0) && joinsTwo(1);
            bound.push_back({packet.restLengths,
                             packet.softnesses,
                             {},
                             addresses(m_net.positions, packet.blocksA),
                             addresses(m_net.positions, packet.blocksB),
                             addresses(m_net.velocities, packet.blocksA),
                             addresses(m_net.velocities, packet.blocksB),
                             &pattern,
                             packet.halves,
                             plain,
                             plain && arePaired(packet.blocksA[0], packet.blocksA[1]) &&
                                 arePaired(packet.blocksB[0], packet.blocksB[1])});
        }
        return bound;
    }

    void addProbes(const PackedLinks& cords) {
        for (const Packet& packet : cords.packets) {
            const PacketPattern& pattern = cords.patterns[packet.pattern];
            for (std::size_t half = 0; half < packet.halves; ++half) {
                CordProbe probe{{},
                                &m_net.arms[packet.blocksA[half]],
                                &m_net.arms[packet.blocksB[half]],
                                pattern.straight ? nullptr : &pattern.fromB[half * sizeof(BlockFloats)],
                                &packet,
                                half};
                for (std::size_t lane = 0; lane < blockLanes; ++lane) {
                    const std::size_t link = half * blockLanes + lane;
                    probe.absence[lane] = pattern.mobilityA[link] + pattern.mobilityB[link] > 0 ? 0 : outOfReach;
                }
                m_net.probes.push_back(probe);
            }
        }
        m_net.touchingProbes.resize(m_net.probes.size());
    }

    [[nodiscard]] Vec3 read(const BlockList& blocks, std::size_t knot) const {
        const auto [block, lane] = m_net.packed.places[knot];
        return {blocks[block][lane], blocks[block][packetLanes + lane], blocks[block][2 * packetLanes + lane]};
    }

    void write(BlockList& blocks, std::size_t knot, const glm::vec3& value) const {
        const auto [block, lane] = m_net.packed.places[knot];
        blocks[block][lane] = value.x;
        blocks[block][packetLanes + lane] = value.y;
        blocks[block][2 * packetLanes + lane] = value.z;
    }

    VectorKernels m_kernels = chooseKernels();
    VectorNet m_net;
};

} // namespace

std::unique_ptr<NetSolver> makeVectorSolver(const NetDef& def) {
    return std::make_unique<VectorSolver>(def);
}

} // namespace hoophole
