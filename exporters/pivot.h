#pragma once

#include "core/stage/frame.h"

#include <optional>

namespace hoophole {

/// In world axes, the point that a hoop, a ball or a prop stands on. For a hoop it is the middle of its support's foot,
/// or with no foot the point of y = 0 under its rim. Anything else has its origin on the floor already, and gets none.
std::optional<Vec3> floorPointOf(const ObjectState& object);

} // namespace hoophole
