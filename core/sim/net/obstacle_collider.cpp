#include "core/sim/net/obstacle_collider.h"

#include "core/sim/net/cord_contact.h"
#include "core/sim/net/net_material.h"

#include <algorithm>

namespace hoophole {
namespace {

/// A cord is taken as at least this thick, so that no substep carries it through a triangle.
constexpr double leastCordRadius = 0.002;
/// A cord that is this far inside has been overrun, or has had the obstacle put round it, and passes through.
constexpr double deepestCord = 0.01;
/// A shallower one comes out at this many m/s, besides the speed at which they close and this share of its length in
/// each substep, by which its neighbours may have drawn it in. Any faster, and the net would whip.
constexpr double easingSpeed = 0.5;
constexpr double drawnShare = 0.005;
/// In newtons. A cord that bears more slips into the obstacle, or one that is trapped would take ever shorter substeps.
constexpr double heaviestLoad = 20;
/// A stretched cord is stiff enough to catapult a light body, so a net sends nothing away faster than this many m/s.
constexpr double fastestRebound = 0.1;

void pushBack(Obstacle& obstacle, const Vec3& impulse, const Vec3& arm, double time) {
    const Vec3 direction = directionOr(impulse, up);
    const Vec3 lever = glm::cross(arm, direction);
    const double speed = glm::dot(obstacle.velocity, direction) + glm::dot(obstacle.spin, lever);
    const double most =
        (fastestRebound - speed) / (obstacle.inverseMass + glm::dot(lever, obstacle.inverseInertia * lever));
    if (most > 0) {
        obstacle.asleep = false;
        obstacle.applyImpulse(capped(impulse, most), arm, time);
    }
}

} // namespace

ObstacleCollider::ObstacleCollider(const NetDef& def) : m_def(def) {
    NetMaterial material(def);
    m_mobilities = std::move(material.mobilities);
    m_meanKnotMass = material.meanKnotMass;
}

void ObstacleCollider::clear() {
    m_watched.clear();
    m_nextLooks.clear();
    m_time = m_topSpeed = 0;
    m_gap = infinity;
}

void ObstacleCollider::watch(Obstacle& obstacle, double gap, double speed) {
    m_watched.push_back({.obstacle = &obstacle, .speed = speed, .nextLook = gap});
    m_nextLooks.resize(m_nextLooks.size() + m_def.cords.size(), gap);
    m_topSpeed = std::max(m_topSpeed, speed);
    m_gap = std::min(m_gap, gap);
}

double ObstacleCollider::keepOut(NetSolver& solver, const Pose& pose, double duration, double travel) {
    m_time += duration;
    m_gap = infinity;
    double fastestTouching = 0;
    auto looks = m_nextLooks.begin();
    for (Watched& watched : m_watched) {
        watched.travelled += travel + watched.speed * duration;
        if (Obstacle& obstacle = *watched.obstacle; watched.travelled >= watched.nextLook) {
            const Pose frame =
                pose.inverse() * Motion{obstacle.pose, obstacle.velocity, obstacle.spin}.poseAfter(m_time);
            watched.nextLook = infinity;
            for (auto look = looks; const NetDef::Link& cord : m_def.cords) {
                if (watched.travelled >= *look) {
                    const double gap = separate(solver, cord, obstacle, frame, pose, duration);
                    fastestTouching = std::max(fastestTouching, gap < 0 ? watched.speed : 0);
                    *look = watched.travelled + std::max(gap, 0.0);
                }
                watched.nextLook = std::min(watched.nextLook, *look++);
            }
        }
        m_gap = std::min(m_gap, watched.nextLook - watched.travelled);
        looks += std::ssize(m_def.cords);
    }
    return fastestTouching;
}

double ObstacleCollider::separate(NetSolver& solver, const NetDef::Link& cord, Obstacle& obstacle, const Pose& frame,
                                  const Pose& pose, double duration) const {
    const auto [a, b] = cord;
    const Shape& shape = *std::get<const Shape*>(obstacle.geometry);
    const Vec3 from = solver.position(a);
    const Vec3 to = solver.position(b);
    const double radius = std::max(m_def.cordRadius, leastCordRadius);
    const double length = glm::distance(from, to);
    const double atMiddle = proximityTo(shape, frame.toLocal((from + to) / 2.0)).distance;
    if (atMiddle - length / 2 > 2 * radius || atMiddle < -deepestCord) {
        return atMiddle > 0 ? atMiddle - length / 2 - radius : -atMiddle;
    }
    const auto [along, surface] = nearestApproach(shape, frame.toLocal(from), frame.toLocal(to));
    const double gap = surface.distance - radius;
    const bool isAtAPin = (along == 0 && m_def.pinned[a]) || (along == 1 && m_def.pinned[b]);
    if (gap >= 0 || surface.distance < -deepestCord || isAtAPin) {
        return std::abs(gap);
    }
    // In world axes, from here on.
    const Vec3 normal = pose.orientation * frame.orientation * surface.normal;
    const Vec3 arm = pose.toWorld(glm::mix(from, to, along)) - obstacle.centreAt(m_time);
    const Vec3 sliding = pose.orientation * glm::mix(solver.velocity(a), solver.velocity(b), along) -
                         obstacle.velocity - glm::cross(obstacle.spin, arm);
    const double closing = -glm::dot(sliding, normal);
    const double drawn = std::min(drawnShare * length, heaviestLoad / m_meanKnotMass * squared(duration));
    const double depth = std::min(-gap, drawn + (std::max(closing, 0.0) + easingSpeed) * duration);
    const double friction = m_def.friction * obstacle.surface.friction;
    const Vec3 shift = normal * depth - capped((sliding + normal * closing) * duration, friction * depth);
    const Vec3 moved = pose.orientation * pushCord(solver, cord, m_mobilities, along, pose.directionToLocal(shift));
    if (obstacle.inverseMass > 0) {
        pushBack(obstacle, moved * (-m_meanKnotMass / duration), arm, m_time);
    }
    return gap;
}

} // namespace hoophole
