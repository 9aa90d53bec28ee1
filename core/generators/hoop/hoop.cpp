#include "core/generators/hoop/hoop.h"

#include "core/generators/hoop/hoop_params.h"
#include "core/generators/hoop/support.h"
#include "core/geometry/primitives.h"
#include "core/scene/frame.h"

namespace hoophole {
namespace {

constexpr double faceGap = 0.001;
constexpr double tallestTexture = 4096;

/// A thicker tube would pass through itself.
double tubeRadiusOf(const HoopParams& hoop) {
    return std::min(hoop.rimTubeRadius, 0.9 * hoop.rimRadius);
}

Material rimPaint(const HoopParams& hoop) {
    return {.name = "RimPaint", .color = hoop.rimColor, .roughness = 0.35};
}

void addRim(Model& model, const HoopParams& hoop) {
    const TorusShape torus{hoop.rimRadius, tubeRadiusOf(hoop)};
    model.parts.push_back(
        {"Rim", torusMesh(torus.radius, torus.tubeRadius, hoop.rimSegments, hoop.rimTubeSegments), rimPaint(hoop)});
    model.colliders.push_back({"rim", torus, {}, {hoop.rimRestitution, hoop.rimFriction}, true});
    model.goal = Goal{torus.radius, torus.tubeRadius, hoop.netDepth};
}

/// Its front face touches the rim's centre line and its top is under the rim's, so the opening stays clear.
void addBracket(Model& model, const HoopParams& hoop) {
    const Vec3 size(0.45 * hoop.rimRadius, 1.8 * tubeRadiusOf(hoop), hoop.backboardOffset);
    const Vec3 centre(0, 0, -(hoop.rimRadius + hoop.backboardOffset / 2));
    model.parts.push_back({"Bracket", boxMesh(size, centre), rimPaint(hoop)});
    model.colliders.push_back({"bracket", BoxShape{size}, {centre}, {hoop.rimRestitution, hoop.rimFriction}, true});
}

Image paintFace(const HoopParams& hoop) {
    const Vec2 board(hoop.backboardWidth, hoop.backboardHeight);
    const Vec2 pixels(hoop.faceTextureWidth,
                      std::clamp(std::round(hoop.faceTextureWidth * board.y / board.x), 1.0, tallestTexture));
    const Vec2 perMetre = pixels / board;
    // Clear texels take the lines' colour, so that filtering leaves no dark fringe.
    Image image(static_cast<int>(pixels.x), static_cast<int>(pixels.y),
                hoop.seeThrough() ? hoop.lineColor : hoop.backboardColor, hoop.seeThrough() ? 0 : 1);
    image.frameRectangle(Vec2(0), pixels, perMetre * hoop.lineWidth, hoop.lineColor);

    const Vec2 square = pixels * Vec2(hoop.squareWidthRatio, hoop.squareHeightRatio);
    const double bottom = pixels.y - (hoop.rimAboveBoardEdge + hoop.squareBottomOffset) * perMetre.y;
    image.frameRectangle({(pixels.x - square.x) / 2, bottom - square.y}, {(pixels.x + square.x) / 2, bottom},
                         perMetre * hoop.lineWidth, hoop.lineColor);
    return image;
}

void addBoard(Model& model, const HoopParams& hoop) {
    const double front = -(hoop.rimRadius + hoop.backboardOffset);
    const double bottom = -hoop.rimAboveBoardEdge;
    const Vec3 size(hoop.backboardWidth, hoop.backboardHeight, hoop.backboardThickness);
    const Vec3 centre(0, bottom + size.y / 2, front - size.z / 2);
    model.parts.push_back(
        {"Backboard",
         boxMesh(size, centre),
         {.name = "Glass", .color = hoop.glassColor, .roughness = 0.15, .opacity = hoop.backboardOpacity}});
    model.colliders.push_back({"backboard", BoxShape{size}, {centre}, {hoop.boardRestitution, hoop.boardFriction}});

    Part face{.name = "BackboardFace",
              .material = {.name = "BackboardFace",
                           .roughness = 0.35,
                           .texture = std::make_shared<const Image>(paintFace(hoop)),
                           .masked = hoop.seeThrough(),
                           .doubleSided = hoop.seeThrough()},
              .decal = true};
    const double z = front + faceGap;
    face.mesh.addQuad({-size.x / 2, bottom, z}, {size.x / 2, bottom, z}, {size.x / 2, bottom + size.y, z},
                      {-size.x / 2, bottom + size.y, z});
    model.parts.push_back(std::move(face));
}

NetRig weaveNet(const HoopParams& hoop) {
    NetRig net{.knotsARow = static_cast<std::size_t>(hoop.netColumns),
               .color = hoop.netColor,
               .cordRadius = hoop.netLineWidth / 2,
               .knotRadius = hoop.nodeColliderRadius,
               .mass = hoop.netMass,
               .springStiffness = hoop.netRingStiffness,
               .damping = hoop.netDamping,
               .pushStrength = hoop.ballPushStrength,
               .friction = hoop.netFriction,
               .passes = hoop.solverIterations,
               .substeps = hoop.netSubsteps,
               .layer = hoop.netLayer,
               .cordCollisions = hoop.cordCollisions,
               .resistsCompression = hoop.cordsResistCompression,
               .carried = hoop.carryNet};
    const int columns = hoop.netColumns;
    const auto knot = [&](int row, int column) {
        const int index = row * columns + (column + columns) % columns;
        return static_cast<std::size_t>(index);
    };
    for (int row = 0; row < hoop.netRows; ++row) {
        const double down = static_cast<double>(row) / (hoop.netRows - 1);
        const double radius = hoop.rimRadius * std::lerp(1.0, hoop.bottomRadiusRatio, down);
        const bool odd = row % 2 == 1;
        for (int column = 0; column < columns; ++column) {
            const double angle = fullTurn * (column + (odd ? 0.5 : 0)) / columns;
            net.knots.emplace_back(radius * std::cos(angle), -hoop.netDepth * down, radius * std::sin(angle));
            net.pinned.push_back(row == 0);
            if (row + 1 < hoop.netRows) {
                net.cords.push_back({knot(row, column), knot(row + 1, column)});
                net.cords.push_back({knot(row, column), knot(row + 1, column + (odd ? 1 : -1))});
            }
            if (row > 0 && hoop.netRingStiffness > 0) {
                net.springs.push_back({knot(row, column), knot(row, column + 1)});
            }
        }
    }
    return net;
}

Model generate(const ParamValues& values, const Surroundings& around) {
    const HoopParams hoop = hoopTable().read(values);
    Model model;
    addRim(model, hoop);
    addBoard(model, hoop);
    addBracket(model, hoop);
    addSupport(model, hoop, around.pose);
    model.net = weaveNet(hoop);
    return model;
}

std::vector<Doubt> doubts(const ParamValues& values, const Frame& start) {
    const HoopParams hoop = hoopTable().read(values);
    std::vector<Doubt> found;
    if (hoop.rimTubeRadius > tubeRadiusOf(hoop)) {
        found.push_back({"rimTubeRadius", say("The tube is too thick for the rim, and is built thinner.")});
    }
    for (const ObjectState& object : start.sceneObjects()) {
        if (const std::optional<BallBody>& ball = object.model->ball;
            ball && ball->radius >= hoop.rimRadius - tubeRadiusOf(hoop)) {
            found.push_back({"rimRadius", say("{0} cannot pass through this rim.", object.name)});
            break;
        }
    }
    if (hoop.rimAboveBoardEdge + hoop.squareBottomOffset + hoop.squareHeightRatio * hoop.backboardHeight >
        hoop.backboardHeight) {
        found.push_back({"squareHeightRatio", say("The square runs off the top of the board.")});
    }
    return found;
}

bool standsOnAPole(const ParamValues& values) {
    return hoopTable().read(values).support == Support::Pole;
}

std::vector<ParamPreset> presets() {
    const HoopParams usual;
    return {
        {"Accurate net",
         "The default solver: automatic substeps, cords that collide and go slack, and ring springs.",
         {{"netSubsteps", usual.netSubsteps},
          {"cordCollisions", usual.cordCollisions},
          {"cordsResistCompression", usual.cordsResistCompression},
          {"netRingStiffness", usual.netRingStiffness}},
         {{"stepRate", WorldSettings{}.stepRate}}},
        {"Classic Verlet",
         "The plain Verlet net that many games run, at 50 steps a second. Balls often leave through its side.",
         {{"netSubsteps", 1}, {"cordCollisions", false}, {"cordsResistCompression", true}, {"netRingStiffness", 0.0}},
         {{"stepRate", 50}}}};
}

} // namespace

const ObjectType& hoopType() {
    static const ObjectType type{.key = "hoop",
                                 .label = "Hoop",
                                 .help = "A rim with its backboard and net. The origin is the centre of the rim.",
                                 .specs = hoopTable().specs(),
                                 .generate = generate,
                                 .readsPose = standsOnAPole,
                                 .doubts = doubts,
                                 .usualHeight = 3.05,
                                 .presets = presets()};
    return type;
}

} // namespace hoophole
