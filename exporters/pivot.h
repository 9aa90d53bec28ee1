#pragma once

#include "core/stage/ground_finder.h"

#include <optional>

namespace hoophole {

/// In world axes, the point that a hoop, a ball or a prop stands on. For a hoop it is the middle of its support's foot,
/// or with no foot the point of the ground under its rim; where there is no ground, the floor is at y = 0. Anything
/// else has its origin on the floor already, and gets none.
std::optional<Vec3> floorPointOf(const ObjectState& object, const GroundFinder& grounds);

} // namespace hoophole
