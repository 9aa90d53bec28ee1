#pragma once

#include "core/sim/ball/ball.h"
#include "core/sim/ball/obstacle.h"

namespace hoophole {

/// What closes more slowly than this does not bounce.
constexpr double slowestBounce = 0.1;

/// A ball and a surface near it, at one instant, with the impulses that can pass between them.
class Contact {
public:
    /// `time` counts from the start of the step.
    Contact(Ball& ball, Obstacle& obstacle, const Proximity& proximity, double time);

    [[nodiscard]] Obstacle& obstacle() const { return *m_obstacle; }
    [[nodiscard]] const Vec3& normal() const { return m_proximity.normal; }
    [[nodiscard]] ContactPoint point() const { return {m_ball->pose.position + m_ballArm, normal()}; }
    [[nodiscard]] const Proximity& surface() const { return m_proximity; }
    /// Negative when they overlap.
    [[nodiscard]] double gap() const { return m_proximity.distance - m_ball->body.radius; }
    /// How much of an overlap the ball must get out of. A heap leaves slight ones with its props.
    [[nodiscard]] double excessOverlap() const { return -gap() - (m_obstacle->inverseMass > 0 ? 0.0025 : 0); }
    /// Of the obstacle, where the ball touches it.
    [[nodiscard]] Vec3 surfaceVelocity() const {
        return m_obstacle->velocity + glm::cross(m_obstacle->spin, m_obstacleArm);
    }
    /// Negative when they are parting.
    [[nodiscard]] double approachSpeed() const { return -glm::dot(relativeVelocity(), normal()); }

    /// The impulse that the ball has had since `forgetLoad`, friction included.
    [[nodiscard]] Vec3 impulse() const { return normal() * m_load + m_grip; }

    /// An impact, with restitution and Coulomb friction.
    void bounce();
    /// One solver iteration of a resting contact, with no bounce. The impulse accumulates, so it may also decrease.
    /// Returns the most that it may have changed the ball's speed by.
    double press();
    /// Applies rolling resistance for the normal impulse that `press` found.
    void resistRolling();
    /// Clears the accumulated impulse.
    void forgetLoad();

private:
    [[nodiscard]] Vec3 relativeVelocity() const;
    [[nodiscard]] double effectiveMass(const Vec3& direction) const;
    void apply(const Vec3& impulse);
    void pushApart(double partingSpeed);
    void rub();

    Ball* m_ball;
    Obstacle* m_obstacle;
    Proximity m_proximity;
    double m_time;
    Vec3 m_ballArm;
    Vec3 m_obstacleArm;
    double m_load = 0;
    Vec3 m_grip{0};
};

/// Where a ball touched something, and the impulse that it got.
struct BallTouch {
    ContactPoint point;
    Vec3 impulse{0};
};

/// Separates two balls that overlap, and bounces them if they are closing. Returns the touch as `first` felt it.
std::optional<BallTouch> collideBalls(Ball& first, Ball& second);

} // namespace hoophole
