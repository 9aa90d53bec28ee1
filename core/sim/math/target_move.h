#pragma once

#include "core/sim/math/motion.h"

namespace hoophole {

class Archive;

/// A kinematic move toward a target pose, at constant velocity.
class TargetMove {
public:
    TargetMove() = default;
    TargetMove(const Pose& target, double seconds) : m_target(target), m_remaining(seconds) {}

    /// The pose one step on from `from`. Where a speed limit (m/s and rad/s) holds it back, it arrives late.
    Pose advance(const Pose& from, double duration, double fastest, double fastestSpin);
    [[nodiscard]] bool hasArrived() const { return m_arrived; }

    void transfer(Archive& archive);

private:
    Pose m_target;
    double m_remaining = 0;
    bool m_arrived = false;
};

} // namespace hoophole
