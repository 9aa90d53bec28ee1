#pragma once

#include "core/sim/defs/body_def.h"
#include "core/sim/defs/level.h"
#include "core/sim/defs/object_id.h"
#include "core/sim/math/motion.h"

#include <string>

namespace hoophole {

/// What acts on a thing in flight.
struct GravityAndAir {
    Vec3 gravity{0}; ///< m/s².
    double airDensity = 0;

    bool operator==(const GravityAndAir&) const = default;
};

struct WorldSettings {
    double gravity = 9.81;         ///< m/s², along -Y.
    int stepRate = 60;             ///< Fixed steps per second.
    double airDensity = 1.2;       ///< kg/m³.
    double sleepThreshold = 0.005; ///< The kinetic energy, in J/kg, under which a prop may fall asleep.
    LevelRules level;

    [[nodiscard]] double stepTime() const { return 1.0 / stepRate; }
    [[nodiscard]] GravityAndAir gravityAndAir() const { return {up * -gravity, airDensity}; }
    bool operator==(const WorldSettings&) const = default;
};

/// One object as it enters a world.
struct ObjectDef {
    ObjectId id = worldId;
    std::string name;                    ///< For the host. The simulation does not read it.
    std::shared_ptr<const BodyDef> body; ///< Equal objects share one.
    Motion motion;                       ///< Only a ball or a prop may start with a velocity.
    double launchDelay = 0; ///< Only for a ball: it waits this many seconds, touching nothing, and is then thrown.
};

/// Everything that the simulation needs to play a scene.
struct WorldDef {
    WorldSettings settings;
    std::vector<ObjectDef> objects; ///< In ascending order of id, which is also the order in which they are solved.
};

} // namespace hoophole
