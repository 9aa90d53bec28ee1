#pragma once

#include "core/sim/defs/world_def.h"

namespace hoophole {

/// A ball in play, in world axes.
struct Ball {
    ObjectId id = worldId;
    BallDef body;
    Pose pose;
    Vec3 velocity{0};
    Vec3 spin{0};          ///< rad/s.
    double halfLength = 0; ///< Only a pusher has one, which makes it a capsule along its own Y.
    bool waits = false;    ///< It has not been thrown yet: it stays where it is, and touches nothing.

    [[nodiscard]] double inertia() const { return body.inertia() + body.mass * squared(halfLength) / 3; }
    /// The most that its spin adds to the speed of a capsule's ends.
    [[nodiscard]] double swingSpeed() const { return halfLength > 0 ? glm::length(spin) * halfLength : 0; }
    /// Slows its spin for this impulse along a normal.
    void resistRolling(double load) { spin -= capped(spin, body.rollingResistance * body.radius * load / inertia()); }
    /// Turns its pose by its spin.
    void turn(double duration);
    /// Of its material at `arm` from its centre.
    [[nodiscard]] Vec3 velocityAt(const Vec3& arm) const { return velocity + glm::cross(spin, arm); }

    void applyImpulse(const Vec3& impulse, const Vec3& arm) {
        velocity += impulse / body.mass;
        spin += glm::cross(arm, impulse) / inertia();
    }
};

/// The mean acceleration from gravity, drag and lift over the next `duration` of free flight. Holding it constant
/// gives the exact parabola in a vacuum, and in air never adds energy, however thick that is.
Vec3 flightAcceleration(const Ball& ball, const GravityAndAir& around, double duration);

} // namespace hoophole
