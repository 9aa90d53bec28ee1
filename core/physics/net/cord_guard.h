#pragma once

#include "core/physics/net/net_solver.h"
#include "core/scene/model.h"

namespace hoophole {

/// Keeps a net's cords out of its own object's colliders. Most of the time no cord is near one, so it looks over the
/// whole net only when the knots may have travelled far enough to change that.
class CordGuard {
public:
    /// Both outlive it.
    CordGuard(const NetRig& rig, std::span<const Collider> colliders);

    /// Corrects the cords that touch a collider. No knot has moved more than `travel` since the last call.
    void keepOut(NetSolver& solver, double travel);

private:
    struct Suspect {
        const NetRig::Link* cord;
        const Collider* collider;
        double clearance; ///< They cannot touch until the knots have travelled this far.
    };

    void findSuspects(const NetSolver& solver);
    /// Returns the gap that is left.
    double separate(NetSolver& solver, const Suspect& suspect) const;

    const NetRig& m_rig;
    std::span<const Collider> m_colliders;
    std::vector<Bounds> m_bounds; // Of each collider, grown by a cord's radius.
    std::vector<bool> m_exempt;   // For each cord and collider: it is tied there, or was woven through it.
    std::vector<Vec3> m_knots;
    std::vector<Suspect> m_suspects;
    double m_clearance = 0; // Of every pair that is not a suspect.
};

} // namespace hoophole
