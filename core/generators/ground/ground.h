#pragma once

#include "core/scene/object_type.h"

namespace hoophole {

/// A level square of grass with a grid of streets; its top is at the origin.
const ObjectType& groundType();

} // namespace hoophole
