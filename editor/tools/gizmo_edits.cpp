#include "editor/tools/gizmo_edits.h"

#include "core/document/placement.h"
#include "core/editing/sizing.h"

#include <algorithm>

namespace hoophole {
namespace {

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

std::optional<Gizmo> gizmoFor(std::span<const ObjectId> ids, const Scene& scene, const Frame& frame) {
    Gizmo gizmo;
    Bounds origins;
    const std::vector<ObjectId> all = scene.withDescendants(ids);
    for (const ObjectId id : ids) {
        if (const ObjectState* object = frame.find(id)) {
            origins.include(object->pose.position);
            gizmo.sizes = ids.size() == 1 ? sizesOf(*object, scene) : gizmo.sizes;
            const std::vector<ScaledLength>& lengths = scene.find(id)->type->lengths;
            const bool hasAxes = std::ranges::any_of(lengths, [&](const ScaledLength& length) {
                return length.axis != ScaledLength::everyAxis ||
                       scene.spec(id, length.key).value()->kind() == ParamKind::Vector;
            });
            gizmo.scaleAxes = all.size() == 1 && hasAxes ? std::optional(object->pose.orientation) : std::nullopt;
        }
    }
    gizmo.staysLevel = std::ranges::any_of(all, [&](ObjectId id) { return scene.find(id)->type->staysLevel; });
    gizmo.centre = origins.centre();
    return origins.empty() ? std::nullopt : std::optional(gizmo);
}

GizmoDrag::GizmoDrag(std::span<const ObjectId> ids, Scene scene, const Frame& start, const Frame& shown,
                     bool holdsShown)
    : m_scene(std::move(scene)) {
    std::ranges::copy_if(ids, std::back_inserter(m_ids), [&](ObjectId id) { return shown.find(id) != nullptr; });
    if (const std::optional<Gizmo> gizmo = gizmoFor(m_ids, m_scene, holdsShown ? shown : start)) {
        m_centre = gizmo->centre;
    }
    m_start.objects.assign(start.sceneObjects().begin(), start.sceneObjects().end());
    for (const ObjectId id : holdsShown ? std::span(m_ids) : std::span<ObjectId>()) {
        if (const Vec3& position = shown.find(id)->pose.position; position != start.find(id)->pose.position) {
            std::ignore = placeAt(m_scene, id, {position, start.find(id)->pose.orientation}); // Out of range, it stays.
        }
    }
}

Result<> GizmoDrag::apply(const GizmoChange& change, Scene& scene) const {
    scene = m_scene;
    if (change.factors != Vec3(1)) {
        return scale(scene, m_scene, m_start, m_ids, change.factors, m_centre);
    }
    const Quat turn = glm::angleAxis(glm::radians(change.degrees), change.axis);
    const Pose move = Pose{m_centre + change.shift, turn} * Pose{-m_centre};
    return tryEach(m_ids, [&](ObjectId id) {
        if (change.key == nullptr) {
            return carryInWorld(scene, id, move);
        }
        return scene.spec(id, change.key).and_then([&](const ParamSpec* spec) {
            return scene.set(id, change.key, std::clamp(change.value, spec->range.min, spec->range.max));
        });
    });
}

} // namespace hoophole
