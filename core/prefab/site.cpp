#include "core/prefab/site.h"

#include "core/mesh/rounding.h"

namespace hoophole {
namespace {

constexpr double grain = 1e-6;

} // namespace

Points Plot::outline() const {
    Points corners;
    for (const Vec2& corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)}) {
        corners.push_back(plan(pose.toWorld(atHeight(corner * size / 2.0, 0))));
    }
    return corners;
}

bool Plot::holds(const Vec3& point) const {
    return glm::all(glm::lessThanEqual(glm::abs(plan(pose.toLocal(point))), size / 2.0));
}

Site Site::seenFrom(const Pose& pose) const {
    Site seen = *this;
    for (Plot& plot : seen.plots) {
        const Pose local = pose.inverse() * plot.pose;
        plot.pose = {rounded(local.position, grain),
                     orientationFromDegrees(rounded(degreesFromOrientation(local.orientation), grain))};
    }
    for (Points& area : seen.clearAreas) {
        for (Vec2& corner : area) {
            corner = rounded(plan(pose.toLocal(atHeight(corner, 0))), grain);
        }
    }
    return seen;
}

} // namespace hoophole
