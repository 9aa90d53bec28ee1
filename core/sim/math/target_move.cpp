#include "core/sim/math/target_move.h"

#include <algorithm>

namespace hoophole {

Pose TargetMove::advance(const Pose& from, double duration, double fastest, double fastestSpin) {
    const Motion inASecond = Motion::between(from, m_target, 1);
    const double needed =
        std::max({m_remaining, glm::length(inASecond.velocity) / fastest, glm::length(inASecond.spin) / fastestSpin});
    m_remaining -= duration;
    m_arrived = needed <= duration * (1 + 1e-9);
    return m_arrived ? m_target : inASecond.poseAfter(duration / needed);
}

} // namespace hoophole
