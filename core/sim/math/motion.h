#pragma once

#include "core/sim/math/math.h"

namespace hoophole {

struct Impulse {
    Vec3 linear{0};  ///< N s.
    Vec3 angular{0}; ///< N m s, about the body's centre.
};

/// The pose and velocity of a rigid body, in world axes.
struct Motion {
    Pose pose;
    Vec3 velocity{0}; ///< Of its origin, or for a prop of its centre of mass.
    Vec3 spin{0};     ///< Angular velocity, in rad/s.

    /// The constant velocities that take a body from one pose to another in `duration`, starting at `from`.
    static Motion between(const Pose& from, const Pose& to, double duration);

    [[nodiscard]] bool isStill() const { return velocity == Vec3(0) && spin == Vec3(0); }
    /// Of the body's material at a point in world axes.
    [[nodiscard]] Vec3 velocityAt(const Vec3& point) const {
        return velocity + glm::cross(spin, point - pose.position);
    }
    /// The pose after `time` at these velocities. For a still body it is exactly `pose`.
    [[nodiscard]] Pose poseAfter(double time) const {
        if (isStill()) {
            return pose;
        }
        const Quat turn = turnAbout(directionOr(spin, up), glm::length(spin) * time);
        return {pose.position + velocity * time, glm::normalize(turn * pose.orientation)};
    }
    bool operator==(const Motion&) const = default;
};

} // namespace hoophole
