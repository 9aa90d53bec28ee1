#pragma once

#include "core/document/object_type.h"
#include "core/prefab/prefab.h"

namespace hoophole {

/// A void that opens the ground at its origin and swallows what falls in.
const ObjectType& holeType();

/// That of a hole with the default parameters.
HoleDef usualHole();

} // namespace hoophole
