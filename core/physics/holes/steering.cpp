#include "core/physics/holes/steering.h"

#include <algorithm>

namespace hoophole {
namespace {

constexpr double timeToFullSpeed = 0.15;
/// A bot waits this long under a prop before it gives up on it, and this long between searches that find nothing.
constexpr double patience = 2;
constexpr double firstSearchRadius = 4;
constexpr double widestSearch = 1e5;

bool isPrey(const Prop& prop, const Pit& pit) {
    return prop.kind->footprint < pit.radius && pit.depthOf(prop.motion.pose.position) < 0;
}

} // namespace

Vec2 PathFollower::advance(const Drive& drive, Vec2 position, double distance) {
    // A loop that is shorter than the step is gone round once.
    for (std::size_t visited = 0; visited <= drive.path.size(); ++visited, ++m_next) {
        if (drive.loops && m_next >= drive.path.size()) {
            m_next = 0;
        }
        if (m_next >= drive.path.size()) {
            break;
        }
        const Vec2 leg = drive.path[m_next] - position;
        if (glm::length(leg) > distance) {
            return position + capped(leg, distance);
        }
        distance -= glm::length(leg);
        position = drive.path[m_next];
    }
    return position;
}

std::optional<Vec2> Forager::choose(const Pit& pit, const PropWorld& props, double duration,
                                    std::set<ObjectId>& claimed) {
    if (pit.radius > 1.1 * m_sparedAt) {
        m_spared.clear();
        m_sparedAt = pit.radius;
    }
    const Prop* prey = props.find(m_prey);
    if (m_foundNone ||
        (prey != nullptr && glm::distance(plan(prey->motion.pose.position), pit.centre()) < pit.radius)) {
        m_waited += duration;
    }
    if (m_waited > patience) {
        m_spared.insert(m_prey);
    }
    if (m_waited > patience || (!m_foundNone && (prey == nullptr || !isPrey(*prey, pit)))) {
        prey = nearestPrey(pit, props, claimed);
        m_foundNone = prey == nullptr;
        m_prey = m_foundNone ? worldId : prey->id;
        m_waited = 0;
        claimed.insert(m_prey);
    }
    return prey != nullptr ? std::optional(plan(prey->motion.pose.position)) : std::nullopt;
}

const Prop* Forager::nearestPrey(const Pit& pit, const PropWorld& props, const std::set<ObjectId>& claimed) const {
    const Prop* nearest = nullptr;
    for (double reach = firstSearchRadius; nearest == nullptr && reach < widestSearch; reach *= reach < 200 ? 2 : 300) {
        std::pair best(reach, worldId);
        const Bounds region{atHeight(pit.centre() - reach, pit.pose.position.y),
                            atHeight(pit.centre() + reach, infinity)};
        props.grid().forEachIn(region, [&](const Prop& prop) {
            const std::pair rank(glm::distance(plan(prop.motion.pose.position), pit.centre()), prop.id);
            if (rank < best && isPrey(prop, pit) && !claimed.contains(prop.id) && !m_spared.contains(prop.id)) {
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
