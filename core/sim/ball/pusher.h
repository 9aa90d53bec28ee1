#pragma once

#include "core/sim/ball/ball.h"
#include "core/sim/defs/pusher_def.h"
#include "core/sim/math/motion.h"

namespace hoophole {

class Archive;

/// In kg. Nothing slows a ball that is this heavy.
constexpr double immovableMass = 1e7;

/// Steers the ball that stands in for one of the host's own bodies, or that the host holds. The two part a little in
/// each step, since the host applies the net's impulse all at once. Putting the ball back would bury it in the cords,
/// so it catches up instead.
class Pusher {
public:
    Pusher() = default;
    Pusher(const PusherDef& def, const Motion& motion) : m_def(def), m_motion(motion) {}

    [[nodiscard]] Ball standIn(ObjectId id) const;
    /// Where the body is as the next step begins. Until the next call it keeps these velocities.
    void place(const Motion& motion) { m_motion = motion; }
    [[nodiscard]] const PusherDef& def() const { return m_def; }
    [[nodiscard]] const Motion& placed() const { return m_motion; }
    /// Sets the stand-in's motion, and clears the impulse. Returns true if it was too far off, and has jumped.
    bool beginStep(Ball& ball, double stepTime);

    [[nodiscard]] bool falls() const { return m_def.mass > 0; }
    /// It scores, and stops at a rim: the host has yet to bounce it there, and the net must not catch it first.
    [[nodiscard]] bool actsAsBall() const { return falls() && m_def.length == 0; }

    Impulse impulse; ///< From nets, in the last step.

    void transfer(Archive& archive);

private:
    PusherDef m_def;
    Motion m_motion;
};

} // namespace hoophole
