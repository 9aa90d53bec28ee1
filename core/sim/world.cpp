#include "core/sim/world.h"

#include <algorithm>
#include <iterator>

namespace hoophole {

World::World(const WorldDef& def, NetSolverKind solver)
    : m_settings(def.settings), m_balls(def.settings, solver, m_changes, m_overrides) {
    constexpr std::size_t usualEvents = 32;
    m_events.reserve(usualEvents);
    m_lateEvents.reserve(usualEvents);
    m_propsNearBalls.reserve(usualEvents);
    // Whether a prop starts asleep depends on the ground and the colliders, so those come first.
    for (const ObjectDef& object : def.objects) {
        if (object.body->hole) {
            m_holes.add(object.id, object.body, object.motion.pose);
        } else if (!object.body->isDynamic()) {
            putScenery(object.id, {object.body, object.motion});
        }
    }
    refreshGround();
    m_balls.refreshObstacles();
    for (const ObjectDef& object : def.objects) {
        if (object.body->isDynamic()) {
            addBody(object);
        } else if (!object.body->hole) {
            wakeAround(m_scenery.at(object.id));
        }
    }
    if (m_props) {
        m_props->restPlaced();
    }
    m_changes.take();
}

double World::time() const {
    return m_timeAtRateChange + static_cast<double>(m_stepsAtThisRate) / m_settings.stepRate;
}

long World::stepsIn(double seconds) const {
    return std::lround(seconds * m_settings.stepRate);
}

std::optional<BodyDef::Kind> World::kindOf(ObjectId id) const {
    if (findProp(id) != nullptr) {
        return BodyDef::Kind::Prop;
    }
    if (findBall(id) != nullptr) {
        return BodyDef::Kind::Ball;
    }
    if (holeOf(id)) {
        return BodyDef::Kind::Hole;
    }
    return m_scenery.contains(id) ? std::optional(BodyDef::Kind::Scenery) : std::nullopt;
}

std::optional<Motion> World::motionOf(ObjectId id) const {
    const Prop* prop = findProp(id);
    if (const auto hosted = m_hosted.find(id); hosted != m_hosted.end()) {
        Motion motion = hosted->second.current();
        motion.pose.position = motion.pose.toWorld(prop != nullptr ? -prop->kind->body.centreOfMass : Vec3(0));
        return motion;
    }
    if (prop != nullptr) {
        return prop->objectMotion();
    }
    if (const Ball* ball = findBall(id)) {
        return Motion{ball->pose, ball->velocity, ball->spin};
    }
    if (const std::optional<HoleState> hole = holeOf(id)) {
        return hole->motion;
    }
    const auto found = m_scenery.find(id);
    return found != m_scenery.end() ? std::optional(found->second.motion) : std::nullopt;
}

std::span<const ObjectId> World::takeChanged() {
    const std::span changed = m_changes.take();
    if (m_guests.empty()) {
        return changed;
    }
    m_takenChanges.clear();
    std::ranges::copy_if(changed, std::back_inserter(m_takenChanges),
                         [this](ObjectId id) { return !m_hosted.contains(id) || !m_guests.contains(id); });
    return m_takenChanges;
}

std::optional<BodyFlags> World::flagsOf(ObjectId id) const {
    if (!kindOf(id)) {
        return std::nullopt;
    }
    const Prop* prop = findProp(id);
    const Net* net = findNet(id);
    return BodyFlags{.isAsleep = m_balls.isAsleep(id) || (net != nullptr && net->asleep()) ||
                                 (prop != nullptr && !prop->awake && prop->motion.isStill()),
                     .isWaiting = m_launches.contains(id),
                     .isHeld = m_balls.isHeld(id) || (prop != nullptr && prop->driver == Driver::Hand),
                     .isFalling = m_falls.isSinking(id),
                     .isTakenOver = m_guests.contains(id) && !m_hosted.contains(id)};
}

ObjectId World::holeNear(const Vec3& point, double distance) const {
    std::pair<double, ObjectId> nearest(distance, UINT64_MAX);
    m_holes.forEachOpen([&](const Hole& hole) {
        const double beside = std::max(0.0, glm::distance(plan(point), hole.centre()) - hole.radius);
        nearest = std::min(nearest, {glm::length(Vec2(beside, hole.depthOf(point))), hole.id});
    });
    return nearest.second != UINT64_MAX ? nearest.second : worldId;
}

std::vector<Bounds> World::activeRegions() const {
    constexpr double cellSize = 8;
    constexpr double spare = 0.25;  // For what a hit adds within the step.
    constexpr double overHoles = 2; // What is higher than this cannot fall in by then.
    std::map<std::array<double, 3>, Bounds> cells;
    const auto include = [&](const Bounds& bounds, double speed) {
        const Vec3 cell = glm::floor(bounds.centre() / cellSize);
        cells[{cell.x, cell.y, cell.z}].include(bounds.grown(speed * m_settings.stepTime() + spare));
    };
    m_balls.forEachReach([&](const Ball& ball, const Bounds& /*lastReach*/) {
        if (!m_balls.isAsleep(ball.id)) {
            include(Bounds::around(ball.pose.position, ball.body.radius), 2 * glm::length(ball.velocity));
        }
    });
    for (const auto& [id, launch] : m_launches) {
        if (const Ball& ball = *findBall(id); launch.time <= time() + m_settings.stepTime()) {
            include(Bounds::around(ball.pose.position, ball.body.radius), 2 * glm::length(launch.velocity));
        }
    }
    m_balls.forEachNet([&](const Net& net, const Bounds& range) {
        if (!net.asleep()) {
            include(range, 0);
        }
    });
    for (const Prop* prop : m_props ? m_props->awake() : std::span<const Prop* const>()) {
        if (!prop->isHosted()) {
            include(prop->bounds, prop->topSpeed());
        }
    }
    m_holes.forEachOpen([&](const Hole& hole) {
        include({hole.pose.position - Vec3(hole.radius, 0, hole.radius),
                 hole.pose.position + Vec3(hole.radius, overHoles, hole.radius)},
                std::max(hole.def->speed, glm::length(hole.velocity)));
    });
    std::vector<Bounds> regions;
    regions.reserve(cells.size());
    for (const auto& [cell, bounds] : cells) {
        regions.push_back(bounds);
    }
    return regions;
}

PhysicsView World::physicsView() {
    refreshGround();
    PhysicsView view{.contacts = m_props ? m_props->contacts() : std::vector<ContactPoint>()};
    m_balls.listContacts(view.contacts);
    for (const Ground& ground : m_groundState.grounds) {
        if (ground.cells) {
            view.cellGrids.push_back(ground.cells);
        }
    }
    return view;
}

} // namespace hoophole
