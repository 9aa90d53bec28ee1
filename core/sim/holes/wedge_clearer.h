#pragma once

#include "core/sim/props/prop_world.h"

#include <map>

namespace hoophole {

class Archive;

/// Keeps a bot's hole clear. A tall prop topples toward a hole that arrives under it, and can wedge across the opening,
/// where no steering frees it and the hole would drive it into everything else. So a wedged prop that fits upright is
/// turned upright and falls in, and any other is lifted out and left behind.
class WedgeClearer {
public:
    /// Before each step. Returns whether the hole should stand still for a prop that is being turned.
    bool update(const Hole& hole, PropWorld& props, double duration);

    void transfer(Archive& archive);

private:
    struct Wedge {
        double time = 0; ///< For which it has been stuck, and then for which it has been helped as well.
        bool seen = false;
    };

    std::map<ObjectId, Wedge> m_wedges;
    ObjectId m_turning = worldId;
    double m_turningFor = 0;
};

} // namespace hoophole
