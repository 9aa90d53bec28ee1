#include "core/analysis/shot_range.h"

#include "core/physics/simulation.h"

#include <algorithm>

namespace hoophole {
namespace {

/// Props further than this from the way between ball and hoop are left out.
constexpr double propsWithin = 3;

Stage aloneWith(const Stage& stage, ObjectId ball) {
    Stage alone{.world = stage.world};
    std::ranges::copy_if(
        stage.start.sceneObjects(), std::back_inserter(alone.start.objects),
        [&](const ObjectState& object) { return !object.model->prop && (!object.model->ball || object.id == ball); });
    return alone;
}

Stage withoutNets(Stage stage) {
    for (ObjectState& object : stage.start.objects) {
        if (object.model->net) {
            object.model =
                std::make_shared<const Model>(Model{.colliders = object.model->colliders, .goal = object.model->goal});
            object.knots.clear();
        }
    }
    return stage;
}

/// As the colliders of one object at the origin.
Model propsIn(const Frame& frame, const Bounds& region) {
    Model fixed;
    for (const ObjectState& object : frame.objects) {
        if (const std::optional<PropBody>& prop = object.model->prop;
            prop && boundsOf(prop->shape).placed(object.pose).overlaps(region)) {
            fixed.colliders.push_back({"body", prop->shape, object.pose, prop->surface});
        }
    }
    return fixed;
}

bool hasLanded(const Event& event) {
    return event.type == Event::Type::Consumed || event.part == "surface";
}

Outcome madeOff(std::string_view part) {
    return part == "backboard" ? Outcome::Bank : Outcome::RimIn;
}

} // namespace

const char* nameOf(Outcome outcome) {
    constexpr std::array names{"swish", "bank", "rim-in", "rim-out", "miss"};
    return names[static_cast<std::size_t>(outcome)];
}

ShotRange::ShotRange(const Stage& stage, ObjectId ball, ObjectId hoop)
    : m_ball(ball), m_hoop(*stage.start.find(hoop)), m_netted(aloneWith(stage, ball)) {
    Bounds way = Bounds::around(m_hoop.pose.position, propsWithin);
    way.include(Bounds::around(stage.start.find(ball)->pose.position, propsWithin));
    way.max.y = infinity;
    if (Model props = propsIn(stage.start, way); !props.colliders.empty()) {
        std::vector<ObjectState>& objects = m_netted.start.objects;
        objects.push_back({.id = objects.back().id + 1, .model = std::make_shared<const Model>(std::move(props))});
    }
    m_bare = withoutNets(m_netted);
}

Outcome ShotRange::follow(Stage stage, const Vec3& velocity) const {
    ObjectState& ball = *std::ranges::find(stage.start.objects, m_ball, &ObjectState::id);
    ball.velocity = velocity;
    // A ball that falls past this height is done with a level hoop.
    const Goal goal = m_hoop.model->goal.value_or(Goal{});
    const double clearBelow =
        (m_hoop.pose.orientation * up).y > 0.999
            ? m_hoop.pose.position.y - goal.depth - 0.1 * goal.radius - 2 * ball.model->ball.value_or(BallBody{}).radius
            : -infinity;
    Simulation simulation(stage);
    Event firstTouch{.time = infinity};
    Outcome ifMissed = Outcome::Miss;
    while (simulation.time() < longestShot) {
        simulation.step();
        for (const Event& event : simulation.events()) {
            if (hasLanded(event)) {
                return ifMissed;
            }
            if (event.other != m_hoop.id || event.part == "net") {
                continue;
            }
            if (event.type == Event::Type::Score) { // It is dated back, to when the ball was through the ring.
                return firstTouch.time > event.time ? Outcome::Swish : madeOff(firstTouch.part);
            }
            firstTouch = event.time < firstTouch.time ? event : firstTouch;
            ifMissed = event.part == "rim" ? Outcome::RimOut : ifMissed;
        }
        if (const Ball& flying = *simulation.findBall(m_ball);
            flying.velocity.y < 0 && flying.pose.position.y < clearBelow) {
            break;
        }
    }
    return ifMissed;
}

std::vector<Vec3> predictArc(const Stage& stage, ObjectId ball) {
    Simulation simulation(withoutNets(aloneWith(stage, ball)));
    std::vector<Vec3> arc;
    std::vector<double> times;
    while (const Ball* flying = simulation.time() < longestShot ? simulation.findBall(ball) : nullptr) {
        arc.push_back(flying->pose.position);
        times.push_back(simulation.time());
        const auto& events = simulation.events();
        if (const auto score = std::ranges::find(events, Event::Type::Score, &Event::type); score != events.end()) {
            arc.resize(static_cast<std::size_t>(std::ranges::upper_bound(times, score->time) - times.begin()));
            break;
        }
        if (std::ranges::any_of(events, hasLanded)) {
            break;
        }
        simulation.step();
    }
    return arc;
}

} // namespace hoophole
