#pragma once

#include "core/document/object_type.h"

namespace hoophole {

/// A group that repeats its children in a pattern.
const ObjectType& arrayType();

} // namespace hoophole
