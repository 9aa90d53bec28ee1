#include "core/sim/props/scenery_colliders.h"

namespace hoophole {

void SceneryColliders::put(ObjectId id, const SceneryObject& object) {
    remove(id);
    if (object.body->colliders.empty()) {
        return;
    }
    Object& added = m_objects[id] = {.body = object.body, .motion = object.motion};
    for (const Collider& collider : object.body->colliders) {
        added.convexes.push_back(convexesOf(collider.shape));
    }
    place(id, added);
}

void SceneryColliders::remove(ObjectId id) {
    ++m_revision;
    m_objects.erase(id);
    m_moving.erase(id);
    m_tree.remove(id);
}

std::span<const SceneryColliders::Piece> SceneryColliders::move(ObjectId id, const Motion& motion, double duration) {
    const auto found = m_objects.find(id);
    if (found == m_objects.end()) {
        return {};
    }
    Object& object = found->second;
    object.motion = motion;
    object.sweptTime = duration;
    place(id, object);
    return object.pieces;
}

void SceneryColliders::advance(double duration) {
    for (const ObjectId id : m_moving) {
        Object& object = m_objects.at(id);
        object.motion.pose = object.motion.poseAfter(duration);
        place(id, object);
    }
}

void SceneryColliders::place(ObjectId id, Object& object) {
    ++m_revision;
    object.pieces.clear();
    Bounds all;
    for (std::size_t index = 0; index < object.convexes.size(); ++index) {
        const Collider& collider = object.body->colliders[index];
        const Pose now = object.motion.pose * collider.pose;
        const Pose next = object.motion.poseAfter(object.sweptTime) * collider.pose;
        for (const Convex& convex : object.convexes[index]) {
            const PlacedConvex placed(convex, now.position, glm::mat3_cast(now.orientation));
            Bounds swept = placed.bounds();
            swept.include(PlacedConvex(convex, next.position, glm::mat3_cast(next.orientation)).bounds());
            object.pieces.push_back({id, placed, swept, collider.surface.friction, &object.motion});
            all.include(swept);
        }
    }
    m_tree.put(id, all);
    if (object.motion.isStill()) {
        m_moving.erase(id);
    } else {
        m_moving.insert(id);
    }
}

} // namespace hoophole
