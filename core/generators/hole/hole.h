#pragma once

#include "core/scene/model.h"
#include "core/scene/object_type.h"

namespace hoophole {

/// A void that opens the ground at its origin and swallows what falls in.
const ObjectType& holeType();

/// That of a hole with the default parameters.
Model usualHole();

} // namespace hoophole
