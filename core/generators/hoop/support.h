#pragma once

#include "core/generators/hoop/hoop_params.h"
#include "core/scene/prefab.h"

namespace hoophole {

/// Adds what holds the board up, if anything does. A pole reaches down to y = 0 from a hoop at `pose`.
void addSupport(Prefab& prefab, const HoopParams& hoop, const Pose& pose);

} // namespace hoophole
