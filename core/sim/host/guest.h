#pragma once

#include "core/sim/defs/body_def.h"
#include "core/sim/defs/guest_def.h"
#include "core/sim/defs/object_id.h"
#include "core/sim/defs/pusher_def.h"
#include "core/sim/math/motion.h"

namespace hoophole {

/// One of the host's own things, in play. A collider is scenery to the simulation, and a body is a prop.
struct Guest {
    /// Where a hole was, from the guest, when that came to rest over it without sinking.
    struct Perch {
        Vec2 offset;
        double radius;
    };

    GuestDef def;
    Impulse impulse;                      ///< From balls, nets and props, in the last step.
    std::optional<double> takenOverAbove; ///< While it is taken over: the height of the ground that it left.
    std::optional<Perch> perch;

    [[nodiscard]] bool isBody() const { return def.traits.mass > 0; }
};

/// The scenery or the prop that stands for a guest. `def` passes `problemOf`.
std::shared_ptr<const BodyDef> bodyOf(const GuestDef& def);

/// A body that is one sphere or capsule meets nets as a pusher does, which is exact, and lets a sphere score.
std::optional<PusherDef> pusherOf(const GuestDef& def);

} // namespace hoophole
