#include "core/sim/net/net_material.h"

#include <algorithm>
#include <numeric>

namespace hoophole {
namespace {

/// Stands in for a spring with no stiffness, so that single precision does not overflow.
constexpr double softest = 1e6;

} // namespace

NetMaterial::NetMaterial(const NetDef& def)
    : meanKnotMass(def.mass / static_cast<double>(def.knots.size())), drags(def.knots.size()) {
    const double meanWeight =
        std::accumulate(def.knotWeights.begin(), def.knotWeights.end(), 0.0) / static_cast<double>(def.knots.size());
    for (std::size_t knot = 0; knot < def.knots.size(); ++knot) {
        const double mobility = def.knotWeights.empty() ? 1 : meanWeight / def.knotWeights[knot];
        mobilities.push_back(def.pinned[knot] ? 0 : mobility);
    }
    const auto softnessOf = [&](const NetDef::Link& link, double compliance) {
        const double mobility = mobilities[link.a] + mobilities[link.b];
        return mobility > 0 ? std::min(compliance * meanKnotMass / mobility, softest) : 0;
    };
    for (const NetDef::Link& cord : def.cords) {
        const double length = def.restLength(cord);
        cordSoftnesses.push_back(softnessOf(cord, def.cordCompliance * length));
        const double halfArea = length * def.cordRadius;
        for (const std::size_t knot : {cord.a, cord.b}) {
            drags[knot] += def.dragCoefficient * halfArea / 2 * mobilities[knot] / meanKnotMass;
        }
    }
    for (const NetDef::Link& spring : def.springs) {
        springSoftnesses.push_back(softnessOf(spring, def.springStiffness > 0 ? 1 / def.springStiffness : infinity));
    }
}

} // namespace hoophole
