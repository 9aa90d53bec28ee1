#pragma once

#include "core/scene/object_type.h"
#include "core/scene/prefab.h"

namespace hoophole {

/// A void that opens the ground at its origin and swallows what falls in.
const ObjectType& holeType();

/// That of a hole with the default parameters.
HoleDef usualHole();

} // namespace hoophole
