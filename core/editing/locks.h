#pragma once

#include "core/document/scene.h"

#include <unordered_map>

// A lock keeps an object, and all that is inside it, from being moved or deleted. Its parameters can still be edited.
namespace hoophole {

/// Which objects of a scene cannot be moved as a whole. The scene outlives it.
class Locks {
public:
    explicit Locks(const Scene& scene);

    /// Fails, and names the lock, if the object is locked, is inside a locked object, or has one inside it.
    [[nodiscard]] Result<> checkFree(ObjectId id) const;

private:
    const Scene& m_scene;
    std::unordered_map<ObjectId, ObjectId> m_lockedInside; // For each parent of a locked object, at any depth.
};

// These compare a scene before and after an edit, and name the first lock that it breaks.
Result<> checkLockedUnmoved(const Scene& before, const Scene& after);
Result<> checkLockedKept(const Scene& before, const Scene& after);

} // namespace hoophole
