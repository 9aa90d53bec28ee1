#include "core/stage/ground_finder.h"

#include "core/sim/math/required.h"

namespace hoophole {

GroundFinder::GroundFinder(const Frame& frame) {
    for (const ObjectState& object : frame.sceneObjects()) {
        if (object.body().ground) {
            m_grounds.push_back(&object);
        }
    }
}

const ObjectState* GroundFinder::below(const Vec3& point) const {
    constexpr double slack = 0.01; // A ground this far above the point is still the one that it stands on.
    const ObjectState* found = nullptr;
    std::pair best(-infinity, 0.0);
    for (const ObjectState* ground : m_grounds) {
        const GroundDef& def = required(ground->body().ground);
        const Vec3 local = ground->pose.toLocal(point);
        const std::pair rank(ground->pose.position.y, -def.area());
        if (glm::all(glm::lessThanEqual(glm::abs(plan(local) - def.centre), def.size / 2.0)) && local.y > -slack &&
            rank > best) {
            best = rank;
            found = ground;
        }
    }
    return found;
}

} // namespace hoophole
