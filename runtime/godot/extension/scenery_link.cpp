#include "scenery_link.h"

#include <algorithm>

namespace hoophole::godot {

SceneryLink::SceneryLink(Shared& shared, hh_id id, Object node)
    : Link(shared, id, node), m_kind(hh_kind_of(shared.world, id)) {
    resetKnots();
}

Pose SceneryLink::poseOf(const Transform3d& global) const {
    const Pose pose = m_shared.poseIn(global) * m_offset;
    return m_kind == HH_KIND_HOLE || m_kind == HH_KIND_GROUND ? pose.levelled() : pose;
}

bool SceneryLink::isTooFast(const Pose& target) const {
    // The limits of hh_move_to.
    constexpr double fastest = 100.1;
    constexpr double fastestTurn = 20;
    const Pose from = Pose::of(hh_pose_of(m_shared.world, m_id));
    const double seconds = std::max(m_shared.frameSeconds, m_shared.stepSeconds);
    return (target.position - from.position).length() > fastest * seconds ||
           (m_kind != HH_KIND_HOLE && turnBetween(from.rotation, target.rotation).length() > fastestTurn * seconds);
}

bool SceneryLink::read(Object node) {
    const Pose target = poseOf(node3d::globalTransform(node));
    const bool isNew = std::exchange(m_isNew, false);
    m_wasMoved = differs((m_shared.frame * target).transform(), shown());
    if (m_wasMoved && (isNew || m_kind == HH_KIND_GROUND || isTooFast(target))) {
        teleport(node);
    } else if (m_wasMoved) {
        const hh_pose pose = target.forLibrary();
        hh_move_to(m_shared.world, m_id, &pose, m_shared.stepSeconds);
        settleAt(target);
    }
    return false;
}

void SceneryLink::teleport(Object node) {
    Link::teleport(node);
    resetKnots();
}

void SceneryLink::adopt(Object node) {
    const Transform3d global = (Pose::of(shown()) * m_offset.inverse()).transform();
    if (differs(node3d::globalTransform(node), global)) {
        node3d::setGlobalTransform(node, global);
    }
    resetKnots();
}

void SceneryLink::beginStep() {
    Link::beginStep();
    if (std::exchange(m_hasNewKnots, false)) {
        m_previousKnots = m_currentKnots;
    }
}

void SceneryLink::noteChange(const hh_change& change) {
    if (m_kind == HH_KIND_HOLE && !m_wasMoved) {
        Link::noteChange(change);
    }
    m_hasChanged = true;
    m_isListedInStep = change.present != 0;
}

void SceneryLink::endStep() {
    if (std::exchange(m_isListedInStep, false)) {
        fetchKnots();
    }
}

bool SceneryLink::show(Object node, double weight) {
    const bool hasChanged = std::exchange(m_hasChanged, false);
    if (m_kind == HH_KIND_HOLE) {
        showBlended(node, weight);
        return hasChanged;
    }
    return (hasChanged || m_knotsHaveMoved) && showKnots(weight);
}

bool SceneryLink::isActive() const {
    return m_kind == HH_KIND_HOLE || m_kind == HH_KIND_HOOP || m_wasMoved;
}

void SceneryLink::fetchKnots() {
    if (m_kind != HH_KIND_HOOP) {
        return;
    }
    m_fetched.resize(hh_knot_poses(m_shared.world, m_id, nullptr, 0));
    hh_knot_poses(m_shared.world, m_id, m_fetched.data(), m_fetched.size());
    const Pose toNode = m_offset * Pose::of(hh_pose_of(m_shared.world, m_id)).inverse();
    m_currentKnots.clear();
    m_hasNewKnots = true;
    for (const hh_pose& knot : m_fetched) {
        m_currentKnots.push_back(toNode * Pose::of(knot));
    }
    if (m_previousKnots.size() != m_currentKnots.size()) {
        m_previousKnots = m_earlierKnots = m_shownKnots = m_currentKnots;
    }
}

void SceneryLink::resetKnots() {
    m_previousKnots.clear();
    fetchKnots();
    m_knotsHaveMoved = !m_currentKnots.empty();
}

bool SceneryLink::showKnots(double weight) {
    m_earlierKnots = m_shownKnots;
    for (std::size_t knot = 0; knot < m_shownKnots.size(); ++knot) {
        m_shownKnots[knot] = blend(m_previousKnots[knot], m_currentKnots[knot], weight);
    }
    const bool hasMoved = m_shownKnots != m_earlierKnots;
    return std::exchange(m_knotsHaveMoved, hasMoved) || hasMoved;
}

void SceneryLink::poseSkeleton(Object skeleton, std::span<const std::int32_t> bones, const Transform3d& fromNode,
                               double weight) const {
    const Pose toSkeleton = Pose::of(fromNode);
    for (std::size_t knot = 0; knot < std::min(bones.size(), m_shownKnots.size()); ++knot) {
        const Pose pose = toSkeleton * blend(m_earlierKnots[knot], m_shownKnots[knot], weight);
        const Vector3 axis = pose.rotation.axis.single();
        skeleton3d::setPosition(skeleton, bones[knot], pose.position.single());
        skeleton3d::setRotation(skeleton, bones[knot], {axis.x, axis.y, axis.z, static_cast<float>(pose.rotation.w)});
    }
}

} // namespace hoophole::godot
