#include "core/stage/solid_bounds.h"

namespace hoophole {

Bounds solidBoundsOf(const ObjectState& object) {
    const BodyDef& body = object.body();
    if (body.ball) {
        return Bounds::around(object.pose.position, body.ball->radius);
    }
    if (body.hole) {
        const Vec3 reach(object.holeRadius, 0, object.holeRadius);
        return {object.pose.position - reach, object.pose.position + reach};
    }
    if (body.ground) {
        return BodyDef{.ground = body.ground}.sceneryBounds().placed(object.pose);
    }
    if (body.prop && !object.pose.isLevel()) {
        Bounds bounds;
        for (const Vec3& corner : cornersOf(body.prop->shape)) {
            bounds.include(object.pose.toWorld(corner));
        }
        return bounds;
    }
    const Bounds own = object.prefab->bounds();
    return own.empty() ? own : own.placed(object.pose);
}

} // namespace hoophole
