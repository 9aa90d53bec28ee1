#pragma once

#include "core/generators/hoop/hoop_params.h"
#include "core/mesh/mesh.h"

namespace hoophole {

/// A place on the net: `x` is in turns round it, from +X toward +Z, and `y` runs from 0 at the rim to 1 at the hem.
using NetPlace = Vec2;

/// Where a place is while the net is at rest.
Vec3 restingPoint(const HoopParams& hoop, const NetPlace& place);

/// How a place follows the three simulated knots round it.
Mesh::Binding bindingAt(const HoopParams& hoop, const NetPlace& place);

} // namespace hoophole
