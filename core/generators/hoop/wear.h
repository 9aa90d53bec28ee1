#pragma once

#include "core/generators/hoop/hoop_params.h"
#include "core/image/bitmap_cache.h"
#include "core/prefab/material.h"

// Chipped paint, rust and scuffs. One seeded pattern holds where each would appear first, and the amounts say how far
// each has spread, so that more wear grows the same marks.
namespace hoophole {

constexpr float wearTileSize = 0.6F; ///< Metres covered by one repeat of the pattern.

/// A surface at one texel.
struct Coat {
    glm::vec3 color; ///< sRGB.
    float roughness;
    float metallic;
    float height = 0; ///< In thicknesses of paint.
};

class Wear {
public:
    Wear(const HoopParams& hoop, BitmapCache& bitmaps);

    /// Equal exactly for equal wear.
    [[nodiscard]] std::string recipe() const;
    /// It repeats, and is painted later.
    [[nodiscard]] const SharedBitmap& pattern() const { return m_pattern; }

    /// From 0 to 1: how much of the paint has come off. `exposure` is 0 on open ground, and about 1 on an edge.
    [[nodiscard]] float chipAt(const Image::Pixel& texel, float exposure) const;
    /// The paint, with its scuffs only.
    [[nodiscard]] Coat scuffed(Coat paint, const Image::Pixel& texel, float exposure) const;
    /// Paint over steel.
    [[nodiscard]] Coat weathered(const Coat& paint, const Image::Pixel& texel, float exposure) const;

private:
    int m_seed;
    int m_size;
    float m_chips;
    float m_rust;
    float m_scuffs;
    SharedBitmap m_pattern;
};

/// `paint` with the hoop's wear, as maps that repeat. With no wear it stays as it is.
Material wornPaint(Material paint, const HoopParams& hoop, BitmapCache& bitmaps);

/// A texel of a finish map.
Image::Pixel finishPixel(const Coat& coat);

} // namespace hoophole
