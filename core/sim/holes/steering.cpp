#include "core/sim/holes/steering.h"

#include <algorithm>

namespace hoophole {
namespace {

constexpr double timeToFullSpeed = 0.15;
/// A bot waits this long for a prop, or against a fence, before it gives up on that prop, and this long between
/// searches that find nothing.
constexpr double patience = 2;
constexpr double firstSearchRadius = 4;
constexpr double widestSearch = 1e5;

bool canSwallow(const Prop& prop, const Hole& hole) {
    return prop.isEdible() && prop.kind->footprint < hole.radius && hole.depthOf(prop.motion.pose.position) < 0;
}

/// It lies over the hole, or keeps ahead of it, as when a prop that is wedged in the hole pushes it along.
bool isWaitedFor(const Prop& prop, const Hole& hole) {
    const Vec2 way = plan(prop.motion.pose.position) - hole.centre();
    return glm::length(way) < hole.radius ||
           glm::dot(plan(prop.motion.velocity), way) > glm::length(way) * hole.def->speed / 2;
}

} // namespace

Vec2 PathFollower::advance(const HoleDef& hole, Vec2 position, double distance) {
    // A loop that is shorter than the step is gone round once.
    for (std::size_t visited = 0; visited <= hole.path.size(); ++visited, ++m_next) {
        if (hole.loopPath && m_next >= hole.path.size()) {
            m_next = 0;
        }
        if (m_next >= hole.path.size()) {
            break;
        }
        const Vec2 leg = hole.path[m_next] - position;
        if (glm::length(leg) > distance) {
            return position + capped(leg, distance);
        }
        distance -= glm::length(leg);
        position = hole.path[m_next];
    }
    return position;
}

std::optional<Vec2> Bot::choose(const Hole& hole, bool isBlocked, const PropWorld& props, double duration,
                                std::set<ObjectId>& claimed) {
    if (hole.radius > 1.1 * m_skippedAtRadius) {
        m_skipped.clear();
        m_skippedAtRadius = hole.radius;
    }
    const Prop* target = props.find(m_target);
    if (m_foundNone || isBlocked || (target != nullptr && isWaitedFor(*target, hole))) {
        m_waited += duration;
    }
    if (m_waited > patience) {
        m_skipped.insert(m_target);
    }
    if (m_waited > patience || (!m_foundNone && (target == nullptr || !canSwallow(*target, hole)))) {
        target = nearestTarget(hole, props, claimed);
        if (target == nullptr && m_foundNone) { // With nothing else left, those that it gave up on get another try.
            m_skipped.clear();
        }
        m_foundNone = target == nullptr;
        m_target = m_foundNone ? worldId : target->id;
        m_waited = 0;
        claimed.insert(m_target);
    }
    return target != nullptr ? std::optional(plan(target->motion.pose.position)) : std::nullopt;
}

const Prop* Bot::nearestTarget(const Hole& hole, const PropWorld& props, const std::set<ObjectId>& claimed) const {
    const Prop* nearest = nullptr;
    for (double reach = firstSearchRadius; nearest == nullptr && reach < widestSearch; reach *= reach < 200 ? 2 : 300) {
        std::pair best(reach, worldId);
        const Bounds region{atHeight(hole.centre() - reach, hole.pose.position.y),
                            atHeight(hole.centre() + reach, infinity)};
        props.grid().forEachIn(region, [&](const Prop& prop) {
            const std::pair rank(glm::distance(plan(prop.motion.pose.position), hole.centre()), prop.id);
            if (rank < best && canSwallow(prop, hole) && !claimed.contains(prop.id) && !m_skipped.contains(prop.id)) {
                best = rank;
                nearest = &prop;
            }
        });
    }
    return nearest;
}

Vec2 steeredVelocity(const Vec2& velocity, const Vec2& position, const PlayerInput& input, double speed,
                     double duration) {
    const double acceleration = speed / timeToFullSpeed;
    Vec2 wanted = capped(input.direction, 1) * speed;
    if (input.direction == Vec2(0) && input.target) {
        const Vec2 way = *input.target - position;
        wanted = capped(way / duration, std::min(speed, std::sqrt(acceleration * glm::length(way))));
    }
    return capped(velocity + capped(wanted - velocity, acceleration * duration), speed);
}

} // namespace hoophole
