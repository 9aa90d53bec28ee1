#pragma once

#include "core/scene/model.h"
#include "core/scene/object_type.h"

namespace hoophole {

/// A level square of grass with a grid of streets; its top is at the origin.
const ObjectType& groundType();

/// That of a ground with the default parameters.
Surface usualGround();

} // namespace hoophole
