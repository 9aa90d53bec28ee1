#pragma once

#include "core/image/image.h"

// The stuff of generated maps. Everything here repeats across the unit square.
namespace hoophole {

/// A square grid of numbers that wraps round at its sides.
class Field {
public:
    explicit Field(int size)
        : m_size(size), m_values(static_cast<std::size_t>(size) * static_cast<std::size_t>(size)) {}

    [[nodiscard]] int size() const { return m_size; }
    /// Each of `x` and `y` is at most one size outside the grid.
    [[nodiscard]] float& at(int x, int y) { return m_values[indexOf(x, y)]; }
    [[nodiscard]] float at(int x, int y) const { return m_values[indexOf(x, y)]; }

private:
    [[nodiscard]] std::size_t indexOf(int x, int y) const {
        const auto wrapped = [this](int value) {
            return static_cast<std::size_t>(value < 0 ? value + m_size : value >= m_size ? value - m_size : value);
        };
        return wrapped(y) * static_cast<std::size_t>(m_size) + wrapped(x);
    }

    int m_size;
    std::vector<float> m_values;
};

struct NoiseStyle {
    glm::ivec2 cells; ///< Across and down, of the coarsest octave.
    int octaves = 1;
    float gain = 0.5F; ///< Each octave's strength, as a share of the last one's.
};

/// Fractal gradient noise, with a mean near 0 and a standard deviation near 1. It is the same picture at every size,
/// less the octaves that are finer than a texel.
Field fractalNoise(int size, const NoiseStyle& style, std::uint64_t seed);

/// From 0 to 1, and unrelated for any two different arguments.
float hashOf(std::uint64_t seed, int x, int y = 0);

/// Smooth gradient noise in space, from about -1 to 1, with features about one unit apart.
float noiseAt(const glm::vec3& point);

/// A tangent-space normal for a surface that rises by `slope` across and down the picture.
Image::Pixel normalPixel(const glm::vec2& slope);

/// The normal map of heights that are in texels, once multiplied by `gain`.
Image normalMapOf(const Field& heights, float gain);

/// Each channel is from 0 to 1.
inline Image::Pixel pixelOf(const glm::vec3& color, float alpha = 1) {
    return {glm::clamp(glm::vec4(color, alpha), 0.0F, 1.0F) * 255.0F + 0.5F};
}

/// Calls `paint` with the column and row of each pixel.
template <class Paint>
Image paintEach(int width, int height, Paint paint) {
    Image image(width, height, {});
    auto pixel = image.pixels().begin();
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            *pixel++ = paint(x, y);
        }
    }
    return image;
}

} // namespace hoophole
