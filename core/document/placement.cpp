#include "core/document/placement.h"

#include "core/mesh/rounding.h"

#include <algorithm>

namespace hoophole {
namespace {

constexpr double grain = 1e-9;

ParamValue tidy(ParamValue value) {
    if (auto* vector = std::get_if<Vec3>(&value)) {
        *vector = rounded(*vector, grain);
    } else if (auto* points = std::get_if<Points>(&value)) {
        std::ranges::for_each(*points, [](Vec2& point) { point = rounded(point, grain); });
    }
    return value;
}

/// Y is the outermost of the three turns, so a turn about it leaves the others as they were typed.
Vec3 turned(const Vec3& rotation, const Quat& turn) {
    const Vec3 degrees = rounded(degreesFromOrientation(turn), 1e-6);
    if (degrees == Vec3(0)) {
        return rotation;
    }
    if (Pose{.orientation = turn}.isLevel()) {
        return {rotation.x, rounded(std::remainder(rotation.y + degrees.y, 360), grain), rotation.z};
    }
    return rounded(degreesFromOrientation(turn * orientationFromDegrees(rotation)), 1e-6);
}

Result<> setPose(Scene& scene, ObjectId id, const Vec3& position, const Quat& turn) {
    return scene.set(id, "rotation", turned(scene.find(id)->rotation, turn)).and_then([&] {
        return scene.set(id, "position", tidy(position));
    });
}

} // namespace

bool isInside(const Scene& scene, ObjectId id, ObjectId holder) {
    const SceneObject* object = scene.find(id);
    while (object != nullptr && object->parent != holder) {
        object = scene.find(object->parent);
    }
    return object != nullptr;
}

ParamValue carried(const ParamValue& value, const Pose& frame) {
    ParamValue result = value;
    if (auto* direction = std::get_if<Vec3>(&result)) {
        *direction = frame.orientation * *direction;
    } else if (auto* points = std::get_if<Points>(&result)) {
        std::ranges::for_each(*points, [&](Vec2& point) { point = plan(frame.toWorld(atHeight(point, 0))); });
    }
    return result;
}

std::optional<ParamValues> withPathsCarried(const SceneObject& object, const Pose& frame) {
    std::optional<ParamValues> params;
    for (std::size_t row = 0; row < object.params.size(); ++row) {
        const auto* path = std::get_if<Points>(&object.params[row]);
        if (path != nullptr && !path->empty() && object.type->specs[row].isPlacement && frame != Pose()) {
            (params ? *params : params.emplace(object.params.values()))[row] = carried(*path, frame);
        }
    }
    return params;
}

Result<> placeAt(Scene& scene, ObjectId id, const Pose& pose) {
    const Pose local = scene.frameInside(scene.find(id)->parent).inverse() * pose;
    return setPose(scene, id, local.position, local.orientation * glm::conjugate(scene.find(id)->pose().orientation));
}

Result<> carry(Scene& scene, ObjectId id, const Pose& move) {
    const SceneObject& object = *scene.find(id);
    return setPose(scene, id, move.toWorld(object.position), move.orientation).and_then([&] {
        return tryEach(object.type->specs, [&](const ParamSpec& spec) {
            return spec.isPlacement ? scene.set(id, spec.key, tidy(carried(scene.value(id, spec), move))) : Result<>();
        });
    });
}

Result<> carryInWorld(Scene& scene, ObjectId id, const Pose& move) {
    const Pose frame = scene.frameInside(scene.find(id)->parent);
    return carry(scene, id, frame.inverse() * move * frame);
}

Result<> reparent(Scene& scene, ObjectId id, ObjectId parent) {
    if (scene.find(id)->parent == parent) {
        return {};
    }
    const Pose into = isInside(scene, id, parent) ? scene.frameInside(parent) : scene.worldPose(parent);
    const Pose move = into.inverse() * scene.frameInside(scene.find(id)->parent);
    return scene.setParent(id, parent).and_then([&] { return carry(scene, id, move); });
}

} // namespace hoophole
