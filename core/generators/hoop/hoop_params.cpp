#include "core/generators/hoop/hoop_params.h"

HOOPHOLE_TEXT_CONTEXT(Hoop)

namespace hoophole {
namespace {

using P = HoopParams;
constexpr Unit metres = Unit::Metres;
constexpr Unit plain = Unit::None;
constexpr Range share{0, 1};

bool frameless(const P& hoop) {
    return hoop.frameWidth == 0;
}

bool unsupported(const P& hoop) {
    return hoop.support == Support::None;
}

bool unpadded(const P& hoop) {
    return !hoop.hasPadding();
}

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
    table.add(&P::doubleRim, "doubleRim", phrase("Double rim"),
              phrase("A second ring under the first, as on a playground."));
    table.add(&P::rimHooks, "rimHooks", phrase("Net hooks"),
              phrase("Wire hooks under the ring, from which the net hangs."));
    table.add(&P::rimBraces, "rimBraces", phrase("Braces"),
              phrase("A rod from each side of the ring to the board. Balls do not meet them."));
    table.add(
        &P::rimMount, "rimMount", phrase("Mount"), {phrase("block"), phrase("plate"), phrase("breakaway")},
        phrase(
            "A plain block, a bolted plate with gussets, or a breakaway housing whose hinge is a node of the export."));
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
    const auto notGlass = [](const P& hoop) { return hoop.backboardMaterial != BoardMaterial::Glass; };
    table.unusedWhen(notGlass, phrase("The board is not glass."));
    table.add(&P::backboardOpacity, "backboardOpacity", phrase("Opacity"), plain, share, share,
              phrase("Below 1 the glass is see-through, and the lines stay solid."));
    table.unusedWhen(notGlass, phrase("The board is not glass."));
    table.add(&P::boardRestitution, "boardRestitution", phrase("Restitution"), plain, share, share,
              phrase("Bounciness of the board, multiplied by the ball's."));
    table.add(&P::boardFriction, "boardFriction", phrase("Friction"), plain, {0, 2}, share,
              phrase("Grip of the board, multiplied by that of what hits it."));
}

void declareBoardStyle(ParamTable<P>& table) {
    table.group(phrase("Board style"));
    table.add(&P::backboardShape, "backboardShape", phrase("Shape"),
              {phrase("rectangle"), phrase("rounded"), phrase("fan")},
              phrase("The board's outline, which its collider follows."));
    table.add(&P::backboardCornerRadius, "backboardCornerRadius", phrase("Corner radius"), metres, {0.005, 10},
              {0.02, 0.4}, phrase("Radius of a rounded board's corners."));
    table.unusedWhen([](const P& hoop) { return hoop.backboardShape != BoardShape::Rounded; },
                     phrase("The board is not rounded."));
    table.add(&P::backboardMaterial, "backboardMaterial", phrase("Material"),
              {phrase("glass"), phrase("steel"), phrase("wood")},
              phrase("Glass, steel that is painted in the fill colour, or bare planks."));
    table.add(&P::woodColor, "woodColor", phrase("Wood colour"), phrase("Colour of the planks."));
    table.unusedWhen([](const P& hoop) { return hoop.backboardMaterial != BoardMaterial::Wood; },
                     phrase("The board is not wood."));
    table.add(&P::backboardBevel, "backboardBevel", phrase("Bevel"), metres, {0, 0.5}, {0, 0.02},
              phrase("Radius of the board's edges. It is built at most a little under half the thickness."));
    table.add(&P::frameWidth, "frameWidth", phrase("Frame width"), metres, {0, 1}, {0, 0.08},
              phrase("Width of a metal frame round the board, inside its outline. 0 for none."));
    table.add(&P::frameColor, "frameColor", phrase("Frame colour"), phrase("Colour of the frame."));
    table.unusedWhen(frameless, phrase("The board has no frame."));
    table.add(&P::edgePadding, "edgePadding", phrase("Edge padding"),
              phrase("A pad along the lower edge and up the sides, which deadens a ball."));
    table.add(&P::bolts, "bolts", phrase("Bolts"),
              phrase("Bolt heads along the frame, or on the face if there is no frame."));
}

void declareFace(ParamTable<P>& table) {
    table.group(phrase("Painted face"));
    table.add(&P::backboardColor, "backboardColor", phrase("Fill colour"),
              phrase("Colour of the face between the lines."));
    table.unusedWhen([](const P& hoop) { return !hoop.hasFill(); },
                     phrase("A see-through or wooden board has lines and no fill."));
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
              phrase("A PNG, JPEG, BMP, GIF, WebP or SVG picture to draw on the face, under the lines."));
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
    table.add(
        &P::support, "support", phrase("Kind"),
        {phrase("none"), phrase("pole"), phrase("wall"), phrase("round"), phrase("gooseneck"), phrase("stanchion")},
        phrase("What holds the board up: a square pole, a wall mount, a round pole, a gooseneck or an arena stanchion. "
               "Those that stand reach down to the ground under them."));
    table.add(&P::supportReach, "supportReach", phrase("Reach"), Unit::Metres, {0.1, 20}, {0.3, 3},
              phrase("From the back of the board to the pole or wall."));
    table.unusedWhen(unsupported, phrase("The hoop has no support."));
    table.add(&P::supportThickness, "supportThickness", phrase("Thickness"), metres, {0.03, 1}, {0.07, 0.25},
              phrase("Width of the pole. The arms are in proportion."));
    table.unusedWhen(unsupported, phrase("The hoop has no support."));
    table.add(&P::supportColor, "supportColor", phrase("Colour"), phrase("Colour of the steel."));
    table.unusedWhen(unsupported, phrase("The hoop has no support."));
    table.add(&P::supportPad, "supportPad", phrase("Pad"), phrase("Padding round the foot of the support."));
    table.unusedWhen([](const P& hoop) { return !hoop.stands(); }, phrase("Only a support that stands has a pad."));
    table.add(&P::padColor, "padColor", phrase("Pad colour"),
              phrase("Colour of the padding on the support and the board."));
    table.unusedWhen(unpadded, phrase("The hoop has no padding."));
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

