#include "guest_link.h"

#include <algorithm>

namespace hoophole::godot {
namespace {

/// How far a guest goes between comparisons with the bodies that rest, in metres.
constexpr double strayDistance = 0.25;
constexpr double margin = 2 * strayDistance;

} // namespace

GuestLink::GuestLink(Shared& shared, hh_id id, Object node, Kind kind, double reach, double mass)
    : Link(shared, id, node), m_kind(kind), m_rid(body3d::rid(node)), m_reach(reach), m_mass(mass),
      m_position(shown().origin) {
    m_traits = readTraits(node);
}

BodyTraits GuestLink::readTraits(Object node) const {
    BodyTraits traits = isRigidBody() ? BodyTraits::ofRigidBody(node) : BodyTraits::ofBody(node);
    std::erase_if(traits.exceptions, [&](std::uint64_t other) { return m_keptApart.contains(other); });
    return traits;
}

bool GuestLink::read(Object node) {
    const Transform3d global = node3d::globalTransform(node);
    const Vec move = Vec(global.origin) - m_position;
    // A jump says nothing of the next move.
    m_lastMove = m_kind == Kind::Rigid   ? Vec(rigid::velocity(node)).length() * m_shared.frameSeconds
                 : m_shared.isJump(move) ? 0
                                         : move.length();
    m_position = global.origin;
    // A character's own move_and_slide goes on meanwhile, so only a jump shows that the game wants it elsewhere.
    if (m_isTakenOver && m_shared.isJump(m_position - shown().origin)) {
        teleport(node);
        setTakenOver(node, false);
    }
    if (!m_isTakenOver) {
        place(node, global);
    }
    BodyTraits traits = readTraits(node);
    const bool hasChanged = !(traits == m_traits);
    m_traits = std::move(traits);
    if (m_isTakenOver && hasChanged) {
        server::setMask(server::physics(), m_rid, 0);
    }
    return hasChanged;
}

void GuestLink::place(Object node, const Transform3d& global) {
    const Pose pose = m_shared.poseIn(global);
    if (m_kind != Kind::Rigid) {
        m_shared.follow(m_id, global, hh_place_guest);
    } else if (const bool isAsleep = rigid::isSleeping(node);
               !std::exchange(m_wasAsleep, isAsleep) || !isAsleep || differs(global, shown())) {
        const hh_motion motion =
            isAsleep ? pose.moving()
                     : pose.moving(m_shared.vectorIn(rigid::velocity(node)), m_shared.vectorIn(rigid::spin(node)));
        hh_place_guest(m_shared.world, m_id, &motion);
    }
    settleAt(pose);
}

void GuestLink::endStep() {
    if (m_kind == Kind::Rigid && hh_is_present(m_shared.world, m_id) != 0) {
        const hh_impulse impulse = hh_impulse_on(m_shared.world, m_id);
        m_impulse = m_impulse + impulse.linear;
        m_angularImpulse = m_angularImpulse + impulse.angular;
    }
}

bool GuestLink::show(Object node, double weight) {
    const Vec impulse = std::exchange(m_impulse, {});
    const Vec angularImpulse = std::exchange(m_angularImpulse, {});
    if (hh_is_present(m_shared.world, m_id) == 0) {
        return false;
    }
    const bool isTakenOver = (hh_flags_of(m_shared.world, m_id) & HH_TAKEN_OVER) != 0;
    if (isTakenOver || m_isTakenOver) {
        noteChange({m_id, 1, hh_pose_of(m_shared.world, m_id)});
        showBlended(node, weight);
        restoreNode(node);
        showVelocities(node);
        setTakenOver(node, isTakenOver);
    } else if (impulse != Vec() || angularImpulse != Vec()) {
        rigid::applyImpulse(node, m_shared.vectorOut(impulse).single());
        rigid::applyTorqueImpulse(node, m_shared.vectorOut(angularImpulse).single());
    }
    return false;
}

void GuestLink::showVelocities(Object node) const {
    const hh_motion motion = hh_motion_of(m_shared.world, m_id);
    if (m_kind == Kind::Character) {
        body3d::setCharacterVelocity(node, m_shared.vectorOut(motion.velocity).single());
    } else {
        rigid::setVelocity(node, m_shared.vectorOut(motion.velocity).single());
        rigid::setSpin(node, m_shared.vectorOut(motion.spin).single());
    }
}

void GuestLink::setTakenOver(Object node, bool isTakenOver) {
    if (std::exchange(m_isTakenOver, isTakenOver) == isTakenOver) {
        return;
    }
    m_wasAsleep = false;
    if (m_kind == Kind::Character) {
        server::setMask(server::physics(), m_rid, isTakenOver ? 0 : body3d::mask(node));
    } else if (isTakenOver) {
        pinToNode(node);
    } else {
        unpin(node);
    }
}

void GuestLink::adopt(Object node) {
    if ((hh_flags_of(m_shared.world, m_id) & HH_TAKEN_OVER) != 0) {
        show(node, 1);
    }
}

void GuestLink::detach(Object node) {
    setTakenOver(node, false);
    for (const auto& [instance, body] : std::exchange(m_keptApart, {})) {
        server::removeException(server::physics(), m_rid, body->rid());
    }
}

void GuestLink::keepApart(std::span<const BodyLink* const> moving, const BodyGrid& all) {
    if (m_kind != Kind::Rigid && m_kind != Kind::Character) {
        return;
    }
    for (const BodyLink* body : moving) {
        keepApartFrom(*body);
    }
    if (m_hasBeenCompared && (m_position - m_comparedAt).length() < strayDistance) {
        return;
    }
    m_comparedAt = m_position;
    m_hasBeenCompared = true;
    std::vector<const BodyLink*> bodies;
    for (const auto& [instance, body] : m_keptApart) {
        bodies.push_back(body);
    }
    all.findNear(m_position, m_reach + 2 * m_lastMove + margin, bodies);
    for (const BodyLink* body : bodies) {
        keepApartFrom(*body);
    }
}

void GuestLink::keepApartFrom(const BodyLink& body) {
    // What is frozen passes through guests in the simulation, so the engine must keep those contacts.
    const bool mayPass = m_kind == Kind::Rigid ? !body.traits().isFrozen : body.isBall() && body.traits().mass < m_mass;
    const double gap = (m_position - body.shown().origin).length() - m_reach - body.reach() - 2 * m_lastMove;
    if (mayPass && gap < 0 && body.isMoving()) {
        wake();
    }
    if (mayPass && gap < margin) {
        const std::uint64_t instance = body.instanceId();
        const bool isGamesOwn = std::ranges::find(m_traits.exceptions, instance) != m_traits.exceptions.end();
        if (!isGamesOwn && m_keptApart.emplace(instance, &body).second) {
            server::addException(server::physics(), m_rid, body.rid());
        }
    } else if (!m_keptApart.empty() && (!mayPass || gap > 2 * margin)) {
        forget(body);
    }
}

void GuestLink::forget(const BodyLink& body) {
    if (m_keptApart.erase(body.instanceId()) > 0 && node()) {
        server::removeException(server::physics(), m_rid, body.rid());
        wake();
    }
}

void GuestLink::wake() {
    if (m_kind == Kind::Rigid && std::exchange(m_wasAsleep, false)) {
        rigid::setSleeping(node(), false);
    }
}

} // namespace hoophole::godot
