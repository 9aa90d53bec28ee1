#pragma once

#include "core/physics/props/prop.h"

// The caps on what a moving hole gives a body, in m/s. Uncapped, a fast edge would throw things metres into the air.
namespace hoophole {

/// Sideways, to a body whose centre is above the ground. A faster hole passes under it.
constexpr double fastestShove = 4.5;
constexpr double fastestLift = 2;
/// By spin, at the body's furthest point.
constexpr double fastestWhirl = 3;

/// Caps the lift and the spin that one step gave a body. `reach` is from its centre to its furthest point.
inline void limitKick(const Motion& before, Motion& after, double reach) {
    after.velocity.y = glm::min(after.velocity.y, glm::max(before.velocity.y, fastestLift));
    after.spin = capped(after.spin, glm::max(glm::length(before.spin), fastestWhirl / reach));
}

} // namespace hoophole
