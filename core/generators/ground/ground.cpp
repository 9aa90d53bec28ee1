#include "core/generators/ground/ground.h"

#include "core/generators/ground/streets.h"
#include "core/mesh/primitives.h"
#include "core/params/table.h"
#include "core/prefab/surroundings.h"
#include "core/sim/math/random.h"
#include "core/uv/unwrap.h"

HOOPHOLE_TEXT_CONTEXT(Ground)

namespace hoophole {
namespace {

enum class CarveMode : std::uint8_t { Exact, Cells };

/// A quarter of a million cells, which bounds the memory and the time that carving takes.
constexpr int mostCellsASide = 512;

/// Two grounds whose heights differ by less than this would z-fight.
constexpr double sameHeight = 0.001;

struct GroundParams {
    double size = 60;
    double depth = 0;
    double thickness = 0;
    bool keepClear = false;
    Color groundColor{0.42, 0.6, 0.3};
    Color sideColor{0.47, 0.34, 0.24};
    double streetSpacing = 15;
    double streetWidth = 4;
    Color streetColor{0.3, 0.31, 0.34};
    double restitution = 0.9;
    double friction = 0.7;
    CarveMode carveMode = CarveMode::Exact;
    double cellSize = 0.5;
    double rebuildMoveThreshold = 0.08;
    double rebuildRadiusThreshold = 0.03;

    [[nodiscard]] Vec2 extent() const { return {size, depth > 0 ? std::max(depth, 1.0) : size}; }
};

using P = GroundParams;

void declare(ParamTable<P>& table) {
    table.group(phrase("Ground"));
    table.add(&P::size, "size", phrase("Size"), Unit::Metres, {1, 2000}, {5, 200}, phrase("Its length along X."));
    table.add(&P::depth, "depth", phrase("Depth"), Unit::Metres, {0, 2000}, {5, 200},
              phrase("Its length along Z, which is at least 1 m. 0 makes it square."));
    table.add(&P::thickness, "thickness", phrase("Thickness"), Unit::Metres, {0, 200}, {0, 10},
              phrase("How far its sides reach down. They stop balls and props. 0 for a sheet."));
    table.add(&P::keepClear, "keepClear", phrase("Keep clear"), phrase("Cities put nothing on it."));
    table.add(&P::groundColor, "groundColor", phrase("Colour"), phrase("Colour of the grass."));
    table.add(&P::sideColor, "sideColor", phrase("Side colour"), phrase("Colour of its sides and underside."));
    table.unusedWhen([](const P& ground) { return ground.thickness == 0; },
                     phrase("A ground with no thickness has no sides."));

    table.group(phrase("Streets"));
    const auto noStreets = [](const P& ground) { return ground.streetSpacing == 0; };
    constexpr Phrase reason = phrase("There are no streets while their spacing is 0.");
    table.add(&P::streetSpacing, "streetSpacing", phrase("Spacing"), Unit::Metres, {0, 500}, {0, 40},
              phrase("Distance between streets, of which at most 101 run each way. 0 for no streets."));
    table.add(&P::streetWidth, "streetWidth", phrase("Width"), Unit::Metres, {0.1, 100}, {1, 10},
              phrase("Width of a street."));
    table.unusedWhen(noStreets, reason);
    table.add(&P::streetColor, "streetColor", phrase("Colour"), phrase("Colour of the asphalt."));
    table.unusedWhen(noStreets, reason);

    table.group(phrase("Contact"));
    table.add(&P::restitution, "restitution", phrase("Restitution"), Unit::None, {0, 1}, {0, 1},
              phrase("Bounciness of the ground, multiplied by the ball's. Props do not bounce."));
    table.add(&P::friction, "friction", phrase("Friction"), Unit::None, {0, 2}, {0, 1},
              phrase("Grip of the ground, multiplied by that of what touches it."));

    table.group(phrase("Carving"));
    const auto exact = [](const P& ground) { return ground.carveMode == CarveMode::Exact; };
    constexpr Phrase cellsOnly = phrase("Exact carving has no cells.");
    table.add(
        &P::carveMode, "carveMode", phrase("Mode"), {phrase("exact"), phrase("cells")},
        phrase("How holes cut the collider. exact: the opening is the circle. cells: every square cell that a circle "
               "touches is dropped, as many games do it."));
    table.add(&P::cellSize, "cellSize", phrase("Cell size"), Unit::Metres, {0.02, 100}, {0.2, 2},
              phrase("Side of a cell. It is widened if there would be over 512 along the ground's side."));
    table.unusedWhen(exact, cellsOnly);
    table.add(&P::rebuildMoveThreshold, "rebuildMoveThreshold", phrase("Move threshold"), Unit::Metres, {0, 100},
              {0, 0.5}, phrase("The cells are rebuilt once a hole has moved this far."));
    table.unusedWhen(exact, cellsOnly);
    table.add(&P::rebuildRadiusThreshold, "rebuildRadiusThreshold", phrase("Radius threshold"), Unit::Metres, {0, 100},
              {0, 0.5}, phrase("The cells are rebuilt once a hole has grown or shrunk this much."));
    table.unusedWhen(exact, cellsOnly);
}

const ParamTable<P>& table() {
    static const ParamTable<P> instance(declare);
    return instance;
}

/// A light grey that the ground's colour tints: mown squares and a little grain, so that distance and motion show.
Image paintLawn() {
    constexpr int size = 96;
    Image image(size, size, {});
    Random random(1);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const int mownTwice = (x < size / 2 ? 1 : 0) + (y < size / 2 ? 1 : 0);
            const double grey = 1 - 0.022 * mownTwice - random.between(0, 0.035);
            image.paint(x, y, {grey, grey, grey});
        }
    }
    return image;
}

