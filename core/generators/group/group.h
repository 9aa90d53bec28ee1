#pragma once

#include "core/document/object_type.h"

namespace hoophole {

/// An empty object that holds others, so that they move as one.
const ObjectType& groupType();

} // namespace hoophole
