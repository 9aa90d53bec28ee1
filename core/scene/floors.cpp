#include "core/scene/floors.h"

namespace hoophole {

Floors::Floors(const Frame& frame) {
    for (const ObjectState& object : frame.sceneObjects()) {
        if (object.model->floor) {
            m_floors.push_back(&object);
        }
    }
}

const ObjectState* Floors::below(const Vec3& point) const {
    constexpr double slack = 0.01; // A floor this far above the point is still the one that it stands on.
    const ObjectState* found = nullptr;
    std::pair best(-infinity, 0.0);
    for (const ObjectState* ground : m_floors) {
        const Floor floor = ground->model->floor.value_or(Floor{});
        const Vec3 local = ground->pose.toLocal(point);
        const std::pair rank(ground->pose.position.y, -floor.area());
        if (glm::all(glm::lessThanEqual(glm::abs(plan(local) - floor.centre), floor.size / 2.0)) && local.y > -slack &&
            rank > best) {
            best = rank;
            found = ground;
        }
    }
    return found;
}

} // namespace hoophole
