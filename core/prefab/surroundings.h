#pragma once

#include "core/document/world_params.h"
#include "core/prefab/detail.h"
#include "core/prefab/site.h"

namespace hoophole {

class Assets;
class BitmapCache;

/// What a generator may read besides its parameters.
struct Surroundings {
    const WorldParams& world;
    Pose pose; ///< Only its tilt and its height over the ground, and only for a type that has a `footing`.
    Assets& assets;
    BitmapCache& bitmaps;
    Detail detail;
    const Site& site; ///< What the type's `survey` chose.
};

} // namespace hoophole
