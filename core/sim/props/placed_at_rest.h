#pragma once

#include "core/sim/host/collision_filter.h"
#include "core/sim/props/prop_collider.h"
#include "core/sim/props/prop_grid.h"
#include "core/sim/props/scenery_colliders.h"

namespace hoophole {

/// Tells whether a prop that has been placed is certain to stay as it is, without simulating it. It is when it lies
/// level on things that are, and no load can tip those. Anything less certain is left to the solver.
class RestCheck {
public:
    /// Its `Prop::leeway`, which is 0 if it may move. What it lies on is among the sleepers already.
    double leewayOf(const Prop& prop, const PropGrid& sleepers, const SceneryColliders& scenery,
                    const CollisionFilter& filter);

private:
    /// Notes the points that carry the prop, which are measured from its centre. Returns whether there are any.
    bool addSupports(std::span<const ConvexContact> contacts, const glm::mat3& toWorld);

    PropCollider m_propCollider;
    ConvexCollider m_collider;
    std::vector<Vec3> m_supports;
    bool m_overlaps = false;
};

} // namespace hoophole
