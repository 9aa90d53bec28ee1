#pragma once

#include "core/sim/defs/body_def.h"
#include "core/sim/ground/ground_state.h"

namespace hoophole {

/// The wall of a hole, which for balls is the true cylinder. It is open where another hole overlaps.
struct HoleWall {
    const Hole* hole;
    const GroundState* groundState;
};

/// Something that a ball can hit, during one step. It points into definitions and a ground state that outlive it.
struct Obstacle {
    ObjectId id = worldId;
    Role role = Role::None;
    std::variant<const Shape*, const Ground*, HoleWall> geometry;
    Surface surface;
    Bounds bounds; ///< In world axes, over the whole step.
    Pose pose;     ///< Of a shape, at the start of the step. It then moves on at `velocity`, and does not turn.

    Vec3 velocity{0};
    Vec3 spin{0};
    double inverseMass = 0; ///< 0 for a static or kinematic obstacle.
    glm::dmat3 inverseInertia{0};
    bool asleep = false;      ///< It acts as static under a resting ball, until an impact wakes it.
    bool pushed = false;      ///< A ball has changed its velocity.
    double extent = infinity; ///< No part of a prop is further from `pose` than this.
    bool isHosted = false;    ///< A guest body or a held prop, which its host moves.
    bool meetsNets = false;   ///< A guest, unless a pusher does that for it.

    [[nodiscard]] bool givesWay() const { return inverseMass > 0 && !asleep; }
    /// It is dynamic and awake, or kinematic.
    [[nodiscard]] bool mayMove() const { return givesWay() || velocity != Vec3(0) || spin != Vec3(0); }
    /// Whether a ball may sleep against it. A hole may move or grow in any step, and so may drop a ground's cells.
    [[nodiscard]] bool staysAsItIs() const;
    [[nodiscard]] bool isMesh() const;
    /// `time` counts from the start of the step.
    [[nodiscard]] Vec3 centreAt(double time) const { return pose.position + velocity * time; }
    /// At `arm` from its centre, at that time. It has a mass.
    void applyImpulse(const Vec3& impulse, const Vec3& arm, double time) {
        const Vec3 change = impulse * inverseMass;
        velocity += change;
        pose.position -= change * time; // Keeps it where it is now.
        spin += inverseInertia * glm::cross(arm, impulse);
        pushed = true;
    }

    /// Appends the surfaces that lie within `reach` of a ball's centre: more than one where they can all touch it.
    void probe(const Vec3& centre, double ballRadius, double reach, double time, std::vector<Proximity>& found) const;
};

} // namespace hoophole
