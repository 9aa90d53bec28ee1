#pragma once

#include "core/mesh/rounding.h"
#include "core/sim/math/math.h"

namespace hoophole {

// A throw as (speed, angle, heading). The angle is in degrees above the horizontal, and the heading is in degrees from
// +Z toward +X.

inline Vec3 velocityFromPolar(const Vec3& polar) {
    return rounded(orientationFromDegrees({-polar.y, polar.z, 0}) * Vec3(0, 0, polar.x), 1e-6);
}

inline Vec3 polarFromVelocity(const Vec3& velocity) {
    return {glm::length(velocity), glm::degrees(std::atan2(velocity.y, glm::length(plan(velocity)))),
            glm::degrees(std::atan2(velocity.x, velocity.z))};
}

} // namespace hoophole
