#include "core/physics/simulation.h"

#include <algorithm>
#include <utility>

namespace hoophole {
namespace {

constexpr std::size_t usualEvents = 32;

/// An id can pass to another kind of object, when an addition is undone and another is made.
const ObjectState* findTwin(const ObjectState& object, const Frame& other) {
    const ObjectState* twin = other.find(object.id);
    const auto kindOf = [](const Model& model) { return std::pair(model.ball.has_value(), model.prop.has_value()); };
    return twin != nullptr && kindOf(*twin->model) == kindOf(*object.model) ? twin : nullptr;
}

bool startsAlike(const ObjectState& a, const ObjectState& b) {
    const auto spinOf = [](const ObjectState& object) { return object.model->ball.value_or(BallBody{}).spin; };
    return a.pose == b.pose && a.velocity == b.velocity && spinOf(a) == spinOf(b);
}

bool isUnchanged(const ObjectState& object, const Frame& other) {
    const ObjectState* twin = other.find(object.id);
    return twin != nullptr && twin->model == object.model && twin->pose == object.pose;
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
    const Terrain oldTerrain = std::exchange(m_terrain, Terrain(stage.start));
    m_balls.setScenery(m_stage, m_terrain);
    if (!m_props && std::ranges::any_of(stage.start.objects, [](const auto& o) { return o.model->prop.has_value(); })) {
        m_props = std::make_unique<PropWorld>();
    }
    if (m_props) {
        m_props->setScenery(m_stage, m_terrain);
    }

    for (const ObjectState& object : old.start.objects) {
        if (!isUnchanged(object, stage.start)) {
            wakeAround(object);
        }
        if (findTwin(object, stage.start) == nullptr) {
            removeBody(object.id);
        }
    }
    for (const ObjectState& object : m_stage.start.objects) {
        if (object.model->ball || object.model->prop) {
            updateBody(object, findTwin(object, old.start), oldTerrain);
        } else if (!isUnchanged(object, old.start)) {
            wakeAround(object);
        }
    }
}

void Simulation::updateBody(const ObjectState& object, const ObjectState* before, const Terrain& oldTerrain) {
    const Model& model = *object.model;
    auto body = std::ranges::lower_bound(m_bodies, object.id, {}, &Body::id);
    const bool inPlay = body != m_bodies.end() && body->id == object.id;
    PropWorld::State state{object.pose, object.velocity, model.ball.value_or(BallBody{}).spin};

    if (before == nullptr || !startsAlike(*before, object)) {
        *(inPlay ? body : m_bodies.insert(body, Body{})) = {object.id};
    } else if (!inPlay) {
        return; // It has been consumed.
    } else {
        const Pit* was = oldTerrain.findPit(body->pit);
        const Pit* is = m_terrain.findPit(body->pit);
        const Vec3 carried = was != nullptr && is != nullptr ? is->pose.position - was->pose.position : Vec3(0);
        if (before->model == object.model && carried == Vec3(0)) {
            return;
        }
        const Ball* ball = m_balls.findBall(object.id);
        state =
            ball != nullptr ? PropWorld::State{ball->pose, ball->velocity, ball->spin} : m_props->stateOf(object.id);
        state.pose.position += carried;
    }
    if (model.ball) {
        m_balls.put({object.id, *model.ball, state.pose, state.velocity, state.spin});
    } else if (model.prop) {
        m_props->put(object.id, *model.prop, state);
    }
}

void Simulation::removeBody(ObjectId id) {
    m_balls.remove(id);
    if (m_props) {
        m_props->remove(id);
    }
    std::erase_if(m_bodies, [&](const Body& body) { return body.id == id; });
}

void Simulation::wakeAround(const ObjectState& object) {
    if (m_props) {
        const double margin = 0.05 + object.model->hole.value_or(Hole{}).wakeMargin;
        m_props->wake(object.model->bounds().placed(object.pose).grown(margin));
    }
}

void Simulation::step() {
    m_events.clear();
    m_propsNearBalls.clear();
    if (m_props) {
        for (const Body& body : m_bodies) {
            if (const Ball* ball = m_balls.findBall(body.id)) {
                m_props->listObstacles(m_balls.reachOf(*ball), m_propsNearBalls);
            }
        }
    }
    m_balls.step(time(), m_propsNearBalls, m_events);
    if (m_props) {
        m_props->applyPushes(m_propsNearBalls);
        m_props->step();
    }
    ++m_stepsAtThisRate;
    consumeFallen();
}

void Simulation::consumeFallen() {
    const std::size_t firstConsumed = m_events.size();
    for (Body& body : m_terrain.pits.empty() ? std::span<Body>() : std::span<Body>(m_bodies)) {
        const Ball* ball = m_balls.findBall(body.id);
        const Vec3 centre = ball != nullptr ? ball->pose.position : m_props->stateOf(body.id).pose.position;
        const Pit* pit = m_terrain.findPit(body.pit);
        if (pit == nullptr || !pit->holds(centre)) {
            // One that has dropped out of the foot of the wall is still that hole's.
            const Pit* holder = m_terrain.pitHolding(centre);
            pit = holder != nullptr || pit == nullptr || pit->depthOf(centre) <= 0 ? holder : pit;
        }
        body.pit = pit != nullptr ? pit->id : worldId;
        if (pit != nullptr) {
            const double top = ball != nullptr ? centre.y + ball->body.radius : m_props->topOf(body.id);
            if (pit->pose.position.y - top >= pit->hole.consumeDepth) {
                m_events.push_back({time(), Event::Type::Consumed, body.id, pit->id});
            }
        }
    }
    for (const Event& consumed : std::span(m_events).subspan(firstConsumed)) {
        removeBody(consumed.object);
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
    for (const ObjectState& start : m_stage.start.objects) {
        const bool isBody = start.model->ball || start.model->prop;
        if (isBody && !std::ranges::binary_search(m_bodies, start.id, {}, &Body::id)) {
            continue;
        }
        ObjectState& object = frame.objects.emplace_back(start);
        if (const Ball* ball = m_balls.findBall(start.id)) {
            object.pose = ball->pose;
            object.velocity = ball->velocity;
        } else if (isBody) {
            const PropWorld::State state = m_props->stateOf(start.id);
            object.pose = state.pose;
            object.velocity = state.velocity;
        }
        if (const Net* net = m_balls.findNet(start.id)) {
            object.knots = net->knots();
        }
    }
    return frame;
}

} // namespace hoophole
