#include "core/generators/hole/hole.h"

#include "core/geometry/primitives.h"
#include "core/params/table.h"

namespace hoophole {
namespace {

struct HoleParams {
    double radius = 1;
    bool active = true;
    double consumeDepth = 4.5;
    double wakeMargin = 1.4;
    double pull = 0;

    Drive::Control control = Drive::Control::Still;
    double speed = 4;
    Points path;
    bool loopPath = false;

    double growthPerKg = 0;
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
};

using P = HoleParams;
constexpr Unit metres = Unit::Metres;

void declarePlay(ParamTable<P>& table) {
    const auto offPath = [](const P& hole) { return hole.control != Drive::Control::Path; };
    const char* const pathOnly = "The hole follows a path only while its control is path.";
    table.group("Movement");
    table.add(&P::control, "control", "Control", {"still", "path", "player", "bot"},
              "What moves the hole during play: nothing, its path, your keys or pointer, or a bot that seeks props "
              "that fit.");
    table.add(&P::speed, "speed", "Speed", Unit::MetresPerSecond, {0, fastestHole}, {0, 15},
              "How fast the hole moves.");
    table.unusedWhen([](const P& hole) { return hole.control == Drive::Control::Still; },
                     "A still hole does not move.");
    table.add(&P::path, "path", "Path", metres, {-furthestPlace, furthestPlace}, {},
              "Points as x, z in world axes, visited in turn from the hole's position. In the viewport, Ctrl+click "
              "adds or removes one.");
    table.unusedWhen(offPath, pathOnly);
    table.add(&P::loopPath, "loopPath", "Loop", "After the last point, the hole goes to the first again.");
    table.unusedWhen(offPath, pathOnly);

    table.group("Growth and defeat");
    table.add(&P::growthPerKg, "growthPerKg", "Growth", Unit::SquareMetresPerKilogram, {0, 1000}, {0, 1},
              "Area of opening gained for each kilogram consumed.");
    table.add(&P::maxRadius, "maxRadius", "Greatest radius", metres, {0.05, widestHole}, {1, 20}, "Growth stops here.");
    table.unusedWhen([](const P& hole) { return hole.growthPerKg == 0; },
                     "The hole does not grow while its growth is 0.");
    table.add(&P::respawnDelay, "respawnDelay", "Respawn delay", Unit::Seconds, {0, 3600}, {0, 10},
              "A hole that lies wholly inside a larger one is defeated. After this long it starts again.");
}

void declare(ParamTable<P>& table) {
    table.group("Hole");
    table.add(&P::radius, "radius", "Radius", metres, {0.05, widestHole}, {0.2, 6}, "Radius of the opening.");
    table.add(&P::active, "active", "Active", "A hole that is not active has no opening and no wall.");
    table.add(&P::consumeDepth, "consumeDepth", "Consume depth", metres, {0, 200}, {0.5, 10},
              "A body is consumed once its top is this far down.");
    table.add(&P::wakeMargin, "wakeMargin", "Wake margin", metres, {0, 50}, {0, 4},
              "Sleeping bodies this near the edge wake when the hole moves or grows. Exact carving leaves "
              "asleep those that stand flat on uncut ground.");
    table.add(&P::pull, "pull", "Pull", Unit::MetresPerSecondSquared, {0, 1000}, {0, 100},
              "Extra downward acceleration of bodies over the opening, for holes that outrun gravity.");
    declarePlay(table);

    table.group("Wall");
    table.add(&P::wallTopDepth, "wallTopDepth", "Top depth", metres, {0, 5}, {0, 0.5},
              "The wall starts this far down.");
    table.add(&P::wallDepth, "wallDepth", "Depth", metres, {0.1, 200}, {1, 12}, "Height of the wall, from its top.");
    table.add(&P::wallSegmentWidth, "wallSegmentWidth", "Segment width", metres, {0.02, 20}, {0.1, 1},
              "The count of the wall's segments follows the circumference, at this width each.");
    table.add(&P::minWallSegments, "minWallSegments", "Least segments", Unit::None, {3, 256}, {6, 48},
              "The wall has at least this many segments.");
    table.add(&P::maxWallSegments, "maxWallSegments", "Most segments", Unit::None, {3, 256}, {12, 128},
              "The wall has at most this many segments, unless the least is more.");
    table.add(&P::contactActivationDepth, "contactActivationDepth", "Contact depth", metres, {0, 5}, {0, 0.5},
              "The wall ignores contacts shallower than this, so that things slide in cleanly from above.");

    table.group("Look");
    table.add(&P::wellColor, "wellColor", "Earth colour", "Colour of the wall at its top. It fades to the void's.");
    table.add(&P::voidColor, "voidColor", "Void colour", "Colour of the depths.");
    table.add(&P::voidFloorDepth, "voidFloorDepth", "Floor depth", metres, {0.1, 200}, {1, 12},
              "Depth of the dark disc, which has no collider.");
    table.add(&P::voidFloorSquash, "voidFloorSquash", "Floor squash", Unit::None, {0.05, 1}, {0.05, 1},
              "The dark disc's scale along Z.");
    table.add(&P::clipPlaneOffset, "clipPlaneOffset", "Clip offset", metres, {0, 5}, {0, 0.2},
              "Ground and streets are cut up to this height above the hole.");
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

Model modelOf(const HoleParams& hole) {
    Model model;
    model.hole = Hole{.radius = hole.radius,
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
                      .maxRadius = hole.maxRadius,
                      .pull = hole.pull,
                      .active = hole.active};
    model.drive = {hole.control, hole.speed, hole.path, hole.loopPath};

    // The well shares its corners with the cut in the ground. It is closed below the disc, so that nothing bright
    // shows round that.
    const CirclePolygon circle(hole.radius);
    const double bottom = std::max(model.hole->wallBottomDepth(), hole.voidFloorDepth + 0.1);
    const std::array<ProfilePoint, 2> profile{
        {{{circle.cornerRadius, 0}, {-1, 0}, 0},
         {{circle.cornerRadius, -bottom}, {-1, 0}, bottom / hole.voidFloorDepth}}};
    Mesh well = revolve(profile, circle.segments);
    well.append(discMesh(circle.cornerRadius, -bottom, circle.segments));
    model.parts.push_back({.name = "Well",
                           .mesh = std::move(well),
                           .material = {.name = "Earth",
                                        .roughness = 1,
                                        .texture = std::make_shared<const Image>(paintEarth(hole)),
                                        .doubleSided = true},
                           .linesHole = true});

    Mesh disc = discMesh(hole.radius, -hole.voidFloorDepth, circle.segments);
    disc.scale({1, 1, hole.voidFloorSquash});
    model.parts.push_back({.name = "VoidFloor",
                           .mesh = std::move(disc),
                           .material = {.name = "Void", .color = hole.voidColor, .roughness = 1, .unlit = true},
                           .linesHole = true});
    return model;
}

Model generate(const ParamValues& values, const Surroundings& /*around*/) {
    return modelOf(table().read(values));
}

std::vector<Doubt> doubts(const ParamValues& values, const Frame& /*start*/) {
    const HoleParams hole = table().read(values);
    std::vector<Doubt> found;
    if (hole.growthPerKg > 0 && hole.maxRadius <= hole.radius) {
        found.push_back({"maxRadius", say("The hole starts at least this large, so it cannot grow.")});
    }
    if (hole.consumeDepth > hole.wallTopDepth + hole.wallDepth) {
        found.push_back({"consumeDepth", say("Bodies leave the foot of the wall before they are consumed.")});
    }
    if (hole.control == Drive::Control::Path && hole.path.empty()) {
        found.push_back({"path", say("The path has no points. Ctrl+click the ground to add one.")});
    }
    return found;
}

std::vector<ParamPreset> presets() {
    return {{"Player",
             "You steer it, and it grows as it eats.",
             {{"control", "player"}, {"speed", 6.0}, {"pull", 25.0}, {"growthPerKg", 0.1}}},
            {"Rival",
             "A bot that is slower than a player, and grows.",
             {{"control", "bot"}, {"speed", 3.0}, {"pull", 25.0}, {"growthPerKg", 0.08}}},
            {"Pit", "It stands still, and never grows.", {{"control", "still"}, {"pull", 0.0}, {"growthPerKg", 0.0}}}};
}

} // namespace

Model usualHole() {
    return modelOf({});
}

const ObjectType& holeType() {
    static const ObjectType type{.key = "hole",
                                 .label = "Hole",
                                 .help =
                                     "A real opening in the ground, with a wall below it. It swallows what falls in.",
                                 .specs = table().specs(),
                                 .generate = generate,
                                 .load = [](const ParamValues&) { return Load{.holes = 1}; },
                                 .doubts = doubts,
                                 .staysLevel = true,
                                 .presets = presets()};
    return type;
}

} // namespace hoophole
