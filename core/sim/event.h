#pragma once

#include "core/sim/defs/object_id.h"
#include "core/sim/defs/role.h"
#include "core/sim/math/math.h"

namespace hoophole {

/// Something that happened during a step. Vectors are in world axes.
struct Event {
    enum class Type : std::uint8_t {
        Contact,    ///< The ball `object` began to touch `other`.
        Score,      ///< The ball `object` went down through the goal of `other`.
        Consumed,   ///< The hole `other` swallowed `object`, which has left the world.
        Defeated,   ///< The hole `object` lay wholly inside the larger hole `other`, and closed.
        Respawned,  ///< The hole `object`, which is also `other`, opened again at its start.
        Lost,       ///< The body `object`, which is also `other`, fell or flew out of the world, and has been removed.
        TakenOver,  ///< The guest `object` lost its footing over the hole `other`, and the simulation now moves it.
        HandedBack, ///< The guest `object`, which is also `other`, is its host's to move again.
        // A step lists these last, since there can be very many.
        Falling, ///< The body `object` began to sink into the hole `other`.
        Grown,   ///< The hole `object`, which is also `other`, has a larger radius.
        Impact,  ///< The prop `object` hit `other` hard.
    };

    double time = 0;
    Type type = Type::Contact;
    ObjectId object = worldId;
    ObjectId other = worldId;
    Vec3 point{0}; ///< Where a contact or an impact began. Otherwise, where `object` was when it was reported.

    // These three are for contacts and impacts only.
    Role role = Role::None; ///< Of what `object` touched.
    Vec3 normal{0};         ///< From `other` toward `object`.
    Vec3 impulse{0};        ///< On `object`, in N s, friction included, summed over the step in which it began.

    bool operator==(const Event&) const = default;
};

inline const char* nameOf(Event::Type type) {
    constexpr std::array names{"contact",   "score",      "consumed", "defeated", "respawned", "lost",
                               "takenOver", "handedBack", "falling",  "grown",    "impact"};
    return names[static_cast<std::size_t>(type)];
}

} // namespace hoophole
