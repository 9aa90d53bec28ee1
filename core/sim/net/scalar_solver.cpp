#include "core/sim/net/net_packing.h"
#include "core/sim/net/net_solver.h"
#include "core/sim/net/vector_kernels.h"

#include <algorithm>

namespace hoophole {
namespace {

/// A ball's centre, or the point of a capsule's axis that is nearest to the segment.
Vec3 coreNearest(const NetBall& ball, const Vec3& from, const Vec3& to) {
    if (ball.halfAxis == Vec3(0)) {
        return ball.centre;
    }
    const Vec3 axis = glm::normalize(ball.halfAxis);
    const auto across = [&](const Vec3& point) { return point - axis * glm::dot(point, axis); };
    const Vec3 nearest = glm::mix(from, to, nearestOnSegment(across(from), across(to), across(ball.centre)));
    const Vec3 end = ball.centre - ball.halfAxis;
    return end + ball.halfAxis * (2 * nearestOnSegment(end, ball.centre + ball.halfAxis, nearest));
}

class ScalarSolver final : public NetSolver {
public:
    explicit ScalarSolver(const NetDef& def)
        : m_cordRadius(def.cordRadius), m_knotRadius(def.knotRadius), m_pushStrength(def.pushStrength),
          m_cordCollisions(def.cordCollisions), m_resistsCompression(def.resistsCompression) {
        const NetMaterial material(def);
        for (std::size_t knot = 0; knot < def.knots.size(); ++knot) {
            m_knots.push_back(
                {def.knots[knot], def.knots[knot], Vec3(0), material.mobilities[knot], material.drags[knot]});
        }
        const PackedNet packed = packNet(def);
        for (const std::size_t index : packed.cords.order) {
            const NetDef::Link& cord = def.cords[index];
            m_cords.push_back({cord.a, cord.b, def.restLength(cord), material.cordSoftnesses[index], def.stretchLimit});
        }
        for (const std::size_t index : packed.springs.order) {
            const NetDef::Link& spring = def.springs[index];
            m_springs.push_back(
                {spring.a, spring.b, def.restLength(spring), material.springSoftnesses[index], infinity});
        }
        m_touching.reserve(m_knots.size() + m_cords.size());
    }

    void predict(double duration, const Vec3& gravity, double kept) override {
        for (Knot& knot : m_knots) {
            knot.velocity = knot.mobility > 0 ? knot.velocity * kept + gravity * duration : Vec3(0);
            knot.start = knot.position;
            knot.position += knot.velocity * duration;
        }
    }

    void solveSprings(double duration) override {
        for (Link& spring : m_springs) {
            spring.takenUp = 0;
            solve(spring, 1 / squared(duration), false);
        }
    }

    double solveCords(double duration, bool continues) override {
        double worst = 0;
        for (Link& cord : m_cords) {
            cord.takenUp = continues ? cord.takenUp : 0;
            worst = std::max(worst, solve(cord, 1 / squared(duration), !m_resistsCompression));
        }
        return worst;
    }

    NetPush collide(const NetBall& ball, double duration) override {
        NetPush push;
        m_touching.clear();
        const auto look = [&](const Strand& strand) {
            const Vec3& a = m_knots[strand.a].position;
            const Vec3& b = m_knots[strand.b].position;
            const Vec3 core = coreNearest(ball, a, b);
            const Vec3 nearest = strand.a == strand.b ? a : glm::mix(a, b, nearestOnSegment(a, b, core));
            const double gap = glm::distance(nearest, core) - ball.radius - strand.radius;
            push.gap = std::min(push.gap, gap);
            if (gap < 0) {
                m_touching.push_back(strand);
            }
        };
        for (const Link& cord : m_cordCollisions ? std::span<const Link>(m_cords) : std::span<const Link>()) {
            look({cord.a, cord.b, m_cordRadius});
        }
        for (std::size_t knot = 0; knot < m_knots.size(); ++knot) {
            if (m_knots[knot].mobility > 0) {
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

    void dissipate(const NetLosses& losses) override {
        for (const Link& cord : m_cords) {
            Knot& a = m_knots[cord.a];
            Knot& b = m_knots[cord.b];
            const Vec3 relative = b.velocity - a.velocity;
            const double loss = losses.cords * (1 + lengthSquared(relative) / squared(dampingDoublingSpeed));
            const Vec3 change = relative * (loss / (1 + loss * (a.mobility + b.mobility)));
            a.velocity += change * a.mobility;
            b.velocity -= change * b.mobility;
        }
        for (Knot& knot : m_knots) {
            knot.velocity /= 1 + losses.air * knot.drag * glm::length(knot.velocity);
        }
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
        double mobility;
        double drag;
    };

    struct Link {
        std::size_t a;
        std::size_t b;
        double rest;
        double softness;
        double stretchLimit;
        double takenUp = 0; // How much of its extension this substep's passes have removed.
    };

    /// What a ball can touch: a cord, or a knot as a cord of no length.
    struct Strand {
        std::size_t a;
        std::size_t b;
        double radius;
    };

    /// Returns the share of its length by which the link was shortened.
    double solve(Link& link, double rateSquared, bool maySlacken) {
        Knot& a = m_knots[link.a];
        Knot& b = m_knots[link.b];
        const Vec3 span = b.position - a.position;
        const double length = glm::length(span) + 1e-15;
        const double give = link.softness * rateSquared;
        const double excess = length - link.rest;
        const double taken =
            std::max((excess - give * link.takenUp) / (1 + give), excess - link.rest * link.stretchLimit);
        const double mobility = a.mobility + b.mobility;
        if ((maySlacken && taken <= 0) || mobility <= 0) {
            return 0;
        }
        const double shift = taken / (length * mobility);
        a.position += span * (shift * a.mobility);
        b.position -= span * (shift * b.mobility);
        link.takenUp += taken;
        return shift * mobility;
    }

    void pushOut(const Strand& strand, const NetBall& ball, double duration, NetPush& push) {
        Knot& a = m_knots[strand.a];
        Knot& b = m_knots[strand.b];
        const Vec3 core = coreNearest(ball, a.position, b.position);
        const double along = nearestOnSegment(a.position, b.position, core);
        const Vec3 point = glm::mix(a.position, b.position, along);
        const Vec3 arm = point - core;
        const Vec3 lever = point - ball.centre;
        const double depth = m_pushStrength * (ball.radius + strand.radius - glm::length(arm));
        if (depth <= 0 || a.mobility + b.mobility <= 0) {
            return;
        }
        const Vec3 normal = directionOr(arm, up);
        Vec3 slip =
            point - glm::mix(a.start, b.start, along) - (ball.velocity + glm::cross(ball.spin, lever)) * duration;
        slip -= normal * glm::dot(slip, normal);
        const double held =
            std::min(1.0, ball.friction * depth / std::max(glm::length(slip), ball.creepSpeed * duration + 1e-15));

        // Each contact pushes against an equal share of the ball's mass, so that together they cannot overshoot.
        const double weight = std::max(a.mobility * squared(1 - along) + b.mobility * squared(along),
                                       std::max(a.mobility, b.mobility) * leastContactWeight) +
                              ball.lightness * static_cast<double>(m_touching.size());
        const Vec3 shift = (normal * depth - slip * held) / weight;
        a.position += shift * (a.mobility * (1 - along));
        b.position += shift * (b.mobility * along);
        push.shift += shift;
        push.moment += glm::cross(lever, shift);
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
