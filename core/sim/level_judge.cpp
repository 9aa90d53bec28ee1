#include "core/sim/level_judge.h"

#include "core/sim/ball/ball_world.h"

namespace hoophole {
namespace {

/// Sums of masses and of steps are rounded.
constexpr double slack = 1e-9;

} // namespace

void LevelJudge::countProp(double mass, int sign) {
    m_all.count += sign;
    m_all.mass += sign * mass;
}

void LevelJudge::loseProp(double mass, bool toPlayer) {
    Tally& tally = toPlayer ? m_eaten : m_missed;
    ++tally.count;
    tally.mass += mass;
}

void LevelJudge::countScore(const LevelRules& rules, double time) {
    ++m_scores;
    m_scoresInTime += rules.timeLimit == 0 || time <= rules.timeLimit + slack ? 1 : 0;
}

void LevelJudge::judge(const LevelRules& rules, double time, const HoleGame& holes, const BallWorld& balls) {
    if (m_state.outcome != LevelOutcome::Playing) {
        return;
    }
    const auto shareOf = [&](const Tally& part) {
        if (m_all.count == 0) {
            return 0.0;
        }
        return rules.shareByCount ? 1.0 * part.count / m_all.count : glm::min(part.mass / m_all.mass, 1.0);
    };
    m_state.scores = m_scoresInTime;
    if (!m_timeIsUp) {
        m_state.time = time;
        m_state.shareEaten = shareOf(m_eaten);
        m_timeIsUp = rules.timeLimit > 0 && time + slack >= rules.timeLimit;
    }
    const auto winsWith = [&](int scores) {
        return rules.hasGoal() && m_state.shareEaten + slack >= rules.goalShare && scores >= rules.goalScores;
    };
    if (winsWith(m_state.scores)) {
        m_state.outcome = LevelOutcome::Won;
    } else if (m_timeIsUp) {
        if (!winsWith(m_state.scores + balls.scoresPendingSince(rules.timeLimit + slack))) {
            m_state.outcome = rules.hasGoal() || holes.isRivalAhead() ? LevelOutcome::Lost : LevelOutcome::Won;
        }
    } else if (1 - shareOf(m_missed) + slack < rules.goalShare) {
        m_state.outcome = LevelOutcome::Lost;
    }
}

} // namespace hoophole
