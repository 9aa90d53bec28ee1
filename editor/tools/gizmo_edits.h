#pragma once

#include "core/document/scene.h"
#include "core/stage/frame.h"
#include "viewport/interaction/gizmo.h"

namespace hoophole {

/// For those of the objects that are in the frame, where they are in it. None is inside another. One alone also gets
/// its sizes.
std::optional<Gizmo> gizmoFor(std::span<const ObjectId> ids, const Scene& scene, const Frame& frame);

/// One drag of that gizmo.
class GizmoDrag {
public:
    /// `shown` is the frame that the user sees. With `holdsShown`, the drag takes a moving object from where it has got
    /// to, and otherwise it moves its start.
    GizmoDrag(std::span<const ObjectId> ids, Scene scene, const Frame& start, const Frame& shown, bool holdsShown);

    /// Makes `scene` the scene as it was when the drag began, with this change.
    Result<> apply(const GizmoChange& change, Scene& scene) const;

    [[nodiscard]] const std::vector<ObjectId>& ids() const { return m_ids; }

private:
    std::vector<ObjectId> m_ids;
    Scene m_scene;
    Frame m_start; // Without the members.
    Vec3 m_centre{0};
};

} // namespace hoophole
