#pragma once

#include "core/scene/object_type.h"

namespace hoophole {

/// A group that repeats its children in a pattern.
const ObjectType& arrayType();

} // namespace hoophole
