#include "core/physics/net/cord_guard.h"

#include <algorithm>

namespace hoophole {
namespace {

/// A cord this near a collider's bounds is watched closely.
constexpr double suspectWithin = 0.03;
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

CordGuard::CordGuard(const NetRig& rig, std::span<const Collider> colliders)
    : m_rig(rig), m_colliders(colliders), m_knots(rig.knots.size()) {
    for (const Collider& collider : colliders) {
        m_bounds.push_back(boundsOf(collider.shape).placed(collider.pose).grown(rig.cordRadius));
    }
    for (const NetRig::Link& cord : rig.cords) {
        for (const Collider& collider : colliders) {
            const Proximity atRest = nearestApproach(collider.shape, collider.pose.toLocal(rig.knots[cord.a]),
                                                     collider.pose.toLocal(rig.knots[cord.b]))
                                         .second;
            const bool tied = collider.holdsNet && (rig.pinned[cord.a] || rig.pinned[cord.b]);
            m_exempt.push_back(tied || atRest.distance < rig.cordRadius);
        }
    }
    m_suspects.reserve(rig.cords.size() * colliders.size());
}

void CordGuard::keepOut(NetSolver& solver, double travel) {
    m_clearance -= travel;
    if (m_clearance <= 0) {
        findSuspects(solver);
    }
    for (Suspect& suspect : m_suspects) {
        suspect.clearance -= travel;
        if (suspect.clearance <= 0) {
            suspect.clearance = separate(solver, suspect);
        }
    }
}

void CordGuard::findSuspects(const NetSolver& solver) {
    m_suspects.clear();
    m_clearance = infinity;
    if (m_colliders.empty()) {
        return;
    }
    solver.readPositions(m_knots);
    auto exempt = m_exempt.cbegin();
    for (const NetRig::Link& cord : m_rig.cords) {
        const Bounds span{glm::min(m_knots[cord.a], m_knots[cord.b]), glm::max(m_knots[cord.a], m_knots[cord.b])};
        for (std::size_t index = 0; index < m_bounds.size(); ++index, ++exempt) {
            const double gap = gapBetween(span, m_bounds[index]);
            if (gap >= suspectWithin) {
                m_clearance = std::min(m_clearance, gap);
            } else if (!*exempt) {
                m_suspects.push_back({&cord, &m_colliders[index], gap});
            }
        }
    }
}

double CordGuard::separate(NetSolver& solver, const Suspect& suspect) const {
    const auto [a, b] = *suspect.cord;
    const Pose& pose = suspect.collider->pose;
    const Vec3 from = solver.position(a);
    const Vec3 to = solver.position(b);
    const auto [along, surface] = nearestApproach(suspect.collider->shape, pose.toLocal(from), pose.toLocal(to));
    const double gap = surface.distance - m_rig.cordRadius;
    if (gap >= 0) {
        return gap;
    }
    const double leverA = m_rig.pinned[a] ? 0 : 1 - along;
    const double leverB = m_rig.pinned[b] ? 0 : along;
    const Vec3 push =
        pose.orientation * surface.normal * (-gap / std::max(squared(leverA) + squared(leverB), leastContactWeight));
    solver.setPosition(a, from + push * leverA);
    solver.setPosition(b, to + push * leverB);
    return 0;
}

} // namespace hoophole
