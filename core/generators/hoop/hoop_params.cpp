#include "core/generators/hoop/hoop_params.h"

HOOPHOLE_TEXT_CONTEXT(Hoop)

namespace hoophole {
namespace {

using P = HoopParams;
constexpr Unit metres = Unit::Metres;
constexpr Unit plain = Unit::None;
constexpr Range share{0, 1};

void declareRim(ParamTable<P>& table) {
    table.group(phrase("Rim"));
    table.add(&P::rimRadius, "rimRadius", phrase("Radius"), metres, {0.05, 5}, {0.15, 0.6},
              phrase("Radius of the tube's centre line."));
    table.add(
        &P::rimTubeRadius, "rimTubeRadius", phrase("Tube radius"), metres, {0.001, 0.5}, {0.005, 0.05},
        phrase("Half the thickness of the bar. It is drawn and simulated at most nine tenths of the rim's radius."));
    table.add(&P::rimSegments, "rimSegments", phrase("Ring segments"), plain, {3, 256}, {8, 96},
              phrase("Mesh segments around the ring. Balls always meet the true torus."));
    table.add(&P::rimTubeSegments, "rimTubeSegments", phrase("Tube segments"), plain, {3, 64}, {3, 32},
              phrase("Mesh segments around the tube."));
    table.add(&P::rimColor, "rimColor", phrase("Colour"), phrase("Colour of the rim and its bracket."));
    table.add(&P::rimRestitution, "rimRestitution", phrase("Restitution"), plain, share, share,
              phrase("Bounciness of the rim and bracket, multiplied by the ball's."));
    table.add(&P::rimFriction, "rimFriction", phrase("Friction"), plain, {0, 2}, share,
              phrase("Grip of the rim and bracket, multiplied by that of what hits them."));
}

void declareBoard(ParamTable<P>& table) {
    table.group(phrase("Backboard"));
    table.add(&P::backboardWidth, "backboardWidth", phrase("Width"), metres, {0.1, 20}, {0.6, 3},
              phrase("Width of the board."));
    table.add(&P::backboardHeight, "backboardHeight", phrase("Height"), metres, {0.1, 20}, {0.4, 2},
              phrase("Height of the board."));
    table.add(&P::backboardThickness, "backboardThickness", phrase("Thickness"), metres, {0.002, 1}, {0.01, 0.15},
              phrase("Thickness of the board, behind its front plane."));
    table.add(&P::backboardOffset, "backboardOffset", phrase("Offset"), metres, {0.001, 2}, {0.02, 0.3},
              phrase("From the rim's centre line to the board: the length of the bracket."));
    table.add(&P::rimAboveBoardEdge, "rimAboveBoardEdge", phrase("Rim above edge"), metres, {0, 10}, {0, 0.5},
              phrase("Height of the rim's centre above the board's lower edge."));
    table.add(&P::glassColor, "glassColor", phrase("Glass colour"), phrase("Colour of the slab, on all its sides."));
    table.add(&P::backboardOpacity, "backboardOpacity", phrase("Opacity"), plain, share, share,
              phrase("Below 1 the glass is see-through, and the lines stay solid."));
    table.add(&P::boardRestitution, "boardRestitution", phrase("Restitution"), plain, share, share,
              phrase("Bounciness of the board, multiplied by the ball's."));
    table.add(&P::boardFriction, "boardFriction", phrase("Friction"), plain, {0, 2}, share,
              phrase("Grip of the board, multiplied by that of what hits it."));
}

void declareFace(ParamTable<P>& table) {
    table.group(phrase("Painted face"));
    table.add(&P::backboardColor, "backboardColor", phrase("Fill colour"),
              phrase("Colour of the face between the lines."));
    table.unusedWhen([](const P& hoop) { return hoop.seeThrough(); },
                     phrase("A see-through board has lines and no fill."));
    table.add(&P::lineColor, "lineColor", phrase("Line colour"),
              phrase("Colour of the border and the shooter's square."));
    table.add(&P::lineWidth, "lineWidth", phrase("Line width"), metres, {0, 1}, {0, 0.15},
              phrase("Width of the border and of the square's lines."));
    table.add(&P::squareWidthRatio, "squareWidthRatio", phrase("Square width"), plain, share, share,
              phrase("The shooter's square, as a share of the board's width."));
    table.add(&P::squareHeightRatio, "squareHeightRatio", phrase("Square height"), plain, share, share,
              phrase("The shooter's square, as a share of the board's height."));
    table.add(&P::squareBottomOffset, "squareBottomOffset", phrase("Square offset"), metres, {-10, 10}, {-0.15, 0.3},
              phrase("Height of the square's lower edge above the rim's centre."));
    table.add(&P::faceTextureWidth, "faceTextureWidth", phrase("Texture width"), Unit::Pixels, {16, 4096}, {128, 2048},
              phrase("Width of the generated texture. Its height follows the board's shape, up to 4096."));

    table.group(phrase("Logo"));
    const auto noLogo = [](const P& hoop) { return hoop.logo.text.empty(); };
    constexpr Phrase reason = phrase("The board has no logo.");
    table.add(&P::logo, "logo", phrase("File"), FileKind::Picture,
              phrase("A PNG, JPEG, BMP, GIF or SVG picture to draw on the face, under the lines."));
    table.add(&P::logoSize, "logoSize", phrase("Size"), plain, {0.01, 2}, {0.05, 1},
              phrase("The logo keeps its shape, and fits within this share of the board's width and height."));
    table.unusedWhen(noLogo, reason);
    table.add(&P::logoX, "logoX", phrase("Across"), plain, share, share,
              phrase("Where the logo's centre is, from the board's left edge to its right."));
    table.unusedWhen(noLogo, reason);
    table.add(&P::logoY, "logoY", phrase("Up"), plain, share, share,
              phrase("Where the logo's centre is, from the board's lower edge to its top."));
    table.unusedWhen(noLogo, reason);
}

void declareSupport(ParamTable<P>& table) {
    table.group(phrase("Support"));
    const auto unsupported = [](const P& hoop) { return hoop.support == Support::None; };
    table.add(&P::support, "support", phrase("Kind"), {phrase("none"), phrase("pole"), phrase("wall")},
              phrase("What holds the board up: nothing, a padded pole that reaches down to y = 0, or a wall mount."));
    table.add(&P::supportReach, "supportReach", phrase("Reach"), Unit::Metres, {0.1, 20}, {0.3, 3},
              phrase("From the back of the board to the pole or wall."));
    table.unusedWhen(unsupported, phrase("The hoop has no support."));
    table.add(&P::supportColor, "supportColor", phrase("Colour"), phrase("Colour of the steel."));
    table.unusedWhen(unsupported, phrase("The hoop has no support."));
    table.add(&P::padColor, "padColor", phrase("Pad colour"), phrase("Colour of the padding round the pole's foot."));
    table.unusedWhen([](const P& hoop) { return hoop.support != Support::Pole; }, phrase("Only a pole has padding."));
}

void declareNet(ParamTable<P>& table) {
    table.group(phrase("Net"));
    table.add(&P::netColumns, "netColumns", phrase("Columns"), plain, {3, 128}, {6, 32}, phrase("Knots in each ring."));
    table.add(&P::netRows, "netRows", phrase("Rows"), plain, {2, 96}, {2, 20},
              phrase("Rings of knots, the pinned one included."));
    table.add(&P::netDepth, "netDepth", phrase("Depth"), metres, {0.05, 10}, {0.1, 1.2},
              phrase("From the rim to the lowest ring."));
    table.add(&P::bottomRadiusRatio, "bottomRadiusRatio", phrase("Bottom radius"), plain, {0.05, 2}, {0.1, 1},
              phrase("Radius of the lowest ring, as a share of the rim's."));
    table.add(&P::netLineWidth, "netLineWidth", phrase("Cord width"), metres, {0.0005, 0.1}, {0.001, 0.015},
              phrase("Diameter of a cord."));
    table.add(&P::netColor, "netColor", phrase("Colour"), phrase("Colour of the cords."));

    table.group(phrase("Net motion"));
    table.add(&P::netMass, "netMass", phrase("Mass"), Unit::Kilograms, {0.005, 50}, {0.02, 0.5},
              phrase("Mass of the whole net. A heavier net slows a ball more."));
    table.add(&P::netRingStiffness, "netRingStiffness", phrase("Ring stiffness"), Unit::NewtonsPerMetre, {0, 10000},
              {0, 300}, phrase("Stiffness of the unseen springs round each row that hold the taper."));
    table.add(&P::netDamping, "netDamping", phrase("Damping"), plain, share, {0, 0.2},
              phrase("Share of a knot's velocity lost in 1/50 s, whatever the step rate."));
    table.add(&P::netFriction, "netFriction", phrase("Friction"), plain, {0, 2}, share,
              phrase("Grip of the net, multiplied by the ball's."));
    table.add(&P::cordsResistCompression, "cordsResistCompression", phrase("Rigid cords"),
              phrase("Cords resist compression like rods. When off, a cord can go slack."));
    table.add(&P::carryNet, "carryNet", phrase("Carry net"),
              phrase("A hoop moved during play shifts its whole net. When off, the net trails and swings."));
}

void declareCords(ParamTable<P>& table) {
    table.group(phrase("Cord material"));
    const auto add = [&](double P::* member, const char* key, Phrase label, Unit unit, Range range, Range softRange,
                         Phrase help) {
        table.add(member, key, label, unit, range, softRange, help);
        table.unusedWhen([](const P& hoop) { return hoop.cordsResistCompression; },
                         phrase("Rigid cords are ideal rods, with no material."));
    };
    add(&P::netCordCompliance, "netCordCompliance", phrase("Compliance"), plain, {0, 10}, share,
        phrase("Share of its length by which 100 N would stretch a cord, if it had no stretch limit."));
    add(&P::netStretchLimit, "netStretchLimit", phrase("Stretch limit"), plain, {0, 0.5}, {0, 0.2},
        phrase("Share of its length by which a cord can stretch before it gives no more."));
    add(&P::netCordDamping, "netCordDamping", phrase("Internal damping"), plain, {0, 10}, {0, 0.05},
        phrase("A cord's resistance to flexing and stretching, in N s/m. With less, the net whips higher."));
    add(&P::netDragCoefficient, "netDragCoefficient", phrase("Air drag"), plain, {0, 10}, {0, 3},
        phrase("Drag coefficient of a cord, on its length times its width."));
    add(&P::netHemWeight, "netHemWeight", phrase("Hem weight"), plain, {0.2, 20}, {0.5, 8},
        phrase("How many times as heavy as its cords the lowest ring is. The net's mass stays the same."));
    add(&P::netCreepSpeed, "netCreepSpeed", phrase("Creep speed"), Unit::MetresPerSecond, {0, 5}, {0, 2},
        phrase("Under this sliding speed the cords roll and their grip fades, so a slow ball works its way through."));
}

void declareNetSolver(ParamTable<P>& table) {
    table.group(phrase("Net solver"));
    table.add(&P::netSubsteps, "netSubsteps", phrase("Substeps"), plain, {0, 2000}, {0, 240},
              phrase("Substeps in each step. 0 is automatic: as many as the contact needs."));
    table.add(
        &P::solverIterations, "solverIterations", phrase("Passes"), plain, {1, 2000}, {1, 64},
        phrase("Constraint passes a step, shared among the substeps. With automatic substeps, the least number."));
    table.add(&P::cordCollisions, "cordCollisions", phrase("Cord collisions"),
              phrase("Balls meet cords as well as knots."));
    table.add(&P::nodeColliderRadius, "nodeColliderRadius", phrase("Knot radius"), metres, {0, 0.2}, {0, 0.03},
              phrase("A knot's radius against balls."));
    table.add(&P::ballPushStrength, "ballPushStrength", phrase("Push strength"), plain, share, share,
              phrase("Share of a ball's overlap with the net that one pass removes."));
    table.add(&P::netLayer, "netLayer", phrase("Layer"), plain, {0, 31}, {0, 31},
              phrase("The net's collision layer: it ignores balls on that layer."));
}

} // namespace

const ParamTable<HoopParams>& hoopTable() {
    static const ParamTable<P> table([](ParamTable<P>& rows) {
        declareRim(rows);
        declareBoard(rows);
        declareFace(rows);
        declareSupport(rows);
        declareNet(rows);
        declareCords(rows);
        declareNetSolver(rows);
    });
    return table;
}

} // namespace hoophole
