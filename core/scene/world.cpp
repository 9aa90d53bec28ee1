#include "core/scene/world.h"

#include "core/params/table.h"

namespace hoophole {
namespace {

using P = WorldSettings;

void declare(ParamTable<P>& table) {
    table.group("Physics");
    table.add(&P::gravity, "gravity", "Gravity", Unit::MetresPerSecondSquared, {0, 200}, {0, 30},
              "Downward acceleration of everything that falls.");
    table.add(&P::stepRate, "stepRate", "Step rate", Unit::Hertz, {10, 2000}, {30, 240},
              "Fixed simulation steps a second.");
    table.add(&P::airDensity, "airDensity", "Air density", Unit::KilogramsPerCubicMetre, {0, 100}, {0, 3},
              "Gives balls drag and lift. 0 is a vacuum.");
    table.add(&P::sleepThreshold, "sleepThreshold", "Sleep threshold", Unit::JoulesPerKilogram, {0, 1}, {0, 0.05},
              "Kinetic energy per kilogram under which a prop may fall asleep.");

    table.group("Prop masses");
    const Range mass{0.01, 100000};
    table.add(&P::massCone, "massCone", "Cone", Unit::Kilograms, mass, {0.1, 5}, "Mass of a prop of the cone tier.");
    table.add(&P::massTiny, "massTiny", "Tiny", Unit::Kilograms, mass, {0.1, 10}, "Mass of a prop of the tiny tier.");
    table.add(&P::massSmall, "massSmall", "Small", Unit::Kilograms, mass, {0.1, 20},
              "Mass of a prop of the small tier.");
    table.add(&P::massCar, "massCar", "Car", Unit::Kilograms, mass, {1, 50}, "Mass of a prop of the car tier.");
    table.add(&P::massBuilding, "massBuilding", "Building", Unit::Kilograms, mass, {1, 200},
              "Mass of a prop of the building tier.");
}

const ParamTable<P>& table() {
    static const ParamTable<P> instance(declare);
    return instance;
}

} // namespace

const ParamSpecs& worldSpecs() {
    return table().specs();
}

WorldSettings readWorld(const ParamValues& values) {
    return table().read(values);
}

} // namespace hoophole
