#pragma once

#include "core/image/bitmap_cache.h"

// Maps of natural surfaces that repeat. The colour maps are pale, for a material's colour to tint.
namespace hoophole {

struct SurfaceMaps {
    SharedBitmap color;
    SharedBitmap normals;
    double tileSize; ///< Metres covered by one repeat.
};

constexpr int surfaceTexels = 1024 * 1024 + 512 * 512;

/// Strips of maple that run down the picture.
SurfaceMaps hardwoodMaps(BitmapCache& bitmaps);
SurfaceMaps asphaltMaps(BitmapCache& bitmaps);

} // namespace hoophole
