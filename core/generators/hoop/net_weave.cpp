#include "core/generators/hoop/net_weave.h"

#include <algorithm>

namespace hoophole {
namespace {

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
    for (double& weight : net.knotWeights) { // The range that a world definition allows.
        weight = std::clamp(weight, 0.001, 1000.0);
    }
}

} // namespace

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
            net.knots.push_back(atHeight(radius * directionAt(angle), -hoop.netDepth * down));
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
    if (hoop.cordMaterial) {
        giveMaterial(net, hoop);
    }
    return net;
}

} // namespace hoophole
