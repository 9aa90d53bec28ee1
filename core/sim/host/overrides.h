#pragma once

#include "core/sim/defs/world_def.h"
#include "core/sim/host/collision_filter.h"

namespace hoophole {

/// What a host has set for single objects. It lasts while they are in the world, whatever bodies they are given.
struct Overrides {
    CollisionFilter filter;
    std::map<ObjectId, GravityAndAir> gravityAndAir;

    /// Null for an object that has the world's.
    [[nodiscard]] const GravityAndAir* ownGravityAndAirOf(ObjectId id) const {
        const auto found = gravityAndAir.find(id);
        return found != gravityAndAir.end() ? &found->second : nullptr;
    }
    [[nodiscard]] GravityAndAir gravityAndAirOf(ObjectId id, const WorldSettings& settings) const {
        const GravityAndAir* own = ownGravityAndAirOf(id);
        return own != nullptr ? *own : settings.gravityAndAir();
    }
    void forget(ObjectId id) {
        filter.forget(id);
        gravityAndAir.erase(id);
    }
};

} // namespace hoophole
