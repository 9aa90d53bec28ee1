#pragma once

#include "core/document/object_type.h"
#include "core/prefab/prefab.h"

namespace hoophole {

/// A basketball about its centre.
const ObjectType& ballType();

/// That of a ball with the default parameters.
BallDef usualBall();

} // namespace hoophole
