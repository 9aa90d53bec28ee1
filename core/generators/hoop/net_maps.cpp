#include "core/generators/hoop/net_maps.h"

#include "core/image/noise.h"

namespace hoophole {
namespace {

/// `down` is from 0 at the rim to 1 at the hem. With no bands, the material has the colour.
glm::vec3 dyeAt(const HoopParams& hoop, float down) {
    const auto vectorOf = [](const Color& color) { return glm::vec3(color.r, color.g, color.b); };
    const auto past = [&](float edge) { return glm::smoothstep(edge - 0.01F, edge + 0.01F, down); };
    return hoop.netBands ? glm::mix(glm::mix(vectorOf(hoop.netTopColor), vectorOf(hoop.netColor), past(0.36F)),
                                    vectorOf(hoop.netHemColor), past(0.69F))
                         : glm::vec3(1);
}

std::string dyeRecipe(const HoopParams& hoop) {
    return hoop.netBands ? toText(hoop.netTopColor) + toText(hoop.netColor) + toText(hoop.netHemColor) : "";
}

/// From 0 in the creases to 1 on the yarns, which cross in a herringbone.
float braidAt(int x, int y) {
    constexpr int pitch = 16;
    const glm::vec2 cell = (glm::vec2((x + pitch) % pitch, (y + pitch) % pitch) + 0.5F) / static_cast<float>(pitch);
    const float fold = std::abs(cell.x - 0.5F) * 2;
    const float yarn = glm::fract(cell.y + 0.9F * fold + (cell.x > 0.5F ? 0.5F : 0));
    return std::sqrt(4 * yarn * (1 - yarn)) * std::sqrt(std::sqrt(4 * fold * (1 - fold)));
}

Material plainCord(const HoopParams& hoop) {
    return {.name = "Cord",
            .color = hoop.netBands ? Color{1, 1, 1} : hoop.netColor,
            .roughness = hoop.netRoughness,
            .metallic = hoop.netMetalness};
}

Image paintShell(const HoopParams& hoop) {
    constexpr glm::ivec2 size(64, 512);
    return paintEach(size.x, size.y, [&](int x, int y) {
        const Vec2 place = (Vec2(x, y) + 0.5) / Vec2(size);
        const double cellWidth =
            fullTurn * hoop.rimRadius * std::lerp(1.0, hoop.bottomRadiusRatio, place.y) / hoop.lookColumns();
        const double rowHeight = hoop.netDepth / (hoop.lookRows() - 1);
        const double zigzag = 0.5 - std::abs(glm::fract(place.y * (hoop.lookRows() - 1) / 2) - 0.5);
        const double across = std::abs(std::min(place.x, 1 - place.x) - zigzag) * cellWidth;
        const double distance = across * rowHeight / std::hypot(rowHeight, cellWidth / 2);
        const double links = hoop.netStyle == NetStyle::Chain
                                 ? 0.85 + 0.35 * std::cos(place.y * (hoop.lookRows() - 1) * 2 * fullTurn)
                                 : 1;
        const double edge = (0.42 * flatCordWidth(hoop) * links - distance) / (cellWidth / size.x);
        return pixelOf(dyeAt(hoop, static_cast<float>(place.y)), static_cast<float>(0.5 + edge / 2));
    });
}

} // namespace

Material cordMaterial(const HoopParams& hoop, BitmapCache& bitmaps) {
    Material cord = plainCord(hoop);
    const bool braided = hoop.netStyle == NetStyle::Braided;
    const auto strip = [&](const std::string& recipe, const auto& paint) {
        return Texture{
            bitmaps.get(recipe, [&] { return bitmapOf(paintEach(cordStripSize.x, cordStripSize.y, paint)); }),
            Wrap::Repeat, Wrap::Clamp};
    };
    if (braided || hoop.netBands) {
        cord.colorMap = strip(fmt::format("cord {} {}", braided, dyeRecipe(hoop)), [&](int x, int y) {
            const float shade = braided ? 0.78F + 0.22F * std::min(1.25F * braidAt(x, y), 1.0F) : 1;
            return pixelOf(dyeAt(hoop, static_cast<float>(y) / cordStripSize.y) * shade);
        });
    }
    if (braided) {
        cord.normalMap = strip("braid", [](int x, int y) {
            return normalPixel(glm::vec2(braidAt(x + 1, y) - braidAt(x - 1, y), braidAt(x, y + 1) - braidAt(x, y - 1)) *
                               0.9F);
        });
    }
    return cord;
}

Material shellMaterial(const HoopParams& hoop, BitmapCache& bitmaps) {
    Material shell = plainCord(hoop);
    shell.name = "NetShell";
    shell.alphaMode = AlphaMode::Mask;
    shell.alphaCutoff = 0.25; // Mipmaps thin the cords, and at one half they would vanish a few metres away.
    shell.doubleSided = true;
    const std::string recipe = fmt::format("shell {} {} {} {} {} {} {} {}", hoop.rimRadius, hoop.bottomRadiusRatio,
                                           hoop.netDepth, hoop.lookColumns(), hoop.lookRows(), hoop.netLineWidth,
                                           static_cast<int>(hoop.netStyle), dyeRecipe(hoop));
    shell.colorMap = Texture::clamped(bitmaps.get(recipe, [&] { return bitmapOf(paintShell(hoop)); }));
    return shell;
}

} // namespace hoophole
