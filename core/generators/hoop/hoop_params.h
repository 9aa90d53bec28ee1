#pragma once

#include "core/params/table.h"

namespace hoophole {

enum class RimMount : std::uint8_t { Block, Plate, Breakaway };
enum class BoardShape : std::uint8_t { Rectangle, Rounded, Fan };
enum class BoardMaterial : std::uint8_t { Glass, Steel, Wood };
enum class Support : std::uint8_t { None, Pole, Wall, Round, Gooseneck, Stanchion };
enum class NetStyle : std::uint8_t { Plain, Braided, Chain };

/// `hoopTable` gives each member's meaning, unit and range.
struct HoopParams {
    double rimRadius = 0.23;
    double rimTubeRadius = 0.012;
    int rimSegments = 32;
    int rimTubeSegments = 12;
    Color rimColor{1, 0.35, 0};
    double rimRestitution = 0.68;
    double rimFriction = 0.65;
    bool doubleRim = false;
    bool rimHooks = false;
    bool rimBraces = false;
    RimMount rimMount = RimMount::Block;

    double backboardWidth = 1.8;
    double backboardHeight = 1.05;
    double backboardThickness = 0.04;
    double backboardOffset = 0.05;
    double rimAboveBoardEdge = 0.1524;
    Color glassColor{0.82, 0.87, 0.93};
    double backboardOpacity = 1;
    double boardRestitution = 0.8;
    double boardFriction = 0.8;

    BoardShape backboardShape = BoardShape::Rectangle;
    double backboardCornerRadius = 0.12;
    BoardMaterial backboardMaterial = BoardMaterial::Glass;
    Color woodColor{0.76, 0.56, 0.35};
    double backboardBevel = 0;
    double frameWidth = 0;
    Color frameColor{0.8, 0.81, 0.83};
    bool edgePadding = false;
    bool bolts = false;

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
    double supportThickness = 0.15;
    bool supportPad = true;
    Color supportColor{0.2, 0.21, 0.24};
    Color padColor{0.12, 0.25, 0.52};

    int netColumns = 12;
    int netRows = 7;
    double netDepth = 0.45;
    double bottomRadiusRatio = 0.35;
    double netLineWidth = 0.003;
    Color netColor{1, 1, 1};
    NetStyle netStyle = NetStyle::Plain;
    int netLookColumns = 12;
    int netLookRows = 7;
    bool netBands = false;
    Color netTopColor{0.8, 0.1, 0.12};
    Color netHemColor{0.1, 0.2, 0.65};

    double rimMetalness = 0;
    double rimRoughness = 0.35;
    double backboardMetalness = 0;
    double backboardRoughness = 0.15;
    double faceMetalness = 0;
    double faceRoughness = 0.35;
    double frameMetalness = 1;
    double frameRoughness = 0.4;
    double supportMetalness = 0;
    double supportRoughness = 0.45;
    double padMetalness = 0;
    double padRoughness = 0.75;
    double netMetalness = 0;
    double netRoughness = 0.9;
    double hardwareMetalness = 1;
    double hardwareRoughness = 0.35;
    Color hardwareColor{0.72, 0.73, 0.75};

    double chips = 0;
    double rust = 0;
    double scuffs = 0;
    int wearSeed = 1;
    int wearTextureSize = 512;

    double netMass = 0.1;
    double netRingStiffness = 100;
    double netDamping = 0.02;
    double netFriction = 0.4;
    bool cordsResistCompression = false;
    bool cordMaterial = true;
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

    /// As built: a thicker tube would pass through itself.
    [[nodiscard]] double tubeRadius() const { return std::min(rimTubeRadius, 0.9 * rimRadius); }
    /// How far under the origin the lowest ring reaches.
    [[nodiscard]] double rimUnderside() const { return tubeRadius() * (doubleRim ? 3 : 1); }
    [[nodiscard]] double boardFront() const { return -(rimRadius + backboardOffset); }
    [[nodiscard]] double boardBack() const { return boardFront() - backboardThickness; }
    [[nodiscard]] bool seeThrough() const { return backboardMaterial == BoardMaterial::Glass && backboardOpacity < 1; }
    /// Whether the face is painted between its lines.
    [[nodiscard]] bool hasFill() const { return !seeThrough() && backboardMaterial != BoardMaterial::Wood; }
    /// Whether its support reaches the floor.
    [[nodiscard]] bool stands() const { return support != Support::None && support != Support::Wall; }
    [[nodiscard]] bool hasPadding() const { return edgePadding || (stands() && supportPad); }
    [[nodiscard]] bool hasHardware() const { return bolts || rimMount != RimMount::Block || support > Support::Wall; }
    [[nodiscard]] bool isWorn() const { return chips > 0 || rust > 0 || scuffs > 0; }
    /// A plain net shows the simulation's own cords.
    [[nodiscard]] int lookColumns() const { return netStyle == NetStyle::Plain ? netColumns : netLookColumns; }
    [[nodiscard]] int lookRows() const { return netStyle == NetStyle::Plain ? netRows : netLookRows; }
};

const ParamTable<HoopParams>& hoopTable();

} // namespace hoophole
