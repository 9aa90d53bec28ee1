#pragma once

#include "core/stage/frame.h"

namespace hoophole {

/// The object's knots, in its own frame.
std::vector<Vec3> localKnotsOf(const ObjectState& object);

} // namespace hoophole
