#include "core/sim/ball/goal_judge.h"

namespace hoophole {
namespace {

/// A ball that has been under the ring this long is held by the net, which counts as a score.
constexpr double heldAfter = 0.5;

} // namespace

std::optional<double> GoalJudge::observe(const Goal& goal, double ballRadius, const Vec3& from, const Vec3& to,
                                         double time) {
    const auto inRing = [&](const Vec3& point) { return glm::dot(plan(point), plan(point)) < squared(goal.radius); };
    if ((from.y >= 0) != (to.y >= 0) && inRing(glm::mix(from, to, from.y / (from.y - to.y)))) {
        if (to.y < 0) {
            m_phase = m_phase == Phase::CameUp ? Phase::Away : Phase::Entered;
        } else {
            m_phase = m_phase == Phase::Away ? Phase::CameUp : Phase::Away;
        }
    } else if (m_phase != Phase::Through && to.y >= 0 && !inRing(to)) {
        m_phase = Phase::Away;
    }

    if (m_phase == Phase::Entered && to.y < -(ballRadius + goal.barRadius)) {
        m_phase = Phase::Through;
        m_throughAt = time;
    }
    // The net can sling a fast, flat shot round and up outside the ring.
    if (m_phase == Phase::Through && (to.y < -goal.depth || to.y >= 0 || time - m_throughAt > heldAfter)) {
        m_phase = Phase::Away;
        return m_throughAt;
    }
    return std::nullopt;
}

} // namespace hoophole
