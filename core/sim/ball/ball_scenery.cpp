#include "core/sim/ball/ball_world.h"

#include <algorithm>
#include <utility>

namespace hoophole {
namespace {

/// A box that holds the goal, and the net however it swings or trails.
Bounds rangeOf(const SceneryObject& hoop, double stepTime) {
    constexpr double stretched = 3;
    constexpr double spare = 0.5;
    const BodyDef& body = *hoop.body;
    double extent = body.goal ? body.goal->radius + body.goal->depth : 0;
    for (const Vec3& knot : body.net ? std::span(body.net->knots) : std::span<const Vec3>()) {
        extent = std::max(extent, glm::length(knot));
    }
    const double speed = glm::length(hoop.motion.velocity) + glm::length(hoop.motion.spin) * extent;
    return Bounds::around(hoop.motion.pose.position, stretched * extent + spare + speed * (stepTime + netWarningTime));
}

} // namespace

void BallWorld::putScenery(ObjectId id, const SceneryObject& object) {
    SceneryObject& stored = m_scenery[id];
    const SceneryObject before = std::exchange(stored, object); // The old net points into it.
    object.body->net || object.body->goal ? putHoop(id, stored, before) : removeHoop(id);
    if (before.body) {
        wakeFor(before);
    }
    wakeFor(object);
    m_collidersAreStale = true;
}

void BallWorld::removeScenery(ObjectId id) {
    removeHoop(id);
    wakeFor(m_scenery.extract(id).mapped());
    m_collidersAreStale = true;
}

/// A game adds its colliders as they come near something, which must not disturb the rest of the level.
void BallWorld::wakeFor(const SceneryObject& object) {
    if (!object.body->isGuest) {
        m_wakesAll = true;
    } else if (!object.body->colliders.empty()) {
        const Bounds region = object.body->sceneryBounds().placed(object.motion.pose);
        wakeIn(region);
        for (const ObjectId id : m_hoopTree.find(region)) {
            if (Net* net = findNet(id);
                net != nullptr && std::ranges::any_of(object.body->colliders, [&](const Collider& collider) {
                    return net->gapTo(collider.shape, object.motion.pose * collider.pose) <= 0;
                })) {
                net->wake();
            }
        }
    }
}

void BallWorld::wakeNetsIn(const Bounds& region) {
    for (const ObjectId id : region.empty() ? std::span<const ObjectId>() : m_hoopTree.find(region)) {
        if (Net* net = findNet(id); net != nullptr && net->gapTo(BoxShape{region.size()}, {region.centre()}) <= 0) {
            net->wake();
        }
    }
}

void BallWorld::moveScenery(ObjectId id, const Motion& motion) {
    m_scenery.at(id).motion = motion;
    if (Net* net = findNet(id)) {
        net->follow(motion);
    }
    if (const std::size_t hoop = indexOfHoop(id); hoop < m_hoops.size()) {
        measureHoop(m_hoops[hoop]);
    }
    if (const auto first = m_firstColliders.find(id); !m_collidersAreStale && first != m_firstColliders.end()) {
        placeColliders(id, m_scenery.at(id), first->second);
    }
}

void BallWorld::setGroundState(const GroundState& groundState) {
    m_groundState = &groundState;
    listGround();
}

void BallWorld::putHoop(ObjectId id, const SceneryObject& object, const SceneryObject& before) {
    auto hoop = std::ranges::lower_bound(m_hoops, id, {}, &Hoop::id);
    if (hoop == m_hoops.end() || hoop->id != id) {
        hoop = m_hoops.insert(hoop, {id, &object});
        constexpr std::size_t usualBalls = 8;
        hoop->balls.reserve(usualBalls);
        reserveScratch();
    }
    measureHoop(*hoop);
    if (hoop->net && object.body == before.body) {
        hoop->net->follow(object.motion);
        return;
    }
    const std::unique_ptr<Net> old = std::move(hoop->net);
    if (const std::optional<NetDef>& def = object.body->net) {
        hoop->net = std::make_unique<Net>(*def, object.body->colliders, object.motion.pose, m_solver);
        if (old) {
            hoop->net->continueFrom(*old);
        }
    }
}

void BallWorld::measureHoop(Hoop& hoop) {
    hoop.range = rangeOf(*hoop.object, m_settings.stepTime());
    hoop.isStill = hoop.object->motion.isStill();
    hoop.axes = glm::mat3_cast(hoop.object->motion.pose.orientation);
    m_hoopTree.put(hoop.id, hoop.range);
}

std::size_t BallWorld::indexOfHoop(ObjectId id) const {
    const auto found = std::ranges::lower_bound(m_hoops, id, {}, &Hoop::id);
    return found != m_hoops.end() && found->id == id ? static_cast<std::size_t>(found - m_hoops.begin())
                                                     : m_hoops.size();
}

void BallWorld::removeHoop(ObjectId id) {
    if (const std::size_t index = indexOfHoop(id); index < m_hoops.size()) {
        for (BallInPlay& play : m_balls) {
            std::erase_if(play.goals, [&](const WatchedGoal& goal) { return goal.id == id; });
        }
        m_hoops.erase(m_hoops.begin() + static_cast<std::ptrdiff_t>(index));
        m_hoopTree.remove(id);
    }
}

void BallWorld::placeColliders(ObjectId id, const SceneryObject& object, std::size_t first) {
    double fastest = 0;
    for (const Collider& collider : object.body->colliders) {
        const Pose pose = object.motion.pose * collider.pose;
        const Bounds bounds = boundsOf(collider.shape).placed(pose);
        const Vec3 velocity = object.motion.velocityAt(pose.position);
        const double extent = glm::length(glm::max(bounds.max - pose.position, pose.position - bounds.min));
        const double topSpeed = glm::length(velocity) + glm::length(object.motion.spin) * extent;
        m_obstacles[first] = {.id = id,
                              .role = collider.role,
                              .geometry = &collider.shape,
                              .surface = collider.surface,
                              .bounds = bounds.grown(topSpeed * m_settings.stepTime()),
                              .pose = pose,
                              .velocity = velocity,
                              .spin = object.motion.spin,
                              .meetsNets = object.body->isGuest};
        m_colliderTree.put(first, m_obstacles[first].bounds);
        fastest = std::max(fastest, topSpeed);
        ++first;
    }
    if (fastest > 0) {
        m_colliderSpeeds[id] = fastest;
    } else {
        m_colliderSpeeds.erase(id);
    }
}

void BallWorld::refreshObstacles() {
    if (std::exchange(m_collidersAreStale, false)) {
        m_obstacles.clear();
        m_firstColliders.clear();
        m_colliderSpeeds.clear();
        m_guestColliders = 0;
        for (const auto& [id, object] : m_scenery) {
            if (const std::size_t count = object.body->colliders.size(); count > 0) {
                const std::size_t first = m_obstacles.size();
                m_firstColliders.emplace_hint(m_firstColliders.end(), id, first);
                m_obstacles.resize(first + count);
                placeColliders(id, object, first);
                m_guestColliders += object.body->isGuest ? count : 0;
            }
        }
        std::ranges::for_each(m_hoops, [this](Hoop& hoop) { measureHoop(hoop); });
        for (std::size_t gone = m_obstacles.size(); gone < m_colliderCount; ++gone) {
            m_colliderTree.remove(gone);
        }
        m_colliderCount = m_obstacles.size();
        listGround();
    }
    m_fastestCollider = 0;
    for (const auto& [id, speed] : m_colliderSpeeds) {
        m_fastestCollider = std::max(m_fastestCollider, speed);
    }
}

void BallWorld::listGround() {
    m_obstacles.resize(m_colliderCount);
    for (const Ground& ground : m_groundState->grounds) {
        const Bounds plane{{-infinity, ground.height, -infinity}, {infinity, ground.height, infinity}};
        m_obstacles.push_back({ground.id, Role::Surface, &ground, ground.surface, plane});
    }
    for (const Hole& hole : m_groundState->holes) {
        const Bounds well{hole.pose.position - Vec3(hole.radius, hole.def->wallBottomDepth(), hole.radius),
                          hole.pose.position + Vec3(hole.radius, hole.def->clipPlaneOffset, hole.radius)};
        m_obstacles.push_back({hole.id, Role::Well, HoleWall{&hole, m_groundState}, wallSurface, well});
    }
}

} // namespace hoophole
