#pragma once

#include "core/document/scene.h"
#include "core/stage/frame.h"
#include "core/stage/ground_finder.h"
#include "core/stage/solid_bounds.h"

namespace hoophole {

// These move objects that are not inside each other. Each counts with all that is inside it, as `start` shows it.

/// One for each id. An empty group is its origin.
std::vector<Bounds> extentsOf(const Frame& start, std::span<const ObjectId> ids);

/// The height of the highest ground under a point. With none under it, that of the highest over it, and else 0.
double floorAt(const GroundFinder& grounds, const Vec3& point);

enum class Side : std::uint8_t { Least, Centre, Greatest };

/// Lines that side of each up with the last one's.
Result<> align(Scene& scene, const Frame& start, std::span<const ObjectId> ids, int axis, Side side);
/// Spaces their centres evenly between the two outermost.
Result<> distribute(Scene& scene, const Frame& start, std::span<const ObjectId> ids, int axis);
/// Reflects their places, headings, throws and paths along X or Z, about the middle of them all. Meshes stay as they
/// are.
Result<> mirror(Scene& scene, const Frame& start, std::span<const ObjectId> ids, int axis);
/// Sets each down on the highest ground under its top, or at height 0 if there is none.
Result<> dropToGround(Scene& scene, const Frame& start, std::span<const ObjectId> ids);

} // namespace hoophole
