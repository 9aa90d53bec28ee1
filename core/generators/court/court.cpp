#include "core/generators/court/court.h"

#include "core/generators/court/court_lines.h"
#include "core/generators/surfaces/surfaces.h"
#include "core/params/table.h"
#include "core/prefab/surroundings.h"
#include "core/sim/math/random.h"

HOOPHOLE_TEXT_CONTEXT(Court)

namespace hoophole {
namespace {

enum class Extent : std::uint8_t { Half, Full };
enum class Floor : std::uint8_t { Basic, Hardwood, Asphalt };
/// An index into `rulebooks`.
enum class Book : std::uint8_t { Fiba };

struct CourtParams {
    Book rulebook = Book::Fiba;
    Extent extent = Extent::Half;
    double margin = 2;
    bool keepClear = true;
    Floor surface = Floor::Basic;
    bool planks = true;
    Color floorColor{0.87, 0.68, 0.44};
    Color paintColor{0.12, 0.25, 0.52};
    Color lineColor{1, 1, 1};
    double restitution = 0.9;
    double friction = 0.7;
};

using P = CourtParams;

// It is drawn just over a ground's streets, and its paint just over that. Physics meets it at its origin.
constexpr double floorLift = 0.008;
constexpr double paintLift = 0.012;
constexpr int planksSize = 512;

void declare(ParamTable<P>& table) {
    table.group(phrase("Court"));
    table.add(&P::rulebook, "rulebook", phrase("Rulebook"), rulebookKeys(),
              phrase("The rulebook that gives the size and the lines."));
    table.add(&P::extent, "extent", phrase("Extent"), {phrase("half"), phrase("full")},
              phrase("Up to the centre line, or both ends. Making it full puts a linked copy of its hoop at the far "
                     "end."));
    table.add(&P::margin, "margin", phrase("Margin"), Unit::Metres, {0, 50}, {0, 5},
              phrase("Width of the painted floor outside the lines."));
    table.add(&P::keepClear, "keepClear", phrase("Keep clear"), phrase("Cities put nothing on it."));

    table.group(phrase("Look"));
    table.add(&P::surface, "surface", phrase("Surface"), {phrase("basic"), phrase("hardwood"), phrase("asphalt")},
              phrase("A simple floor, varnished hardwood, or asphalt. The last two have normal maps, and show through "
                     "the paint."));
    table.add(&P::planks, "planks", phrase("Planks"),
              phrase("Wooden boards. When off, the floor is one plain colour."));
    table.unusedWhen([](const P& court) { return court.surface != Floor::Basic; },
                     phrase("Only the basic surface has this choice."));
    table.add(&P::floorColor, "floorColor", phrase("Colour"), phrase("Colour of the floor."));
    table.add(&P::paintColor, "paintColor", phrase("Paint colour"),
              phrase("Colour of the lanes, the centre circle and the margin."));
    table.add(&P::lineColor, "lineColor", phrase("Line colour"), phrase("Colour of the lines."));

    table.group(phrase("Contact"));
    table.add(&P::restitution, "restitution", phrase("Restitution"), Unit::None, {0, 1}, {0, 1},
              phrase("Bounciness of the floor, multiplied by the ball's. Props do not bounce."));
    table.add(&P::friction, "friction", phrase("Friction"), Unit::None, {0, 2}, {0, 1},
              phrase("Grip of the floor, multiplied by that of what touches it."));
}

const ParamTable<P>& table() {
    static const ParamTable<P> instance(declare);
    return instance;
}

/// Boards along Z, in pale shades that the floor's colour tints. Each is in two lengths, so the picture repeats.
Image paintPlanks() {
    constexpr int boardWidth = 16;
    Image image(planksSize, planksSize, {});
    Random random(1);
    for (int board = 0; board < planksSize; board += boardWidth) {
        const auto joint = static_cast<int>(random.below(planksSize));
        const std::array shades{random.between(0.88, 1), random.between(0.88, 1)};
        for (int x = board; x < board + boardWidth; ++x) {
            const double grain = x == board ? 0.93 : random.between(0.975, 1);
            for (int along = 0; along < planksSize; ++along) {
                const double shade =
                    shades[along < planksSize / 2 ? 0 : 1] * (along % (planksSize / 2) == 0 ? 0.9 : grain);
                image.paint(x, (joint + along) % planksSize, {shade, 1.25 * shade - 0.25, 1.6 * shade - 0.6});
            }
        }
    }
    return image;
}

Part sheetPart(const char* name, const Sheet& sheet, const Material& material) {
    return {.name = name, .mesh = carveSheet(sheet, {}), .material = material, .sheet = sheet, .decal = true};
}

/// The floor, the paint and the lines.
std::vector<Part> layersOf(const CourtParams& court, const CourtLines& drawn, BitmapCache& bitmaps) {
    Material floor{.name = "CourtFloor", .color = court.floorColor, .roughness = 0.5};
    Material paint{.name = "CourtPaint", .color = court.paintColor};
    Material lines{.name = "CourtLines", .color = court.lineColor};
    Vec2 tile(3);
    if (court.surface != Floor::Basic) {
        const bool isWood = court.surface == Floor::Hardwood;
        const SurfaceMaps maps = isWood ? hardwoodMaps(bitmaps) : asphaltMaps(bitmaps);
        tile = Vec2(maps.tileSize);
        for (Material* layer : {&floor, &paint, &lines}) {
            layer->colorMap = {isWood && layer == &lines ? nullptr : maps.color};
            layer->normalMap = {maps.normals};
            layer->roughness = isWood ? 0.26 : 0.85;
        }
    } else if (court.planks) {
        floor.colorMap = {bitmaps.get("planks", [] { return bitmapOf(paintPlanks()); })};
    }
    return {sheetPart("Surface", {{rectangleContour(plan(drawn.floor.min), plan(drawn.floor.max))}, floorLift, tile},
                      floor),
            sheetPart("Paint", {drawn.paint, paintLift, tile}, paint),
            sheetPart("Lines", {drawn.lines, paintLift, tile}, lines)};
}

Prefab generate(const ParamValues& values, const Surroundings& around) {
    const CourtParams court = table().read(values);
    const CourtLines drawn = drawCourt(rulebooks()[static_cast<std::size_t>(court.rulebook)].court,
                                       court.extent == Extent::Full, court.margin, around.detail);
    const Vec2 min = plan(drawn.floor.min);
    const Vec2 max = plan(drawn.floor.max);
    Prefab prefab{
        .model = {layersOf(court, drawn, around.bitmaps)}, .keepsClear = court.keepClear, .markings = drawn.markings};
    prefab.model.parts.front().role = Role::Surface;
    prefab.body.ground = {
        .size = max - min, .surface = {court.restitution, court.friction}, .centre = (min + max) / 2.0};
    return prefab;
}

std::vector<ParamPreset> presets() {
    const CourtParams usual;
    return {{phrase("Arena"),
             phrase("A wooden floor."),
             {{"surface", "hardwood"},
              {"planks", true},
              {"floorColor", usual.floorColor},
              {"paintColor", usual.paintColor}}},
            {phrase("Playground"),
             phrase("A painted outdoor floor."),
             {{"surface", "asphalt"},
              {"planks", false},
              {"floorColor", Color{0.2, 0.45, 0.42}},
              {"paintColor", Color{0.7, 0.28, 0.22}}}}};
}

} // namespace

std::optional<double> farBasketOf(const ParamValues& court) {
    const CourtParams params = table().read(court);
    const CourtRules& rules = rulebooks()[static_cast<std::size_t>(params.rulebook)].court;
    return params.extent == Extent::Full ? std::optional(rules.length - 2 * rules.basketFromEnd) : std::nullopt;
}

const ObjectType& courtType() {
    static const ObjectType type{
        .key = "court",
        .label = phrase("Court"),
        .help =
            phrase("A floor with the lines of a rulebook, which holes cut. The origin is under the basket's centre."),
        .specs = table().specs(),
        .generate = generate,
        .load =
            [](const ParamValues& values) {
                return Load{.texels =
                                table().read(values).surface == Floor::Basic ? planksSize * planksSize : surfaceTexels};
            },
        .staysLevel = true,
        .presets = presets()};
    return type;
}

} // namespace hoophole
