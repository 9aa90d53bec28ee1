#include "core/image/image.h"

#include <algorithm>

namespace hoophole {
namespace {

glm::dvec4 channelsOf(const Color& color, double alpha) {
    return glm::clamp(glm::dvec4(color.r, color.g, color.b, alpha), 0.0, 1.0) * 255.0;
}

Image::Pixel rounded(const glm::dvec4& channels) {
    return {channels + 0.5};
}

double overlap(int pixel, double from, double to) {
    return std::min(pixel + 1.0, to) - std::max(pixel + 0.0, from);
}

/// The first pixel that a rectangle touches, and the one past the last.
std::pair<glm::ivec2, glm::ivec2> pixelsUnder(const Image& image, const Vec2& min, const Vec2& max) {
    const Vec2 size(image.width(), image.height());
    return {glm::floor(glm::clamp(min, Vec2(0), size)), glm::ceil(glm::clamp(max, Vec2(0), size))};
}

/// The sum of the texels under a rectangle, each weighted by its area and with its colour multiplied by its alpha.
glm::dvec4 sumOver(const Image& picture, const Vec2& min, const Vec2& max) {
    const auto [first, end] = pixelsUnder(picture, min, max);
    glm::dvec4 sum(0);
    for (int y = first.y; y < end.y; ++y) {
        for (int x = first.x; x < end.x; ++x) {
            const glm::dvec4 texel(picture.at(x, y));
            sum += glm::dvec4(Vec3(texel), 1) * (texel.a / 255 * overlap(x, min.x, max.x) * overlap(y, min.y, max.y));
        }
    }
    return sum;
}

/// Where a level line enters and leaves a convex outline. If it misses, it leaves before it enters.
Vec2 spanAcross(const Points& outline, double y) {
    Vec2 span(infinity, -infinity);
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
        const Vec2& a = outline[corner];
        const Vec2& b = outline[(corner + 1) % outline.size()];
        if ((a.y <= y) != (b.y <= y)) {
            const double x = std::lerp(a.x, b.x, (y - a.y) / (b.y - a.y));
            span = {std::min(span.x, x), std::max(span.y, x)};
        }
    }
    return span;
}

} // namespace

Image::Image(int width, int height, const Color& fill, double alpha)
    : m_width(width), m_height(height), m_pixels(indexOf(0, height), rounded(channelsOf(fill, alpha))) {}

void Image::paint(int x, int y, const Color& color, double coverage) {
    Pixel& pixel = m_pixels[indexOf(x, y)];
    pixel = rounded(glm::mix(glm::dvec4(pixel), channelsOf(color, 1), coverage));
}

void Image::fillRectangle(const Vec2& min, const Vec2& max, const Color& color) {
    const auto [first, end] = pixelsUnder(*this, min, max);
    const Pixel solid = rounded(channelsOf(color, 1));
    for (int y = first.y; y < end.y; ++y) {
        const double rowCoverage = overlap(y, min.y, max.y);
        for (int x = first.x; x < end.x; ++x) {
            const double coverage = rowCoverage * overlap(x, min.x, max.x);
            if (coverage >= 1) {
                m_pixels[indexOf(x, y)] = solid;
            } else if (coverage > 0) {
                paint(x, y, color, coverage);
            }
        }
    }
}

void Image::fillOutline(const Points& outline, const Points& gap, const Color& color) {
    constexpr int linesAPixel = 4;
    std::vector<double> steps(static_cast<std::size_t>(m_width) + 2); // Coverage is their running sum.
    const auto addEdge = [&](double x, double change) {
        const double place = std::clamp<double>(x, 0, m_width);
        const auto pixel = static_cast<std::size_t>(place);
        steps[pixel] += change * (1 - glm::fract(place));
        steps[pixel + 1] += change * glm::fract(place);
    };
    for (int y = 0; y < m_height; ++y) {
        std::ranges::fill(steps, 0);
        for (int line = 0; line < linesAPixel; ++line) {
            for (const auto& [shape, sign] : {std::pair(&outline, 1.0), {&gap, -1.0}}) {
                if (const Vec2 span = spanAcross(*shape, y + (line + 0.5) / linesAPixel); span.x < span.y) {
                    addEdge(span.x, sign / linesAPixel);
                    addEdge(span.y, -sign / linesAPixel);
                }
            }
        }
        double coverage = 0;
        for (int x = 0; x < m_width; ++x) {
            if ((coverage += steps[static_cast<std::size_t>(x)]) > 1e-3) {
                paint(x, y, color, std::min(coverage, 1.0));
            }
        }
    }
}

void Image::drawPicture(const Vec2& min, const Vec2& max, const Image& picture) {
    const auto [first, end] = pixelsUnder(*this, min, max);
    const Vec2 texels = Vec2(picture.width(), picture.height()) / (max - min); // To each of our pixels.
    for (int y = first.y; y < end.y; ++y) {
        for (int x = first.x; x < end.x; ++x) {
            const Vec2 corner = (Vec2(x, y) - min) * texels;
            const glm::dvec4 over = sumOver(picture, corner, corner + texels) / (texels.x * texels.y);
            if (Pixel& pixel = m_pixels[indexOf(x, y)]; over.a > 0) {
                const double under = pixel.a / 255.0 * std::max(1 - over.a, 0.0);
                pixel = rounded({(Vec3(over) + Vec3(pixel) * under) / (over.a + under), 255 * (over.a + under)});
            }
        }
    }
}

void Image::frameRectangle(const Vec2& min, const Vec2& max, const Vec2& thickness, const Color& color) {
    const Vec2 line = glm::min(thickness, max - min);
    fillRectangle(min, {max.x, min.y + line.y}, color);
    fillRectangle({min.x, max.y - line.y}, max, color);
    fillRectangle(min, {min.x + line.x, max.y}, color);
    fillRectangle({max.x - line.x, min.y}, max, color);
}

} // namespace hoophole
