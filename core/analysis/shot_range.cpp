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

/// Whether a ball that drops down the middle meets the net before it is well under the ring.
bool isTight(const NetRig& net, const Goal& goal, double ballRadius) {
    const Vec3 centre = up * (-1.3 * (ballRadius + goal.barRadius));
    return std::ranges::any_of(net.cords, [&](const NetRig::Link& cord) {
        const Vec3& from = net.knots[cord.a];
        const Vec3& to = net.knots[cord.b];
        return glm::distance(glm::mix(from, to, nearestOnSegment(from, to, centre)), centre) < ballRadius;
    });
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

    const Goal goal = m_hoop.model->goal.value_or(Goal{});
    const double radius = stage.start.find(ball)->model->ball.value_or(BallBody{}).radius;
    const std::optional<NetRig>& net = m_hoop.model->net;
    m_netIsTight = net && isTight(*net, goal, radius);
    if (net) {
        m_netReach = Bounds::of(net->knots).grown(radius);
        m_netReach.max.y = 0;
    }
    const Vec3 axis = m_hoop.pose.orientation * up;
    m_lowestTouch = m_hoop.pose.position.y - goal.radius * glm::length(plan(axis)) - goal.barRadius - radius;
    if (axis.y > 0.999) {
        m_clearBelow = m_lowestTouch - goal.depth - radius;
    }
}

Outcome ShotRange::play(const Vec3& velocity) const {
    const auto [outcome, roseByTheNet] = follow(m_bare, velocity);
    return (m_netIsTight || roseByTheNet) && isMade(outcome) ? playWithNets(velocity) : outcome;
}

bool ShotRange::isSpent(const Ball& ball, bool hasJustLanded) const {
    const double peak = ball.pose.position.y + squared(ball.velocity.y) / (2 * m_bare.world.gravity + 1e-12);
    if (hasJustLanded) {
        return peak < m_lowestTouch;
    }
    const auto bouncesBackFrom = [&](const ObjectState& object) {
        const std::optional<Floor>& floor = object.model->floor;
        const double rest = object.pose.position.y + ball.body.radius;
        return floor &&
               rest + squared(floor->surface.restitution * ball.body.surface.restitution) * (peak - rest) >
                   m_lowestTouch &&
               ball.pose.position.y > object.pose.position.y;
    };
    return ball.velocity.y < 0 && ball.pose.position.y < m_clearBelow &&
           std::ranges::none_of(m_bare.start.objects, bouncesBackFrom);
}

ShotRange::Flight ShotRange::follow(Stage stage, const Vec3& velocity) const {
    std::ranges::find(stage.start.objects, m_ball, &ObjectState::id)->velocity = velocity;
    Simulation simulation(stage);
    Event firstTouch{.time = infinity};
    Flight flight;
    while (simulation.time() < longestShot) {
        simulation.step();
        for (const Event& event : simulation.events()) {
            if (event.other != m_hoop.id || event.part == "net") {
                continue;
            }
            if (event.type == Event::Type::Score) { // It is dated back, to when the ball was through the ring.
                flight.outcome = firstTouch.time > event.time ? Outcome::Swish : madeOff(firstTouch.part);
                return flight;
            }
            firstTouch = event.time < firstTouch.time ? event : firstTouch;
            flight.outcome = event.part == "rim" ? Outcome::RimOut : flight.outcome;
        }
        const Ball* ball = simulation.findBall(m_ball);
        if (ball == nullptr || isSpent(*ball, std::ranges::any_of(simulation.events(), hasLanded))) {
            break;
        }
        flight.roseByTheNet =
            flight.roseByTheNet || (ball->velocity.y > 0 && !m_netReach.empty() &&
                                    m_netReach.distanceTo(m_hoop.pose.toLocal(ball->pose.position)) == 0);
    }
    return flight;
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
