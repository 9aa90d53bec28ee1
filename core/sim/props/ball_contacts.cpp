#include "core/sim/props/ball_contacts.h"

#include <utility>

namespace hoophole {
namespace {

constexpr float sameNormal = 0.95F;

BodyVelocity velocityOf(const PinchedBalls::Ball& ball) {
    return {.linear = ball.velocity + ball.velocityChange, .spin = ball.spin + ball.spinChange};
}

float partingSpeedOf(const Manifold& manifold, const ManifoldPoint& point, std::span<const SolverBody> bodies) {
    glm::vec3 velocity =
        bodies[manifold.first].velocity.linear + bodies[manifold.first].push.linear - manifold.surfaceVelocity;
    if (manifold.second != Manifold::scenery) {
        const SolverBody& other = bodies[manifold.second];
        velocity -=
            other.velocity.linear + other.push.linear + glm::cross(other.velocity.spin, point.arm + manifold.offset);
    }
    return glm::dot(velocity, manifold.normal);
}

} // namespace

std::size_t BallContacts::bucketOf(const std::pair<ObjectId, ObjectId>& between) const {
    const std::uint64_t hash = (between.first * 0x9E3779B97F4A7C15U + between.second) * 0x9E3779B97F4A7C15U >> 32U;
    return static_cast<std::size_t>(hash * m_lastLoads.size() >> 32U);
}

void BallContacts::indexLoads() {
    m_buckets.assign(m_lastLoads.size(), m_lastLoads.size(),
                     [this](std::uint32_t index) { return bucketOf(m_lastLoads[index].between); });
}

void BallContacts::add(const PinchedBalls& pinched, const AwakeProp& awakeProp, std::vector<SolverBody>& bodies,
                       ContactList& contacts) {
    const auto firstBall = static_cast<std::uint32_t>(bodies.size());
    for (const PinchedBalls::Ball& ball : pinched.balls) {
        BodyVelocity velocity = velocityOf(ball);
        velocity.linear += glm::vec3(ball.gravity) * contacts.duration;
        bodies.push_back(
            {.velocity = velocity,
             .inverse = {glm::vec3(static_cast<float>(ball.inverseInertia)), static_cast<float>(ball.inverseMass)},
             .speed = glm::length(velocity.linear),
             .sway = glm::length(velocity.linear)});
    }
    for (const PinchedBalls::Support& support : pinched.supports) {
        const PinchedBalls::Ball& ball = pinched.balls[support.ball];
        Manifold manifold{.normal = support.normal,
                          .friction = static_cast<float>(support.friction),
                          .first = firstBall + support.ball,
                          .second = Manifold::scenery,
                          .firstPoint = static_cast<std::uint32_t>(contacts.points.size()),
                          .pointCount = 1};
        if (const std::optional<std::uint32_t>& other = support.otherBall) {
            manifold.second = firstBall + *other;
            manifold.offset = ball.start - pinched.balls[*other].start;
        } else if (const Prop* prop = awakeProp(support.other)) {
            manifold.second = prop->contactIndex;
            manifold.offset = ball.start - prop->motion.pose.position;
        } else {
            manifold.surfaceVelocity = support.surfaceVelocity;
        }
        glm::vec3 force(0);
        const std::pair between(ball.id, support.other);
        for (const std::uint32_t index :
             m_lastLoads.empty() ? std::span<const std::uint32_t>() : m_buckets[bucketOf(between)]) {
            if (Load& last = m_lastLoads[index];
                last.between == between && glm::dot(last.normal, manifold.normal) > sameNormal) {
                force += std::exchange(last.force, glm::vec3(0));
            }
        }
        contacts.manifolds.push_back(manifold);
        contacts.points.push_back(
            {support.normal * -ball.radius, static_cast<float>(support.gap), force * contacts.duration});
    }
}

void BallContacts::finish(PinchedBalls& pinched, std::span<const SolverBody> bodies, const ContactList& contacts) {
    m_lastLoads.clear();
    const std::span manifolds = std::span(contacts.manifolds).last(pinched.supports.size());
    const std::span points = std::span(contacts.points).last(pinched.supports.size());
    const std::size_t propCount = bodies.size() - pinched.balls.size();
    for (std::size_t index = 0; index < points.size(); ++index) {
        PinchedBalls::Support& support = pinched.supports[index];
        support.gap +=
            partingSpeedOf(manifolds[index], points[index], bodies) * contacts.duration; // For the next substep.
        const double load = glm::dot(points[index].impulse, manifolds[index].normal);
        PinchedBalls::Ball& ball = pinched.balls[support.ball];
        ball.load += load;
        ball.propLoad += manifolds[index].second < propCount ? load : 0;
        if (const std::optional<std::uint32_t>& other = support.otherBall) {
            pinched.balls[*other].load += load;
        }
        m_lastLoads.push_back({{ball.id, support.other}, support.normal, points[index].impulse / contacts.duration});
    }
    indexLoads();
    for (std::size_t index = 0; const SolverBody& body : bodies.last(pinched.balls.size())) {
        PinchedBalls::Ball& ball = pinched.balls[index++];
        const BodyVelocity before = velocityOf(ball);
        ball.velocityChange += body.velocity.linear - before.linear;
        ball.spinChange += body.velocity.spin - before.spin;
        ball.shift += (ball.velocityChange + Vec3(body.push.linear)) * static_cast<double>(contacts.duration);
    }
}

} // namespace hoophole
