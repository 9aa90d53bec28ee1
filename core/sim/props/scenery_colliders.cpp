#include "core/sim/props/scenery_colliders.h"

namespace hoophole {

void SceneryColliders::put(ObjectId id, const SceneryObject& object) {
    remove(id);
    if (object.body->colliders.empty()) {
        return;
    }
    Object& added = m_objects[id] = {.body = object.body, .motion = object.motion};
    for (const Collider& collider : object.body->colliders) {
        const auto* mesh = std::get_if<MeshShape>(&collider.shape);
        added.convexes.push_back(mesh != nullptr ? std::vector<Convex>() : convexesOf(collider.shape));
        if (mesh != nullptr) {
            added.meshes.push_back({&collider, mesh->mesh.get()});
            m_withMeshes.insert(id);
        }
    }
    place(id, added);
}

void SceneryColliders::remove(ObjectId id) {
    ++m_revision;
    m_objects.erase(id);
    m_moving.erase(id);
    m_withMeshes.erase(id);
    m_tree.remove(id);
}

void SceneryColliders::move(ObjectId id, const Motion& motion, double duration) {
    if (const auto found = m_objects.find(id); found != m_objects.end()) {
        Object& object = found->second;
        object.motion = motion;
        object.sweptTime = duration;
        place(id, object);
    }
}

Bounds SceneryColliders::boundsOf(ObjectId id) const {
    const auto found = m_objects.find(id);
    return found != m_objects.end() ? found->second.bounds : Bounds();
}

void SceneryColliders::advance(double duration) {
    for (const ObjectId id : m_moving) {
        Object& object = m_objects.at(id);
        object.motion.pose = object.motion.poseAfter(duration);
        place(id, object);
    }
}

SceneryColliders::Piece SceneryColliders::Object::pieceOf(ObjectId id, const Collider& collider,
                                                          const Convex& convex) const {
    const Pose now = motion.pose * collider.pose;
    const PlacedConvex placed(convex, now.position, glm::mat3_cast(now.orientation));
    Bounds swept = placed.bounds();
    if (!motion.isStill()) {
        const Pose next = motion.poseAfter(sweptTime) * collider.pose;
        swept.include(PlacedConvex(convex, next.position, glm::mat3_cast(next.orientation)).bounds());
    }
    return {id, placed, swept, collider.surface.friction, &motion};
}

Bounds SceneryColliders::Mesh::regionOver(const Bounds& region, const Object& object) const {
    Bounds local = region.placed((object.motion.pose * collider->pose).inverse());
    if (!object.motion.isStill()) {
        local.include(region.placed((object.motion.poseAfter(object.sweptTime) * collider->pose).inverse()));
    }
    return local;
}

const SceneryColliders::Piece& SceneryColliders::Mesh::pieceAt(std::uint32_t triangle, ObjectId id,
                                                               const Object& object) const {
    auto found = faces.find(triangle);
    if (found == faces.end()) {
        found = faces.emplace(triangle, Face{Convex(Polytope::triangle(triangles->triangles()[triangle]))}).first;
    }
    Face& face = found->second;
    if (std::optional<Piece>& piece = face.piece; piece && face.placedAt == object.revision) {
        return *piece;
    }
    face.placedAt = object.revision;
    return face.piece.emplace(object.pieceOf(id, *collider, face.convex));
}

void SceneryColliders::place(ObjectId id, Object& object) {
    object.revision = ++m_revision;
    object.pieces.clear();
    object.bounds = {};
    for (std::size_t index = 0; index < object.convexes.size(); ++index) {
        for (const Convex& convex : object.convexes[index]) {
            object.bounds.include(
                object.pieces.emplace_back(object.pieceOf(id, object.body->colliders[index], convex)).swept);
        }
    }
    for (const Mesh& mesh : object.meshes) {
        for (const Pose& pose : {object.motion.pose, object.motion.poseAfter(object.sweptTime)}) {
            object.bounds.include(mesh.triangles->bounds().placed(pose * mesh.collider->pose));
        }
    }
    m_tree.put(id, object.bounds);
    if (object.motion.isStill()) {
        m_moving.erase(id);
    } else {
        m_moving.insert(id);
    }
}

} // namespace hoophole
