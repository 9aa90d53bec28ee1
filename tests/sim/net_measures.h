#pragma once

#include "core/sim/net/net.h"

namespace hoophole::test {

/// The greatest fraction by which a cord is longer than its rest length.
inline double worstStretch(const NetDef& def, std::span<const Vec3> knots) {
    double worst = 0;
    for (const NetDef::Link& cord : def.cords) {
        const double stretch = glm::distance(knots[cord.a], knots[cord.b]) / def.restLength(cord) - 1;
        worst = std::isnan(stretch) ? infinity : std::max(worst, stretch);
    }
    return worst;
}

inline double furthestApart(std::span<const Vec3> first, std::span<const Vec3> second, const Vec3& shift = Vec3(0)) {
    double furthest = 0;
    for (std::size_t knot = 0; knot < first.size(); ++knot) {
        const double distance = glm::distance(first[knot] + shift, second[knot]);
        furthest = std::isfinite(distance) ? std::max(furthest, distance) : infinity;
    }
    return furthest;
}

/// A whole step with no ball near.
inline void stepAlone(Net& net, double stepTime, double gravity, double airDensity = 0) {
    if (net.beginStep(stepTime, {up * -gravity, airDensity}, {})) {
        for (double remaining = stepTime; remaining > 1e-12;) {
            const double duration = net.chooseSubstep(remaining, {});
            net.substep(duration, {});
            remaining -= duration;
        }
    }
}

} // namespace hoophole::test
