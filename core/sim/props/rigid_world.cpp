#include "core/sim/props/rigid_world.h"

#include "core/sim/holes/speed_limits.h"

#include <algorithm>
#include <utility>

namespace hoophole {

namespace {

/// Contacts are found this far beyond a body's own travel, for whatever else may push it in the step.
constexpr double groundSlack = 0.02;
constexpr double bodySlack = 0.005;
/// A contact is the same as one of the last step if it lies within this fraction of the body's reach.
constexpr double sameContact = 0.1;
/// Further turns in one step would outrun contacts that were found before it.
constexpr double widestTurn = pi / 4;
/// Easing out of an overlap turns a body only slightly, so that one that is placed half sunk rises upright.
constexpr double easingTurnShare = 0.1;

glm::dmat3 crossMatrix(const Vec3& v) {
    return {0, v.z, -v.y, -v.z, 0, v.x, v.y, -v.x, 0};
}

/// The spin of a free body after `duration`: one Newton step of Euler's equations, taken implicitly so that it is
/// stable.
Vec3 precessed(const Prop& prop, double duration) {
    const Vec3& moments = prop.kind->body.inertia;
    if ((moments.x == moments.y && moments.y == moments.z) || lengthSquared(prop.motion.spin) < 1e-6) {
        return prop.motion.spin;
    }
    const glm::dmat3& inertia = prop.kind->inertia;
    const Vec3 spin = prop.motion.spin * prop.axes;
    const glm::dmat3 jacobian = inertia + (crossMatrix(spin) * inertia - crossMatrix(inertia * spin)) * duration;
    return prop.axes * (spin - glm::inverse(jacobian) * glm::cross(spin, inertia * spin) * duration);
}

Bounds sweptBy(const Bounds& bounds, const Vec3& shift, double margin) {
    return {bounds.min + glm::min(shift, 0.0) - margin, bounds.max + glm::max(shift, 0.0) + margin};
}

PlacedConvex placed(const Convex& piece, const Prop& prop) {
    return {piece, prop.motion.pose.position, prop.axes};
}

} // namespace

void RigidWorld::step(std::span<Prop* const> props, const SceneryColliders& scenery, const GroundState& from,
                      const GroundState& to, double gravity, double duration) {
    m_props = props;
    m_duration = duration;
    beginStep(to, gravity);

    // A pair belongs to the prop with the lesser id, which then finds its contacts again in the next step.
    const std::span pairs = m_pairFinder.find(m_swept);
    for (auto& [first, second] : pairs) {
        if (props[first]->id > props[second]->id) {
            std::swap(first, second);
        }
    }
    std::ranges::sort(pairs);
    auto pair = pairs.begin();
    for (std::uint32_t index = 0; index < props.size(); ++index) {
        const std::size_t firstContact = m_contacts.size();
        touchGround(index, from, to);
        touchScenery(index, scenery);
        for (; pair != pairs.end() && pair->first == index; ++pair) {
            touchProp(index, pair->second);
        }
        warmStart(index, firstContact);
    }

    m_solver.solve(m_bodies, m_contacts, duration);
    for (std::uint32_t index = 0; index < props.size(); ++index) {
        integrate(index);
    }
    m_lastDuration = duration;
}

void RigidWorld::beginStep(const GroundState& groundState, double gravity) {
    ++m_stepCount;
    m_lastContacts.swap(m_contacts);
    m_lastRemembered.swap(m_remembered);
    m_contacts.clear();
    m_remembered.clear();
    m_bodies.clear();
    m_travels.clear();
    m_swept.clear();
    for (const Prop* prop : m_props) {
        const double pull = gravity + groundState.pullAt(prop->motion.pose.position);
        const SolverBody& body = m_bodies.emplace_back(SolverBody{prop->motion.velocity - up * (pull * m_duration),
                                                                  precessed(*prop, m_duration),
                                                                  1 / prop->kind->body.mass, prop->inverseInertia()});
        const Travel& travel = m_travels.emplace_back(Travel{
            body.velocity * m_duration, std::min(glm::length(body.spin) * m_duration, widestTurn) * prop->kind->reach});
        m_swept.push_back(sweptBy(prop->bounds, travel.shift, travel.turning + bodySlack / 2));
    }
}

/// Contacts are made anew at each step, so that none outlives the ground under it.
void RigidWorld::touchGround(std::uint32_t index, const GroundState& from, const GroundState& to) {
    const Prop& prop = *m_props[index];
    Travel& travel = m_travels[index];
    const double margin = groundSlack + glm::length(travel.shift) + travel.turning;
    const double lowest = prop.bounds.min.y - margin;
    if (std::ranges::none_of(to.grounds, [&](const Ground& ground) { return lowest < ground.height; }) &&
        std::ranges::none_of(from.holes, [&](const Hole& hole) { return lowest < hole.pose.position.y; })) {
        return;
    }
    for (const Convex& convex : prop.kind->pieces) {
        const PlacedConvex piece = placed(convex, prop);
        for (const GroundContact& contact : m_groundContacts.find(
                 from, to, m_duration, convex.polytope, {piece.centre, prop.motion.pose.orientation}, margin)) {
            addContact(index, worldId, {contact.point, contact.normal, contact.distance}, contact.friction)
                .surfaceVelocity = contact.normal * contact.speed;
            travel.nearMovingEdge = travel.nearMovingEdge || contact.speed > 0;
            travel.inHole = travel.inHole || contact.inHole;
        }
        for (const Ground& ground : to.grounds) {
            if (ground.cells) {
                const Bounds swept = sweptBy(piece.bounds(), travel.shift, travel.turning + groundSlack);
                for (const ConvexContact& contact : m_cellContacts.find(
                         ground, *ground.cells, piece, swept, {travel.shift, Vec3(0), travel.turning, groundSlack})) {
                    addContact(index, worldId, contact, ground.surface.friction);
                }
            }
        }
    }
}

void RigidWorld::touchScenery(std::uint32_t index, const SceneryColliders& scenery) {
    const Prop& prop = *m_props[index];
    const Travel& travel = m_travels[index];
    scenery.forEachIn(m_swept[index].grown(bodySlack / 2), [&](const SceneryColliders::Piece& other) {
        const double otherTurning = glm::length(other.motion->spin) * m_duration * glm::length(other.swept.size()) / 2;
        const Closing closing{travel.shift, other.motion->velocityAt(other.placed.centre) * m_duration,
                              travel.turning + otherTurning, bodySlack};
        for (const Convex& convex : prop.kind->pieces) {
            for (const ConvexContact& contact : m_collider.collide(placed(convex, prop), other.placed, closing)) {
                addContact(index, other.owner, contact, other.friction).surfaceVelocity =
                    other.motion->velocityAt(contact.point);
            }
        }
    });
}

void RigidWorld::touchProp(std::uint32_t index, std::uint32_t otherIndex) {
    const Prop& prop = *m_props[index];
    const Prop& other = *m_props[otherIndex];
    const Travel& travel = m_travels[index];
    const Travel& otherTravel = m_travels[otherIndex];
    const Closing closing{travel.shift, otherTravel.shift, travel.turning + otherTravel.turning, bodySlack};
    const bool areConvex = prop.kind->pieces.size() == 1 && other.kind->pieces.size() == 1;
    for (const Convex& convex : prop.kind->pieces) {
        const PlacedConvex piece = placed(convex, prop);
        const Bounds swept =
            areConvex ? m_swept[index] : sweptBy(piece.bounds(), travel.shift, closing.turning + bodySlack);
        if (!swept.overlaps(m_swept[otherIndex])) {
            continue;
        }
        for (const Convex& otherConvex : other.kind->pieces) {
            const PlacedConvex otherPiece = placed(otherConvex, other);
            if (!areConvex && !swept.overlaps(sweptBy(otherPiece.bounds(), otherTravel.shift, 0))) {
                continue;
            }
            for (const ConvexContact& contact : m_collider.collide(piece, otherPiece, closing)) {
                SolverContact& added = addContact(index, other.id, contact, other.kind->body.surface.friction);
                added.second = otherIndex;
                added.secondArm = contact.point - contact.normal * contact.distance - other.motion.pose.position;
            }
        }
    }
}

SolverContact& RigidWorld::addContact(std::uint32_t index, ObjectId other, const ConvexContact& contact,
                                      double friction) {
    const Prop& prop = *m_props[index];
    const Vec3 arm = contact.point - prop.motion.pose.position;
    m_remembered.push_back({other, arm * prop.axes, contact.point});
    return m_contacts.emplace_back(SolverContact{index, SolverContact::scenery, arm, Vec3(0), contact.normal,
                                                 contact.distance, friction * prop.kind->body.surface.friction});
}

/// Each impulse of the last step goes to the nearest of the new contacts with the same thing, so no load is lost when
/// points merge or split.
void RigidWorld::warmStart(std::uint32_t index, std::size_t firstContact) {
    Prop& prop = *m_props[index];
    const ContactRange last =
        std::exchange(prop.contacts, {m_stepCount, static_cast<std::uint32_t>(firstContact),
                                      static_cast<std::uint32_t>(m_contacts.size() - firstContact)});
    for (std::size_t old = last.first; last.step + 1 == m_stepCount && old < last.first + last.count; ++old) {
        const SolverContact& before = m_lastContacts[old];
        if (before.impulse == Vec3(0)) {
            continue;
        }
        SolverContact* nearest = nullptr;
        double least = squared(sameContact * prop.kind->reach);
        for (std::size_t now = firstContact; now < m_contacts.size(); ++now) {
            const double apart = lengthSquared(m_remembered[now].anchor - m_lastRemembered[old].anchor);
            if (apart < least && m_remembered[now].other == m_lastRemembered[old].other &&
                glm::dot(m_contacts[now].normal, before.normal) > 0.9) {
                least = apart;
                nearest = &m_contacts[now];
            }
        }
        if (nearest != nullptr) {
            nearest->impulse += before.impulse * (m_duration / m_lastDuration);
        }
    }
}

void RigidWorld::integrate(std::uint32_t index) {
    Prop& prop = *m_props[index];
    const SolverBody& body = m_bodies[index];
    Motion next{prop.motion.pose, body.velocity, capped(body.spin, 2 * widestTurn / m_duration)};
    next.pose.position += (body.velocity + body.push) * m_duration;
    const Vec3 turn = capped((body.spin + body.pushSpin * easingTurnShare) * m_duration, widestTurn);
    if (const double angleSquared = lengthSquared(turn); angleSquared > 0) {
        const Vec3 half = turn * (0.5 + angleSquared / 24); // tan(angle / 2) / angle, closely enough.
        next.pose.orientation = glm::normalize(Quat(1, half.x, half.y, half.z) * next.pose.orientation);
    }
    if (const Travel& travel = m_travels[index]; travel.nearMovingEdge) {
        limitKick(prop.motion, next, prop.kind->reach, travel.inHole);
    }
    prop.setMotion(next);
}

std::vector<ContactPoint> RigidWorld::contacts() const {
    std::vector<ContactPoint> found;
    for (std::size_t index = 0; index < m_contacts.size(); ++index) {
        if (m_contacts[index].impulse != Vec3(0)) {
            found.push_back({m_remembered[index].point, m_contacts[index].normal});
        }
    }
    return found;
}

} // namespace hoophole
