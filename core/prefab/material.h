#pragma once

#include "core/image/bitmap.h"

#include <array>

namespace hoophole {

enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };
enum class Filter : std::uint8_t { Linear, Nearest };
enum class Mipmaps : std::uint8_t { Linear, Nearest, None };

/// Scales texture coordinates, then turns them, and then shifts them, as KHR_texture_transform does.
struct UvTransform {
    Vec2 offset{0};
    double rotation = 0;
    Vec2 scale{1};

    [[nodiscard]] glm::dmat2 linearPart() const {
        const Vec2 turn(std::cos(rotation), std::sin(rotation));
        return {Vec2(turn.x, -turn.y) * scale.x, Vec2(turn.y, turn.x) * scale.y};
    }
    bool operator==(const UvTransform&) const = default;
};

/// A bitmap, and how it is laid on a mesh and filtered.
struct Texture {
    SharedBitmap bitmap; ///< Null for no texture.
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    Filter magnify = Filter::Linear;
    Filter minify = Filter::Linear;
    Mipmaps mipmaps = Mipmaps::Linear;
    bool usesSecondUvs = false;
    UvTransform transform;

    /// One that covers its mesh once.
    static Texture clamped(SharedBitmap bitmap) { return {std::move(bitmap), Wrap::Clamp, Wrap::Clamp}; }

    explicit operator bool() const { return bitmap != nullptr; }
    bool operator==(const Texture&) const = default;
};

enum class AlphaMode : std::uint8_t { Opaque, Mask, Blend };

/// Metallic-roughness, as in glTF. Each factor multiplies its map.
struct Material {
    std::string name;
    Color color{1, 1, 1};
    double roughness = 0.6;
    double metallic = 0;
    double opacity = 1;
    AlphaMode alphaMode = AlphaMode::Opaque;
    double alphaCutoff = 0.5; ///< With a mask, nothing is drawn where the alpha is under this.
    Texture colorMap;
    Texture normalMap;    ///< In tangent space, with green toward the top of the picture.
    Texture finishMap;    ///< Green is roughness, and blue is metalness.
    Texture occlusionMap; ///< In red.
    Texture emissiveMap;
    double normalScale = 1;
    double occlusionStrength = 1;
    Vec3 emission{0}; ///< Linear.
    bool doubleSided = false;
    bool unlit = false;

    static constexpr std::array maps{&Material::colorMap, &Material::normalMap, &Material::finishMap,
                                     &Material::occlusionMap, &Material::emissiveMap};

    [[nodiscard]] bool hasMaps() const { return colorMap || normalMap || finishMap || occlusionMap || emissiveMap; }
    /// Makes it blended if that is under 1.
    [[nodiscard]] Material withOpacity(double share) const {
        Material copy = *this;
        copy.opacity = share;
        copy.alphaMode = share < 1 ? AlphaMode::Blend : AlphaMode::Opaque;
        return copy;
    }
    bool operator==(const Material&) const = default;
};

} // namespace hoophole
