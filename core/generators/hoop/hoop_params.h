#pragma once

#include "core/params/table.h"

namespace hoophole {

enum class Support : std::uint8_t { None, Pole, Wall };

/// `hoopTable` gives each member's meaning, unit and range.
struct HoopParams {
    double rimRadius = 0.23;
    double rimTubeRadius = 0.012;
    int rimSegments = 32;
    int rimTubeSegments = 12;
    Color rimColor{1, 0.35, 0};
    double rimRestitution = 0.68;
    double rimFriction = 0.65;

    double backboardWidth = 1.8;
    double backboardHeight = 1.05;
    double backboardThickness = 0.04;
    double backboardOffset = 0.05;
    double rimAboveBoardEdge = 0.1524;
    Color glassColor{0.82, 0.87, 0.93};
    double backboardOpacity = 1;
    double boardRestitution = 0.8;
    double boardFriction = 0.8;

    Color backboardColor{0.85, 0.85, 0.9};
    Color lineColor{1, 1, 1};
    double lineWidth = 0.05;
    double squareWidthRatio = 0.333333;
    double squareHeightRatio = 0.428571;
    double squareBottomOffset = 0;
    int faceTextureWidth = 1024;
    FilePath logo;
    double logoSize = 0.28;
    double logoX = 0.5;
    double logoY = 0.765;

    Support support = Support::None;
    double supportReach = 1.1;
    Color supportColor{0.2, 0.21, 0.24};
    Color padColor{0.12, 0.25, 0.52};

    int netColumns = 12;
    int netRows = 7;
    double netDepth = 0.45;
    double bottomRadiusRatio = 0.35;
    double netLineWidth = 0.003;
    Color netColor{1, 1, 1};

    double netMass = 0.1;
    double netRingStiffness = 100;
    double netDamping = 0.02;
    double netFriction = 0.4;
    bool cordsResistCompression = false;
    bool carryNet = true;

    double netCordCompliance = 0.02;
    double netStretchLimit = 0.002;
    double netCordDamping = 0.014;
    double netDragCoefficient = 1.2;
    double netHemWeight = 3;
    double netCreepSpeed = 0.8;

    int netSubsteps = 0;
    int solverIterations = 8;
    bool cordCollisions = true;
    double nodeColliderRadius = 0.008;
    double ballPushStrength = 0.8;
    int netLayer = 8;

    [[nodiscard]] bool seeThrough() const { return backboardOpacity < 1; }
};

const ParamTable<HoopParams>& hoopTable();

} // namespace hoophole
