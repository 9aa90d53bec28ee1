#pragma once

#include "core/document/scene.h"
#include "core/stage/stage_builder.h"

namespace hoophole {

/// Multiplies the lengths of the objects and of all inside them, and their distances from the point under `centre` that
/// is as low as they reach. The factors are along each object's own axes, and must be equal unless there is one object
/// with nothing inside it. `from` and `start` are the scene as it was, so that a drag can call this again and again.
Result<> scale(Scene& scene, const Scene& from, const Frame& start, std::span<const ObjectId> ids, const Vec3& factors,
               const Vec3& centre);

/// Raises or lowers each prop whose shape an edit has changed and whose position it has not, so that its lowest point
/// stays where it was.
Result<> keepStanding(const Scene& before, Scene& after, StageBuilder& builder);

} // namespace hoophole
