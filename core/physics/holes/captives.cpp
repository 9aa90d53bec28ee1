#include "core/physics/holes/captives.h"

#include "core/physics/kick.h"

#include <algorithm>

namespace hoophole {
namespace {

/// Contacts may overlap this much, so that a body that rests on the wall is left to them.
constexpr double slack = 0.005;
constexpr double leastClearance = 0.001;

/// The wall's last word, for what its contacts did not hold.
bool keepInside(const Pit& pit, const Terrain& terrain, Motion& motion, double core) {
    Vec3& centre = motion.pose.position;
    const Vec2 outward = directionOr(plan(centre) - pit.centre(), Vec2(1, 0));
    const double clearance = pit.depthOf(centre) > pit.hole.wallHoldDepth() ? core - slack : 0;
    const double room = std::max(0.0, pit.radius - std::max(clearance, leastClearance));
    const bool inNoPit = terrain.pitHolding(centre) == nullptr;
    if (glm::distance(plan(centre), pit.centre()) <= room || pit.depthOf(centre) >= pit.hole.wallBottomDepth() ||
        (!inNoPit && terrain.pitHolding(atHeight(pit.centre() + outward * pit.radius, centre.y), &pit) != nullptr)) {
        return false;
    }
    centre = atHeight(pit.centre() + outward * room, centre.y);
    motion.velocity -= atHeight(outward * std::max(0.0, glm::dot(plan(motion.velocity) - pit.velocity, outward)), 0);
    return true;
}

} // namespace

bool Captives::follow(ObjectId body, Motion& motion, double core, const Terrain& from, const Terrain& to) {
    const Vec3& centre = motion.pose.position;
    const auto known = m_captives.find(body);
    const Pit* pit = known != m_captives.end() ? to.findPit(known->second.pit) : nullptr;
    if (pit == nullptr || !pit->holds(centre)) {
        // It passes to another pit only where the two are one: a fast wall must not push it into a neighbour.
        const Pit* holder = to.pitHolding(centre);
        const bool joined = pit == nullptr || (holder != nullptr && glm::distance(holder->centre(), pit->centre()) <
                                                                        holder->radius + pit->radius);
        pit = holder != nullptr && joined ? holder : pit;
    }
    if (const Pit* left = pit == nullptr ? from.pitHolding(centre) : nullptr) {
        pit = to.findPit(left->id);
    }
    if (pit != nullptr && pit->depthOf(centre) > 0) {
        m_captives[body] = {pit->id, pit->pose.position.y, pit->pose.position.y - pit->hole.consumeDepth};
        return keepInside(*pit, to, motion, core);
    }
    if (known == m_captives.end() || (pit == nullptr && centre.y < known->second.openingHeight)) {
        return false;
    }
    m_captives.erase(known);
    if (pit == nullptr || glm::length(pit->velocity) <= fastestShove) {
        return false;
    }
    // It has been levered back out. At the hole's speed it would cartwheel over the ground.
    motion.velocity = atHeight(capped(plan(motion.velocity), fastestShove), motion.velocity.y);
    return true;
}

ObjectId Captives::consumerOf(ObjectId body, double top) const {
    const auto found = m_captives.find(body);
    return found != m_captives.end() && top <= found->second.consumeHeight ? found->second.pit : worldId;
}

std::vector<std::pair<ObjectId, Vec3>> Captives::shifts(const Terrain& from, const Terrain& to) const {
    std::vector<std::pair<ObjectId, Vec3>> shifts;
    for (const auto& [body, captive] : m_captives) {
        const Pit* was = from.findPit(captive.pit);
        const Pit* is = to.findPit(captive.pit);
        if (was != nullptr && is != nullptr && was->pose.position != is->pose.position) {
            shifts.emplace_back(body, is->pose.position - was->pose.position);
        }
    }
    return shifts;
}

} // namespace hoophole
