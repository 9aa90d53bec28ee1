#pragma once

#include "core/sim/math/shape.h"

namespace hoophole {

struct MassProperties {
    Vec3 centre{0};
    Vec3 inertia{0};       ///< The principal moments about the centre.
    Quat axes{1, 0, 0, 0}; ///< The principal axes, each as near as it can be to the shape's own axis of that name.
};

double volumeOf(const Polytope& polytope);

/// Of a solid of even density. Where the pieces of a compound overlap, that volume counts twice.
MassProperties massPropertiesOf(const Shape& shape, double mass);

} // namespace hoophole
