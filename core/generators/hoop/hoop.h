#pragma once

#include "core/document/object_type.h"

namespace hoophole {

/// A rim with its backboard and net. The origin is the rim's centre; the player is on +Z and the board on -Z.
const ObjectType& hoopType();

} // namespace hoophole
