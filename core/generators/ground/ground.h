#pragma once

#include "core/scene/object_type.h"
#include "core/scene/prefab.h"

namespace hoophole {

/// A level square of grass with a grid of streets; its top is at the origin.
const ObjectType& groundType();

/// That of a ground with the default parameters.
Surface usualGround();

} // namespace hoophole
