#pragma once

#include "core/generators/hoop/hoop_params.h"
#include "core/image/bitmap_cache.h"
#include "core/prefab/material.h"

namespace hoophole {

/// The size of the strip that every cord wears: u runs round a cord, and v from the rim to the hem.
constexpr glm::ivec2 cordStripSize(32, 1024);

/// For round cords, links and ribbons. It has maps only if the net is braided or has bands.
Material cordMaterial(const HoopParams& hoop, BitmapCache& bitmaps);

/// An alpha-tested picture of one column of the net, from the rim to the hem.
Material shellMaterial(const HoopParams& hoop, BitmapCache& bitmaps);

/// A cord is drawn this wide where it is flat, so that it still shows from afar.
inline double flatCordWidth(const HoopParams& hoop) {
    return std::max(1.5 * hoop.netLineWidth, 0.035 * hoop.rimRadius);
}

} // namespace hoophole
