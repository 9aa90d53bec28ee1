#include "core/sim/net/net.h"
#include "core/sim/state/archive.h"

namespace hoophole {
namespace {

/// In metres and in m/s, so that the solver's squares stay finite. Only a net with no pin comes near it.
constexpr double furthestKnot = 1e7;

} // namespace

void Net::transfer(Archive& archive) {
    HOOPHOLE_MEMBERS_ARE(*this, afterEachSubstep, def, solver, cordCollider, obstacleCollider, chooser, meanKnotMass,
                         extent, dampingRate, pose, axes, objectVelocity, objectSpin, lag, gravity, gravityStrength,
                         airDensity, undampedFor, ownBounds, knots, stepTime, gap, ballCount, speed, energy, stillFor,
                         touching)
    for (std::size_t knot = 0; knot < m_knots.size(); ++knot) {
        Vec3 position = m_solver->position(knot);
        Vec3 velocity = m_solver->velocity(knot);
        archive.within(position, furthestKnot);
        archive.within(velocity, furthestKnot);
        if (archive.isReading()) {
            m_solver->setPosition(knot, position);
            m_solver->setVelocity(knot, velocity);
            m_speed = std::max(m_speed, glm::length(velocity));
            m_energy += m_meanKnotMass * lengthSquared(velocity) / 2;
        }
    }
    if (Archive* cache = archive.caches()) {
        (*cache)(m_cordCollider, m_chooser, m_pose, m_lag, m_gravity);
        cache->velocities(m_objectVelocity, m_objectSpin);
        for (double* amount : {&m_gravityStrength, &m_undampedFor, &m_speed, &m_energy, &m_stillFor}) {
            cache->within(*amount, 0, largestNumber);
        }
        if (cache->flag(m_gap.has_value())) {
            cache->within(m_gap ? *m_gap : m_gap.emplace(), -largestNumber, infinity);
        }
        cache->upTo<std::size_t>(m_ballCount, UINT32_MAX);
    }
    if (archive.isReading()) {
        m_bounds.reset();
        m_axes = glm::mat3_cast(m_pose.orientation);
    }
}

void CordCollider::transfer(Archive& archive) {
    HOOPHOLE_MEMBERS_ARE(*this, def, colliders, mobilities, bounds, exempt, knots, candidates, clearance)
    archive.within(m_clearance, -largestNumber, infinity);
    archive.list(m_candidates, [&](Candidate& candidate) {
        const bool isWritten = !archive.isReading();
        const std::uint64_t cord =
            archive.whole(isWritten ? static_cast<std::size_t>(candidate.cord - m_def.cords.data()) : 0);
        const std::uint64_t collider =
            archive.whole(isWritten ? static_cast<std::size_t>(candidate.collider - m_colliders.data()) : 0);
        if (archive.expect(cord < m_def.cords.size() && collider < m_colliders.size()) && !isWritten) {
            candidate = {&m_def.cords[static_cast<std::size_t>(cord)],
                         &m_colliders[static_cast<std::size_t>(collider)]};
        }
        archive(candidate.clearance);
    });
}

void SubstepChooser::transfer(Archive& archive) {
    HOOPHOLE_MEMBERS_ARE(*this, shortestCord, shortest, longest, wanted)
    archive.within(m_wanted, 0, infinity);
}

void NetLag::transfer(Archive& archive) {
    auto& [left, distance, speed] = *this;
    archive.unlessUsual(left, {});
    archive.within(distance, 0, 1);
    archive.within(speed, 0, 100);
    archive.expect(glm::length(left.position) < furthestKnot);
}

} // namespace hoophole
