#pragma once

#include "core/stage/stage_builder.h"

namespace hoophole {

/// An array's automatic spacing is the box around its children's boxes, so it changes when the same objects are only
/// grouped differently. After such an edit, this gives the array the spacing that it had. It fails where one number
/// cannot keep the copies in place, as in a grid of oblong cells.
Result<> keepArraySpacing(const Scene& before, Scene& after, StageBuilder& builder);

} // namespace hoophole
