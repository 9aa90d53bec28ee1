#include "core/document/world_params.h"

#include "core/params/table.h"

HOOPHOLE_TEXT_CONTEXT(World)

namespace hoophole {
namespace {

using P = WorldParams;

void declare(ParamTable<P>& table) {
    table.group(phrase("Physics"));
    table.add(&P::gravity, "gravity", phrase("Gravity"), Unit::MetresPerSecondSquared, {0, 200}, {0, 30},
              phrase("Downward acceleration of everything that falls."));
    table.add(&P::stepRate, "stepRate", phrase("Step rate"), Unit::Hertz, {10, 2000}, {30, 240},
              phrase("Fixed simulation steps a second."));
    table.add(&P::airDensity, "airDensity", phrase("Air density"), Unit::KilogramsPerCubicMetre, {0, 100}, {0, 3},
              phrase("Gives balls drag and lift. 0 is a vacuum."));
    table.add(&P::sleepThreshold, "sleepThreshold", phrase("Sleep threshold"), Unit::JoulesPerKilogram, {0, 1},
              {0, 0.05}, phrase("Kinetic energy per kilogram under which a prop may fall asleep."));

    table.group(phrase("Level"));
    table.add(
        &P::timeLimit, "timeLimit", phrase("Time limit"), Unit::Seconds, {0, 3600}, {0, 300},
        phrase("The level is lost if its goal is not met by then. With no goal, it is won then unless a rival has "
               "eaten more. 0 for no limit."));
    table.add(&P::goalShare, "goalShare", phrase("Share to eat"), Unit::None, {0, 1}, {0, 1},
              phrase("The share of the props that the player must eat to win. If no hole is a player's, every hole "
                     "counts. 0 for no such goal."));
    table.add(&P::goalMeasure, "goalMeasure", phrase("Share by"), {phrase("mass"), phrase("count")},
              phrase("Whether the share eaten is of the props' mass or of their number."));
    table.add(&P::goalScores, "goalScores", phrase("Baskets to make"), Unit::None, {0, 100000}, {0, 20},
              phrase("How many scores it takes to win. 0 for no such goal."));

    table.group(phrase("Prop masses"));
    const Range mass{0.01, 100000};
    table.add(&P::massCone, "massCone", phrase("Cone"), Unit::Kilograms, mass, {0.1, 5},
              phrase("Mass of a prop of the cone tier."));
    table.add(&P::massTiny, "massTiny", phrase("Tiny"), Unit::Kilograms, mass, {0.1, 10},
              phrase("Mass of a prop of the tiny tier."));
    table.add(&P::massSmall, "massSmall", phrase("Small"), Unit::Kilograms, mass, {0.1, 20},
              phrase("Mass of a prop of the small tier."));
    table.add(&P::massCar, "massCar", phrase("Car"), Unit::Kilograms, mass, {1, 50},
              phrase("Mass of a prop of the car tier."));
    table.add(&P::massBuilding, "massBuilding", phrase("Building"), Unit::Kilograms, mass, {1, 200},
              phrase("Mass of a prop of the building tier."));

    table.group(phrase("Lighting"));
    table.add(&P::backdrop, "backdrop", phrase("Backdrop"),
              {phrase("day"), phrase("dusk"), phrase("arena"), phrase("studio")},
              phrase("What surrounds and lights the scene in the viewport and in a playable page."));
    table.add(&P::sunHeading, "sunHeading", phrase("Sun heading"), Unit::Degrees, {-360, 360}, {-180, 180},
              phrase("Where the sun or the key light stands, from +Z toward +X. The backdrop turns with it."));
    table.add(&P::sunHeight, "sunHeight", phrase("Sun height"), Unit::Degrees, {0, 90}, {0, 90},
              phrase("Its angle above the horizon. 0 takes the backdrop's own."));
    table.add(&P::sunStrength, "sunStrength", phrase("Sun strength"), Unit::None, {0, 10}, {0, 3},
              phrase("Multiplies the light that casts the shadows."));
    table.add(&P::exposure, "exposure", phrase("Exposure"), Unit::None, {-6, 6}, {-2, 2},
              phrase("Brightens or darkens the picture, in stops."));
}

const ParamTable<P>& table() {
    static const ParamTable<P> instance(declare);
    return instance;
}

} // namespace

Phrase worldHelp() {
    return phrase("Settings that hold for the whole scene.");
}

const ParamSpecs& worldSpecs() {
    return table().specs();
}

WorldParams readWorld(const ParamValues& values) {
    return table().read(values);
}

} // namespace hoophole
