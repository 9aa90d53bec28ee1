#include "core/generators/hoop/board_face.h"

#include "core/generators/hoop/board_outline.h"
#include "core/generators/hoop/wear.h"
#include "core/generators/surfaces/surfaces.h"
#include "core/image/noise.h"
#include "core/mesh/outline.h"
#include "core/prefab/assets.h"

#include <algorithm>

namespace hoophole {
namespace {

constexpr double tallestTexture = 4096;
constexpr int draftWidth = 256;

void paintBorder(Image& image, const HoopParams& hoop, const Vec2& perMetre) {
    const double frame = frameWidthOf(hoop);
    if (hoop.backboardShape == BoardShape::Rectangle) {
        image.frameRectangle(Vec2(0), {image.width(), image.height()}, perMetre * (frame + hoop.lineWidth),
                             hoop.lineColor);
        return;
    }
    // The paint runs on past the outline, so that filtering brings no other colour to the edge.
    const Points everything{
        {-1, -1}, {image.width() + 1, -1}, {image.width() + 1, image.height() + 1}, {-1, image.height() + 1}};
    Points inner = insetOutline(boardOutline(hoop, {}), frame + hoop.lineWidth);
    for (Vec2& point : inner) {
        point =
            Vec2(point.x + hoop.backboardWidth / 2, hoop.backboardHeight - hoop.rimAboveBoardEdge - point.y) * perMetre;
    }
    std::ranges::reverse(inner);
    if (hoop.lineWidth > 0) {
        image.fillOutline(everything, inner, hoop.lineColor);
    }
}

/// The fresh paint. It is clear where the glass or the wood shows. `logo` may be null.
Image paintLines(const HoopParams& hoop, const SharedBitmap& logo) {
    const Vec2 board(hoop.backboardWidth, hoop.backboardHeight);
    const glm::ivec2 pixels = faceTextureSize(hoop);
    const Vec2 perMetre = Vec2(pixels) / board;
    // Clear texels take the lines' colour, so that filtering leaves no dark fringe.
    Image image(pixels.x, pixels.y, hoop.hasFill() ? hoop.backboardColor : hoop.lineColor, hoop.hasFill() ? 1 : 0);
    if (logo) {
        const Vec2 shape(logo->image().width(), logo->image().height());
        const Vec2 half = shape * (std::min(board.x / shape.x, board.y / shape.y) * hoop.logoSize / 2);
        const Vec2 centre = board * Vec2(hoop.logoX, 1 - hoop.logoY);
        image.drawPicture((centre - half) * perMetre, (centre + half) * perMetre, logo->image());
    }
    const auto [min, max] = squareOf(hoop);
    paintBorder(image, hoop, perMetre);
    image.frameRectangle(min * perMetre, max * perMetre, perMetre * hoop.lineWidth, hoop.lineColor);
    return image;
}

/// Equal exactly when all that is painted on the face is.
std::string recipeOf(const HoopParams& hoop, const SharedBitmap& logo) {
    std::string recipe = "face";
    for (const ParamValue& value : std::initializer_list<ParamValue>{
             hoop.backboardWidth, hoop.backboardHeight, static_cast<int>(hoop.backboardShape),
             hoop.backboardCornerRadius, static_cast<int>(hoop.backboardMaterial), hoop.hasFill(),
             hoop.rimAboveBoardEdge, hoop.frameWidth, hoop.backboardColor, hoop.woodColor, hoop.lineColor,
             hoop.lineWidth, hoop.squareWidthRatio, hoop.squareHeightRatio, hoop.squareBottomOffset,
             hoop.faceTextureWidth, hoop.logoSize, hoop.logoX, hoop.logoY}) {
        recipe += ' ' + toText(value);
    }
    if (logo) {
        const std::span pixels = logo->image().pixels();
        recipe += fmt::format(
            " {} {}", logo->image().width(),
            std::hash<std::string_view>()({reinterpret_cast<const char*>(pixels.data()), pixels.size_bytes()}));
    }
    return recipe;
}

/// The face with its wood and its wear, which take long to paint.
class AgedFace {
public:
    AgedFace(const HoopParams& hoop, SharedBitmap logo, BitmapCache& bitmaps)
        : m_hoop(hoop), m_logo(std::move(logo)), m_wear(hoop, bitmaps), m_wood(hardwoodMaps(bitmaps).color),
          m_outline(insetOutline(boardOutline(hoop, {2}), frameWidthOf(hoop))) {}

