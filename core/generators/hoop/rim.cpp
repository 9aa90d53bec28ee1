#include "core/generators/hoop/rim.h"

#include "core/generators/hoop/wear.h"
#include "core/mesh/extrusion.h"
#include "core/mesh/outline.h"
#include "core/mesh/primitives.h"

namespace hoophole {
namespace {

// Of the fittings of a regulation ring. Other rings have them to scale.
constexpr double hookWire = 0.0022;
constexpr double hookHeight = 0.024;
constexpr double plateThickness = 0.007;
constexpr double housingWidth = 0.11;

double scaleOf(const HoopParams& hoop) {
    return hoop.rimRadius / HoopParams().rimRadius;
}

/// How far under the ring the mount reaches. It stays on the board.
double mountDropOf(const HoopParams& hoop) {
    const double scale = scaleOf(hoop);
    return std::clamp(hoop.rimAboveBoardEdge - 0.04 * scale, 0.05 * scale, 0.105 * scale);
}

Material rimPaint(const HoopBuild& build) {
    const HoopParams& hoop = build.hoop;
    return wornPaint(
        {.name = "RimPaint", .color = hoop.rimColor, .roughness = hoop.rimRoughness, .metallic = hoop.rimMetalness},
        hoop, build.around.bitmaps);
}

/// A pigtail of wire: a prolate cycloid that is welded to the ring at both ends.
Mesh hooksOf(const HoopParams& hoop, Detail detail) {
    const double scale = scaleOf(hoop);
    const double top = 0.25 * hoop.tubeRadius() - hoop.rimUnderside();
    const int steps = detail.segments(16, 8);
    std::vector<Vec3> path;
    for (int step = 0; step <= steps; ++step) {
        const double turn = pi * (2.0 * step / steps - 1);
        const Vec2 loop = directionAt(turn);
        const double radius = hoop.rimRadius + 1.3 * hookWire * scale * loop.y;
        const double angle = (0.0068 * turn - 0.016 * loop.y) * scale / hoop.rimRadius;
        path.push_back(atHeight(directionAt(angle) * radius, top - hookHeight * scale * (1 + loop.x) / 2));
    }
    const Mesh hook = sweptTubeMesh(path, {hookWire * scale, detail.segments(6, 3)});
    Mesh hooks;
    for (int index = 0; index < hoop.lookColumns(); ++index) {
        hooks.append(hook, {.orientation = turnAbout(up, fullTurn * index / hoop.lookColumns())});
    }
    return hooks;
}

/// A rod on each side, from under the ring round to the foot of the mount.
Mesh bracesOf(const HoopParams& hoop, Detail detail) {
    const double radius = hoop.rimRadius;
    const double drop = mountDropOf(hoop);
    const double under = 0.5 * hoop.tubeRadius() - hoop.rimUnderside();
    const int steps = detail.segments(12, 3);
    Mesh braces;
    for (const double side : {-1.0, 1.0}) {
        const std::array<Vec3, 4> controls{{{side * radius, under, 0},
                                            {side * radius, under - 0.1 * drop, -0.62 * radius},
                                            {side * 0.42 * radius, -0.62 * drop, -radius - 0.25 * hoop.backboardOffset},
                                            {side * 0.26 * radius, -0.7 * drop, hoop.boardFront() - 0.002}}};
        std::vector<Vec3> path;
        for (int step = 0; step <= steps; ++step) {
            const double t = 1.0 * step / steps;
            path.push_back(controls[0] * ((1 - t) * squared(1 - t)) + controls[1] * (3 * t * squared(1 - t)) +
                           controls[2] * (3 * t * t * (1 - t)) + controls[3] * (t * t * t));
        }
        braces.append(sweptTubeMesh(path, {0.65 * hoop.tubeRadius(), detail.segments(8, 3), detail.keeps(2)}));
    }
    return braces;
}

/// The flat top of a mount, from the board to the ring's centre line.
Mesh shelfOf(const HoopParams& hoop, Detail detail) {
    constexpr double halfAngle = 0.5;
    const double halfWidth = 0.068 * scaleOf(hoop);
    Points outline{{halfWidth, -hoop.boardFront()}, {-halfWidth, -hoop.boardFront()}};
    const int steps = detail.segments(6, 2);
    for (int step = 0; step <= steps; ++step) {
        outline.push_back(directionAt(pi / 2 + halfAngle * (1 - 2.0 * step / steps)) * hoop.rimRadius);
    }
    const double tube = hoop.tubeRadius();
    Mesh shelf;
    shelf.append(slabMesh(outline, 0, 0.8 * tube, 0.15 * tube, detail.keeps(1) ? 1 : 0),
                 {.orientation = orientationFromDegrees({-90, 0, 0})});
    return shelf;
}

/// The mount seen from its side, as (z, y), and carried from x = `from` to `to`.
Mesh cheekOf(const HoopParams& hoop, Detail detail, double from, double to) {
    const double drop = mountDropOf(hoop);
    const double back = hoop.boardFront();
    const double front = std::max(-hoop.rimRadius - 0.6 * hoop.tubeRadius(), back + 0.5 * hoop.backboardOffset);
    const double top = 0.2 * hoop.tubeRadius();
    const double round = 0.008 * scaleOf(hoop);
    const Points side{{back, top},
                      {back, -0.8 * drop},
                      {std::lerp(back, front, 0.35), -0.8 * drop},
                      {front, -0.25 * drop},
                      {front, top}};
    const int segments = detail.keeps(1) ? 2 : 0;
    Mesh cheek;
    cheek.append(
        slabMesh(roundedOutline(side, round, segments), -to, -from, 0.35 * std::min(round, front - back), segments),
        {.orientation = orientationFromDegrees({0, -90, 0})});
    return cheek;
}

void addMountingPlate(HoopBuild& build) {
    const HoopParams& hoop = build.hoop;
    const Detail detail = build.detail();
    const double scale = scaleOf(hoop);
    const double drop = mountDropOf(hoop);
    const Vec2 size(0.18 * scale, drop + 0.055 * scale);
    const Vec3 centre(0, 0.035 * scale - size.y / 2, hoop.boardFront());
    const double thickness = std::min(plateThickness * scale, 0.5 * hoop.backboardOffset);
    Mesh plate;
    plate.append(slabMesh(roundedRectangle(size, 0.014 * scale, detail.keeps(2) ? 3 : 0), 0, thickness,
                          0.25 * thickness, detail.keeps(1) ? 1 : 0),
                 {centre});
    build.add({"RimPlate", std::move(plate), rimPaint(build)});
    for (const Vec2& corner : roundedRectangle(size - 0.032 * scale, 0, 0)) {
        build.addBolt({centre + Vec3(corner, thickness)}, 0.008 * scale);
    }
}

/// The housing hides the spring. Only its hinge pin shows.
void addHinge(HoopBuild& build) {
    const HoopParams& hoop = build.hoop;
    const double scale = scaleOf(hoop);
    const Vec3 hinge(0, -0.3 * mountDropOf(hoop),
                     hoop.boardFront() + std::min(0.03 * scale, 0.4 * hoop.backboardOffset));
    build.prefab.model.hinge = hinge;
    for (const double side : {-1.0, 1.0}) {
        const Vec3 end = hinge + Vec3(side * housingWidth * scale / 2, 0, 0);
        build.addBolt(poseAlong(end, end + Vec3(side, 0, 0)), 0.0085 * scale);
    }
}

} // namespace

double hookSeatOf(const HoopParams& hoop) {
    return 0.25 * hoop.tubeRadius() - hoop.rimUnderside() - (hookHeight - hookWire) * scaleOf(hoop);
}

void addRim(HoopBuild& build) {
    const HoopParams& hoop = build.hoop;
    const Detail detail = build.detail();
    const TorusShape torus{hoop.rimRadius, hoop.tubeRadius()};
    const bool hinged = hoop.rimMount == RimMount::Breakaway;
    const Mesh ring = torusMesh(torus.radius, torus.tubeRadius, detail.segments(hoop.rimSegments, 12),
                                detail.segments(hoop.rimTubeSegments, 3));
    Mesh rings;
    for (int index = 0; index < (hoop.doubleRim ? 2 : 1); ++index) {
        const Pose pose{up * (-2 * index * torus.tubeRadius)};
        rings.append(ring, pose);
        build.prefab.body.colliders.push_back({Role::Rim, torus, pose, {hoop.rimRestitution, hoop.rimFriction}, true});
    }
    build.add(
        {.name = "Rim", .mesh = std::move(rings), .material = rimPaint(build), .role = Role::Rim, .hinged = hinged});
    build.prefab.body.goal = Goal{torus.radius, torus.tubeRadius, hoop.netDepth};

    Mesh fittings = hoop.rimHooks && detail.keeps(2) ? hooksOf(hoop, detail) : Mesh();
    if (hoop.rimBraces && detail.keeps(5)) {
        fittings.append(bracesOf(hoop, detail));
    }
    build.add({.name = "RimFittings", .mesh = std::move(fittings), .material = rimPaint(build), .hinged = hinged});
}

void addRimMount(HoopBuild& build) {
    const HoopParams& hoop = build.hoop;
    const Detail detail = build.detail();
    const Surface surface{hoop.rimRestitution, hoop.rimFriction};
    // Its front face touches the rim's centre line and its top is under the rim's, so the opening stays clear.
    const Vec3 size(0.45 * hoop.rimRadius, 1.8 * hoop.tubeRadius(), hoop.backboardOffset);
    const Vec3 centre(0, 0, -(hoop.rimRadius + hoop.backboardOffset / 2));
    build.prefab.body.colliders.push_back({Role::Bracket, BoxShape{size}, {centre}, surface, true});
    Part bracket{.name = "Bracket", .material = rimPaint(build), .role = Role::Bracket};
    if (hoop.rimMount == RimMount::Block) {
        bracket.mesh = boxMesh(size, centre);
        build.add(std::move(bracket));
        return;
    }
    const double half = housingWidth * scaleOf(hoop) / 2;
    bracket.mesh = shelfOf(hoop, detail);
    if (hoop.rimMount == RimMount::Breakaway) {
        bracket.mesh.append(cheekOf(hoop, detail, -half, half));
        bracket.hinged = true;
        addHinge(build);
    } else if (detail.keeps(4)) {
        bracket.mesh.append(cheekOf(hoop, detail, -half, -0.88 * half));
        bracket.mesh.append(cheekOf(hoop, detail, 0.88 * half, half));
    }
    build.add(std::move(bracket));
    addMountingPlate(build);
}

} // namespace hoophole