    table.group(phrase("Net style"));
    const auto isPlain = [](const P& hoop) { return hoop.netStyle == NetStyle::Plain; };
    const auto noBands = [](const P& hoop) { return !hoop.netBands; };
    table.add(&P::netStyle, "netStyle", phrase("Style"), {phrase("plain"), phrase("braided"), phrase("chain")},
              phrase("How the net is drawn: as straight cords, as braided cord with knots, or as chain links. It does "
                     "not change the physics."));
    table.add(&P::netLookColumns, "netLookColumns", phrase("Drawn columns"), plain, {3, 48}, {8, 24},
              phrase("Knots in each ring as it is drawn, however many are simulated."));
    table.unusedWhen(isPlain, phrase("A plain net shows the simulated cords."));
    table.add(&P::netLookRows, "netLookRows", phrase("Drawn rows"), plain, {2, 24}, {4, 14},
              phrase("Rings of knots as they are drawn, however many are simulated."));
    table.unusedWhen(isPlain, phrase("A plain net shows the simulated cords."));
    table.add(&P::netBands, "netBands", phrase("Bands"),
              phrase("Dye the top and bottom thirds of the net in colours of their own."));
    table.add(&P::netTopColor, "netTopColor", phrase("Top colour"), phrase("Colour of the band at the rim."));
    table.unusedWhen(noBands, phrase("The net has no bands."));
    table.add(&P::netHemColor, "netHemColor", phrase("Hem colour"), phrase("Colour of the band at the hem."));
    table.unusedWhen(noBands, phrase("The net has no bands."));
}

void declareFinish(ParamTable<P>& table) {
    table.group(phrase("Finish"));
    struct Row {
        double P::* member;
        const char* key;
        Phrase label;
    };
    const auto add = [&](const Row& metalness, const Row& roughness, bool (*unused)(const P&) = nullptr,
                         Phrase reason = {}) {
        for (const auto& [row, help] :
             {std::pair(metalness, phrase("0 is paint, plastic or cord, and 1 is bare metal.")),
              std::pair(roughness, phrase("0 is a mirror finish, and 1 is matt."))}) {
            table.add(row.member, row.key, row.label, plain, share, share, help);
            if (unused != nullptr) {
                table.unusedWhen(unused, reason);
            }
        }
    };
    const auto noHardware = [](const P& hoop) { return !hoop.hasHardware(); };
    add({&P::rimMetalness, "rimMetalness", phrase("Rim metalness")},
        {&P::rimRoughness, "rimRoughness", phrase("Rim roughness")});
    add({&P::backboardMetalness, "backboardMetalness", phrase("Board metalness")},
        {&P::backboardRoughness, "backboardRoughness", phrase("Board roughness")});
    add({&P::faceMetalness, "faceMetalness", phrase("Face metalness")},
        {&P::faceRoughness, "faceRoughness", phrase("Face roughness")});
    add({&P::frameMetalness, "frameMetalness", phrase("Frame metalness")},
        {&P::frameRoughness, "frameRoughness", phrase("Frame roughness")}, frameless,
        phrase("The board has no frame."));
    add({&P::supportMetalness, "supportMetalness", phrase("Support metalness")},
        {&P::supportRoughness, "supportRoughness", phrase("Support roughness")}, unsupported,
        phrase("The hoop has no support."));
    add({&P::padMetalness, "padMetalness", phrase("Pad metalness")},
        {&P::padRoughness, "padRoughness", phrase("Pad roughness")}, unpadded, phrase("The hoop has no padding."));
    add({&P::netMetalness, "netMetalness", phrase("Net metalness")},
        {&P::netRoughness, "netRoughness", phrase("Net roughness")});
    add({&P::hardwareMetalness, "hardwareMetalness", phrase("Bolt metalness")},
        {&P::hardwareRoughness, "hardwareRoughness", phrase("Bolt roughness")}, noHardware,
        phrase("The hoop has no bolts."));
    table.add(&P::hardwareColor, "hardwareColor", phrase("Bolt colour"), phrase("Colour of the bolts and pins."));
    table.unusedWhen(noHardware, phrase("The hoop has no bolts."));
}

