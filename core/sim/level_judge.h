#pragma once

#include "core/sim/defs/level.h"
#include "core/sim/defs/tally.h"
#include "core/sim/holes/hole_game.h"

namespace hoophole {

/// Counts the props and the scores, and decides when a level is won or lost.
class LevelJudge {
public:
    /// A prop that the host has added, or with -1 one that it has taken away.
    void countProp(double mass, int sign = 1);
    /// A prop has been consumed or lost.
    void loseProp(double mass, bool toPlayer);
    void countScore() { ++m_scores; }

    /// Call after each step. The level is won once every goal is met, and lost at the time limit or when too few props
    /// are left. With no goal, it is won at the time limit unless a rival is ahead.
    void judge(const LevelRules& rules, double time, const HoleGame& holes);
    /// Takes back the outcome, as when the rules have changed.
    void reopen() { m_state.outcome = LevelOutcome::Playing; }

    [[nodiscard]] const LevelState& state() const { return m_state; }

private:
    Tally m_all;
    Tally m_eaten;  // By the player.
    Tally m_missed; // Consumed by rivals, or lost.
    int m_scores = 0;
    LevelState m_state;
};

} // namespace hoophole
