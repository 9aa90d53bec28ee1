#pragma once

#include "core/scene/scene.h"
#include "viewport/interaction/gizmo.h"

namespace hoophole {

/// For those of the selected objects that are in the frame, where they are in it. One alone also gets its sizes.
std::optional<Gizmo> gizmoFor(std::span<const ObjectId> selected, const Scene& scene, const Frame& frame);

/// One drag of that gizmo. It holds each object as it was shown when the drag began, so during play it takes a moving
/// one from where it has got to.
class GizmoDrag {
public:
    GizmoDrag(std::span<const ObjectId> selected, const Scene& scene, const Frame& frame);

    Result<> apply(const GizmoChange& change, Scene& scene) const;

private:
    struct Held {
        ObjectId id;
        Vec3 position;
        Vec3 rotation;
    };

    std::vector<Held> m_held;
    Vec3 m_centre{0};
};

} // namespace hoophole
