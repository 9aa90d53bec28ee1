#pragma once

#include "core/scene/object_type.h"

namespace hoophole {

/// A basketball about its centre.
const ObjectType& ballType();

} // namespace hoophole
