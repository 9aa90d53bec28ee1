#pragma once

#include "core/generators/hoop/hoop_params.h"
#include "core/prefab/detail.h"

namespace hoophole {

/// The board seen from the front, as (x, y) in the hoop's frame. It is convex, and fills the board's box.
Points boardOutline(const HoopParams& hoop, Detail detail);

/// As built, which leaves some of the board to see.
double frameWidthOf(const HoopParams& hoop);

} // namespace hoophole
