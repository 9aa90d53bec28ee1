#pragma once

#include "core/sim/defs/body_def.h"

namespace hoophole {

class Archive;

/// Decides whether one ball scores in one hoop. It scores when it enters the ring from above and passes wholly under
/// it, and the net then lets it go or keeps it. One that comes up through the ring cannot score on its way back down.
class GoalJudge {
public:
    /// Takes the ball's latest short, nearly straight move, in the hoop's frame, which ended at `time`. Once a score
    /// is certain, returns the time at which the ball was through the ring.
    std::optional<double> observe(const Goal& goal, double ballRadius, const Vec3& from, const Vec3& to, double time);
    [[nodiscard]] bool isUndecided() const { return m_phase != Phase::Away; }
    /// Whether the ball was through the ring by this time, and its score is not certain yet.
    [[nodiscard]] bool isPendingSince(double time) const { return m_phase == Phase::Through && m_throughAt <= time; }

    void transfer(Archive& archive);

private:
    enum class Phase : std::uint8_t { Away, CameUp, Entered, Through };

    Phase m_phase = Phase::Away;
    double m_throughAt = 0;
};

} // namespace hoophole
