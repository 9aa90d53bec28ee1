#include "core/generators/court/far_hoop.h"

#include "core/document/placement.h"
#include "core/generators/court/court.h"
#include "core/generators/hoop/hoop.h"

#include <algorithm>

namespace hoophole {
namespace {

/// A hoop this near to a basket's place, seen from above, is that basket.
constexpr double basketReach = 0.6;

const SceneObject* hoopOver(const Scene& scene, const Vec3& point) {
    const auto found = std::ranges::find_if(scene.objects(), [&](const SceneObject& object) {
        return object.type == &hoopType() &&
               glm::length(plan(scene.worldPose(object.id).position - point)) < basketReach;
    });
    return found != scene.objects().end() ? &*found : nullptr;
}

/// A linked copy of the hoop beside it in the hierarchy, turned half round the middle of the court.
Result<> addFacingCopy(Scene& scene, ObjectId hoop, const Vec3& middle) {
    const Pose halfTurn = Pose{middle, orientationFromDegrees({0, 180, 0})} * Pose{-middle};
    return scene.addCopyIn(scene.find(hoop)->parent, *scene.find(hoop)).and_then([&](ObjectId copy) {
        return scene.link(copy, hoop).and_then([&] { return carryInWorld(scene, copy, halfTurn); });
    });
}

} // namespace

Result<> keepFarHoops(const Scene& before, Scene& after) {
    for (const SceneObject& old : before.objects()) {
        const SceneObject* court = old.type == &courtType() ? after.find(old.id) : nullptr;
        if (court == nullptr || court->type != old.type || court->params == old.params) {
            continue;
        }
        const std::optional<double> was = farBasketOf(old.params);
        const std::optional<double> is = farBasketOf(court->params);
        const Pose pose = after.worldPose(court->id);
        const SceneObject* home = hoopOver(after, pose.position);
        if (home == nullptr || was.has_value() == is.has_value()) {
            continue;
        }
        const Vec3 middle = pose.toWorld({0, 0, (was.value_or(0) + is.value_or(0)) / 2});
        const Vec3 from = after.worldPose(home->id).position;
        const Vec3 facing = atHeight(2.0 * plan(middle) - plan(from), from.y);
        const SceneObject* away = hoopOver(after, facing);
        if (is && away == nullptr) {
            if (Result<> added = addFacingCopy(after, home->id, middle); !added) {
                return added;
            }
        } else if (was && away != nullptr && away->params == home->params && after.childrenOf(away->id).empty() &&
                   glm::distance(after.worldPose(away->id).position, facing) < 1e-6) {
            after.remove(away->id);
        }
    }
    return {};
}

} // namespace hoophole
