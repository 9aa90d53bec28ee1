#pragma once

#include "core/generators/prop/prop_looks.h"
#include "core/sim/math/shape.h"

namespace hoophole {

/// The solid that `dressProp` shows, filling the same box.
Shape shapeOf(Tier tier, const Vec3& size);

} // namespace hoophole
