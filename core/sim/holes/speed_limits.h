#pragma once

#include "core/sim/math/motion.h"

// The caps on what a moving hole gives a body, in m/s. Uncapped, a fast edge would throw things metres into the air.
namespace hoophole {

/// Horizontal, for a body whose centre is above the ground. A faster hole passes under it.
constexpr double fastestShove = 4.5;
constexpr double fastestLift = 2;
/// Due to spin, at the point of the body that is furthest from its centre.
constexpr double fastestWhirl = 3;

/// Caps what one step gave a body. `reach` is from its centre to its furthest point.
inline void limitKick(const Motion& before, Motion& after, double reach, bool inHole) {
    if (!inHole) {
        const double fastest = glm::max(glm::length(plan(before.velocity)), fastestShove);
        after.velocity = atHeight(capped(plan(after.velocity), fastest), after.velocity.y);
    }
    after.velocity.y = glm::min(after.velocity.y, glm::max(before.velocity.y, fastestLift));
    after.spin = capped(after.spin, glm::max(glm::length(before.spin), fastestWhirl / reach));
}

} // namespace hoophole
