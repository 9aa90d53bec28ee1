#include "link.h"

#include <algorithm>

namespace hoophole::godot {

bool Shared::isJump(const Vec& move) const {
    constexpr double fastest = 50;
    return move.length() > fastest * std::max(frameSeconds, stepSeconds);
}

void Shared::follow(hh_id id, const Transform3d& global, decltype(&hh_hold) place) const {
    if (stepSeconds == 0) {
        return;
    }
    const hh_motion now = hh_motion_of(world, id);
    const Pose from = Pose::of(now.pose);
    const Pose to = poseIn(global);
    hh_motion motion = from.moving();
    if (isJump(to.position - from.position)) {
        motion = to.moving();
    } else if (differs((frame * from).transform(), global)) {
        motion = from.moving((to.position - from.position) * (1 / stepSeconds),
                             turnBetween(from.rotation, to.rotation) * (1 / stepSeconds));
    } else if (Vec(now.velocity) == Vec() && Vec(now.spin) == Vec()) {
        return;
    }
    place(world, id, &motion);
}

std::uint64_t enabledShapesOf(Object node) {
    const PackedInt32Array owners = body3d::shapeOwners(node);
    std::uint64_t key = 0;
    for (const std::int32_t owner : owners.view()) {
        if (!body3d::isShapeDisabled(node, owner)) {
            key = 31 * key + static_cast<std::uint64_t>(owner) + 1;
        }
    }
    return key;
}

BodyTraits BodyTraits::ofBody(Object node) {
    BodyTraits traits{.layer = body3d::layer(node), .mask = body3d::mask(node), .shapes = enabledShapesOf(node)};
    Array exceptions = body3d::exceptions(node);
    for (std::size_t index = 0, count = exceptions.size(); index < count; ++index) {
        if (const Object other = exceptions[index].as<Object>()) {
            traits.exceptions.push_back(other.instanceId());
        }
    }
    return traits;
}

BodyTraits BodyTraits::ofRigidBody(Object node) {
    constexpr int rotationLock = 1 << 6;
    constexpr int customIntegrator = 1 << 7;
    BodyTraits traits = ofBody(node);
    traits.mass = rigid::mass(node);
    traits.gravityScale = rigid::gravityScale(node);
    traits.isFrozen = rigid::isFrozen(node);
    traits.monitorsContacts = rigid::monitorsContacts(node);
    traits.constraints =
        (rigid::locksRotation(node) ? rotationLock : 0U) | (rigid::hasCustomIntegrator(node) ? customIntegrator : 0U);
    for (int axis = 1; axis < rotationLock; axis *= 2) {
        traits.constraints |= body3d::axisLock(node, axis) ? static_cast<unsigned>(axis) : 0U;
    }
    return traits;
}

void pinToNode(Object node) {
    const auto pin = [instance = node.instanceId()](std::span<const Variant* const> arguments) {
        const auto state = arguments[0]->as<Object>();
        if (const Object body = Object::withId(instance); body && !rigid::isFrozen(body)) {
            state3d::setTransform(state, node3d::globalTransform(body));
            state3d::setVelocity(state, rigid::velocity(body));
            state3d::setSpin(state, rigid::spin(body));
        }
    };
    server::setMask(server::physics(), body3d::rid(node), 0);
    server::setCallback(server::physics(), body3d::rid(node), callableOf(pin), Variant());
}

void unpin(Object node) {
    server::setMask(server::physics(), body3d::rid(node), body3d::mask(node));
    server::setCallback(server::physics(), body3d::rid(node), Callable(), Variant());
}

Link::Link(Shared& shared, hh_id id, Object node) : m_shared(shared), m_id(id), m_instance(node.instanceId()) {
    settleAt(hh_is_present(shared.world, id) != 0 ? Pose::of(hh_pose_of(shared.world, id))
                                                  : shared.poseIn(node3d::globalTransform(node)));
}

void Link::noteChange(const hh_change& change) {
    if (change.present != 0) {
        m_current = Pose::of(change.pose);
    }
}

void Link::teleport(Object node) {
    const Pose pose = poseOf(node3d::globalTransform(node));
    const hh_pose target = pose.forLibrary();
    hh_teleport(m_shared.world, m_id, &target);
    settleAt(pose);
}

void Link::adopt(Object node) {
    if (differs(node3d::globalTransform(node), m_shown)) {
        restoreNode(node);
    }
}

void Link::settleAt(const Pose& pose) {
    m_previous = m_current = m_pose = pose;
    reframe();
}

void Link::showBlended(Object node, double weight) {
    if (const Pose pose = blend(m_previous, m_current, weight); !(pose == m_pose)) {
        m_pose = pose;
        reframe();
        restoreNode(node);
    }
}

} // namespace hoophole::godot
