#include "editor/app/gizmo_edits.h"

#include "core/geometry/rounding.h"

#include <algorithm>

namespace hoophole {
namespace {

/// Without the dust that arithmetic leaves in the last digits.
Vec3 tidy(const Vec3& vector) {
    return rounded(vector, 1e-9);
}

Vec3 turned(const Vec3& rotation, const GizmoChange& change) {
    if (change.axis == up) { // Y is the outermost of the three turns, so the others stay as they were typed.
        return {rotation.x, std::remainder(rotation.y + change.degrees, 360), rotation.z};
    }
    const Quat turn = glm::angleAxis(glm::radians(change.degrees), change.axis);
    return rounded(degreesFromOrientation(turn * orientationFromDegrees(rotation)), 0.001);
}

std::vector<Gizmo::Size> sizesOf(const ObjectState& object, const Scene& scene) {
    std::vector<Gizmo::Size> sizes;
    const SceneObject& source = *scene.find(object.id);
    for (const auto& [key, direction] : source.type->handles) {
        const double size = std::get<double>(source.params[findParam(source.type->specs, key).value()]);
        sizes.push_back(
            {key, size, object.pose.toWorld(direction * size * object.scale()), object.pose.orientation * direction});
    }
    return sizes;
}

} // namespace

std::optional<Gizmo> gizmoFor(std::span<const ObjectId> selected, const Scene& scene, const Frame& frame) {
    Gizmo gizmo;
    Bounds origins;
    for (const ObjectId id : selected) {
        if (const ObjectState* object = frame.find(id)) {
            origins.include(object->pose.position);
            gizmo.staysLevel = gizmo.staysLevel || scene.find(id)->type->staysLevel;
            gizmo.sizes = selected.size() == 1 ? sizesOf(*object, scene) : gizmo.sizes;
        }
    }
    gizmo.centre = origins.centre();
    return origins.empty() ? std::nullopt : std::optional(gizmo);
}

GizmoDrag::GizmoDrag(std::span<const ObjectId> selected, const Scene& scene, const Frame& frame) {
    if (const std::optional<Gizmo> gizmo = gizmoFor(selected, scene, frame)) {
        m_centre = gizmo->centre;
    }
    for (const ObjectId id : selected) {
        if (const ObjectState* object = frame.find(id)) {
            m_held.push_back({id, object->pose.position, scene.find(id)->rotation});
        }
    }
}

Result<> GizmoDrag::apply(const GizmoChange& change, Scene& scene) const {
    Result<> done;
    for (const Held& held : m_held) {
        if (!done || scene.find(held.id) == nullptr) { // A shortcut can delete it in mid-drag.
            continue;
        }
        if (change.key != nullptr) {
            done = scene.spec(held.id, change.key).and_then([&](const ParamSpec* spec) {
                return scene.set(held.id, change.key, std::clamp(change.value, spec->range.min, spec->range.max));
            });
            continue;
        }
        const Quat turn = glm::angleAxis(glm::radians(change.degrees), change.axis);
        const Vec3 position = m_centre + turn * (held.position - m_centre) + change.shift;
        done = scene.set(held.id, "position", tidy(position)).and_then([&] {
            return scene.set(held.id, "rotation",
                             change.degrees != 0 ? tidy(turned(held.rotation, change)) : held.rotation);
        });
    }
    return done;
}

} // namespace hoophole
