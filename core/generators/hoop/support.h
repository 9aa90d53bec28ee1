#pragma once

#include "core/generators/hoop/hoop_params.h"
#include "core/scene/model.h"

namespace hoophole {

/// Adds what holds the board up, if anything does. A pole reaches down to y = 0 from a hoop at `pose`.
void addSupport(Model& model, const HoopParams& hoop, const Pose& pose);

} // namespace hoophole
