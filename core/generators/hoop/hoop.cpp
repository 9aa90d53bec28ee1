#include "core/generators/hoop/hoop.h"

#include "core/generators/hoop/board.h"
#include "core/generators/hoop/hoop_presets.h"
#include "core/generators/hoop/support.h"
#include "core/geometry/primitives.h"
#include "core/scene/frame.h"

HOOPHOLE_TEXT_CONTEXT(Hoop)

namespace hoophole {
namespace {

/// A thicker tube would pass through itself.
double tubeRadiusOf(const HoopParams& hoop) {
    return std::min(hoop.rimTubeRadius, 0.9 * hoop.rimRadius);
}

Material rimPaint(const HoopParams& hoop) {
    return {.name = "RimPaint", .color = hoop.rimColor, .roughness = 0.35};
}

void addRim(Prefab& prefab, const HoopParams& hoop) {
    const TorusShape torus{hoop.rimRadius, tubeRadiusOf(hoop)};
    prefab.model.parts.push_back({"Rim",
                                  torusMesh(torus.radius, torus.tubeRadius, hoop.rimSegments, hoop.rimTubeSegments),
                                  rimPaint(hoop), Role::Rim});
    prefab.body.colliders.push_back({Role::Rim, torus, {}, {hoop.rimRestitution, hoop.rimFriction}, true});
    prefab.body.goal = Goal{torus.radius, torus.tubeRadius, hoop.netDepth};
}

/// Its front face touches the rim's centre line and its top is under the rim's, so the opening stays clear.
void addBracket(Prefab& prefab, const HoopParams& hoop) {
    const Vec3 size(0.45 * hoop.rimRadius, 1.8 * tubeRadiusOf(hoop), hoop.backboardOffset);
    const Vec3 centre(0, 0, -(hoop.rimRadius + hoop.backboardOffset / 2));
    prefab.model.parts.push_back({"Bracket", boxMesh(size, centre), rimPaint(hoop), Role::Bracket});
    prefab.body.colliders.push_back(
        {Role::Bracket, BoxShape{size}, {centre}, {hoop.rimRestitution, hoop.rimFriction}, true});
}

void giveMaterial(NetDef& net, const HoopParams& hoop) {
    constexpr double complianceLoad = 100; // Newtons.
    net.cordCompliance = hoop.netCordCompliance / complianceLoad;
    net.stretchLimit = hoop.netStretchLimit;
    net.cordDamping = hoop.netCordDamping;
    net.dragCoefficient = hoop.netDragCoefficient;
    net.creepSpeed = hoop.netCreepSpeed;
    net.knotWeights.resize(net.knots.size());
    for (const NetDef::Link& cord : net.cords) {
        net.knotWeights[cord.a] += net.restLength(cord) / 2;
        net.knotWeights[cord.b] += net.restLength(cord) / 2;
    }
    for (double& weight : std::span(net.knotWeights).last(static_cast<std::size_t>(hoop.netColumns))) {
        weight *= hoop.netHemWeight;
    }
}

NetDef weaveNet(const HoopParams& hoop) {
    NetDef net{.cordRadius = hoop.netLineWidth / 2,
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
    // Scenes that chose Classic Verlet store this flag and none of the material's keys, and must stay the plain solver.
    if (!hoop.cordsResistCompression) {
        giveMaterial(net, hoop);
    }
    return net;
}

Prefab generate(const ParamValues& values, const Surroundings& around) {
    const HoopParams hoop = hoopTable().read(values);
    Prefab prefab;
    addRim(prefab, hoop);
    addBoard(prefab, hoop, around.assets);
    addBracket(prefab, hoop);
    addSupport(prefab, hoop, around.pose);
    prefab.body.net = weaveNet(hoop);
    prefab.model.net = {hoop.netColor, static_cast<std::size_t>(hoop.netColumns)};
    return prefab;
}

std::vector<Doubt> doubts(const ParamValues& values, const Frame& start) {
    const HoopParams hoop = hoopTable().read(values);
    std::vector<Doubt> found;
    if (hoop.rimTubeRadius > tubeRadiusOf(hoop)) {
        found.push_back({"rimTubeRadius", say("The tube is too thick for the rim, and is built thinner.")});
    }
    for (const ObjectState& object : start.sceneObjects()) {
        if (const std::optional<BallDef>& ball = object.body().ball;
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

Load load(const ParamValues& values) {
    const HoopParams hoop = hoopTable().read(values);
    const glm::ivec2 face = faceTextureSize(hoop);
    return {.knots = hoop.netColumns * hoop.netRows, .texels = face.x * face.y};
}

} // namespace

const ObjectType& hoopType() {
    static const ObjectType type{.key = "hoop",
                                 .label = phrase("Hoop"),
                                 .help =
                                     phrase("A rim with its backboard and net. The origin is the centre of the rim."),
                                 .specs = hoopTable().specs(),
                                 .generate = generate,
                                 .load = load,
                                 .readsPose = standsOnAPole,
                                 .doubts = doubts,
                                 .usualHeight = 3.05,
                                 .handles = {{"rimRadius", {-1, 0, 0}}, {"netDepth", -up}},
                                 .presets = hoopPresets()};
    return type;
}

} // namespace hoophole
