#pragma once

#include "core/document/scene.h"
#include "core/stage/frame.h"

namespace hoophole {

// These turn what an array or a city generates into objects of the scene. `start` is that of the scene as it is.

/// Whether it is an array or a city.
bool generatesObjects(const SceneObject& object);

/// Replaces an array or a city with a group of the same name, which holds all that it showed.
Result<ObjectId> convertToObjects(Scene& scene, const Frame& start, ObjectId id);

/// Leaves one member out of its city.
Result<> removeMember(Scene& scene, const Frame& start, ObjectId member);
/// The same, and adds an ordinary prop in its place as a child of the city.
Result<ObjectId> detachMember(Scene& scene, const Frame& start, ObjectId member);

} // namespace hoophole
