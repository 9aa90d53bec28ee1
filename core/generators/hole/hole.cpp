#include "core/generators/hole/hole.h"

#include "core/mesh/primitives.h"
#include "core/params/table.h"
#include "core/prefab/surroundings.h"
#include "core/sim/math/required.h"
#include "core/stage/cutting.h"

HOOPHOLE_TEXT_CONTEXT(Hole)

namespace hoophole {
namespace {

struct HoleParams {
    double radius = 1;
    bool active = true;
    double consumeDepth = 4.5;
    double wakeMargin = 1.4;
    double pull = 0;

    HoleControl control = HoleControl::Still;
    double speed = 4;
    Points path;
    bool loopPath = false;

    double growthPerKg = 0;
    Points growthCurve;
    double maxRadius = 10;
    double respawnDelay = 3;

    double wallTopDepth = 0.03;
    double wallDepth = 5.4;
    double wallSegmentWidth = 0.42;
    int minWallSegments = 18;
    int maxWallSegments = 72;
    double contactActivationDepth = 0.12;

    Color wellColor{0.47, 0.34, 0.24};
    Color voidColor{0.015, 0.012, 0.025};
    double voidFloorDepth = 4.8;
    double voidFloorSquash = 0.88;
    double clipPlaneOffset = 0.04;

