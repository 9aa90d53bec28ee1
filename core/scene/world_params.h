#pragma once

#include "core/params/spec.h"
#include "core/sim/defs/world_def.h"

namespace hoophole {

/// The parameters of the whole scene: the simulation's settings, and the masses that props are generated with.
struct WorldParams {
    double gravity = WorldSettings().gravity;
    int stepRate = WorldSettings().stepRate;
    double airDensity = WorldSettings().airDensity;
    double sleepThreshold = WorldSettings().sleepThreshold;
    double massCone = 0.5;
    double massTiny = 1.5;
    double massSmall = 3;
    double massCar = 8;
    double massBuilding = 30;

    [[nodiscard]] WorldSettings settings() const { return {gravity, stepRate, airDensity, sleepThreshold}; }
    bool operator==(const WorldParams&) const = default;
};

Phrase worldHelp();
const ParamSpecs& worldSpecs();
WorldParams readWorld(const ParamValues& values);

} // namespace hoophole
