#include "core/sim/net/net_packing.h"
#include "core/sim/net/net_solver.h"
#include "core/sim/net/vector_kernels.h"

#include <algorithm>

namespace hoophole {
namespace {

class ScalarSolver final : public NetSolver {
public:
    explicit ScalarSolver(const NetDef& def)
        : m_cordRadius(def.cordRadius), m_knotRadius(def.knotRadius), m_pushStrength(def.pushStrength),
          m_cordCollisions(def.cordCollisions), m_resistsCompression(def.resistsCompression) {
        for (std::size_t knot = 0; knot < def.knots.size(); ++knot) {
            m_knots.push_back({def.knots[knot], def.knots[knot], Vec3(0), def.pinned[knot] ? 0.0 : 1.0});
        }
        const PackedNet packed = packNet(def, chooseKernels().lanes);
        for (const std::size_t cord : packed.cords.order) {
            m_cords.push_back({def.cords[cord].a, def.cords[cord].b, def.restLength(def.cords[cord])});
        }
        for (const std::size_t spring : packed.springs.order) {
            m_springs.push_back({def.springs[spring].a, def.springs[spring].b, def.restLength(def.springs[spring])});
        }
        m_touching.reserve(m_knots.size() + m_cords.size());
    }

    void predict(double duration, const Vec3& gravity, double kept) override {
        for (Knot& knot : m_knots) {
            knot.velocity = (knot.velocity * kept + gravity * duration) * knot.free;
            knot.start = knot.position;
            knot.position += knot.velocity * duration;
        }
    }

    void solveSprings(double gain) override {
        for (const Link& spring : m_springs) {
            shorten(spring, gain * stretchOf(spring));
        }
    }

    double solveCords() override {
        double worst = 0;
        for (const Link& cord : m_cords) {
            const double stretch = stretchOf(cord);
            worst = std::max(worst, stretch);
            if (stretch > 0 || m_resistsCompression) {
                shorten(cord, stretch);
            }
        }
        return worst;
    }

    NetPush collide(const NetBall& ball, double duration) override {
        NetPush push;
        m_touching.clear();
        const auto look = [&](const Strand& strand) {
            const Vec3& a = m_knots[strand.a].position;
            const Vec3& b = m_knots[strand.b].position;
            const Vec3 nearest = strand.a == strand.b ? a : glm::mix(a, b, nearestOnSegment(a, b, ball.centre));
            const double gap = glm::distance(nearest, ball.centre) - ball.radius - strand.radius;
            push.gap = std::min(push.gap, gap);
            if (gap < 0) {
                m_touching.push_back(strand);
            }
        };
        for (const Link& cord : m_cordCollisions ? std::span<const Link>(m_cords) : std::span<const Link>()) {
            look({cord.a, cord.b, m_cordRadius});
        }
        for (std::size_t knot = 0; knot < m_knots.size(); ++knot) {
            if (m_knots[knot].free > 0) {
                look({knot, knot, m_knotRadius});
            }
        }
        for (const Strand& strand : m_touching) {
            pushOut(strand, ball, duration, push);
        }
        return push;
    }

    double finish(double duration) override {
        double fastest = 0;
        for (Knot& knot : m_knots) {
            knot.velocity = (knot.position - knot.start) * (1 / duration);
            fastest = std::max(fastest, lengthSquared(knot.velocity));
        }
        return std::sqrt(fastest);
    }

    [[nodiscard]] Vec3 position(std::size_t knot) const override { return m_knots[knot].position; }
    [[nodiscard]] Vec3 velocity(std::size_t knot) const override { return m_knots[knot].velocity; }
    void setPosition(std::size_t knot, const Vec3& position) override { m_knots[knot].position = position; }
    void setVelocity(std::size_t knot, const Vec3& velocity) override { m_knots[knot].velocity = velocity; }
    void readPositions(std::span<Vec3> positions) const override {
        std::ranges::transform(m_knots, positions.begin(), &Knot::position);
    }

private:
    struct Knot {
        Vec3 position;
        Vec3 start;
        Vec3 velocity;
        double free; // 0 for a pin, else 1.
    };

    struct Link {
        std::size_t a;
        std::size_t b;
        double rest;
    };

    /// What a ball can touch: a cord, or a knot as a cord of no length.
    struct Strand {
        std::size_t a;
        std::size_t b;
        double radius;
    };

    [[nodiscard]] double stretchOf(const Link& link) const {
        return 1 - link.rest / (glm::distance(m_knots[link.a].position, m_knots[link.b].position) + 1e-15);
    }

    void shorten(const Link& link, double share) {
        Knot& a = m_knots[link.a];
        Knot& b = m_knots[link.b];
        const Vec3 correction = (b.position - a.position) * (a.free + b.free > 1 ? share / 2 : share);
        a.position += correction * a.free;
        b.position -= correction * b.free;
    }

    void pushOut(const Strand& strand, const NetBall& ball, double duration, NetPush& push) {
        Knot& a = m_knots[strand.a];
        Knot& b = m_knots[strand.b];
        const double along = nearestOnSegment(a.position, b.position, ball.centre);
        const Vec3 point = glm::mix(a.position, b.position, along);
        const Vec3 arm = point - ball.centre;
        const double depth = m_pushStrength * (ball.radius + strand.radius - glm::length(arm));
        if (depth <= 0) {
            return;
        }
        const Vec3 normal = directionOr(arm, up);
        Vec3 slip = point - glm::mix(a.start, b.start, along) - (ball.velocity + glm::cross(ball.spin, arm)) * duration;
        slip -= normal * glm::dot(slip, normal);
        const double held = std::min(1.0, ball.friction * depth / (glm::length(slip) + 1e-15));

        // Each contact pushes against an equal share of the ball's mass, so that together they cannot overshoot.
        const double weight = std::max(a.free * squared(1 - along) + b.free * squared(along), leastContactWeight) +
                              ball.lightness * static_cast<double>(m_touching.size());
        const Vec3 shift = (normal * depth - slip * held) / weight;
        a.position += shift * (a.free * (1 - along));
        b.position += shift * (b.free * along);
        push.shift += shift;
        push.moment += glm::cross(arm, shift);
    }

    double m_cordRadius;
    double m_knotRadius;
    double m_pushStrength;
    bool m_cordCollisions;
    bool m_resistsCompression;
    std::vector<Knot> m_knots;
    std::vector<Link> m_cords;
    std::vector<Link> m_springs;
    std::vector<Strand> m_touching;
};

} // namespace

std::unique_ptr<NetSolver> makeScalarSolver(const NetDef& def) {
    return std::make_unique<ScalarSolver>(def);
}

} // namespace hoophole