/// The sides and the underside. Only the sides collide, so that holes can reach through it.
void addSides(Prefab& prefab, const GroundParams& ground) {
    const Vec3 size = atHeight(ground.extent(), ground.thickness);
    Mesh mesh = boxMesh(size, up * (-size.y / 2));
    for (auto first = mesh.indices.begin(); first != mesh.indices.end();) {
        first = mesh.vertices[*first].normal.y > 0.5F ? mesh.indices.erase(first, first + 3) : first + 3;
    }
    layOutUvs(std::array{&mesh}, UvScale::UnitSquare);
    prefab.model.parts.push_back(
        {"Sides", std::move(mesh), {.name = "GroundSides", .color = ground.sideColor, .roughness = 1}, Role::Wall});

    constexpr double skin = 0.05;
    constexpr double lip = 0.01; // Their tops are this far down, so that nothing catches on them.
    for (const int axis : size.y > 2 * lip ? std::vector{0, 2} : std::vector<int>()) {
        for (const double side : {-1.0, 1.0}) {
            Vec3 box = size - up * lip;
            Vec3 centre = up * (-(size.y + lip) / 2);
            box[axis] = skin;
            centre[axis] = side * (size[axis] - skin) / 2;
            prefab.body.colliders.push_back(
                {Role::Wall, BoxShape{box}, {centre}, {ground.restitution, ground.friction}});
        }
    }
}

Plot plotOf(const ParamValues& values) {
    const GroundParams ground = table().read(values);
    return {{}, ground.extent(), ground.streetSpacing, ground.streetWidth};
}

/// The grounds that lie on this one: a little higher, or as high and smaller.
Site survey(const ParamValues& values, const Pose& pose, const Site& scene) {
    constexpr double highestCover = 0.25; // From there, the depth buffer tells the two apart.
    const Vec2 size = table().read(values).extent();
    Site site;
    std::ranges::copy_if(scene.plots, std::back_inserter(site.plots), [&](const Plot& other) {
        const Vec3 offset = other.pose.position - pose.position;
        return (std::abs(offset.y) < sameHeight ? other.area() < size.x * size.y
                                                : offset.y > 0 && offset.y < highestCover) &&
               2 * glm::length(plan(offset)) < glm::length(size) + glm::length(other.size);
    });
    return site;
}

