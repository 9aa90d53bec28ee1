#pragma once

#include "core/sim/math/motion.h"

namespace hoophole {

/// In m/s. Whatever a host moves faster than this between two placings has jumped, and touches nothing on the way.
constexpr double fastestPlaced = 50;

/// Turns a host's placings of a guest or a held prop into a motion for each step. A body's are of its centre of mass.
struct HostMotion {
    Motion placed;           ///< As the next step begins.
    Motion step;             ///< Of the last step, from its start.
    Pose reached;            ///< At the end of that step.
    bool wasFollowed = true; ///< The placing for that step had no velocities.

    static HostMotion at(const Motion& motion) { return {motion, {motion.pose}, motion.pose, motion.isStill()}; }

    /// Sets `step`. A host that gives no velocities is followed one step behind, at those that its poses imply.
    /// `extent` is from the origin to the furthest point.
    void beginStep(double stepTime, double extent);
    /// The centre of mass has moved within the body by this much, in its own axes.
    void moveCentre(const Vec3& shift);
    /// Where it is now, and how it moves.
    [[nodiscard]] Motion current() const {
        return placed.isStill() && wasFollowed ? Motion{placed.pose, step.velocity, step.spin} : placed;
    }
};

} // namespace hoophole
