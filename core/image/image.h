#pragma once

#include "core/image/color.h"
#include "core/sim/math/math.h"

#include <cstdint>
#include <span>
#include <vector>

namespace hoophole {

/// An 8-bit picture with straight alpha: sRGB colours, or the data of a map. Row 0 is the top, and has texture
/// coordinate v = 0, as in glTF.
class Image {
public:
    using Pixel = glm::vec<4, std::uint8_t>;

    Image(int width, int height, const Color& fill, double alpha = 1);

    [[nodiscard]] int width() const { return m_width; }
    [[nodiscard]] int height() const { return m_height; }
    [[nodiscard]] std::span<const Pixel> pixels() const { return m_pixels; }
    [[nodiscard]] std::span<Pixel> pixels() { return m_pixels; }
    [[nodiscard]] Pixel at(int x, int y) const { return m_pixels[indexOf(x, y)]; }

    /// Lays opaque paint over the share `coverage` of one pixel.
    void paint(int x, int y, const Color& color, double coverage = 1);
    /// Corners are in pixels, and may be fractional or outside the picture.
    void fillRectangle(const Vec2& min, const Vec2& max, const Color& color);
    /// A line of the given thickness just inside the rectangle.
    void frameRectangle(const Vec2& min, const Vec2& max, const Vec2& thickness, const Color& color);
    /// The same for any convex outline, in pixels, less a convex `gap` inside it, which may be empty.
    void fillOutline(const Points& outline, const Points& gap, const Color& color);

    /// Lays another picture over the rectangle, stretched to fill it, and blended by its alpha.
    void drawPicture(const Vec2& min, const Vec2& max, const Image& picture);

    bool operator==(const Image&) const = default;

private:
    [[nodiscard]] std::size_t indexOf(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(m_width) + static_cast<std::size_t>(x);
    }

    int m_width;
    int m_height;
    std::vector<Pixel> m_pixels;
};

} // namespace hoophole