Prefab generate(const ParamValues& values, const Surroundings& around) {
    const GroundParams ground = table().read(values);
    const Vec2 size = ground.extent();
    std::vector<Contour> covers;
    std::vector<Contour> inlays;
    for (const Plot& plot : around.site.plots) {
        covers.push_back(plot.outline());
        if (plot.pose.position.y < sameHeight) {
            inlays.push_back(plot.outline());
        }
    }
    const Sheet sheet{.contours = uncovered({rectangleContour(-size / 2.0, size / 2.0)}, inlays),
                      .textureSize = Vec2(2)};
    Prefab prefab{.keepsClear = ground.keepClear, .automatic = {{"depth", size.y}}};
    Material grass{.name = "Grass", .color = ground.groundColor, .roughness = 1};
    grass.colorMap.bitmap = bitmapOf(paintLawn());
    prefab.model.parts.push_back({"Surface", carveSheet(sheet, {}), grass, Role::Surface, sheet});
    if (Part streets = paveStreets({size, ground.streetSpacing, ground.streetWidth}, ground.streetColor, covers);
        !streets.mesh.indices.empty()) {
        prefab.model.parts.push_back(std::move(streets));
    }
    if (ground.thickness > 0) {
        addSides(prefab, ground);
    }

    GroundDef& def = prefab.body.ground.emplace(GroundDef{size, {ground.restitution, ground.friction}});
    if (ground.carveMode == CarveMode::Cells && size.x != size.y) {
        prefab.warnings.push_back(say("only a square ground is carved in cells, so this one is carved exactly"));
    } else if (ground.carveMode == CarveMode::Cells) {
        const double cellSize = std::max(ground.cellSize, ground.size / mostCellsASide);
        def.cells = CellCarving{static_cast<int>(std::ceil(ground.size / cellSize - 1e-9)), cellSize,
                                ground.rebuildMoveThreshold, ground.rebuildRadiusThreshold};
        if (cellSize > ground.cellSize) {
            prefab.warnings.push_back(
                say("its cells are {0} m wide, because at most {1} fit along a side", cellSize, mostCellsASide));
        }
    }
    return prefab;
}

std::vector<ParamWarning> paramWarnings(const ParamValues& values, const Frame& /*start*/) {
    const GroundParams ground = table().read(values);
    if (ground.streetSpacing > 0 && ground.streetWidth >= ground.streetSpacing) {
        return {{"streetWidth", say("The streets are so wide that they run into each other.")}};
    }
    return {};
}

ParamSettings parkLook() {
    return {{"streetSpacing", 0.0}, {"groundColor", Color{0.3, 0.55, 0.27}}, {"keepClear", true}};
}

std::vector<ParamPreset> presets() {
    const GroundParams usual;
    return {
        {phrase("Town"),
         phrase("Grass with a grid of streets."),
         {{"streetSpacing", usual.streetSpacing}, {"groundColor", usual.groundColor}}},
        {phrase("Lawn"),
         phrase("Grass with no streets."),
         {{"streetSpacing", 0.0}, {"groundColor", usual.groundColor}}},
        {phrase("Park"), phrase("A lawn that covers the streets under it, and that cities leave empty."), parkLook()},
        {phrase("Concrete"),
         phrase("A plain grey yard."),
         {{"streetSpacing", 0.0}, {"groundColor", Color{0.62, 0.62, 0.63}}}}};
}

} // namespace

ParamSettings parkSettings() {
    ParamSettings settings = parkLook();
    settings.emplace_back("size", 14.0);
    return settings;
}

Surface usualGround() {
    return {P().restitution, P().friction};
}

const ObjectType& groundType() {
    static const ObjectType type{
        .key = "ground",
        .label = phrase("Ground"),
        .help = phrase("A level rectangle of grass with a grid of streets. Holes cut both."),
        .specs = table().specs(),
        .generate = generate,
        .load = [](const ParamValues&) { return Load{.texels = streetTextureSize * streetTextureSize}; },
        .paramWarnings = paramWarnings,
        .plot = plotOf,
        .survey = survey,
        .staysLevel = true,
        .lengths = {{"size", 0}, {"thickness", 1}, {"depth", 2}},
        .presets = presets()};
    return type;
}

} // namespace hoophole
