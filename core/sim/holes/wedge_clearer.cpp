#include "core/sim/holes/wedge_clearer.h"

#include <algorithm>
#include <utility>

namespace hoophole {

namespace {

/// A prop is wedged once it has reached this far into the hole, and sunk more slowly than this, for this long.
constexpr double leastDepth = 0.02;
constexpr double stuckSpeed = 0.3;
constexpr double wedgedAfter = 0.5;
/// If turning has not freed it by then, it is lifted out after all.
constexpr double longestTurn = 4;
constexpr double fastestTurn = 1.5;
constexpr double liftSpeed = 2;
/// Per second: how quickly the last of a tilt or an offset is taken up.
constexpr double settlingRate = 8;

/// It reaches into the hole, or has fallen right over and bridges a hole that it would fit upright.
bool blocks(const Prop& prop, const Hole& hole) {
    if (hole.depthOf(prop.bounds.min) > leastDepth) {
        return prop.bounds.distanceInPlan(hole.centre()) < hole.radius;
    }
    return prop.kind->footprint < hole.radius && std::abs(prop.axes[1].y) < 0.9 &&
           glm::distance(plan(prop.motion.pose.position), hole.centre()) < hole.radius / 2;
}

/// Turns it about its centre of mass, draws that to the middle, and lets it down as it comes upright.
void standUp(const Prop& prop, const Hole& hole, PropWorld& props) {
    const Vec3 axis = prop.axes[1].y < 0 ? -prop.axes[1] : prop.axes[1];
    const double tilt = angleOf(axis.y, glm::length(plan(axis)));
    const Vec2 inward = capped((hole.centre() - plan(prop.motion.pose.position)) * settlingRate, liftSpeed);
    const double room = hole.radius - prop.kind->footprint;
    const bool isClear = 2 * tilt * prop.kind->reach < room;
    props.drive(prop.id, atHeight(inward, isClear ? -liftSpeed : 0),
                directionOr(glm::cross(axis, up), Vec3(0)) * std::min(tilt * settlingRate, fastestTurn),
                hole.def->pull);
}

} // namespace

bool WedgeClearer::update(const Hole& hole, PropWorld& props, double duration) {
    const double opening = hole.pose.position.y;
    const Bounds shaft{atHeight(hole.centre() - hole.radius, opening - hole.def->wallBottomDepth()),
                       atHeight(hole.centre() + hole.radius, opening + leastDepth)};
    props.grid().forEachIn(shaft, [&](const Prop& prop) {
        const auto known = m_wedges.find(prop.id);
        const bool isHelped = known != m_wedges.end() && known->second.time >= wedgedAfter;
        if (!prop.isHosted() && (isHelped || prop.motion.velocity.y > -stuckSpeed) && blocks(prop, hole)) {
            Wedge& wedge = m_wedges[prop.id];
            wedge = {wedge.time + duration, true};
        }
    });
    std::erase_if(m_wedges, [](auto& entry) { return !entry.second.seen; });
    if (!m_wedges.contains(m_turning)) {
        m_turning = worldId;
    }
    m_turningFor += duration;
    for (auto& [id, wedge] : m_wedges) {
        wedge.seen = false;
        const Prop& prop = *props.find(id);
        if (wedge.time < wedgedAfter) {
            continue;
        }
        if (m_turning == worldId && prop.kind->footprint < hole.radius) {
            m_turning = id;
            m_turningFor = 0;
        }
        if (id != m_turning || m_turningFor > longestTurn) {
            props.drive(id, up * liftSpeed, Vec3(0), hole.def->pull);
        } else if (prop.motion.velocity.y < -0.9 * liftSpeed) { // Nothing holds it any longer.
            wedge.time = 0;
            m_turning = worldId;
        } else {
            standUp(prop, hole, props);
        }
    }
    return m_turning != worldId && m_turningFor <= longestTurn;
}

} // namespace hoophole
