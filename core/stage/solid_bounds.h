#pragma once

#include "core/stage/frame.h"

namespace hoophole {

/// Of the object alone, in world axes. A hole is its opening, and a ground its surface.
Bounds solidBoundsOf(const ObjectState& object);

} // namespace hoophole
