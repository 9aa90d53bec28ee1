#include "core/editing/locks.h"

HOOPHOLE_TEXT_CONTEXT(Scene)

namespace hoophole {
namespace {

/// The object itself or the nearest locked parent, or null.
const SceneObject* lockOver(const Scene& scene, ObjectId id) {
    const SceneObject* object = scene.find(id);
    while (object != nullptr && !object->locked) {
        object = scene.find(object->parent);
    }
    return object;
}

Failure refusal(const SceneObject& object, const SceneObject& lock) {
    return &object == &lock
               ? fail("{0} is locked, so it cannot be moved or deleted", object.name)
               : fail("{0} is inside {1}, which is locked, so it cannot be moved or deleted", object.name, lock.name);
}

/// Apart from the rounding that a change of parent leaves.
bool isSamePose(const Pose& a, const Pose& b) {
    constexpr double slackMetres = 1e-5;
    constexpr double slackRadians = 1e-6;
    const Quat turn = a.orientation * glm::conjugate(b.orientation);
    return glm::distance(a.position, b.position) < slackMetres &&
           2 * glm::length(Vec3(turn.x, turn.y, turn.z)) < slackRadians;
}

/// Fails for the first object under a lock that `breaks` it. One with a lock of its own is named before any inside it.
template <class Test>
Result<> checkEachLocked(const Scene& scene, Test breaks) {
    std::vector<ObjectId> locked;
    for (const SceneObject& object : scene.objects()) {
        if (object.locked) {
            locked.push_back(object.id);
        }
    }
    return tryEach(scene.withDescendants(locked), [&](ObjectId id) {
        const SceneObject& object = *scene.find(id);
        return breaks(object) ? refusal(object, *lockOver(scene, id)) : Result<>();
    });
}

} // namespace

Locks::Locks(const Scene& scene) : m_scene(scene) {
    for (const SceneObject& object : scene.objects()) {
        for (ObjectId above = object.locked ? object.parent : worldId; above != worldId;) {
            m_lockedInside.try_emplace(above, object.id);
            above = scene.find(above)->parent;
        }
    }
}

Result<> Locks::checkFree(ObjectId id) const {
    if (const SceneObject* lock = lockOver(m_scene, id)) {
        return refusal(*m_scene.find(id), *lock);
    }
    if (const auto inside = m_lockedInside.find(id); inside != m_lockedInside.end()) {
        const SceneObject& lock = *m_scene.find(inside->second);
        return refusal(lock, lock);
    }
    return {};
}

Result<> checkLockedUnmoved(const Scene& before, const Scene& after) {
    return checkEachLocked(before, [&](const SceneObject& old) {
        const SceneObject* now = after.find(old.id);
        // What a locked array does with its contents follows from its parameters, which stay editable.
        const bool onlyFollows = now != nullptr && !old.locked && now->parent == old.parent &&
                                 now->position == old.position && now->rotation == old.rotation;
        return now != nullptr && !onlyFollows && !isSamePose(before.worldPose(old.id), after.worldPose(old.id));
    });
}

Result<> checkLockedKept(const Scene& before, const Scene& after) {
    return checkEachLocked(before, [&](const SceneObject& old) { return after.find(old.id) == nullptr; });
}

} // namespace hoophole
