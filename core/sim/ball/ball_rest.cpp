#include "core/sim/ball/ball_rest.h"

namespace hoophole {
namespace {

/// A ball rests once it has stayed this near one place for this long, and its surface turns no faster than this.
constexpr double widestDrift = 0.001;
constexpr double stillTime = 0.5;
constexpr double fastestTurn = 0.1;
constexpr double rounding = 1e-9;

} // namespace

void BallRest::observe(const Ball& ball, bool isSupported, double duration) {
    const double drift = glm::distance(ball.pose.position, m_place);
    const bool wasSettled = hasSettled();
    m_stillFor += duration;
    if (m_stillFor <= stillTime / 2 + duration) {
        m_earlyDrift = drift;
    }
    // One that is beginning to roll off a rim has drifted at least four times as far, and one that creeps twice.
    const bool gathersSpeed = !wasSettled && hasSettled() && drift > 3 * m_earlyDrift + rounding;
    if (!isSupported || drift > widestDrift || gathersSpeed ||
        glm::length(ball.spin) * ball.body.radius > fastestTurn) {
        *this = {};
        m_place = ball.pose.position;
    }
}

bool BallRest::hasSettled() const {
    return m_stillFor >= stillTime;
}

} // namespace hoophole
