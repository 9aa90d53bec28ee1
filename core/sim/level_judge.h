#pragma once

#include "core/sim/defs/level.h"
#include "core/sim/defs/tally.h"
#include "core/sim/holes/hole_game.h"

namespace hoophole {

class Archive;

class BallWorld;

/// Counts the props and the scores, and decides when a level is won or lost.
class LevelJudge {
public:
    /// A prop that the host has added, or with -1 one that it has taken away.
    void countProp(double mass, int sign = 1);
    /// A prop has been consumed or lost.
    void loseProp(double mass, bool toPlayer);
    /// A score whose ball was through the ring at this time. It does not count if that is after the time limit.
    void countScore(const LevelRules& rules, double time);

    /// Call after each step. The level is won once every goal is met, and lost at the time limit or when too few props
    /// are left. With no goal, it is won at the time limit unless a rival is ahead. The clock stops at the limit, and
    /// the verdict then waits for any ball that was through a ring by then, if its score could win.
    void judge(const LevelRules& rules, double time, const HoleGame& holes, const BallWorld& balls);
    /// Takes back the outcome, as when the rules have changed.
    void reopen() {
        m_state.outcome = LevelOutcome::Playing;
        m_scoresInTime = m_scores;
        m_timeIsUp = false;
    }

    /// Takes back the outcome, and makes the props that are left the share that has not been eaten. The level's clock
    /// shows `progress.time` at the world's `time`. Returns false, and changes nothing, if props are left and no share
    /// is.
    bool setProgress(const LevelState& progress, double time);

    [[nodiscard]] const LevelState& state() const { return m_state; }

    void transfer(Archive& archive);

private:
    Tally m_all;
    Tally m_eaten;           // By the player.
    Tally m_missed;          // Consumed by rivals, or lost.
    double m_clockAhead = 0; // Of the world's.
    int m_scores = 0;
    int m_scoresInTime = 0;
    bool m_timeIsUp = false;
    LevelState m_state;
};

} // namespace hoophole
