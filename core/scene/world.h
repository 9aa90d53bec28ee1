#pragma once

#include "core/params/spec.h"

namespace hoophole {

/// Settings that hold for the whole scene.
struct WorldSettings {
    double gravity = 9.81;
    int stepRate = 60;
    double airDensity = 1.2;
    double sleepThreshold = 0.005;
    double massCone = 0.5;
    double massTiny = 1.5;
    double massSmall = 3;
    double massCar = 8;
    double massBuilding = 30;

    [[nodiscard]] double stepTime() const { return 1.0 / stepRate; }
    bool operator==(const WorldSettings&) const = default;
};

const ParamSpecs& worldSpecs();
WorldSettings readWorld(const ParamValues& values);

} // namespace hoophole
