#include "core/sim/ball/contact.h"

#include <algorithm>
#include <utility>

namespace hoophole {
namespace {

/// A prop that has been moved into a ball is eased out, at this many times the overlap a second, up to a limit.
constexpr double easingRate = 20;
constexpr double fastestEasing = 1;

} // namespace

Contact::Contact(Ball& ball, Obstacle& obstacle, const Proximity& proximity, double time)
    : m_ball(&ball), m_obstacle(&obstacle), m_proximity(proximity), m_time(time),
      m_ballArm(proximity.normal * -ball.body.radius),
      m_obstacleArm(ball.pose.position + m_ballArm - obstacle.centreAt(time)) {}

void Contact::bounce() {
    m_obstacle->asleep = false;
    forgetLoad();
    pushApart(approachSpeed() * m_ball->body.surface.restitution * m_obstacle->surface.restitution);
    rub();
}

double Contact::press() {
    const Vec3 before = impulse();
    pushApart(m_obstacle->givesWay() ? std::clamp(excessOverlap() * easingRate, 0.0, fastestEasing) : 0);
    rub();
    return glm::distance(impulse(), before) / m_ball->body.mass;
}

void Contact::resistRolling() {
    m_ball->resistRolling(m_load);
}

void Contact::forgetLoad() {
    m_load = 0;
    m_grip = Vec3(0);
}

Vec3 Contact::relativeVelocity() const {
    return m_ball->velocityAt(m_ballArm) - surfaceVelocity();
}

double Contact::effectiveMass(const Vec3& direction) const {
    double inverse = 1 / m_ball->body.mass + lengthSquared(glm::cross(m_ballArm, direction)) / m_ball->inertia();
    if (m_obstacle->givesWay()) {
        const Vec3 lever = glm::cross(m_obstacleArm, direction);
        inverse += m_obstacle->inverseMass + glm::dot(lever, m_obstacle->inverseInertia * lever);
    }
    return 1 / inverse;
}

void Contact::apply(const Vec3& impulse) {
    m_ball->applyImpulse(impulse, m_ballArm);
    if (m_obstacle->givesWay()) {
        m_obstacle->applyImpulse(-impulse, m_obstacleArm, m_time);
    }
}

void Contact::pushApart(double partingSpeed) {
    const double load = std::max(0.0, m_load + (approachSpeed() + partingSpeed) * effectiveMass(normal()));
    apply(normal() * (load - std::exchange(m_load, load)));
}

void Contact::rub() {
    const Vec3 slip = relativeVelocity() + normal() * approachSpeed();
    const double friction = m_ball->body.surface.friction * m_obstacle->surface.friction;
    const Vec3 grip = capped(m_grip - slip * effectiveMass(directionOr(slip, normal())), friction * m_load);
    apply(grip - std::exchange(m_grip, grip));
}

std::optional<BallTouch> collideBalls(Ball& first, Ball& second) {
    const Vec3 between = first.pose.position - second.pose.position;
    const double overlap = first.body.radius + second.body.radius - glm::length(between);
    if (overlap < 0) {
        return std::nullopt;
    }
    Vec3 parting = between;
    if (plan(between) == Vec2(0) && overlap > std::min(first.body.radius, second.body.radius) / 4) {
        // Balls that were spawned at one point would otherwise stand in a column for ever.
        parting += atHeight(directionAt(static_cast<double>(first.id + second.id)), 0) * overlap;
    }
    const Vec3 normal = directionOr(parting, up);
    const double firstShare = second.body.mass / (first.body.mass + second.body.mass);
    first.pose.position += normal * (overlap * firstShare);
    second.pose.position -= normal * (overlap * (1 - firstShare));

    Obstacle other{.surface = second.body.surface,
                   .pose = second.pose,
                   .velocity = second.velocity,
                   .spin = second.spin,
                   .inverseMass = 1 / second.body.mass,
                   .inverseInertia = glm::dmat3(1 / second.inertia())};
    Contact contact(first, other, {first.body.radius, normal}, 0);
    if (contact.approachSpeed() > 0) {
        contact.bounce();
        second.velocity = other.velocity;
        second.spin = other.spin;
    }
    return BallTouch{contact.point(), contact.impulse()};
}

} // namespace hoophole
