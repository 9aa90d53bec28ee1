#pragma once

#include "core/document/scene.h"

namespace hoophole {

/// For each court that an edit has made full, puts a linked copy of the hoop over its basket at its far end, unless one
/// is there. For each that it has made half, removes the far hoop if that is still an exact copy.
Result<> keepFarHoops(const Scene& before, Scene& after);

} // namespace hoophole