    using Finish = Image (*)(const std::vector<Coat>& coats, const Image& lines);

    [[nodiscard]] SharedBitmap bitmap(Finish finish) const {
        AgedFace small = *this;
        small.m_hoop.faceTextureWidth = std::min(m_hoop.faceTextureWidth, finish == colorsOf ? draftWidth : 16);
        return std::make_shared<const Bitmap>(small.paint(finish, true),
                                              [face = *this, finish] { return face.paint(finish, false); });
    }

    static Image colorsOf(const std::vector<Coat>& coats, const Image& lines) {
        Image image = lines;
        auto coat = coats.begin();
        for (Image::Pixel& pixel : image.pixels()) {
            pixel = {glm::vec<3, std::uint8_t>(pixelOf((coat++)->color)), pixel.a};
        }
        return image;
    }

    static Image finishOf(const std::vector<Coat>& coats, const Image& lines) {
        auto coat = coats.begin();
        return paintEach(lines.width(), lines.height(), [&](int, int) { return finishPixel(*coat++); });
    }

    static Image normalsOf(const std::vector<Coat>& coats, const Image& lines) {
        const auto heightAt = [&](int x, int y) {
            const int index =
                std::clamp(y, 0, lines.height() - 1) * lines.width() + std::clamp(x, 0, lines.width() - 1);
            return coats[static_cast<std::size_t>(index)].height;
        };
        const float gain = static_cast<float>(lines.width()) / 4500;
        return paintEach(lines.width(), lines.height(), [&](int x, int y) {
            return normalPixel(
                gain * glm::vec2(heightAt(x + 1, y) - heightAt(x - 1, y), heightAt(x, y + 1) - heightAt(x, y - 1)));
        });
    }

private:
    static const Image::Pixel& tiled(const Image& tile, const Vec2& uv) {
        const glm::ivec2 texel =
            glm::min(glm::ivec2(glm::fract(uv) * static_cast<double>(tile.width())), tile.width() - 1);
        const int index = texel.y * tile.width() + texel.x;
        return tile.pixels()[static_cast<std::size_t>(index)];
    }

    /// The weather gets in at the edges, and the ball strikes round the square.
    [[nodiscard]] float exposureAt(const Vec2& fromCorner) const {
        const Vec2 point(fromCorner.x - m_hoop.backboardWidth / 2,
                         m_hoop.backboardHeight - m_hoop.rimAboveBoardEdge - fromCorner.y);
        const double edge = std::exp(-std::max(depthInside(m_outline, point), 0.0) / 0.035);
        const Vec2 fromTarget = (point - Vec2(0, 0.2)) / Vec2(0.3, 0.22);
        const float drift = noiseAt(glm::vec3(point * 3.1, m_hoop.wearSeed % 1000));
        return static_cast<float>(1.25 * edge + 0.35 * std::exp(-glm::dot(fromTarget, fromTarget))) + 0.35F * drift -
               0.3F;
    }

    /// It changes the alpha of `line` to the face's.
    [[nodiscard]] Coat coatAt(const Vec2& point, Image::Pixel& line, const Image* pattern, const Image* wood) const {
        Coat coat{glm::vec3(line) / 255.0F, static_cast<float>(m_hoop.faceRoughness),
                  static_cast<float>(m_hoop.faceMetalness)};
        const Image::Pixel texel =
            pattern != nullptr ? tiled(*pattern, point / (1.5 * wearTileSize)) : Image::Pixel(0, 255, 0, 128);
        const float exposure = pattern != nullptr ? exposureAt(point) : 0;
        if (m_hoop.hasFill()) {
            return pattern != nullptr ? m_wear.weathered(coat, texel, exposure) : coat;
        }
        const float painted = static_cast<float>(line.a) / 255 * (1 - m_wear.chipAt(texel, exposure));
        line.a = wood != nullptr ? 255 : pixelOf({}, painted).a;
        if (wood != nullptr) {
            const Color& stain = m_hoop.woodColor;
            const glm::vec3 grain = glm::vec3(tiled(*wood, Vec2(point.y, point.x) / 3.6)) / 255.0F;
            coat.color = glm::mix(grain * grain * glm::vec3(stain.r, stain.g, stain.b), coat.color, painted);
            coat.height = 0.6F * painted + 8 * grain.r;
        }
        return m_wear.scuffed(coat, texel, exposure);
    }

