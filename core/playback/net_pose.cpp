#include "core/playback/net_pose.h"

namespace hoophole {

std::vector<Vec3> localKnotsOf(const ObjectState& object) {
    std::vector<Vec3> knots;
    knots.reserve(object.knots.size());
    for (const Vec3& knot : object.knots) {
        knots.push_back(object.pose.toLocal(knot));
    }
    return knots;
}

} // namespace hoophole
