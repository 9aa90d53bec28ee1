#pragma once

#include "core/image/noise.h"
#include "core/prefab/material.h"

#include <QString>

#include <algorithm>

// What the readers of every format do alike to a material.
namespace hoophole {

/// On one line, and never empty.
inline std::string materialName(const QString& stated) {
    const QString name = stated.simplified();
    return name.isEmpty() ? "Model" : name.toStdString();
}

/// Files state a material's colour in linear light.
inline Color colorFromLinear(const Vec3& linear) {
    return {srgbFromLinear(linear.r), srgbFromLinear(linear.g), srgbFromLinear(linear.b)};
}

/// Makes one map from several that lie alike on the mesh, at least one of which exists. `combine` takes a texel of
/// each, which is white for one that does not. The result is placed as the first is, and is as fine as the finest.
template <std::size_t Count, class Combine>
Texture combinedMap(const std::array<Texture, Count>& maps, Combine combine) {
    const Image white(1, 1, {1, 1, 1});
    Texture combined;
    std::array<const Image*, Count> images{};
    glm::ivec2 size(1);
    for (std::size_t index = 0; index < Count; ++index) {
        combined = combined ? combined : maps[index];
        images[index] = maps[index] ? &maps[index].bitmap->image() : &white;
        size = glm::max(size, {images[index]->width(), images[index]->height()});
    }
    combined.bitmap = bitmapOf(paintEach(size.x, size.y, [&](int x, int y) {
        return std::apply(
            [&](auto... image) {
                return combine(image->at(x * image->width() / size.x, y * image->height() / size.y)...);
            },
            images);
    }));
    return combined;
}

inline bool hasAlpha(const Texture& map) {
    return map &&
           std::ranges::any_of(map.bitmap->image().pixels(), [](const Image::Pixel& pixel) { return pixel.a < 255; });
}

} // namespace hoophole
