#include "core/sim/props/rigid_world.h"

#include "core/sim/holes/speed_limits.h"

#include <algorithm>
#include <utility>

namespace hoophole {

namespace {

/// Easing out of an overlap turns a body only slightly, so that one that is placed half sunk rises upright.
constexpr double easingTurnShare = 0.1;

/// A prop in a heap loses this share of its speed each second, while no point of it moves faster than this. That takes
/// out what the unsolved part of the heap's contacts puts in.
constexpr float heapDamping = 3;
constexpr float heapDampingSpeed = 0.3F;

void dampInHeap(BodyVelocity& velocity, float reach, float duration) {
    const bool isSlow = glm::length(velocity.linear) + glm::length(velocity.spin) * reach < heapDampingSpeed;
    const float kept = 1 - static_cast<float>(isSlow) * heapDamping * duration;
    velocity.linear *= kept;
    velocity.spin *= kept;
}

glm::dmat3 crossMatrix(const Vec3& v) {
    return {0, v.z, -v.y, -v.z, 0, v.x, v.y, -v.x, 0};
}

/// The spin of a free body after `duration`: one Newton step of Euler's equations, taken implicitly so that it is
/// stable.
Vec3 precessed(const Prop& prop, double duration) {
    if (prop.kind->isIsotropic || prop.driver == Driver::Hand || lengthSquared(prop.motion.spin) < 1e-6) {
        return prop.motion.spin;
    }
    const glm::dmat3& inertia = prop.kind->inertia;
    const Vec3 spin = prop.motion.spin * prop.axes;
    const glm::dmat3 jacobian = inertia + (crossMatrix(spin) * inertia - crossMatrix(inertia * spin)) * duration;
    return prop.axes * (spin - glm::inverse(jacobian) * glm::cross(spin, inertia * spin) * duration);
}

BodyMass inverseMassOf(const Prop& prop) {
    if (prop.driver == Driver::Hand) {
        return {};
    }
    const auto mass = static_cast<float>(1 / prop.kind->body.mass);
    if (prop.kind->isIsotropic) {
        return {glm::vec3(static_cast<float>(prop.kind->inverseInertia[0][0])), mass};
    }
    const glm::mat3 inertia = prop.inverseInertia();
    return {{inertia[0][0], inertia[1][1], inertia[2][2]}, mass, {inertia[0][1], inertia[0][2], inertia[1][2]}};
}

} // namespace

[[gnu::flatten]] const Mover& RigidWorld::enrol(const Prop& prop, const PropSurroundings& around) {
    const Vec3 gravity =
        prop.isHosted() ? Vec3(0) : around.gravityOn(prop.id) - up * around.to.pullAt(prop.motion.pose.position);
    const auto& [velocity, spin] = m_freeVelocities.emplace_back(prop.motion.velocity + gravity * around.duration,
                                                                 precessed(prop, around.duration));
    m_unsolvedVelocities.push_back({.linear = velocity, .spin = spin});
    m_bodies.push_back({.velocity = {.linear = velocity, .spin = spin},
                        .inverse = inverseMassOf(prop),
                        .speed = glm::length(glm::vec3(prop.motion.velocity)),
                        .sway = glm::length(glm::vec2(plan(velocity))) +
                                glm::length(glm::vec3(spin)) * static_cast<float>(prop.kind->reach)});
    return m_movers.emplace_back(prop, velocity, spin, around.duration);
}

std::span<const Islands::Island> RigidWorld::step(std::span<Prop* const> props, const PropSurroundings& around,
                                                  PinchedBalls& pinched, const BallContacts::AwakeProp& awakeProp,
                                                  ContactReports& reports) {
    ContactList& contacts = m_finder.find(props, m_movers, around);
    m_ballContacts.add(pinched, awakeProp, m_bodies, contacts);
    const std::span islands = m_islands.find(m_bodies.size(), contacts.manifolds);
    m_solver.solve({m_bodies, contacts.manifolds, contacts.points, contacts.duration}, islands);
    m_reporter.report(props, m_unsolvedVelocities, m_bodies, contacts, reports);
    for (const Islands::Island& island : islands) {
        for (const std::uint32_t index : island.bodies) {
            const bool isProp = index < props.size();
            if (island.isHeap()) {
                const float reach =
                    isProp ? m_movers[index].reach : static_cast<float>(pinched.balls[index - props.size()].radius);
                dampInHeap(m_bodies[index].velocity, reach, contacts.duration);
            }
            if (isProp) {
                integrate(*props[index], index, !island.manifolds.empty(), around.duration);
            }
        }
    }
    m_ballContacts.finish(pinched, m_bodies, contacts);
    m_lastMovers.swap(m_movers);
    m_movers.clear();
    m_bodies.clear();
    m_freeVelocities.clear();
    m_unsolvedVelocities.clear();
    return islands;
}

[[gnu::flatten]] void RigidWorld::integrate(Prop& prop, std::uint32_t index, bool isTouching, double duration) {
    const SolverBody& body = m_bodies[index];
    const auto [velocity, spin] =
        isTouching ? std::pair<Vec3, Vec3>(body.velocity.linear, body.velocity.spin) : m_freeVelocities[index];
    Motion next{prop.motion.pose, velocity, capped(spin, 2 * widestTurn / duration)};
    next.pose.position += (velocity + Vec3(body.push.linear)) * duration;
    const Vec3 turn = capped((spin + Vec3(body.push.spin) * easingTurnShare) * duration, widestTurn);
    if (const double angleSquared = lengthSquared(turn); angleSquared > 0) {
        const Vec3 half = turn * (0.5 + angleSquared / 24); // tan(angle / 2) / angle, closely enough.
        next.pose.orientation = glm::normalize(Quat(1, half.x, half.y, half.z) * next.pose.orientation);
    }
    if (const ContactFinder::HoleTouch& touch = m_finder.holeTouchOf(index); touch.isMoving) {
        limitKick(prop.motion, next, prop.kind->reach, touch.isInside);
    }
    prop.setMotion(next);
}

std::vector<ContactPoint> RigidWorld::contacts() const {
    std::vector<ContactPoint> found;
    for (const Manifold& manifold : m_finder.contacts().manifolds) {
        const IndexRange points{manifold.firstPoint, manifold.pointCount};
        for (const ManifoldPoint& point : points.of(m_finder.contacts().points)) {
            if (point.impulse != glm::vec3(0) && manifold.first < m_lastMovers.size()) { // Balls list their own.
                found.push_back({m_lastMovers[manifold.first].position + Vec3(point.arm), manifold.normal});
            }
        }
    }
    return found;
}

} // namespace hoophole
