#include "core/sim/world.h"

namespace hoophole {

World::World(const WorldDef& def, NetSolverKind solver)
    : m_settings(def.settings), m_balls(def.settings, solver, m_changes) {
    constexpr std::size_t usualEvents = 32;
    m_events.reserve(usualEvents);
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
    if (const Prop* prop = findProp(id)) {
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
