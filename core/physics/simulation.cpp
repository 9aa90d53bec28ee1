#include "core/physics/simulation.h"

#include <algorithm>
#include <utility>

namespace hoophole {
namespace {

constexpr std::size_t usualEvents = 32;
/// Props take substeps, so that they get at least this many a second and no hole moves further than this in one.
constexpr double leastPropRate = 50;
constexpr double longestHoleMove = 0.1;
/// A ball that is faster than this may be leaving a prop that it carried.
constexpr double restingBallSpeed = 0.05;

/// An id can pass to another kind of object, when an addition is undone and another is made.
const ObjectState* findTwin(const ObjectState& object, const Frame& other) {
    const ObjectState* twin = other.find(object.id);
    const auto kindOf = [](const Model& model) { return std::pair(model.ball.has_value(), model.prop.has_value()); };
    return twin != nullptr && kindOf(*twin->model) == kindOf(*object.model) ? twin : nullptr;
}

Motion startOf(const ObjectState& object) {
    const std::optional<BallBody>& ball = object.model->ball;
    return {object.pose, object.velocity, ball ? ball->spin : Vec3(0)};
}

bool isUnchanged(const ObjectState& object, const Frame& other) {
    const ObjectState* twin = other.find(object.id);
    return twin != nullptr && twin->model == object.model && twin->pose == object.pose;
}

bool isBody(const ObjectState& object) {
    return object.model->ball || object.model->prop;
}

} // namespace

Simulation::Simulation(const Stage& stage, NetSolverKind solver) : m_balls(solver) {
    m_events.reserve(usualEvents);
    m_propsNearBalls.reserve(usualEvents);
    update(stage);
}

void Simulation::update(const Stage& stage) {
    if (stage.world.stepRate != m_stage.world.stepRate) {
        m_timeAtRateChange = time();
        m_stepsAtThisRate = 0;
    }
    const Stage old = std::exchange(m_stage, stage);
    m_balls.setScenery(m_stage);
    if (!m_props && std::ranges::any_of(stage.start.objects, [](const auto& o) { return o.model->prop.has_value(); })) {
        m_props = std::make_unique<PropWorld>();
    }
    if (m_props) {
        m_props->setScenery(m_stage);
    }
    m_landscape.setGrounds(stage.start);
    m_holes.update(stage.start);
    jumpTerrain();

    for (const ObjectState& object : old.start.objects) {
        if (findTwin(object, stage.start) == nullptr) {
            removeBody(object.id);
        }
        if (!isBody(object) && !isUnchanged(object, stage.start)) {
            wakeAround(object);
        }
    }
    for (const ObjectState& object : m_stage.start.objects) {
        if (isBody(object)) {
            updateBody(object, findTwin(object, old.start));
        } else if (!isUnchanged(object, old.start)) {
            wakeAround(object);
        }
    }
}

void Simulation::defeat(ObjectId hole) {
    m_holes.defeat(hole, time());
    jumpTerrain();
}

void Simulation::jumpTerrain() {
    std::vector<Pit> pits = m_holes.pitsAt(1);
    m_landscape.carveCells(pits);
    const Terrain before = std::exchange(m_terrain, m_landscape.terrainWith(std::move(pits)));
    m_balls.setTerrain(m_terrain);
    if (m_props) {
        m_props->wakeNearChanges(before, m_terrain);
    }
    for (const auto& [body, shift] : m_captives.shifts(before, m_terrain)) {
        Motion motion = motionOf(body).value_or(Motion{});
        motion.pose.position += shift;
        setMotion(body, motion);
    }
}

std::optional<Motion> Simulation::motionOf(ObjectId id) const {
    if (const Ball* ball = m_balls.findBall(id)) {
        return Motion{ball->pose, ball->velocity, ball->spin};
    }
    const Prop* prop = m_props ? m_props->find(id) : nullptr;
    return prop != nullptr ? std::optional(prop->motion) : std::nullopt;
}

void Simulation::setMotion(ObjectId id, const Motion& motion) {
    if (const Ball* ball = m_balls.findBall(id)) {
        m_balls.put({id, ball->body, motion.pose, motion.velocity, motion.spin});
    } else {
        m_props->setMotion(id, motion, m_terrain);
    }
}

void Simulation::updateBody(const ObjectState& object, const ObjectState* before) {
    std::optional<Motion> motion;
    if (before == nullptr || startOf(*before) != startOf(object)) {
        removeBody(object.id);
        motion = startOf(object);
    } else if (before->model != object.model) {
        motion = motionOf(object.id); // Empty if it has been consumed.
    }
    if (const std::optional<BallBody>& ball = object.model->ball; ball && motion) {
        m_balls.put({object.id, *ball, motion->pose, motion->velocity, motion->spin});
    } else if (motion) {
        m_props->put(object.id, object.model, *motion, m_terrain);
    }
}

void Simulation::removeBody(ObjectId id) {
    if (const Ball* ball = m_balls.findBall(id); ball != nullptr && m_props) {
        m_props->wakeLoose(m_balls.reachOf(*ball));
    }
    m_balls.remove(id);
    if (m_props) {
        m_props->remove(id);
    }
    m_captives.release(id);
}

void Simulation::wakeAround(const ObjectState& object) {
    if (m_props && (object.model->floor || !object.model->colliders.empty())) {
        const Bounds region = object.model->bounds().placed(object.pose).grown(0.05);
        object.model->floor ? m_props->wakeUnsupported(region, m_terrain) : m_props->wakeAll(region);
    }
}

void Simulation::step() {
    m_events.clear();
    stepBalls();
    stepHolesAndProps();
    ++m_stepsAtThisRate;
    consumeFallen();
}

void Simulation::stepBalls() {
    m_propsNearBalls.clear();
    m_balls.forEachBall([this](const Ball& ball) {
        if (m_props) {
            const Bounds reach = m_balls.reachOf(ball);
            if (glm::length(ball.velocity) > restingBallSpeed) {
                m_props->wakeLoose(reach);
            }
            m_props->listObstacles(reach, m_propsNearBalls);
        }
    });
    m_balls.step(time(), m_propsNearBalls, m_events);
    if (m_props) {
        m_props->applyPushes(m_propsNearBalls);
    }
}

void Simulation::stepHolesAndProps() {
    const double stepTime = m_stage.world.stepTime();
    const auto substepsAt = [&](double rate) { return static_cast<int>(std::ceil(stepTime * rate - 1e-9)); };
    if (!m_holes.advance(time(), stepTime, m_terrain, m_props.get(), m_events)) {
        for (int substep = substepsAt(leastPropRate); substep > 0; --substep) {
            stepProps(m_terrain, m_terrain, stepTime / substepsAt(leastPropRate));
        }
        holdBalls(m_terrain);
        return;
    }
    m_landscape.carveCells(m_holes.pitsAt(1));
    Terrain from = m_landscape.terrainWith(m_holes.pitsAt(0));
    const Terrain start = std::exchange(m_terrain, from);
    if (m_props) {
        m_props->wakeNearChanges(start, from);
    }
    const int substeps = substepsAt(std::max(leastPropRate, from.fastestPit() / longestHoleMove));
    for (int substep = 1; substep <= substeps; ++substep) {
        from = std::exchange(m_terrain, m_landscape.terrainWith(m_holes.pitsAt(1.0 * substep / substeps)));
        stepProps(from, m_terrain, stepTime / substeps);
    }
    m_balls.setTerrain(m_terrain);
    holdBalls(start);
}

void Simulation::stepProps(const Terrain& from, const Terrain& to, double duration) {
    if (!m_props) {
        return;
    }
    m_props->step(from, to, duration);
    for (const Prop* prop : m_props->awake()) {
        if (Motion motion = prop->motion; m_captives.follow(prop->id, motion, prop->kind->core, from, to)) {
            m_props->setMotion(prop->id, motion, to);
        }
    }
}

/// Balls meet the holes as they were at the start of the step, and so are brought along after it.
void Simulation::holdBalls(const Terrain& from) {
    m_balls.forEachBall([&](const Ball& ball) {
        if (Motion motion{ball.pose, ball.velocity, ball.spin};
            m_captives.follow(ball.id, motion, ball.body.radius, from, m_terrain)) {
            setMotion(ball.id, motion);
        }
    });
}

void Simulation::consumeFallen() {
    const std::size_t firstConsumed = m_events.size();
    const auto offer = [this](ObjectId body, double top, double mass) {
        if (const ObjectId hole = m_captives.consumerOf(body, top); hole != worldId) {
            m_events.push_back({time(), Event::Type::Consumed, body, hole});
            m_holes.feed(hole, mass);
        }
    };
    m_balls.forEachBall(
        [&](const Ball& ball) { offer(ball.id, ball.pose.position.y + ball.body.radius, ball.body.mass); });
    for (const Prop* prop : m_props ? m_props->awake() : std::span<const Prop* const>()) {
        offer(prop->id, prop->bounds.max.y, prop->kind->body.mass);
    }
    const std::span consumed = std::span(m_events).subspan(firstConsumed);
    std::ranges::sort(consumed, {}, &Event::object);
    for (const Event& event : consumed) {
        removeBody(event.object);
    }
}

long Simulation::stepsIn(double seconds) const {
    return std::lround(seconds * m_stage.world.stepRate);
}

double Simulation::time() const {
    return m_timeAtRateChange + static_cast<double>(m_stepsAtThisRate) / m_stage.world.stepRate;
}

Frame Simulation::frame() const {
    Frame frame{.time = time()};
    frame.objects.reserve(m_stage.start.objects.size());
    for (const ObjectState& start : m_stage.start.objects) {
        const Prop* prop = start.model->prop ? m_props->find(start.id) : nullptr;
        const Ball* ball = start.model->ball ? m_balls.findBall(start.id) : nullptr;
        if (isBody(start) && prop == nullptr && ball == nullptr) {
            continue;
        }
        ObjectState& object = frame.objects.emplace_back(start);
        if (prop != nullptr) {
            object.pose = prop->motion.pose;
            object.velocity = prop->motion.velocity;
            object.asleep = !prop->awake;
        } else if (ball != nullptr) {
            object.pose = ball->pose;
            object.velocity = ball->velocity;
        } else if (start.model->hole) {
            m_holes.describe(object);
        } else if (const Net* net = m_balls.findNet(start.id)) {
            object.knots = net->knots();
        }
    }
    return frame;
}

PhysicsView Simulation::physicsView() const {
    PhysicsView view{.contacts = m_props ? m_props->contacts() : std::vector<ContactPoint>()};
    m_balls.listContacts(view.contacts);
    for (const Ground& ground : m_terrain.grounds) {
        if (ground.cells) {
            view.cellGrids.push_back(ground.cells);
        }
    }
    return view;
}

} // namespace hoophole
