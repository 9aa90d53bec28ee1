#include "core/generators/hoop/hoop_params.h"

namespace hoophole {
namespace {

using P = HoopParams;
constexpr Unit metres = Unit::Metres;
constexpr Unit plain = Unit::None;
constexpr Range share{0, 1};

void declareRim(ParamTable<P>& table) {
    table.group("Rim");
    table.add(&P::rimRadius, "rimRadius", "Radius", metres, {0.05, 5}, {0.15, 0.6},
              "Radius of the tube's centre line.");
    table.add(&P::rimTubeRadius, "rimTubeRadius", "Tube radius", metres, {0.001, 0.5}, {0.005, 0.05},
              "Half the thickness of the bar. It is drawn and simulated at most nine tenths of the rim's radius.");
    table.add(&P::rimSegments, "rimSegments", "Ring segments", plain, {3, 256}, {8, 96},
              "Mesh segments around the ring. Balls always meet the true torus.");
    table.add(&P::rimTubeSegments, "rimTubeSegments", "Tube segments", plain, {3, 64}, {3, 32},
              "Mesh segments around the tube.");
    table.add(&P::rimColor, "rimColor", "Colour", "Colour of the rim and its bracket.");
    table.add(&P::rimRestitution, "rimRestitution", "Restitution", plain, share, share,
              "Bounciness of the rim and bracket, multiplied by the ball's.");
    table.add(&P::rimFriction, "rimFriction", "Friction", plain, {0, 2}, share,
              "Grip of the rim and bracket, multiplied by that of what hits them.");
}

void declareBoard(ParamTable<P>& table) {
    table.group("Backboard");
    table.add(&P::backboardWidth, "backboardWidth", "Width", metres, {0.1, 20}, {0.6, 3}, "Width of the board.");
    table.add(&P::backboardHeight, "backboardHeight", "Height", metres, {0.1, 20}, {0.4, 2}, "Height of the board.");
    table.add(&P::backboardThickness, "backboardThickness", "Thickness", metres, {0.002, 1}, {0.01, 0.15},
              "Thickness of the board, behind its front plane.");
    table.add(&P::backboardOffset, "backboardOffset", "Offset", metres, {0.001, 2}, {0.02, 0.3},
              "From the rim's centre line to the board: the length of the bracket.");
    table.add(&P::rimAboveBoardEdge, "rimAboveBoardEdge", "Rim above edge", metres, {0, 10}, {0, 0.5},
              "Height of the rim's centre above the board's lower edge.");
    table.add(&P::glassColor, "glassColor", "Glass colour", "Colour of the slab, on all its sides.");
    table.add(&P::backboardOpacity, "backboardOpacity", "Opacity", plain, share, share,
              "Below 1 the glass is see-through, and the lines stay solid.");
    table.add(&P::boardRestitution, "boardRestitution", "Restitution", plain, share, share,
              "Bounciness of the board, multiplied by the ball's.");
    table.add(&P::boardFriction, "boardFriction", "Friction", plain, {0, 2}, share,
              "Grip of the board, multiplied by that of what hits it.");
}

void declareFace(ParamTable<P>& table) {
    table.group("Painted face");
    table.add(&P::backboardColor, "backboardColor", "Fill colour", "Colour of the face between the lines.");
    table.unusedWhen([](const P& hoop) { return hoop.seeThrough(); }, "A see-through board has lines and no fill.");
    table.add(&P::lineColor, "lineColor", "Line colour", "Colour of the border and the shooter's square.");
    table.add(&P::lineWidth, "lineWidth", "Line width", metres, {0, 1}, {0, 0.15},
              "Width of the border and of the square's lines.");
    table.add(&P::squareWidthRatio, "squareWidthRatio", "Square width", plain, share, share,
              "The shooter's square, as a share of the board's width.");
    table.add(&P::squareHeightRatio, "squareHeightRatio", "Square height", plain, share, share,
              "The shooter's square, as a share of the board's height.");
    table.add(&P::squareBottomOffset, "squareBottomOffset", "Square offset", metres, {-10, 10}, {-0.15, 0.3},
              "Height of the square's lower edge above the rim's centre.");
    table.add(&P::faceTextureWidth, "faceTextureWidth", "Texture width", Unit::Pixels, {16, 4096}, {128, 2048},
              "Width of the generated texture. Its height follows the board's shape, up to 4096.");

    table.group("Logo");
    const auto noLogo = [](const P& hoop) { return hoop.logo.text.empty(); };
    const char* const reason = "The board has no logo.";
    table.add(&P::logo, "logo", "File", FileKind::Picture,
              "A PNG, JPEG, BMP, GIF or SVG picture to draw on the face, under the lines.");
    table.add(&P::logoSize, "logoSize", "Size", plain, {0.01, 2}, {0.05, 1},
              "The logo keeps its shape, and fits within this share of the board's width and height.");
    table.unusedWhen(noLogo, reason);
    table.add(&P::logoX, "logoX", "Across", plain, share, share,
              "Where the logo's centre is, from the board's left edge to its right.");
    table.unusedWhen(noLogo, reason);
    table.add(&P::logoY, "logoY", "Up", plain, share, share,
              "Where the logo's centre is, from the board's lower edge to its top.");
    table.unusedWhen(noLogo, reason);
}

void declareSupport(ParamTable<P>& table) {
    table.group("Support");
    const auto unsupported = [](const P& hoop) { return hoop.support == Support::None; };
    table.add(&P::support, "support", "Kind", {"none", "pole", "wall"},
              "What holds the board up: nothing, a padded pole that reaches down to y = 0, or a wall mount.");
    table.add(&P::supportReach, "supportReach", "Reach", Unit::Metres, {0.1, 20}, {0.3, 3},
              "From the back of the board to the pole or wall.");
    table.unusedWhen(unsupported, "The hoop has no support.");
    table.add(&P::supportColor, "supportColor", "Colour", "Colour of the steel.");
    table.unusedWhen(unsupported, "The hoop has no support.");
    table.add(&P::padColor, "padColor", "Pad colour", "Colour of the padding round the pole's foot.");
    table.unusedWhen([](const P& hoop) { return hoop.support != Support::Pole; }, "Only a pole has padding.");
}

void declareNet(ParamTable<P>& table) {
    table.group("Net");
    table.add(&P::netColumns, "netColumns", "Columns", plain, {3, 128}, {6, 32}, "Knots in each ring.");
    table.add(&P::netRows, "netRows", "Rows", plain, {2, 96}, {2, 20}, "Rings of knots, the pinned one included.");
    table.add(&P::netDepth, "netDepth", "Depth", metres, {0.05, 10}, {0.1, 1.2}, "From the rim to the lowest ring.");
    table.add(&P::bottomRadiusRatio, "bottomRadiusRatio", "Bottom radius", plain, {0.05, 2}, {0.1, 1},
              "Radius of the lowest ring, as a share of the rim's.");
    table.add(&P::netLineWidth, "netLineWidth", "Cord width", metres, {0.0005, 0.1}, {0.001, 0.015},
              "Diameter of a cord.");
    table.add(&P::netColor, "netColor", "Colour", "Colour of the cords.");

    table.group("Net motion");
    table.add(&P::netMass, "netMass", "Mass", Unit::Kilograms, {0.005, 50}, {0.02, 0.5},
              "Mass of the whole net. A heavier net slows a ball more.");
    table.add(&P::netRingStiffness, "netRingStiffness", "Ring stiffness", Unit::NewtonsPerMetre, {0, 10000}, {0, 300},
              "Stiffness of the unseen springs round each row that hold the taper.");
    table.add(&P::netDamping, "netDamping", "Damping", plain, share, {0, 0.2},
              "Share of a knot's velocity lost in 1/50 s, whatever the step rate.");
    table.add(&P::netFriction, "netFriction", "Friction", plain, {0, 2}, share,
              "Grip of the net, multiplied by the ball's.");
    table.add(&P::cordsResistCompression, "cordsResistCompression", "Rigid cords",
              "Cords resist compression like rods. When off, a cord can go slack.");
    table.add(&P::carryNet, "carryNet", "Carry net",
              "A hoop moved during play shifts its whole net. When off, the net trails and swings.");

    table.group("Net solver");
    table.add(&P::netSubsteps, "netSubsteps", "Substeps", plain, {0, 2000}, {0, 240},
              "Substeps in each step. 0 is automatic: as many as the contact needs.");
    table.add(&P::solverIterations, "solverIterations", "Passes", plain, {1, 2000}, {1, 64},
              "Constraint passes a step, shared among the substeps. With automatic substeps, the least number.");
    table.add(&P::cordCollisions, "cordCollisions", "Cord collisions", "Balls meet cords as well as knots.");
    table.add(&P::nodeColliderRadius, "nodeColliderRadius", "Knot radius", metres, {0, 0.2}, {0, 0.03},
              "A knot's radius against balls.");
    table.add(&P::ballPushStrength, "ballPushStrength", "Push strength", plain, share, share,
              "Share of a ball's overlap with the net that one pass removes.");
    table.add(&P::netLayer, "netLayer", "Layer", plain, {0, 31}, {0, 31},
              "The net's collision layer: it ignores balls on that layer.");
}

} // namespace

const ParamTable<HoopParams>& hoopTable() {
    static const ParamTable<P> table([](ParamTable<P>& rows) {
        declareRim(rows);
        declareBoard(rows);
        declareFace(rows);
        declareSupport(rows);
        declareNet(rows);
    });
    return table;
}

} // namespace hoophole
