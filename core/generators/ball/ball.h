#pragma once

#include "core/scene/object_type.h"
#include "core/scene/prefab.h"

namespace hoophole {

/// A basketball about its centre.
const ObjectType& ballType();

/// That of a ball with the default parameters.
BallDef usualBall();

} // namespace hoophole
