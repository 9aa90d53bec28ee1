#include "core/generators/hoop/board.h"

#include "core/geometry/primitives.h"

#include <algorithm>

namespace hoophole {
namespace {

constexpr double faceGap = 0.001;
constexpr double tallestTexture = 4096;

/// The shooter's square, in metres from the board's top left corner.
std::pair<Vec2, Vec2> squareOf(const HoopParams& hoop) {
    const Vec2 board(hoop.backboardWidth, hoop.backboardHeight);
    const Vec2 size = board * Vec2(hoop.squareWidthRatio, hoop.squareHeightRatio);
    const Vec2 max((board.x + size.x) / 2, board.y - hoop.rimAboveBoardEdge - hoop.squareBottomOffset);
    return {max - size, max};
}

/// `logo` may be null.
Image paintFace(const HoopParams& hoop, const Image* logo) {
    const Vec2 board(hoop.backboardWidth, hoop.backboardHeight);
    const glm::ivec2 pixels = faceTextureSize(hoop);
    const Vec2 perMetre = Vec2(pixels) / board;
    // Clear texels take the lines' colour, so that filtering leaves no dark fringe.
    Image image(pixels.x, pixels.y, hoop.seeThrough() ? hoop.lineColor : hoop.backboardColor,
                hoop.seeThrough() ? 0 : 1);
    if (logo != nullptr) {
        const Vec2 shape(logo->width(), logo->height());
        const Vec2 half = shape * (std::min(board.x / shape.x, board.y / shape.y) * hoop.logoSize / 2);
        const Vec2 centre = board * Vec2(hoop.logoX, 1 - hoop.logoY);
        image.drawPicture((centre - half) * perMetre, (centre + half) * perMetre, *logo);
    }
    const auto [min, max] = squareOf(hoop);
    image.frameRectangle(Vec2(0), pixels, perMetre * hoop.lineWidth, hoop.lineColor);
    image.frameRectangle(min * perMetre, max * perMetre, perMetre * hoop.lineWidth, hoop.lineColor);
    return image;
}

std::shared_ptr<const Image> logoOf(Prefab& prefab, const HoopParams& hoop, Assets& assets) {
    const Result<std::shared_ptr<const Image>> logo = hoop.logo.text.empty() ? nullptr : assets.picture(hoop.logo.text);
    if (!logo) {
        prefab.fault = Error{.cause = logo.error().cause, .file = hoop.logo.text};
    }
    return logo.value_or(nullptr);
}

} // namespace

glm::ivec2 faceTextureSize(const HoopParams& hoop) {
    const double height = std::round(hoop.faceTextureWidth * hoop.backboardHeight / hoop.backboardWidth);
    return {hoop.faceTextureWidth, std::clamp(height, 1.0, tallestTexture)};
}

void addBoard(Prefab& prefab, const HoopParams& hoop, Assets& assets) {
    const double front = -(hoop.rimRadius + hoop.backboardOffset);
    const double bottom = -hoop.rimAboveBoardEdge;
    const Vec3 size(hoop.backboardWidth, hoop.backboardHeight, hoop.backboardThickness);
    const Vec3 centre(0, bottom + size.y / 2, front - size.z / 2);
    prefab.model.parts.push_back(
        {"Backboard",
         boxMesh(size, centre),
         {.name = "Glass", .color = hoop.glassColor, .roughness = 0.15, .opacity = hoop.backboardOpacity},
         Role::Backboard});
    prefab.body.colliders.push_back(
        {Role::Backboard, BoxShape{size}, {centre}, {hoop.boardRestitution, hoop.boardFriction}});

    Part face{
        .name = "BackboardFace",
        .material = {.name = "BackboardFace",
                     .roughness = 0.35,
                     .texture = std::make_shared<const Image>(paintFace(hoop, logoOf(prefab, hoop, assets).get())),
                     .masked = hoop.seeThrough(),
                     .doubleSided = hoop.seeThrough()},
        .decal = true};
    const double z = front + faceGap;
    face.mesh.addQuad({-size.x / 2, bottom, z}, {size.x / 2, bottom, z}, {size.x / 2, bottom + size.y, z},
                      {-size.x / 2, bottom + size.y, z});
    prefab.model.parts.push_back(std::move(face));

    const auto mark = [&](Marking::Kind kind, const Vec2& min, const Vec2& max) {
        Bounds& area = prefab.markings.emplace_back(Marking{kind}).area;
        for (const Vec2& corner : {min, max}) {
            const Vec2 onBoard = glm::clamp(corner, Vec2(0), Vec2(size));
            area.include(Vec3(onBoard.x - size.x / 2, bottom + size.y - onBoard.y, z));
        }
    };
    const auto [min, max] = squareOf(hoop);
    mark(Marking::Kind::Square, min, max);
    mark(Marking::Kind::Border, Vec2(0), {hoop.lineWidth, size.y});
}

} // namespace hoophole
