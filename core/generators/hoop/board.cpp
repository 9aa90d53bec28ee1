#include "core/generators/hoop/board.h"

#include "core/collision/convex_hull.h"
#include "core/generators/hoop/board_face.h"
#include "core/generators/hoop/board_outline.h"
#include "core/generators/hoop/wear.h"
#include "core/mesh/extrusion.h"
#include "core/mesh/outline.h"
#include "core/mesh/primitives.h"

#include <algorithm>

namespace hoophole {
namespace {

constexpr double faceGap = 0.001;
constexpr double frameLip = 0.004; ///< How far the frame stands out from each face.
// Of the edge padding.
constexpr double paddingRise = 0.38;
constexpr double paddingOutside = 0.045;
constexpr double paddingInside = 0.012;
constexpr double paddingLip = 0.02;

double bevelOf(const HoopParams& hoop) {
    const double corner = hoop.backboardShape == BoardShape::Rounded ? hoop.backboardCornerRadius : infinity;
    return std::min({hoop.backboardBevel, 0.45 * hoop.backboardThickness, 0.8 * corner,
                     0.04 * std::min(hoop.backboardWidth, hoop.backboardHeight)});
}

Material slabMaterial(const HoopBuild& build) {
    const HoopParams& hoop = build.hoop;
    Material slab{.name = "Glass",
                  .color = hoop.glassColor,
                  .roughness = hoop.backboardRoughness,
                  .metallic = hoop.backboardMetalness};
    if (hoop.backboardMaterial == BoardMaterial::Glass) {
        return slab.withOpacity(hoop.backboardOpacity);
    }
    const bool isSteel = hoop.backboardMaterial == BoardMaterial::Steel;
    slab.name = isSteel ? "BoardSteel" : "BoardWood";
    slab.color = isSteel ? hoop.backboardColor : hoop.woodColor.scaled(0.85);
    return isSteel ? wornPaint(slab, hoop, build.around.bitmaps) : slab;
}

void addSlab(HoopBuild& build) {
    const HoopParams& hoop = build.hoop;
    const double front = hoop.boardFront();
    const Vec3 size(hoop.backboardWidth, hoop.backboardHeight, hoop.backboardThickness);
    const Vec3 centre(0, size.y / 2 - hoop.rimAboveBoardEdge, front - size.z / 2);
    const bool isBox = hoop.backboardShape == BoardShape::Rectangle;
    const int bevelSegments = hoop.backboardBevel > 0 ? std::max(2 - build.detail().level / 2, 0) : 0;
    build.add({"Backboard",
               isBox && bevelSegments == 0 ? boxMesh(size, centre)
                                           : slabMesh(boardOutline(hoop, build.detail()), hoop.boardBack(), front,
                                                      bevelOf(hoop), bevelSegments),
               slabMaterial(build), Role::Backboard});

    Shape shape = BoxShape{size};
    if (!isBox) {
        std::vector<Vec3> corners;
        for (const Vec2& point : boardOutline(hoop, {})) {
            corners.insert(corners.end(), {Vec3(point, front) - centre, Vec3(point, hoop.boardBack()) - centre});
        }
        shape = HullShape{std::make_shared<const Polytope>(convexHull(corners, corners.size()))};
    }
    build.prefab.body.colliders.push_back(
        {Role::Backboard, shape, {centre}, {hoop.boardRestitution, hoop.boardFriction}});
}

void addFace(HoopBuild& build) {
    const HoopParams& hoop = build.hoop;
    const Vec2 size(hoop.backboardWidth, hoop.backboardHeight);
    const Vec2 corner(-size.x / 2, size.y - hoop.rimAboveBoardEdge);
    const double z = hoop.boardFront() + faceGap;
    const double inset = std::max(bevelOf(hoop), 0.5 * frameWidthOf(hoop));
    Part face{.name = "BackboardFace",
              .mesh = plateMesh(insetOutline(boardOutline(hoop, build.detail()), inset), z),
              .material = faceMaterial(build),
              .decal = true};
    for (Mesh::Vertex& vertex : face.mesh.vertices) {
        vertex.uv = Vec2(vertex.position.x - corner.x, corner.y - vertex.position.y) / size;
    }
    build.add(std::move(face));

    const auto mark = [&](Marking::Kind kind, const Vec2& min, const Vec2& max) {
        Bounds& area = build.prefab.markings.emplace_back(Marking{kind}).area;
        for (const Vec2& point : {min, max}) {
            area.include(Vec3(corner + glm::clamp(point, Vec2(0), size) * Vec2(1, -1), z));
        }
    };
    const auto [min, max] = squareOf(hoop);
    const double frame = frameWidthOf(hoop);
    mark(Marking::Kind::Square, min, max);
    mark(Marking::Kind::Border, {frame, 0}, {frame + hoop.lineWidth, size.y});
}

/// A cross-section that grips the board's edge, for `mouldingMesh`.
Points edgeSection(const HoopParams& hoop, double inside, double outside, double lip, double radius, int segments) {
    const double back = hoop.boardBack() - lip;
    const double front = hoop.boardFront() + lip;
    return roundedOutline({{-inside, back}, {outside, back}, {outside, front}, {-inside, front}}, radius, segments);
}

void addFrame(HoopBuild& build) {
    const HoopParams& hoop = build.hoop;
    const Detail detail = build.detail();
    const double width = frameWidthOf(hoop);
    // It follows its own inner edge, so that a corner tighter than the frame is wide does not fold it.
    const Points inner = insetOutline(boardOutline(hoop, detail), width);
    const Material metal{.name = "BoardFrame",
                         .color = hoop.frameColor,
                         .roughness = hoop.frameRoughness,
                         .metallic = hoop.frameMetalness};
    build.add({"BackboardFrame",
               mouldingMesh(inner, true,
                            edgeSection(hoop, 0, width + 0.002, frameLip, 0.003, std::max(2 - detail.level, 0)), true),
               wornPaint(metal, hoop, build.around.bitmaps)});
}

/// The lower part of the outline, from the left side round to the right.
Points paddedEdge(const HoopParams& hoop, Detail detail) {
    const double top = std::min(paddingRise, 0.45 * hoop.backboardHeight) - hoop.rimAboveBoardEdge;
    Points edge = clipOutline(boardOutline(hoop, detail), {0, 1}, top);
    const auto first =
        std::ranges::find_if(edge, [&](const Vec2& point) { return point.y > top - 1e-6 && point.x < 0; });
    std::ranges::rotate(edge, first);
    return edge;
}

void addEdgePadding(HoopBuild& build) {
    const HoopParams& hoop = build.hoop;
    const Detail detail = build.detail();
    const Points section =
        edgeSection(hoop, paddingInside, paddingOutside, paddingLip, 0.018, std::max(3 - detail.level, 0));
    build.add({"BackboardPad", mouldingMesh(paddedEdge(hoop, detail), false, section, true), paddingOf(hoop)});
    const Points edge = paddedEdge(hoop, {4});
    for (std::size_t corner = 0; corner + 1 < edge.size(); ++corner) {
        const Vec2 along = edge[corner + 1] - edge[corner];
        const Vec2 middle =
            edge[corner] + along / 2.0 - turnedLeft(glm::normalize(along)) * ((paddingOutside - paddingInside) / 2);
        build.prefab.body.colliders.push_back(
            {Role::Backboard,
             BoxShape{{glm::length(along), paddingInside + paddingOutside, hoop.backboardThickness + 2 * paddingLip}},
             {{middle, hoop.boardFront() - hoop.backboardThickness / 2},
              turnAbout({0, 0, 1}, angleOf(along.x, along.y))},
             paddingSurface});
    }
}

/// Along the frame if there is one, and otherwise where a support's brackets would take them.
void addBolts(HoopBuild& build) {
    const HoopParams& hoop = build.hoop;
    const double frame = frameWidthOf(hoop);
    const Vec2 size(hoop.backboardWidth, hoop.backboardHeight);
    const Vec2 centre(0, size.y / 2 - hoop.rimAboveBoardEdge);
    const Points line = insetOutline(boardOutline(hoop, {}), frame > 0 ? frame / 2 : 0.12 * std::min(size.x, size.y));
    const double radius = frame > 0 ? std::min(0.22 * frame, 0.008) : 0.009 * std::min(size.y, 1.0);
    const Points toward = frame > 0
                              ? Points{{0.15, 0.5}, {0.44, 0.5}, {0.5, 0.36}, {0.5, 0}, {0.44, -0.5}, {0.15, -0.5}}
                              : Points{{0.3, 0.5}, {0.3, -0.5}};
    for (const Vec2& direction : toward) {
        // The last point on the way out from the centre that is inside the line.
        Range reach{0, 1};
        for (int halving = 0; halving < 16; ++halving) {
            const double middle = (reach.min + reach.max) / 2;
            (depthInside(line, centre + direction * size * middle) > 0 ? reach.min : reach.max) = middle;
        }
        const Vec2 point = centre + direction * size * reach.min;
        for (const double side : {-1.0, 1.0}) {
            build.addBolt({{side * point.x, point.y, hoop.boardFront() + (frame > 0 ? frameLip : faceGap)}}, radius);
        }
    }
}

} // namespace

void addBoard(HoopBuild& build) {
    addSlab(build);
    addFace(build);
    if (build.hoop.frameWidth > 0) {
        addFrame(build);
    }
    if (build.hoop.edgePadding) {
        addEdgePadding(build);
    }
    if (build.hoop.bolts) {
        addBolts(build);
    }
}

} // namespace hoophole
