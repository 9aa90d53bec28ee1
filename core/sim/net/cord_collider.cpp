#include "core/sim/net/cord_collider.h"

#include "core/sim/net/cord_contact.h"
#include "core/sim/net/net_material.h"

#include <algorithm>

namespace hoophole {
namespace {

/// A cord this near a collider's bounds is watched closely.
constexpr double candidateWithin = 0.03;

/// No more than the distance between the boxes.
double gapBetween(const Bounds& a, const Bounds& b) {
    const Vec3 gaps = glm::max(a.min - b.max, b.min - a.max);
    return std::max({gaps.x, gaps.y, gaps.z});
}

} // namespace

CordCollider::CordCollider(const NetDef& def, std::span<const Collider> colliders)
    : m_def(def), m_colliders(colliders), m_mobilities(NetMaterial(def).mobilities), m_knots(def.knots.size()) {
    for (const Collider& collider : colliders) {
        m_bounds.push_back(boundsOf(collider.shape).placed(collider.pose).grown(def.cordRadius));
    }
    for (const NetDef::Link& cord : def.cords) {
        for (const Collider& collider : colliders) {
            const Proximity atRest = nearestApproach(collider.shape, collider.pose.toLocal(def.knots[cord.a]),
                                                     collider.pose.toLocal(def.knots[cord.b]))
                                         .second;
            const bool tied = collider.holdsNet && (def.pinned[cord.a] || def.pinned[cord.b]);
            m_exempt.push_back(tied || atRest.distance < def.cordRadius);
        }
    }
    m_candidates.reserve(def.cords.size() * colliders.size());
}

void CordCollider::keepOut(NetSolver& solver, double travel) {
    m_clearance -= travel;
    if (m_clearance <= 0) {
        findCandidates(solver);
    }
    for (Candidate& candidate : m_candidates) {
        candidate.clearance -= travel;
        if (candidate.clearance <= 0) {
            candidate.clearance = separate(solver, candidate);
        }
    }
}

void CordCollider::findCandidates(const NetSolver& solver) {
    m_candidates.clear();
    m_clearance = infinity;
    if (m_colliders.empty()) {
        return;
    }
    solver.readPositions(m_knots);
    auto exempt = m_exempt.cbegin();
    for (const NetDef::Link& cord : m_def.cords) {
        const Bounds span{glm::min(m_knots[cord.a], m_knots[cord.b]), glm::max(m_knots[cord.a], m_knots[cord.b])};
        for (std::size_t index = 0; index < m_bounds.size(); ++index, ++exempt) {
            const double gap = gapBetween(span, m_bounds[index]);
            if (gap >= candidateWithin) {
                m_clearance = std::min(m_clearance, gap);
            } else if (!*exempt) {
                m_candidates.push_back({&cord, &m_colliders[index], gap});
            }
        }
    }
}

double CordCollider::separate(NetSolver& solver, const Candidate& candidate) const {
    const auto [a, b] = *candidate.cord;
    const Pose& pose = candidate.collider->pose;
    const auto [along, surface] =
        nearestApproach(candidate.collider->shape, pose.toLocal(solver.position(a)), pose.toLocal(solver.position(b)));
    const double gap = surface.distance - m_def.cordRadius;
    if (gap >= 0) {
        return gap;
    }
    pushCord(solver, *candidate.cord, m_mobilities, along, pose.orientation * surface.normal * -gap);
    return 0;
}

} // namespace hoophole
