#pragma once

#include "core/scene/object_type.h"

namespace hoophole {

/// A half or full floor with the lines of a rulebook. The origin is under a basket's centre, with the court on +Z.
const ObjectType& courtType();

} // namespace hoophole
