#pragma once

#include "core/sim/ball/ball.h"

namespace hoophole {

class Archive;

/// Decides when a ball has come to rest. It goes by position, since balls in a pile never quite stop trading bounces.
class BallRest {
public:
    /// After each step that the ball was awake for.
    void observe(const Ball& ball, bool isSupported, double duration);
    [[nodiscard]] bool hasSettled() const;

    void transfer(Archive& archive);

private:
    Vec3 m_place{infinity};
    double m_stillFor = 0;
    double m_earlyDrift = 0; // Half way through the wait.
};

} // namespace hoophole
