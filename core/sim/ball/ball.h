#pragma once

#include "core/sim/defs/body_def.h"
#include "core/sim/defs/object_id.h"

namespace hoophole {

/// A ball in play, in world axes.
struct Ball {
    ObjectId id = worldId;
    BallDef body;
    Pose pose;
    Vec3 velocity{0};
    Vec3 spin{0}; ///< rad/s.

    [[nodiscard]] double inertia() const { return body.inertia(); }
    /// Of its material at `arm` from its centre.
    [[nodiscard]] Vec3 velocityAt(const Vec3& arm) const { return velocity + glm::cross(spin, arm); }

    void applyImpulse(const Vec3& impulse, const Vec3& arm) {
        velocity += impulse / body.mass;
        spin += glm::cross(arm, impulse) / inertia();
    }
};

/// The mean acceleration from gravity, drag and lift over the next `duration` of free flight. Holding it constant
/// gives the exact parabola in a vacuum, and in air never adds energy, however thick that is.
Vec3 flightAcceleration(const Ball& ball, double gravity, double airDensity, double duration);

} // namespace hoophole
