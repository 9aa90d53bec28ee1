#include "core/stage/ground_finder.h"

namespace hoophole {

GroundFinder::GroundFinder(const Frame& frame) {
    for (const ObjectState& object : frame.sceneObjects()) {
        if (!object.prefab) {
            continue;
        }
        if (const std::optional<GroundDef>& ground = object.body().ground) {
            m_grounds.emplace_back(&object, Plot{object.pose * Pose{atHeight(ground->centre, 0)}, ground->size});
        }
    }
}

const ObjectState* GroundFinder::below(const Vec3& point) const {
    constexpr double slack = 0.01; // A ground this far above the point is still the one that it stands on.
    const ObjectState* found = nullptr;
    std::pair best(-infinity, 0.0);
    for (const auto& [ground, plot] : m_grounds) {
        const std::pair rank(plot.pose.position.y, -plot.area());
        if (rank > best && plot.pose.position.y < point.y + slack && plot.holds(point)) {
            best = rank;
            found = ground;
        }
    }
    return found;
}

} // namespace hoophole