void declareWear(ParamTable<P>& table) {
    table.group(phrase("Wear"));
    const auto isNew = [](const P& hoop) { return !hoop.isWorn(); };
    table.add(&P::chips, "chips", phrase("Chipped paint"), plain, share, share,
              phrase("How much paint has come off the rim, the board and the support."));
    table.add(&P::rust, "rust", phrase("Rust"), plain, share, share, phrase("How far rust has spread over the steel."));
    table.add(&P::scuffs, "scuffs", phrase("Scuffs"), plain, share, share,
              phrase("How scratched and dirty the paint is."));
    table.add(&P::wearSeed, "wearSeed", phrase("Seed"), plain, {0, 1e9}, {0, 100},
              phrase("Each seed puts the marks in other places."));
    table.unusedWhen(isNew, phrase("The hoop has no wear."));
    table.add(&P::wearTextureSize, "wearTextureSize", phrase("Texture size"), Unit::Pixels, {64, 2048}, {128, 1024},
              phrase("Width and height of the wear maps, which repeat every 0.6 m."));
    table.unusedWhen(isNew, phrase("The hoop has no wear."));
}

void declareNetMotion(ParamTable<P>& table) {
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
    table.add(&P::cordMaterial, "cordMaterial", phrase("Cord material"),
              phrase("Cords stretch, damp and drag as set below. When off, they are ideal links between equal knots."));
    const auto add = [&](double P::* member, const char* key, Phrase label, Unit unit, Range range, Range softRange,
                         Phrase help) {
        table.add(member, key, label, unit, range, softRange, help);
        table.unusedWhen([](const P& hoop) { return !hoop.cordMaterial; }, phrase("The cords have no material."));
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

/// `firstOfPhysics` is the row from which all are of physics.
void sortForPanel(ParamTable<P>& table, std::size_t firstOfPhysics) {
    for (std::size_t row = 0; row < table.specs().size(); ++row) {
        ParamSpec& spec = table.row(table.specs()[row].key);
        spec.aspect = row < firstOfPhysics ? Aspect::Look : Aspect::Physics;
        spec.isAdvanced = spec.group == "Finish" || spec.group == "Cord material" || spec.group == "Net solver";
    }
    for (const char* key : {"rimRestitution", "rimFriction", "boardRestitution", "boardFriction"}) {
        table.row(key).aspect = Aspect::Physics;
    }
    for (const char* key : {"rimSegments", "rimTubeSegments", "faceTextureWidth", "netLookColumns", "netLookRows",
                            "wearTextureSize", "cordsResistCompression", "carryNet"}) {
        table.row(key).isAdvanced = true;
    }
}

} // namespace

const ParamTable<HoopParams>& hoopTable() {
    static const ParamTable<P> table([](ParamTable<P>& rows) {
        declareRim(rows);
        declareBoard(rows);
        declareBoardStyle(rows);
        declareFace(rows);
        declareSupport(rows);
        declareNet(rows);
        declareFinish(rows);
        declareWear(rows);
        const std::size_t firstOfPhysics = rows.specs().size();
        declareNetMotion(rows);
        declareCords(rows);
        declareNetSolver(rows);
        sortForPanel(rows, firstOfPhysics);
    });
    return table;
}

} // namespace hoophole
