#pragma once

#include "core/image/bitmap_cache.h"
#include "core/prefab/detail.h"
#include "core/prefab/model.h"

namespace hoophole {

/// The table in ball.cpp gives each member's meaning.
struct BallLook {
    double radius;
    Color color;
    double metalness;
    double roughness;
    double pebbling;
    double channelDepth;

    [[nodiscard]] bool hasRelief() const { return pebbling > 0 || channelDepth > 0; }
    [[nodiscard]] int texels() const;
};

Part dressBall(const BallLook& look, Detail detail, BitmapCache& bitmaps);

} // namespace hoophole
