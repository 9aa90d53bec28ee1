#include "core/sim/net/cord_collider.h"

#include "core/sim/net/net_material.h"

#include <algorithm>

namespace hoophole {
namespace {

/// A cord this near a collider's bounds is watched closely.
constexpr double candidateWithin = 0.03;
constexpr int bisections = 10;

/// No more than the distance between the boxes.
double gapBetween(const Bounds& a, const Bounds& b) {
    const Vec3 gaps = glm::max(a.min - b.max, b.min - a.max);
    return std::max({gaps.x, gaps.y, gaps.z});
}

/// Where along the segment, from 0 to 1, it comes nearest to the shape or reaches deepest into it.
std::pair<double, Proximity> nearestApproach(const Shape& shape, const Vec3& from, const Vec3& to) {
    const auto at = [&](double share) { return std::pair(share, proximityTo(shape, glm::mix(from, to, share))); };
    auto before = at(0);
    auto after = at(1);
    const auto descends = [&](const auto& sample) { return glm::dot(sample.second.normal, to - from) < 0; };
    if (descends(before) && !descends(after)) {
        for (int step = 0; step < bisections; ++step) {
            const auto middle = at((before.first + after.first) / 2);
            (descends(middle) ? before : after) = middle;
        }
        // On a sharp edge the two sides' normals differ, and the way out is square to the cord.
        const double slopeBefore = glm::dot(before.second.normal, to - from);
        const double slopeAfter = glm::dot(after.second.normal, to - from);
        before.second.normal = after.second.normal =
            directionOr(before.second.normal * slopeAfter - after.second.normal * slopeBefore, before.second.normal);
    }
    return before.second.distance < after.second.distance ? before : after;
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
    const Vec3 from = solver.position(a);
    const Vec3 to = solver.position(b);
    const auto [along, surface] = nearestApproach(candidate.collider->shape, pose.toLocal(from), pose.toLocal(to));
    const double gap = surface.distance - m_def.cordRadius;
    if (gap >= 0) {
        return gap;
    }
    const double leverA = m_mobilities[a] * (1 - along);
    const double leverB = m_mobilities[b] * along;
    const double weight = std::max(leverA * (1 - along) + leverB * along,
                                   std::max({m_mobilities[a], m_mobilities[b], 1e-12}) * leastContactWeight);
    const Vec3 push = pose.orientation * surface.normal * (-gap / weight);
    solver.setPosition(a, from + push * leverA);
    solver.setPosition(b, to + push * leverB);
    return 0;
}

} // namespace hoophole
