#include "core/sim/net/cord_contact.h"

#include <algorithm>

namespace hoophole {

std::pair<double, Proximity> nearestApproach(const Shape& shape, const Vec3& from, const Vec3& to) {
    constexpr int bisections = 10;
    const auto at = [&](double share) { return std::pair(share, proximityTo(shape, glm::mix(from, to, share))); };
    auto before = at(0);
    auto after = at(1);
    const auto descends = [&](const auto& sample) { return glm::dot(sample.second.normal, to - from) < 0; };
    if (descends(before) && !descends(after)) {
        for (int step = 0; step < bisections; ++step) {
            const auto middle = at((before.first + after.first) / 2);
            (descends(middle) ? before : after) = middle;
        }
        // On a sharp edge the two sides' normals differ, and the way out is square to the cord.
        const double slopeBefore = glm::dot(before.second.normal, to - from);
        const double slopeAfter = glm::dot(after.second.normal, to - from);
        before.second.normal = after.second.normal =
            directionOr(before.second.normal * slopeAfter - after.second.normal * slopeBefore, before.second.normal);
    }
    return before.second.distance < after.second.distance ? before : after;
}

Vec3 pushCord(NetSolver& solver, const NetDef::Link& cord, std::span<const double> mobilities, double along,
              const Vec3& shift) {
    const auto [a, b] = cord;
    const double leverA = mobilities[a] * (1 - along);
    const double leverB = mobilities[b] * along;
    const double weight = std::max(leverA * (1 - along) + leverB * along,
                                   std::max({mobilities[a], mobilities[b], 1e-12}) * leastContactWeight);
    const Vec3 push = shift / weight;
    solver.setPosition(a, solver.position(a) + push * leverA);
    solver.setPosition(b, solver.position(b) + push * leverB);
    return push * ((leverA > 0 ? 1 - along : 0) + (leverB > 0 ? along : 0));
}

} // namespace hoophole
