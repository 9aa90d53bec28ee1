#include "exporters/pivot.h"

#include "core/stage/solid_bounds.h"

namespace hoophole {
namespace {

/// A corner this near the floor stands on it.
constexpr double footTolerance = 0.005;

std::vector<Vec3> supportCornersOf(const ObjectState& hoop) {
    std::vector<Vec3> corners;
    for (const Collider& collider : hoop.body().colliders) {
        for (const Vec3& corner : collider.role == Role::Support ? cornersOf(collider.shape) : std::vector<Vec3>()) {
            corners.push_back((hoop.pose * collider.pose).toWorld(corner));
        }
    }
    return corners;
}

Vec3 footOf(const ObjectState& hoop, const GroundFinder& grounds) {
    const auto floorUnder = [&](const Vec3& point) {
        const ObjectState* ground = grounds.below(atHeight(plan(point), hoop.pose.position.y));
        return atHeight(plan(point), ground != nullptr ? ground->pose.position.y : 0);
    };
    Bounds foot;
    for (const Vec3& corner : supportCornersOf(hoop)) {
        if (corner.y < floorUnder(corner).y + footTolerance) {
            foot.include(corner);
        }
    }
    return floorUnder(foot.empty() ? hoop.pose.position : foot.centre());
}

} // namespace

std::optional<Vec3> floorPointOf(const ObjectState& object, const GroundFinder& grounds) {
    if (object.body().isDynamic()) {
        return atHeight(plan(object.pose.position), solidBoundsOf(object).min.y);
    }
    return object.body().goal ? std::optional(footOf(object, grounds)) : std::nullopt;
}

} // namespace hoophole
