#pragma once

#include "core/document/object_type.h"

namespace hoophole {

/// Props scattered over a square about the origin, on which they stand.
const ObjectType& cityType();

} // namespace hoophole
