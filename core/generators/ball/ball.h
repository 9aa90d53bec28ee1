#pragma once

#include "core/scene/model.h"
#include "core/scene/object_type.h"

namespace hoophole {

/// A basketball about its centre.
const ObjectType& ballType();

/// That of a ball with the default parameters.
BallBody usualBall();

} // namespace hoophole
