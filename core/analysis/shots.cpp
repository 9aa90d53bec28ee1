#include "core/analysis/shots.h"

#include "core/physics/simulation.h"

#include <algorithm>

namespace hoophole {
namespace {

constexpr double longestShot = 8;
constexpr double fastestThrow = 100;
/// Without gravity no arc sets the time of flight.
constexpr double weightlessSpeed = 6;

enum class Nets : std::uint8_t { Keep, Drop };

Stage stageFor(const Stage& stage, ObjectId ball, Nets nets) {
    Stage alone{.world = stage.world};
    for (const ObjectState& object : stage.start.sceneObjects()) {
        if (object.model->prop || (object.model->ball && object.id != ball)) {
            continue;
        }
        ObjectState& kept = alone.start.objects.emplace_back(object);
        if (object.model->net && nets == Nets::Drop) {
            kept.model =
                std::make_shared<const Model>(Model{.colliders = object.model->colliders, .goal = object.model->goal});
        }
    }
    return alone;
}

bool hasLanded(const Event& event) {
    return event.type == Event::Type::Consumed || event.part == "surface";
}

Outcome play(Stage& stage, ObjectId ball, ObjectId hoop, const Vec3& velocity) {
    std::ranges::find(stage.start.objects, ball, &ObjectState::id)->velocity = velocity;
    Simulation simulation(stage);
    Outcome ifMade = Outcome::Swish;
    Outcome ifMissed = Outcome::Miss;
    while (simulation.time() < longestShot) {
        simulation.step();
        for (const Event& event : simulation.events()) {
            if (hasLanded(event)) {
                return ifMissed;
            }
            if (event.other != hoop || event.part == "net") {
                continue;
            }
            if (event.type == Event::Type::Score) {
                return ifMade;
            }
            if (ifMade == Outcome::Swish) {
                ifMade = event.part == "backboard" ? Outcome::Bank : Outcome::RimIn;
            }
            ifMissed = event.part == "rim" ? Outcome::RimOut : ifMissed;
        }
    }
    return ifMissed;
}

Vec3 positionAfter(Ball ball, const WorldSettings& world, double duration) {
    const int slices = static_cast<int>(std::ceil(duration / longestSlice));
    BallMover mover;
    mover.beginStep(world.gravity, world.airDensity);
    for (int slice = 0; slice < slices; ++slice) {
        mover.advance(ball, 0, duration / slices);
    }
    return ball.pose.position;
}

/// The throw that reaches `target` on an arc that peaks about `rise` above the higher of its ends.
std::optional<Vec3> throwThrough(Ball ball, const WorldSettings& world, const Vec3& target, double rise) {
    const Vec3 start = ball.pose.position;
    const double peak = std::max(start.y, target.y) + rise;
    const auto fallTime = [&](double height) { return std::sqrt(2 * (peak - height) / world.gravity); };
    const double duration =
        world.gravity > 0 ? fallTime(start.y) + fallTime(target.y) : glm::distance(start, target) / weightlessSpeed;
    if (duration <= 0 || duration > longestShot) {
        return std::nullopt;
    }
    ball.velocity = (target - start) / duration + up * (world.gravity * duration / 2);
    for (int round = 0; round < 40 && glm::length(ball.velocity) < fastestThrow; ++round) {
        const Vec3 error = target - positionAfter(ball, world, duration);
        if (glm::length(error) < 1e-4) {
            return glm::round(ball.velocity * 1000.0) / 1000.0;
        }
        ball.velocity += error / duration;
    }
    return std::nullopt;
}

/// Points for the ball's centre to pass, in the hoop's frame, the likeliest first.
std::vector<Vec3> targetsFor(Outcome wanted, const Model& hoop, const Goal& goal, const Vec3& from, double ballRadius) {
    const Vec3 onward = -directionOr(Vec3(from.x, 0, from.z), Vec3(0, 0, 1));
    const Vec3 aside = glm::cross(onward, up);
    const double room = std::max(goal.radius - goal.barRadius - ballRadius, 0.0);
    const double reach = goal.radius + goal.barRadius + ballRadius;
    std::vector<Vec3> targets;
    const auto board = std::ranges::find(hoop.colliders, "backboard", &Collider::part);
    if (wanted == Outcome::Swish) {
        targets = {Vec3(0), onward * (0.3 * room), onward * (-0.3 * room)};
    } else if (wanted == Outcome::Bank && board != hoop.colliders.end()) {
        const double z = boundsOf(board->shape).placed(board->pose).max.z + ballRadius;
        const double slant = glm::clamp(from.x / std::max(from.z - z, 0.1), -3.0, 3.0);
        for (const double height : {1.2, 1.5, 0.9, 1.9, 0.6, 2.4, 3.0}) {
            for (const double side : {1.0, 0.6, 1.4}) {
                targets.emplace_back(-z * slant * side, height * (ballRadius + goal.radius / 2), z);
            }
        }
    } else if (wanted == Outcome::Miss) {
        targets = {onward * (-2 * reach), aside * (2 * reach), aside * (-2 * reach)};
    } else {
        for (const double share :
             wanted == Outcome::RimIn ? std::array{0.1, 0.2, 0.05, 0.3} : std::array{0.6, 0.5, 0.7, 0.8}) {
            for (const Vec3& direction : {-onward, onward, aside, -aside}) {
                targets.push_back(direction * std::lerp(room, reach, share));
            }
        }
    }
    return targets;
}

} // namespace

std::vector<Vec3> predictArc(const Stage& stage, ObjectId ball) {
    Simulation simulation(stageFor(stage, ball, Nets::Drop));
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

const ObjectState* nearestHoop(const Frame& frame, const Vec3& point) {
    const auto distance = [&](const ObjectState& object) {
        return object.model->goal ? glm::distance(object.pose.position, point) : infinity;
    };
    const std::span objects = frame.sceneObjects();
    const auto nearest = std::ranges::min_element(objects, {}, distance);
    return nearest != objects.end() && nearest->model->goal ? &*nearest : nullptr;
}

Result<Vec3> solveShot(const Stage& stage, ObjectId ball, ObjectId hoop, Outcome wanted) {
    const ObjectState& thrown = *stage.start.find(ball);
    const ObjectState& target = *stage.start.find(hoop);
    const BallBody body = thrown.model->ball.value_or(BallBody{});
    const Goal goal = target.model->goal.value_or(Goal{});
    Stage bare = stageFor(stage, ball, Nets::Drop);
    Stage netted = stageFor(stage, ball, Nets::Keep);

    const double range = std::max(glm::distance(plan(thrown.pose.position), plan(target.pose.position)), 1.5);
    const Vec3 from = target.pose.toLocal(thrown.pose.position);
    for (const Outcome outcome : wanted == Outcome::Miss ? std::vector{Outcome::RimOut, wanted} : std::vector{wanted}) {
        for (const double rise : {0.24, 0.32, 0.17, 0.45, 0.11, 0.7, 1.2}) {
            for (const Vec3& point : targetsFor(outcome, *target.model, goal, from, body.radius)) {
                const std::optional<Vec3> velocity =
                    throwThrough({.body = body, .pose = thrown.pose, .spin = body.spin}, stage.world,
                                 target.pose.toWorld(point), rise * range);
                if (velocity && play(bare, ball, hoop, *velocity) == outcome &&
                    play(netted, ball, hoop, *velocity) == outcome) {
                    return *velocity;
                }
            }
        }
    }
    if (wanted != Outcome::Miss && body.radius >= goal.radius - goal.barRadius) {
        return fail("{0} is too large to pass through {1}", thrown.name, target.name);
    }
    return fail("found no such shot at {1} from where {0} is; move the ball or change its spin", thrown.name,
                target.name);
}

} // namespace hoophole
