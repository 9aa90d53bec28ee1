#include "core/sim/holes/fall_tracker.h"

#include "core/sim/holes/speed_limits.h"

#include <algorithm>

namespace hoophole {
namespace {

/// Contacts may overlap this much, so that a body that rests on the wall is left to them.
constexpr double slack = 0.005;
constexpr double leastClearance = 0.001;

/// Projects a body back inside the wall, if the wall's contacts let it through.
bool keepInside(const Hole& hole, const GroundState& groundState, Motion& motion, double core) {
    Vec3& centre = motion.pose.position;
    const Vec2 outward = directionOr(plan(centre) - hole.centre(), Vec2(1, 0));
    const double clearance = hole.depthOf(centre) > hole.def->wallHoldDepth() ? core - slack : 0;
    const double room = std::max(0.0, hole.radius - std::max(clearance, leastClearance));
    const bool inNoHole = groundState.holeHolding(centre) == nullptr;
    if (glm::distance(plan(centre), hole.centre()) <= room || hole.depthOf(centre) >= hole.def->wallBottomDepth() ||
        (!inNoHole &&
         groundState.holeHolding(atHeight(hole.centre() + outward * hole.radius, centre.y), &hole) != nullptr)) {
        return false;
    }
    centre = atHeight(hole.centre() + outward * room, centre.y);
    motion.velocity -= atHeight(outward * std::max(0.0, glm::dot(plan(motion.velocity) - hole.velocity, outward)), 0);
    return true;
}

} // namespace

bool FallTracker::follow(ObjectId body, Motion& motion, double core, const GroundState& from, const GroundState& to) {
    const Vec3& centre = motion.pose.position;
    const auto known = m_falls.find(body);
    const Hole* hole = known != m_falls.end() ? to.findHole(known->second.hole) : nullptr;
    if (hole == nullptr || !hole->holds(centre)) {
        // It passes to another hole only where the two are one: a fast wall must not push it into a neighbour.
        const Hole* holder = to.holeHolding(centre);
        const bool joined = hole == nullptr || (holder != nullptr && glm::distance(holder->centre(), hole->centre()) <
                                                                         holder->radius + hole->radius);
        hole = holder != nullptr && joined ? holder : hole;
    }
    if (const Hole* left = hole == nullptr ? from.holeHolding(centre) : nullptr) {
        hole = to.findHole(left->id);
    }
    if (hole != nullptr && hole->depthOf(centre) > 0) {
        m_falls[body] = {hole->id, hole->pose.position.y, hole->pose.position.y - hole->def->consumeDepth};
        return keepInside(*hole, to, motion, core);
    }
    if (known == m_falls.end() || (hole == nullptr && centre.y < known->second.openingHeight)) {
        return false;
    }
    m_falls.erase(known);
    if (hole == nullptr || glm::length(hole->velocity) <= fastestShove) {
        return false;
    }
    // It has been levered back out. At the hole's speed it would cartwheel over the ground.
    motion.velocity = atHeight(capped(plan(motion.velocity), fastestShove), motion.velocity.y);
    return true;
}

ObjectId FallTracker::noticeSinking(ObjectId body, const Bounds& bounds, const GroundState& groundState) {
    constexpr double sunk = 0.02;
    if (const auto known = m_sinking.empty() ? m_sinking.end() : m_sinking.find(body); known != m_sinking.end()) {
        if (bounds.min.y > known->second - slack) {
            m_sinking.erase(known);
        }
        return worldId;
    }
    if (bounds.min.y > groundState.highestOpening - sunk) {
        return worldId;
    }
    const Hole* nearest = nullptr;
    const auto rankOf = [&](const Hole& hole) {
        return std::pair(glm::distance(plan(bounds.centre()), hole.centre()) - hole.radius, hole.id);
    };
    groundState.holeIndex.forEachNear(bounds, 0, [&](std::size_t index) {
        const Hole& hole = groundState.holes[index];
        const bool isInOpening = hole.depthOf(bounds.max) < 0 && bounds.distanceInPlan(hole.centre()) < hole.radius;
        if (hole.depthOf(bounds.min) > sunk && (isInOpening || hole.holds(bounds.centre())) &&
            (nearest == nullptr || rankOf(hole) < rankOf(*nearest))) {
            nearest = &hole;
        }
    });
    if (nearest == nullptr) {
        return worldId;
    }
    m_sinking[body] = nearest->pose.position.y;
    return nearest->id;
}

ObjectId FallTracker::consumerOf(ObjectId body, double top) const {
    const auto found = m_falls.find(body);
    return found != m_falls.end() && top <= found->second.consumeHeight ? found->second.hole : worldId;
}

std::vector<ObjectId> FallTracker::bodiesIn(ObjectId hole) const {
    std::vector<ObjectId> bodies;
    for (const auto& [body, fall] : m_falls) {
        if (fall.hole == hole) {
            bodies.push_back(body);
        }
    }
    std::ranges::sort(bodies);
    return bodies;
}

} // namespace hoophole
