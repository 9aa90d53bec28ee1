#pragma once

#include "core/sim/math/motion.h"

namespace hoophole {

/// A kinematic move toward a target pose, at constant velocity.
class TargetMove {
public:
    TargetMove(const Pose& target, double seconds) : m_target(target), m_remaining(seconds) {}

    /// The pose one step on from `from`. Where a speed limit (m/s and rad/s) holds it back, it arrives late.
    Pose advance(const Pose& from, double duration, double fastest, double fastestSpin);
    [[nodiscard]] bool hasArrived() const { return m_arrived; }

private:
    Pose m_target;
    double m_remaining;
    bool m_arrived = false;
};

} // namespace hoophole
