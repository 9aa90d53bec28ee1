#include "core/sim/props/thin_surfaces.h"

#include <algorithm>

namespace hoophole {

void keepAboveGround(const Motion& before, Prop& prop, const GroundState& groundState, const CollisionFilter& filter) {
    const Vec3& centre = prop.motion.pose.position;
    for (const Ground& ground : groundState.grounds) {
        if (before.pose.position.y >= ground.height && centre.y < ground.height && ground.isSolid(plan(centre)) &&
            filter.meetsScenery(prop.id, ground.id)) {
            Motion lifted = prop.motion;
            lifted.pose.position.y = ground.height;
            lifted.velocity.y = std::max(lifted.velocity.y, 0.0);
            prop.setMotion(lifted);
        }
    }
}

void keepFromCrossingMeshes(const Motion& before, Prop& prop, const SceneryColliders& scenery,
                            const CollisionFilter& filter) {
    const double room = prop.kind->core / 2; // It is 0 for a ring or a table, whose centre may pass through anything.
    if (!scenery.hasMeshes() || room == 0) {
        return;
    }
    const Vec3& from = before.pose.position;
    const Bounds path = Bounds::of(std::array{from, prop.motion.pose.position}).grown(room);
    scenery.forEachIn(path, [&](const SceneryColliders::Piece& piece) {
        const PlacedConvex& triangle = piece.placed;
        if (!triangle.convex->isTriangle() || !piece.motion->isStill() || !filter.meetsScenery(prop.id, piece.owner)) {
            return;
        }
        const Vec3 normal =
            triangle.axes * Vec3(triangle.convex->sideFacing((from - triangle.centre) * triangle.axes).normal);
        const double was = glm::dot(from - triangle.centre, normal);
        const double now = glm::dot(prop.motion.pose.position - triangle.centre, normal);
        const double least = std::min(was, room);
        const Vec3 met =
            glm::mix(from, prop.motion.pose.position, (was - least) / std::max(was - now, 1e-12)) - normal * least;
        if (now < least &&
            proximityTo(triangle.convex->polytope, (met - triangle.centre) * triangle.axes).distance < 1e-3) {
            Motion held = prop.motion;
            held.pose.position += normal * (least - now);
            held.velocity -= normal * std::min(0.0, glm::dot(held.velocity, normal));
            prop.setMotion(held);
        }
    });
}

} // namespace hoophole
