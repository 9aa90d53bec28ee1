#include "core/playback/simulation.h"

#include "core/sim/math/required.h"
#include "core/sim/state/saved_state.h"

#include <algorithm>
#include <utility>

namespace hoophole {

namespace {

/// An id can pass to another kind of object, when an addition is undone and another is made.
const ObjectState* findTwin(const ObjectState& object, const Frame& other) {
    const ObjectState* twin = other.find(object.id);
    const auto kindOf = [](const BodyDef& body) { return std::pair(body.kind(), body.ground.has_value()); };
    return twin != nullptr && kindOf(twin->body()) == kindOf(object.body()) ? twin : nullptr;
}

/// The parameters' ranges lie within the world's, so a call that is refused is a bug.
void expectOk(Status status, std::source_location where = std::source_location::current()) {
    require(status == Status::Ok, where);
}

} // namespace

Simulation::Simulation(const Stage& stage, NetSolverKind solver)
    : m_stage(std::make_shared<const Stage>(stage)), m_world(std::make_unique<World>(worldDefOf(stage), solver)) {}

void Simulation::update(const Stage& stage, std::optional<double> moveSeconds) {
    const std::shared_ptr<const Stage> old = std::exchange(m_stage, std::make_shared<const Stage>(stage));
    m_baseline.reset();
    m_frame.reset();
    expectOk(m_world->setSettings(m_stage->world));
    for (const ObjectState& object : old->start.objects) {
        if (findTwin(object, m_stage->start) == nullptr && m_world->kindOf(object.id)) {
            expectOk(m_world->remove(object.id));
        }
    }
    // Whether a prop starts asleep depends on the ground and the colliders, so those come first.
    for (const bool dynamic : {false, true}) {
        for (const ObjectState& object : m_stage->start.objects) {
            if (object.body().isDynamic() == dynamic) {
                const ObjectState* before = findTwin(object, old->start);
                before != nullptr ? edit(*before, object, moveSeconds) : expectOk(m_world->add(enteringNow(object)));
            }
        }
    }
}

Simulation::Snapshot Simulation::save() const {
    if (!m_baseline) {
        struct Level {
            explicit Level(const Stage& stage) : def(worldDefOf(stage)), baseline(def.settings, def.objects) {}
            WorldDef def;
            Baseline baseline;
        };
        const auto level = std::make_shared<const Level>(*m_stage);
        m_baseline = {level, &level->baseline};
    }
    return {m_stage, m_baseline, saveState(*m_world, *m_baseline)};
}

bool Simulation::restore(const Snapshot& snapshot) {
    RestoredState restored = restoreState(snapshot.state, *snapshot.baseline, *m_world);
    if (!restored.world) {
        return false;
    }
    m_world = std::move(restored.world);
    m_stage = snapshot.stage;
    m_baseline = snapshot.baseline;
    m_frame.reset();
    return true;
}

void Simulation::edit(const ObjectState& before, const ObjectState& object, std::optional<double> moveSeconds) {
    const bool restarts = before.motion() != object.motion() || before.launchDelay != object.launchDelay;
    if (!restarts && before.prefab == object.prefab) {
        return;
    }
    if (!m_world->kindOf(object.id)) { // It has been consumed.
        expectOk(restarts ? m_world->add(enteringNow(object)) : Status::Ok);
        return;
    }
    if (before.prefab != object.prefab) {
        expectOk(m_world->replace(object.id, object.def().body));
    }
    const BodyDef& body = object.body();
    if (restarts && body.ball) {
        expectOk(m_world->throwBall(object.id, object.motion(), enteringNow(object).launchDelay));
    } else if (restarts && moveSeconds && !body.prop && !body.ground && object.prefab->members.empty()) {
        expectOk(m_world->moveTo(object.id, object.pose, *moveSeconds));
    } else if (restarts) {
        expectOk(m_world->teleport(object.id, object.pose));
    }
}

/// A launch delay counts from the start of the run.
ObjectDef Simulation::enteringNow(const ObjectState& object) const {
    ObjectDef def = object.def();
    def.launchDelay = std::max(def.launchDelay - time(), 0.0);
    return def;
}

const Frame& Simulation::frame() const {
    Frame& present = lastRead();
    readChanged(present, nullptr);
    if (std::exchange(m_anyLeft, false)) {
        std::erase_if(present.objects, [](const ObjectState& object) { return !object.prefab; });
    }
    return present;
}

Frame Simulation::readChanges() const {
    Frame& present = lastRead();
    Frame before{.time = present.time};
    readChanged(present, &before);
    return before;
}

const ObjectState* Simulation::find(ObjectId id) const {
    const ObjectState* object = lastRead().find(id);
    return object != nullptr && object->prefab ? object : nullptr;
}

Frame& Simulation::lastRead() const {
    if (m_frame) {
        return *m_frame;
    }
    m_world->takeChanged();
    Frame& frame = m_frame.emplace(m_stage->start);
    for (ObjectState& object : frame.objects) {
        read(object);
    }
    frame.time = m_world->time();
    return frame;
}

void Simulation::readChanged(Frame& frame, Frame* before) const {
    auto object = frame.objects.begin();
    for (const ObjectId id : m_world->takeChanged()) {
        object = std::ranges::lower_bound(object, frame.objects.end(), id, {}, &ObjectState::id);
        if (object != frame.objects.end() && object->id == id && object->prefab) {
            if (before != nullptr) {
                before->objects.push_back(*object);
            }
            read(*object);
        }
    }
    frame.time = m_world->time();
    frame.level = m_world->level();
}

void Simulation::read(ObjectState& object) const {
    const Prop* prop = object.body().prop ? m_world->findProp(object.id) : nullptr;
    const std::optional<Motion> motion = prop != nullptr ? prop->objectMotion() : m_world->motionOf(object.id);
    if (!motion) {
        object.prefab.reset();
        m_anyLeft = true;
        return;
    }
    object.pose = motion->pose;
    object.velocity = motion->velocity;
    object.spin = motion->spin;
    if (prop != nullptr) {
        object.asleep = !prop->awake;
    } else if (const std::optional<HoleState> hole = m_world->holeOf(object.id)) {
        object.holeRadius = hole->radius;
        object.holeOpen = hole->open;
        object.tally = hole->tally;
    } else if (const Net* net = m_world->findNet(object.id)) {
        object.knots.resize(net->def().knots.size());
        net->readKnots(object.knots);
    }
}

} // namespace hoophole
