#include "body_link.h"

#include <algorithm>

namespace hoophole::godot {
namespace {

/// A frozen prop that has been still for this long is no longer read in each frame, since a game may freeze thousands.
constexpr double restSeconds = 0.5;

/// Whether a change of velocity is more than the engine's rounding.
bool isSignificant(const Vec& change, const Vec& velocity) {
    constexpr double rounding = 4e-6;
    return change.length() > rounding * (1 + velocity.length());
}

} // namespace

void BodyLink::VelocityEdit::noteNode(const Vector3& now) {
    if (now != seen) {
        value = seen = now;
        isAbsolute = true;
        wasStopped = false;
    }
}

void BodyLink::VelocityEdit::noteEngine(const Vector3& stepped, const Vec& expected, double cap, bool mayHaveRested) {
    const bool wasSet = seen != synced;
    const double kept = cap / Vec(seen).length();
    const bool wasCapped = wasSet && kept < 1 && !isSignificant(Vec(seen) * kept - stepped, stepped);
    const Vec change = Vec(stepped) - (std::exchange(wasStopped, false) ? Vector3() : seen);
    const bool hasRested = (mayHaveRested || wasSet) && !isSignificant(change, stepped);
    if (!wasCapped && !hasRested && isSignificant(change - expected, stepped)) {
        value = value + change - expected;
    }
}

void BodyLink::VelocityEdit::clear() {
    value = {};
    isAbsolute = false;
}

std::shared_ptr<BodyLink> BodyLink::make(Shared& shared, hh_id id, Object node, double reach) {
    auto link = std::make_shared<BodyLink>(shared, id, node, reach);
    const auto callback = [weak = std::weak_ptr(link)](std::span<const Variant* const> arguments) {
        if (const std::shared_ptr<BodyLink> self = weak.lock()) {
            self->afterEngineStep(arguments[0]->as<Object>());
        }
    };
    server::setMask(server::physics(), link->m_rid, 0);
    server::setCallback(server::physics(), link->m_rid, callableOf(callback), Variant());
    return link;
}

BodyLink::BodyLink(Shared& shared, hh_id id, Object node, double reach)
    : Link(shared, id, node), m_rid(body3d::rid(node)), m_isBall(hh_kind_of(shared.world, id) == HH_KIND_BALL),
      m_reach(reach), m_traits(BodyTraits::ofRigidBody(node)), m_unscaledGravity(shared.gravity),
      m_isPresent(hh_is_present(shared.world, id) != 0) {
    m_velocity.synced = m_velocity.seen = rigid::velocity(node);
    m_spin.synced = m_spin.seen = rigid::spin(node);
    m_isHeld = m_isPresent && (hh_flags_of(shared.world, id) & HH_HELD) != 0;
}

bool BodyLink::read(Object node) {
    BodyTraits traits = BodyTraits::ofRigidBody(node);
    const bool hasChanged = !(traits == m_traits) || std::exchange(m_gravityHasChanged, false);
    m_isHidden = m_isHidden && traits.layer == m_traits.layer;
    m_traits = std::move(traits);
    if (server::mask(server::physics(), m_rid) != 0) {
        server::setMask(server::physics(), m_rid, 0);
    }
    const Transform3d global = node3d::globalTransform(node);
    m_velocity.noteNode(rigid::velocity(node));
    m_spin.noteNode(rigid::spin(node));
    if (!m_isPresent) {
        return differs(global, shown()) || hasEdits();
    }
    if (m_traits.isFrozen) {
        readHeld(global);
    } else {
        readFree(global);
    }
    return hasChanged;
}

void BodyLink::readHeld(const Transform3d& global) {
    if (!std::exchange(m_isHeld, true)) {
        m_stillSeconds = 0;
        const hh_motion motion = m_shared.poseIn(global).moving();
        hh_hold(m_shared.world, m_id, &motion);
    }
    m_stillSeconds = differs(global, shown()) ? 0 : std::min(m_stillSeconds + m_shared.stepSeconds, restSeconds);
    m_shared.follow(m_id, global, hh_hold);
    settleAt(m_shared.poseIn(global));
}

void BodyLink::readFree(const Transform3d& global) {
    const bool wasHeld = std::exchange(m_isHeld, false);
    const bool wasMoved = differs(global, shown());
    if (!wasHeld && !wasMoved && !hasEdits()) {
        return;
    }
    hh_world* world = m_shared.world;
    const hh_motion now = hh_motion_of(world, m_id);
    const Pose pose = wasMoved || wasHeld ? m_shared.poseIn(global) : Pose::of(now.pose);
    // As in Godot, a body that thaws has only the velocities that it was given.
    const auto edited = [&](const VelocityEdit& edit, const Vec& simulated) {
        return m_shared.vectorIn(edit.appliedTo(wasHeld ? Vec() : m_shared.vectorOut(simulated)));
    };
    const hh_motion motion = pose.moving(edited(m_velocity, now.velocity), edited(m_spin, now.spin));
    if (wasHeld) {
        hh_hold(world, m_id, &motion);
        hh_release(world, m_id);
        m_velocity.wasStopped = !m_velocity.isAbsolute;
        m_spin.wasStopped = !m_spin.isAbsolute;
    } else if (wasMoved && m_isBall) {
        hh_throw(world, m_id, &motion);
    } else if (wasMoved) {
        hh_teleport(world, m_id, &motion.pose);
    }
    hh_set_velocity(world, m_id, motion.velocity, motion.spin);
    if (wasMoved || wasHeld) {
        settleAt(pose);
    }
    m_velocity.clear();
    m_spin.clear();
}

void BodyLink::takeVelocities(Object node) {
    m_velocity.value = m_velocity.seen = rigid::velocity(node);
    m_spin.value = m_spin.seen = rigid::spin(node);
    m_velocity.isAbsolute = m_spin.isAbsolute = true;
}

void BodyLink::noteChange(const hh_change& change) {
    Link::noteChange(change);
    m_isPresent = change.present != 0;
}

bool BodyLink::show(Object node, double weight) {
    const bool wasHit = std::exchange(m_wasHit, false);
    if (!m_isPresent) {
        m_flags = HH_ASLEEP;
        settleAt(m_shared.poseIn(shown()));
        return false;
    }
    m_flags = hh_flags_of(m_shared.world, m_id);
    m_speed = Vec(hh_motion_of(m_shared.world, m_id).velocity).length();
    showWaiting((m_flags & HH_WAITING) != 0);
    if (!m_isHeld) {
        showBlended(node, weight);
        if (wasHit) {
            showVelocities(node);
        }
        if (!isResting() && rigid::isSleeping(node)) {
            rigid::setSleeping(node, false);
        }
    }
    return false;
}

void BodyLink::showVelocities(Object node) {
    // Setting a velocity discards the impulses that the engine has gathered since its step, so those are taken first.
    m_velocity.noteEngine(server::state.as<Vector3>(server::physics(), m_rid, server::linearVelocity), {},
                          m_shared.speedCap, true);
    m_spin.noteEngine(server::state.as<Vector3>(server::physics(), m_rid, server::angularVelocity), {},
                      m_shared.spinCap, true);
    setVelocities(node, hh_motion_of(m_shared.world, m_id));
}

void BodyLink::setVelocities(Object node, const hh_motion& motion) {
    m_velocity.seen = m_velocity.appliedTo(m_shared.vectorOut(motion.velocity)).single();
    m_spin.seen = m_spin.appliedTo(m_shared.vectorOut(motion.spin)).single();
    rigid::setVelocity(node, m_velocity.seen);
    rigid::setSpin(node, m_spin.seen);
}

void BodyLink::showWaiting(bool isWaiting) {
    if (std::exchange(m_isHidden, isWaiting) != isWaiting) {
        server::setLayer(server::physics(), m_rid, isWaiting ? 0 : m_traits.layer);
    }
}

bool BodyLink::isResting() const {
    return (m_flags & (HH_ASLEEP | HH_WAITING)) != 0;
}

bool BodyLink::isActive() const {
    return m_isHeld ? m_isBall || m_stillSeconds < restSeconds : (m_flags & HH_ASLEEP) == 0 || isBlending();
}

void BodyLink::afterEngineStep(Object state) {
    const Object body = node();
    m_shared.woken.push_back(m_id);
    if (rigid::isFrozen(body)) {
        return;
    }
    const double seconds = state3d::step(state);
    const Vector3 velocity = state3d::velocity(state);
    const bool mayHaveRested = !std::exchange(m_hasStepped, true) || rigid::isSleeping(body);
    m_velocity.noteNode(rigid::velocity(body));
    m_spin.noteNode(rigid::spin(body));
    m_velocity.noteEngine(velocity, Vec(state3d::gravity(state)) * seconds, m_shared.speedCap, mayHaveRested);
    m_spin.noteEngine(state3d::spin(state), {}, m_shared.spinCap, mayHaveRested);
    readGravity(body, state);

    // A body that is further off than its step explains has been moved through the physics server, and stays there.
    constexpr double slack = 0.01;
    const Transform3d global = node3d::globalTransform(body);
    const double stepLength = (Vec(velocity).length() + Vec(state3d::spin(state)).length() * m_reach) * seconds;
    const double distance = (Vec(state3d::transform(state).origin) - global.origin).length();
    if (differs(global, shown())) {
        state3d::setTransform(state, global);
    } else if (distance < 2 * (stepLength + m_speed * seconds) + slack) {
        state3d::setTransform(state, shown()); // The node's own transform would gather the engine's rounding.
    }
    const hh_motion motion = m_isPresent && !m_isHeld ? hh_motion_of(m_shared.world, m_id) : hh_motion{};
    state3d::setVelocity(state, m_velocity.appliedTo(m_shared.vectorOut(motion.velocity)).single());
    state3d::setSpin(state, m_spin.appliedTo(m_shared.vectorOut(motion.spin)).single());
    if (isResting() && !hasEdits()) {
        state3d::setSleeping(state, true);
    }
    // They are read back because Jolt caps them.
    m_velocity.synced = m_velocity.seen = state3d::velocity(state);
    m_spin.synced = m_spin.seen = state3d::spin(state);
}

void BodyLink::readGravity(Object node, Object state) {
    const double scale = m_traits.gravityScale;
    if (scale != 0 && scale == rigid::gravityScale(node) && !rigid::isSleeping(node)) {
        const Vec unscaled = Vec(state3d::gravity(state)) * (1 / scale);
        if (isSignificant(unscaled - m_unscaledGravity, unscaled)) {
            m_unscaledGravity = unscaled;
            m_gravityHasChanged = true;
        }
    }
}

void BodyLink::adopt(Object node) {
    Link::adopt(node);
    setVelocities(node, m_isPresent ? hh_motion_of(m_shared.world, m_id) : hh_motion{});
}

void BodyLink::detach(Object node) {
    if (m_isPresent && !m_isHeld && !hasEdits() && rigid::velocity(node) == m_velocity.seen &&
        hh_is_present(m_shared.world, m_id) != 0) {
        const hh_motion motion = hh_motion_of(m_shared.world, m_id);
        rigid::setVelocity(node, m_shared.vectorOut(motion.velocity).single());
        rigid::setSpin(node, m_shared.vectorOut(motion.spin).single());
    }
    server::setLayer(server::physics(), m_rid, body3d::layer(node));
    unpin(node);
}

} // namespace hoophole::godot
