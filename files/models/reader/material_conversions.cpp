#include "files/models/reader/material_conversions.h"

#include "files/models/reader/material_rules.h"

namespace hoophole {
namespace {

/// What any surface that is not a metal reflects, seen head on.
constexpr double dielectricReflectance = 0.04;

struct Metal {
    Vec3 baseColor;
    double metallic;
};

double brightnessOf(const Vec3& color) {
    return std::sqrt(glm::dot(color * color, Vec3(0.299, 0.587, 0.114)));
}

/// Solves for the base colour b and the metalness m that scatter and reflect as much light. With r the dielectric
/// reflectance: diffuse (1 - specular) = b (1 - r) (1 - m), and specular = r (1 - m) + b m.
Metal metalOf(const Vec3& diffuse, const Vec3& specular) {
    constexpr double r = dielectricReflectance;
    const Vec3 scattered = diffuse * (1 - std::max({specular.r, specular.g, specular.b})) / (1 - r);
    const double reflected = brightnessOf(specular);
    const double linearTerm = brightnessOf(scattered) + reflected - 2 * r;
    const double metallic =
        reflected <= r
            ? 0
            : std::min((std::sqrt(squared(linearTerm) + 4 * r * (reflected - r)) - linearTerm) / (2 * r), 1.0);
    // For colours, each equation gives its own b. The one that matters more to the look counts for more.
    const Vec3 base = glm::mix(scattered / std::max(1 - metallic, 1e-6),
                               (specular - r * (1 - metallic)) / std::max(metallic, 1e-6), squared(metallic));
    return {glm::clamp(base, 0.0, 1.0), metallic};
}

Vec3 linearOf(const Image::Pixel& pixel) {
    static const std::array<double, 256> decoded = [] {
        std::array<double, 256> table{};
        for (std::size_t value = 0; value < table.size(); ++value) {
            table[value] = linearFromSrgb(static_cast<double>(value) / 255);
        }
        return table;
    }();
    return {decoded[pixel.r], decoded[pixel.g], decoded[pixel.b]};
}

double shareOf(std::uint8_t channel) {
    return channel / 255.0;
}

} // namespace

void convertSpecularGlossiness(const SpecularGlossiness& source, Material& material) {
    material.roughness = 1 - source.glossiness;
    // Without metal the base colour is in proportion to the diffuse one, so its map serves as it is.
    if (!source.specularMap && (!source.diffuseMap || brightnessOf(source.specular) <= 1.25 * dielectricReflectance)) {
        const Metal metal = metalOf(source.diffuse, source.specular);
        material.color = colorFromLinear(metal.baseColor);
        material.metallic = metal.metallic;
        material.colorMap = source.diffuseMap;
        return;
    }
    const std::array maps{source.diffuseMap, source.specularMap};
    const auto metalAt = [&](const Image::Pixel& diffuse, const Image::Pixel& specular) {
        return metalOf(source.diffuse * linearOf(diffuse), source.specular * linearOf(specular));
    };
    material.colorMap = combinedMap(maps, [&](const Image::Pixel& diffuse, const Image::Pixel& specular) {
        const Color base = colorFromLinear(metalAt(diffuse, specular).baseColor);
        return pixelOf(Vec3(base.r, base.g, base.b), static_cast<float>(shareOf(diffuse.a)));
    });
    material.finishMap = combinedMap(maps, [&](const Image::Pixel& diffuse, const Image::Pixel& specular) {
        return pixelOf(Vec3(1, 1 - source.glossiness * shareOf(specular.a), metalAt(diffuse, specular).metallic));
    });
    material.color = {1, 1, 1};
    material.roughness = material.metallic = 1;
}

void convertTransmission(double transmission, const Texture& map, Material& material) {
    const Material solid = material;
    const glm::dvec4 tint = linearColor(solid.color, 1);
    // Blending can neither tint nor blur what lies behind, so dark or rough glass hides more of it. Even clear glass
    // stays a little opaque, since engines fade its reflections with its alpha.
    const auto opacityAt = [&](const Image::Pixel& color, const Image::Pixel& finish, const Image::Pixel& share) {
        const double passed = transmission * shareOf(share.r) * (1 - solid.metallic * shareOf(finish.b)) *
                              (tint.r + tint.g + tint.b) / 3 *
                              std::lerp(0.85, 0.5, solid.roughness * shareOf(finish.g));
        const double alpha = solid.alphaMode == AlphaMode::Opaque ? 1 : solid.opacity * shareOf(color.a);
        return (1 - passed) * (solid.alphaMode == AlphaMode::Mask ? glm::step(solid.alphaCutoff, alpha) : alpha);
    };
    if (map || solid.finishMap || hasAlpha(solid.colorMap)) {
        material.colorMap =
            combinedMap(std::array{solid.colorMap, solid.finishMap, map},
                        [&](const Image::Pixel& color, const Image::Pixel& finish, const Image::Pixel& share) {
                            return Image::Pixel(color.r, color.g, color.b, 255 * opacityAt(color, finish, share) + 0.5);
                        });
        material.opacity = 1;
        material.alphaMode = AlphaMode::Blend;
    } else {
        const Image::Pixel white(255);
        material = solid.withOpacity(opacityAt(white, white, white));
    }
}

} // namespace hoophole
