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
    m_scoresInTime += rules.timeLimit == 0 || time + m_clockAhead <= rules.timeLimit + slack ? 1 : 0;
}

bool LevelJudge::setProgress(const LevelState& progress, double time) {
    constexpr int parts = 1000000;
    const double share = progress.shareEaten;
    const Tally left{m_all.count - m_eaten.count - m_missed.count, m_all.mass - m_eaten.mass - m_missed.mass};
    if (left.count == 0) { // Rivals have had whatever the player has not.
        m_all = {share > 0 ? parts : 0, share > 0 ? 1.0 : 0.0};
        m_eaten = {static_cast<int>(std::lround(share * parts)), share};
        m_missed = {m_all.count - m_eaten.count, m_all.mass - share};
    } else if (share <= 1 - 1.0 * left.count / 1e9) {
        const double ratio = share / (1 - share);
        m_eaten = {static_cast<int>(std::lround(left.count * ratio)), left.mass * ratio};
        m_missed = {};
        m_all = {left.count + m_eaten.count, left.mass + m_eaten.mass};
    } else {
        return false;
    }
    m_clockAhead = progress.time - time;
    m_scores = progress.scores;
    m_state = progress;
    reopen();
    return true;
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
        m_state.time = time + m_clockAhead;
        m_state.shareEaten = shareOf(m_eaten);
        m_timeIsUp = rules.timeLimit > 0 && m_state.time + slack >= rules.timeLimit;
    }
    const auto winsWith = [&](int scores) {
        return rules.hasGoal() && m_state.shareEaten + slack >= rules.goalShare && scores >= rules.goalScores;
    };
    if (winsWith(m_state.scores)) {
        m_state.outcome = LevelOutcome::Won;
    } else if (m_timeIsUp) {
        if (!winsWith(m_state.scores + balls.scoresPendingSince(rules.timeLimit - m_clockAhead + slack))) {
            m_state.outcome = rules.hasGoal() || holes.isRivalAhead() ? LevelOutcome::Lost : LevelOutcome::Won;
        }
    } else if (1 - shareOf(m_missed) + slack < rules.goalShare) {
        m_state.outcome = LevelOutcome::Lost;
    }
}

} // namespace hoophole
