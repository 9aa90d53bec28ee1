#pragma once

#include "core/document/scene.h"

namespace hoophole {

/// At any depth. Every object is inside `worldId`, and none is inside itself.
bool isInside(const Scene& scene, ObjectId id, ObjectId holder);

/// A value of a parameter that `isPlacement`, taken from inside `frame` to the frame in which that is given.
ParamValue carried(const ParamValue& value, const Pose& frame);

/// The parameters, with each path that is a placement taken out of `frame` like that. Empty if that changes nothing.
std::optional<ParamValues> withPathsCarried(const SceneObject& object, const Pose& frame);

// These set an object's numbers, without the dust that arithmetic leaves in their last digits.

/// Puts it at a pose in world axes.
Result<> placeAt(Scene& scene, ObjectId id, const Pose& pose);
/// Moves it rigidly in its parent's frame, with its throw and its path.
Result<> carry(Scene& scene, ObjectId id, const Pose& move);
/// The same in world axes.
Result<> carryInWorld(Scene& scene, ObjectId id, const Pose& move);
/// Gives it another parent, and keeps it, its throw and its path where they are. An array that it was not yet inside
/// then moves it to its first slot.
Result<> reparent(Scene& scene, ObjectId id, ObjectId parent);

} // namespace hoophole
