#pragma once

#include "core/sim/defs/body_def.h"
#include "core/sim/net/net_solver.h"

namespace hoophole {

class Archive;

/// Keeps a net's cords out of its own object's colliders. Most of the time no cord is near one, so its broadphase
/// runs only when the knots may have travelled far enough to change that.
class CordCollider {
public:
    /// Both outlive it.
    CordCollider(const NetDef& def, std::span<const Collider> colliders);

    /// Corrects the cords that touch a collider. No knot has moved more than `travel` since the last call.
    void keepOut(NetSolver& solver, double travel);

    void transfer(Archive& archive);

private:
    struct Candidate {
        const NetDef::Link* cord;
        const Collider* collider;
        double clearance; ///< They cannot touch until the knots have travelled this far.
    };

    void findCandidates(const NetSolver& solver);
    /// Returns the gap that is left.
    double separate(NetSolver& solver, const Candidate& candidate) const;

    const NetDef& m_def;
    std::span<const Collider> m_colliders;
    std::vector<double> m_mobilities;
    std::vector<Bounds> m_bounds; // Of each collider, grown by a cord's radius.
    std::vector<bool> m_exempt;   // For each cord and collider: it is tied there, or was woven through it.
    std::vector<Vec3> m_knots;
    std::vector<Candidate> m_candidates;
    double m_clearance = 0; // Of every pair that is not a candidate.
};

} // namespace hoophole
