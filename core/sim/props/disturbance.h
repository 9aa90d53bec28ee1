#pragma once

#include "core/sim/props/prop_collider.h"
#include "core/sim/props/prop_grid.h"

namespace hoophole {

/// Finds the sleeping props that one that is awake needs in its step: those that it may carry, lie on or push. A stack
/// that only stands beside it sleeps on.
class DisturbanceFinder {
public:
    struct Disturbance {
        Prop* sleeper;
        /// The level velocity that it is about to be given, which it passes on to the sleepers beyond it.
        Vec3 shove;
    };

    /// `shove` is the prop's own, if it was roused in this step. The result lasts until the next call.
    std::span<const Disturbance> find(const Prop& prop, Mover mover, const Vec3& shove, const PropGrid& sleepers,
                                      double gravity, double duration);

private:
    PropCollider m_collider;
    std::vector<Disturbance> m_found;
};

} // namespace hoophole
