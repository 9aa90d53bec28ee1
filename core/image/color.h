#pragma once

#include <glm/vec4.hpp>

#include <cmath>

namespace hoophole {

/// sRGB, each channel from 0 to 1.
struct Color {
    double r = 0;
    double g = 0;
    double b = 0;

    [[nodiscard]] Color scaled(double factor) const { return {r * factor, g * factor, b * factor}; }
    [[nodiscard]] Color times(const Color& tint) const { return {r * tint.r, g * tint.g, b * tint.b}; }
    [[nodiscard]] Color mixedWith(const Color& other, double share) const {
        return {std::lerp(r, other.r, share), std::lerp(g, other.g, share), std::lerp(b, other.b, share)};
    }
    bool operator==(const Color&) const = default;
};

inline double linearFromSrgb(double channel) {
    return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
}

inline glm::dvec4 linearColor(const Color& color, double opacity) {
    return {linearFromSrgb(color.r), linearFromSrgb(color.g), linearFromSrgb(color.b), opacity};
}

inline double srgbFromLinear(double channel) {
    return channel <= 0.0031308 ? channel * 12.92 : 1.055 * std::pow(channel, 1 / 2.4) - 0.055;
}

} // namespace hoophole