    [[nodiscard]] bool grows() const { return growthPerKg > 0 || !growthCurve.empty(); }
};

using P = HoleParams;
constexpr Unit metres = Unit::Metres;

void declarePlay(ParamTable<P>& table) {
    const auto offPath = [](const P& hole) { return hole.control != HoleControl::Path; };
    constexpr Phrase pathOnly = phrase("The hole follows a path only while its control is path.");
    table.group(phrase("Movement"));
    table.add(
        &P::control, "control", phrase("Control"), {phrase("still"), phrase("path"), phrase("player"), phrase("bot")},
        phrase("What moves the hole during play: nothing, its path, your keys or pointer, or a bot that seeks props "
               "that fit."));
    table.add(&P::speed, "speed", phrase("Speed"), Unit::MetresPerSecond, {0, fastestHole}, {0, 15},
              phrase("How fast the hole moves."));
    table.unusedWhen([](const P& hole) { return hole.control == HoleControl::Still; },
                     phrase("A still hole does not move."));
    table.add(&P::path, "path", phrase("Path"), metres, {-furthestPlace, furthestPlace}, {},
              phrase("Points as x, z in the parent's frame, visited in turn from the hole's position. In the viewport, "
                     "Ctrl+click "
                     "adds or removes one."));
    table.lastRow().isPlacement = true;
    table.unusedWhen(offPath, pathOnly);
    table.add(&P::loopPath, "loopPath", phrase("Loop"),
              phrase("After the last point, the hole goes to the first again."));
    table.unusedWhen(offPath, pathOnly);

    table.group(phrase("Growth and defeat"));
    table.add(&P::growthPerKg, "growthPerKg", phrase("Growth"), Unit::SquareMetresPerKilogram, {0, 1000}, {0, 1},
              phrase("Area of opening gained for each kilogram consumed."));
    table.unusedWhen([](const P& hole) { return !hole.growthCurve.empty(); }, phrase("The hole grows by its curve."));
    table.add(&P::growthCurve, "growthCurve", phrase("Growth curve"), Unit::None, {0, 1e8}, {},
              phrase("Points as kilograms consumed, radius in metres. The hole grows along straight lines from its own "
                     "radius through these. With none, it grows by area."));
    table.lastRow().isCurve = true;
    table.add(&P::maxRadius, "maxRadius", phrase("Greatest radius"), metres, {0.05, widestHole}, {1, 20},
              phrase("Growth stops here."));
    table.unusedWhen([](const P& hole) { return !hole.grows(); },
                     phrase("The hole does not grow while its growth is 0."));
    table.add(&P::respawnDelay, "respawnDelay", phrase("Respawn delay"), Unit::Seconds, {0, 3600}, {0, 10},
              phrase("A hole that lies wholly inside a larger one is defeated. After this long it starts again."));
}

void declare(ParamTable<P>& table) {
    table.group(phrase("Hole"));
    table.add(&P::radius, "radius", phrase("Radius"), metres, {0.05, widestHole}, {0.2, 6},
              phrase("Radius of the opening."));
    table.add(&P::active, "active", phrase("Active"), phrase("A hole that is not active has no opening and no wall."));
    table.add(&P::consumeDepth, "consumeDepth", phrase("Consume depth"), metres, {0, 200}, {0.5, 10},
              phrase("A body is consumed once its top is this far down."));
    table.add(&P::wakeMargin, "wakeMargin", phrase("Wake margin"), metres, {0, 50}, {0, 4},
              phrase("Sleeping bodies this near the edge wake when the hole moves or grows. Exact carving leaves "
                     "asleep those that stand flat on uncut ground."));
    table.add(&P::pull, "pull", phrase("Pull"), Unit::MetresPerSecondSquared, {0, 1000}, {0, 100},
              phrase("Extra downward acceleration of bodies over the opening, for holes that outrun gravity."));
    declarePlay(table);

    table.group(phrase("Wall"));
    table.add(&P::wallTopDepth, "wallTopDepth", phrase("Top depth"), metres, {0, 5}, {0, 0.5},
              phrase("The wall starts this far down."));
    table.add(&P::wallDepth, "wallDepth", phrase("Depth"), metres, {0.1, 200}, {1, 12},
              phrase("Height of the wall, from its top."));
    table.add(&P::wallSegmentWidth, "wallSegmentWidth", phrase("Segment width"), metres, {0.02, 20}, {0.1, 1},
              phrase("The count of the wall's segments follows the circumference, at this width each."));
    table.add(&P::minWallSegments, "minWallSegments", phrase("Least segments"), Unit::None, {3, 256}, {6, 48},
              phrase("The wall has at least this many segments."));
    table.add(&P::maxWallSegments, "maxWallSegments", phrase("Most segments"), Unit::None, {3, 256}, {12, 128},
              phrase("The wall has at most this many segments, unless the least is more."));
    table.add(&P::contactActivationDepth, "contactActivationDepth", phrase("Contact depth"), metres, {0, 5}, {0, 0.5},
              phrase("The wall ignores contacts shallower than this, so that things slide in cleanly from above."));

    table.group(phrase("Look"));
    table.add(&P::wellColor, "wellColor", phrase("Earth colour"),
              phrase("Colour of the wall at its top. It fades to the void's."));
    table.add(&P::voidColor, "voidColor", phrase("Void colour"), phrase("Colour of the depths."));
    table.add(&P::voidFloorDepth, "voidFloorDepth", phrase("Floor depth"), metres, {0.1, 200}, {1, 12},
              phrase("Depth of the dark disc, which has no collider."));
    table.add(&P::voidFloorSquash, "voidFloorSquash", phrase("Floor squash"), Unit::None, {0.05, 1}, {0.05, 1},
              phrase("The dark disc's scale along Z."));
    table.add(&P::clipPlaneOffset, "clipPlaneOffset", phrase("Clip offset"), metres, {0, 5}, {0, 0.2},
              phrase("Ground and streets are cut up to this height above the hole."));
}

const ParamTable<P>& table() {
    static const ParamTable<P> instance(declare);
    return instance;
}

/// Layers of earth that sink into the void, from the opening (v = 0) to the void's floor (v = 1).
Image paintEarth(const HoleParams& hole) {
    constexpr int height = 256;
    Image image(1, height, hole.voidColor);
    for (int y = 0; y < height; ++y) {
        const double down = static_cast<double>(y) / (height - 1);
        const double depth = down * hole.voidFloorDepth;
        const double layers = 0.9 + 0.06 * std::sin(depth * 17) + 0.04 * std::sin(depth * 41 + 1);
        const double topsoil = depth < 0.1 ? 0.6 : 1;
        image.paint(0, y, hole.wellColor.scaled(layers * topsoil), std::pow(1 - down, 2.6));
    }
    return image;
}

Prefab prefabOf(const HoleParams& hole, Detail detail) {
    Prefab prefab;
    prefab.automatic = {{"growthCurve", hole.radius}}; // Where the curve starts.
    prefab.body.hole = HoleDef{.radius = hole.radius,
                               .wallTopDepth = hole.wallTopDepth,
                               .wallDepth = hole.wallDepth,
                               .wallSegmentWidth = hole.wallSegmentWidth,
                               .minWallSegments = hole.minWallSegments,
                               .maxWallSegments = hole.maxWallSegments,
                               .contactActivationDepth = hole.contactActivationDepth,
                               .clipPlaneOffset = hole.clipPlaneOffset,
                               .wakeMargin = hole.wakeMargin,
                               .consumeDepth = hole.consumeDepth,
                               .respawnDelay = hole.respawnDelay,
                               .growthPerKg = hole.growthPerKg,
                               .growthCurve = hole.growthCurve,
                               .maxRadius = hole.maxRadius,
                               .pull = hole.pull,
                               .active = hole.active,
                               .control = hole.control,
                               .speed = hole.speed,
                               .path = hole.path,
                               .loopPath = hole.loopPath};

    // The well shares its corners with the cut in the ground. It is closed below the disc, so that nothing bright
    // shows round that.
    const CirclePolygon circle = openingOf(hole.radius, detail);
    const double bottom = std::max(prefab.body.hole->wallBottomDepth(), hole.voidFloorDepth + 0.1);
    const std::array<ProfilePoint, 2> profile{
        {{{circle.cornerRadius, 0}, {-1, 0}, 0},
         {{circle.cornerRadius, -bottom}, {-1, 0}, bottom / hole.voidFloorDepth}}};
    Mesh well = revolve(profile, circle.segments);
    for (Mesh::Vertex& vertex : well.vertices) { // The picture has one column, so u is free to take the scale of v.
        vertex.uv.x *= static_cast<float>(fullTurn * hole.radius / hole.voidFloorDepth);
    }
    Mesh floor = discMesh(circle.cornerRadius, -bottom, circle.segments);
    for (Mesh::Vertex& vertex : floor.vertices) {
        vertex.uv = (plan(vertex.position) + Vec2(0, bottom + 0.1) + circle.cornerRadius) / hole.voidFloorDepth;
    }
    well.append(floor);
    prefab.model.parts.push_back({.name = "Well",
                                  .mesh = std::move(well),
                                  .material = {.name = "Earth",
                                               .roughness = 1,
                                               .colorMap = Texture::clamped(bitmapOf(paintEarth(hole))),
                                               .doubleSided = true},
                                  .role = Role::Well,
                                  .linesHole = true});

    Mesh disc = discMesh(hole.radius, -hole.voidFloorDepth, circle.segments);
    disc.scale({1, 1, hole.voidFloorSquash});
    prefab.model.parts.push_back({.name = "VoidFloor",
                                  .mesh = std::move(disc),
                                  .material = {.name = "Void", .color = hole.voidColor, .roughness = 1, .unlit = true},
                                  .linesHole = true});
    prefab.model.layOutPlainParts();
    return prefab;
}

Prefab generate(const ParamValues& values, const Surroundings& around) {
    return prefabOf(table().read(values), around.detail);
}

std::vector<ParamWarning> paramWarnings(const ParamValues& values, const Frame& /*start*/) {
    const HoleParams hole = table().read(values);
    std::vector<ParamWarning> found;
    if (hole.grows() && hole.maxRadius <= hole.radius) {
        found.push_back({"maxRadius", say("The hole starts at least this large, so it cannot grow.")});
    }
    if (hole.consumeDepth > hole.wallTopDepth + hole.wallDepth) {
        found.push_back({"consumeDepth", say("Bodies leave the foot of the wall before they are consumed.")});
    }
    if (hole.control == HoleControl::Path && hole.path.empty()) {
        found.push_back({"path", say("The path has no points. Ctrl+click the ground to add one.")});
    }
    return found;
}

std::vector<ParamPreset> presets() {
    return {{phrase("Player"),
             phrase("You steer it, and it grows as it eats."),
             {{"control", "player"}, {"speed", 6.0}, {"pull", 25.0}, {"growthPerKg", 0.1}}},
            {phrase("Rival"),
             phrase("A bot that is slower than a player, and grows."),
             {{"control", "bot"}, {"speed", 3.0}, {"pull", 25.0}, {"growthPerKg", 0.08}}},
            {phrase("Pit"),
             phrase("It stands still, and never grows."),
             {{"control", "still"}, {"pull", 0.0}, {"growthPerKg", 0.0}, {"growthCurve", Points()}}}};
}

} // namespace

HoleDef usualHole() {
    return required(prefabOf({}, {}).body.hole);
}

const ObjectType& holeType() {
    static const ObjectType type{
        .key = "hole",
        .label = phrase("Hole"),
        .help = phrase("A real opening in the ground, with a wall below it. It swallows what falls in."),
        .specs = table().specs(),
        .generate = generate,
        .load = [](const ParamValues&) { return Load{.holes = 1}; },
        .paramWarnings = paramWarnings,
        .staysLevel = true,
        .handles = {{"radius", {-1, 0, 0}}},
        .lengths = {{"radius"}},
        .presets = presets()};
    return type;
}

} // namespace hoophole
