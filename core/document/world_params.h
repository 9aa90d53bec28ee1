#pragma once

#include "core/document/lighting.h"
#include "core/params/spec.h"
#include "core/sim/defs/world_def.h"

namespace hoophole {

enum class GoalMeasure : std::uint8_t { Mass, Count };

/// The parameters of the whole scene: the simulation's settings, the level's rules, the masses of props, and the
/// lighting.
struct WorldParams {
    double gravity = WorldSettings().gravity;
    int stepRate = WorldSettings().stepRate;
    double airDensity = WorldSettings().airDensity;
    double sleepThreshold = WorldSettings().sleepThreshold;
    double timeLimit = 0;
    double goalShare = 0;
    GoalMeasure goalMeasure = GoalMeasure::Mass;
    int goalScores = 0;
    double massCone = 0.5;
    double massTiny = 1.5;
    double massSmall = 3;
    double massCar = 8;
    double massBuilding = 30;
    Backdrop backdrop = Lighting().backdrop;
    double sunHeading = Lighting().sunHeading;
    double sunHeight = Lighting().sunHeight;
    double sunStrength = Lighting().sunStrength;
    double exposure = Lighting().exposure;

    [[nodiscard]] WorldSettings settings() const {
        return {gravity,
                stepRate,
                airDensity,
                sleepThreshold,
                {timeLimit, goalShare, goalMeasure == GoalMeasure::Count, goalScores}};
    }
    [[nodiscard]] Lighting lighting() const { return {backdrop, sunHeading, sunHeight, sunStrength, exposure}; }
    /// In the order of the tiers. They are all that a generator reads.
    [[nodiscard]] std::array<double, 5> masses() const {
        return {massCone, massTiny, massSmall, massCar, massBuilding};
    }
};

Phrase worldHelp();
const ParamSpecs& worldSpecs();
WorldParams readWorld(const ParamValues& values);

} // namespace hoophole
