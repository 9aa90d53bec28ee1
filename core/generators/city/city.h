#pragma once

#include "core/scene/object_type.h"

namespace hoophole {

/// Props scattered over a square about the origin, on which they stand.
const ObjectType& cityType();

} // namespace hoophole