    [[nodiscard]] Image paint(Finish finish, bool isDraft) const {
        Image lines = paintLines(m_hoop, m_logo);
        const Image* pattern = m_hoop.isWorn() && !isDraft ? &m_wear.pattern()->image() : nullptr;
        const Image* wood = nullptr;
        if (m_hoop.backboardMaterial == BoardMaterial::Wood) {
            wood = isDraft ? &m_wood->draft() : &m_wood->image();
        }
        const Vec2 texelSize =
            Vec2(m_hoop.backboardWidth, m_hoop.backboardHeight) / Vec2(lines.width(), lines.height());
        std::vector<Coat> coats;
        coats.reserve(lines.pixels().size());
        auto line = lines.pixels().begin();
        for (int y = 0; y < lines.height(); ++y) {
            for (int x = 0; x < lines.width(); ++x) {
                coats.push_back(coatAt((Vec2(x, y) + 0.5) * texelSize, *line++, pattern, wood));
            }
        }
        return finish(coats, lines);
    }

    HoopParams m_hoop;
    SharedBitmap m_logo;
    Wear m_wear;
    SharedBitmap m_wood;
    Points m_outline;
};

SharedBitmap logoOf(HoopBuild& build) {
    const std::string& path = build.hoop.logo.text;
    const Result<SharedBitmap> logo = path.empty() ? nullptr : build.around.assets.picture(path);
    if (!logo) {
        build.prefab.fault = Error{.cause = logo.error().cause, .file = path};
    }
    return logo.value_or(nullptr);
}

} // namespace

glm::ivec2 faceTextureSize(const HoopParams& hoop) {
    const double height = std::round(hoop.faceTextureWidth * hoop.backboardHeight / hoop.backboardWidth);
    return {hoop.faceTextureWidth, std::clamp(height, 1.0, tallestTexture)};
}

std::pair<Vec2, Vec2> squareOf(const HoopParams& hoop) {
    const Vec2 board(hoop.backboardWidth, hoop.backboardHeight);
    const Vec2 size = board * Vec2(hoop.squareWidthRatio, hoop.squareHeightRatio);
    const Vec2 max((board.x + size.x) / 2, board.y - hoop.rimAboveBoardEdge - hoop.squareBottomOffset);
    return {max - size, max};
}

Material faceMaterial(HoopBuild& build) {
    const HoopParams& hoop = build.hoop;
    BitmapCache& bitmaps = build.around.bitmaps;
    const SharedBitmap logo = logoOf(build);
    Material face{.name = "BackboardFace",
                  .roughness = hoop.faceRoughness,
                  .metallic = hoop.faceMetalness,
                  .alphaMode = hoop.seeThrough() ? AlphaMode::Mask : AlphaMode::Opaque,
                  .doubleSided = hoop.seeThrough()};
    if (!hoop.isWorn() && hoop.backboardMaterial != BoardMaterial::Wood) {
        face.colorMap =
            Texture::clamped(bitmaps.get(recipeOf(hoop, logo), [&] { return bitmapOf(paintLines(hoop, logo)); }));
        return face;
    }
    const AgedFace aged(hoop, logo, bitmaps);
    const std::string recipe = recipeOf(hoop, logo) + ' ' + Wear(hoop, bitmaps).recipe();
    const auto map = [&](const std::string& kind, AgedFace::Finish finish) {
        return Texture::clamped(bitmaps.get(kind + recipe, [&] { return aged.bitmap(finish); }));
    };
    face.colorMap = map("colour ", AgedFace::colorsOf);
    if (!hoop.seeThrough()) {
        face.normalMap = map("normals ", AgedFace::normalsOf);
        face.finishMap = map(fmt::format("finish {} {} ", face.roughness, face.metallic), AgedFace::finishOf);
        face.roughness = face.metallic = 1;
    }
    return face;
}

} // namespace hoophole
