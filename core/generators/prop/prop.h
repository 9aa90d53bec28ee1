#pragma once

#include "core/scene/object_type.h"

namespace hoophole {

/// Something that a hole can swallow. The origin is the centre of its box, and its centre of mass.
const ObjectType& propType();

} // namespace hoophole
