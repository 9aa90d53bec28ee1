#include "core/analysis/shots.h"

#include "core/mesh/rounding.h"
#include "core/sim/ball/aim.h"
#include "core/sim/math/required.h"

#include <algorithm>

HOOPHOLE_TEXT_CONTEXT(Shots)

namespace hoophole {
namespace {

/// Points for the ball's centre to pass, in the hoop's frame, the likeliest first.
std::vector<Vec3> targetsFor(Outcome wanted, const BodyDef& hoop, const Goal& goal, const Vec3& from,
                             double ballRadius) {
    const Vec3 onward = -directionOr(Vec3(from.x, 0, from.z), Vec3(0, 0, 1));
    const Vec3 aside = glm::cross(onward, up);
    const double room = std::max(goal.opening() - ballRadius, 0.0);
    const double reach = goal.radius + goal.barRadius + ballRadius;
    std::vector<Vec3> targets;
    const auto board = std::ranges::find(hoop.colliders, Role::Backboard, &Collider::role);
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

const ObjectState* nearestHoop(const Frame& frame, const Vec3& point) {
    const auto distance = [&](const ObjectState& object) {
        return object.body().goal ? glm::distance(object.pose.position, point) : infinity;
    };
    const std::span objects = frame.sceneObjects();
    const auto nearest = std::ranges::min_element(objects, {}, distance);
    return nearest != objects.end() && nearest->body().goal ? &*nearest : nullptr;
}

Result<Shooters> chooseShooters(const Frame& start, ObjectId preferred) {
    Shooters best;
    std::pair<int, double> bestRank(0, infinity);
    const ObjectState* chosen = start.find(preferred);
    for (const ObjectState& ball : start.sceneObjects()) {
        if (!ball.body().ball) {
            continue;
        }
        const ObjectState* hoop =
            chosen != nullptr && chosen->body().goal ? chosen : nearestHoop(start, ball.pose.position);
        if (hoop == nullptr) {
            break;
        }
        const std::pair rank(&ball == chosen ? -1 : 0, glm::distance(ball.pose.position, hoop->pose.position));
        if (rank < bestRank) {
            bestRank = rank;
            best = {&ball, hoop};
        }
    }
    return best.ball != nullptr ? Result<Shooters>(best) : fail("a shot needs a ball and a hoop in the scene");
}

Result<Vec3> solveShot(const Stage& stage, ObjectId ball, ObjectId hoop, Outcome wanted, const Progress& progress) {
    const ObjectState& thrown = *stage.start.find(ball);
    const ObjectState& target = *stage.start.find(hoop);
    const BallDef& body = required(thrown.body().ball);
    const Goal& goal = required(target.body().goal);
    const ShotRange shots(stage, ball, hoop);
    const double range = std::max(glm::distance(plan(thrown.pose.position), plan(target.pose.position)), 1.5);
    const Vec3 from = target.pose.toLocal(thrown.pose.position);
    for (const Outcome outcome : wanted == Outcome::Miss ? std::vector{Outcome::RimOut, wanted} : std::vector{wanted}) {
        for (const double rise : {0.24, 0.32, 0.17, 0.45, 0.11, 0.7, 1.2}) {
            for (const Vec3& point : targetsFor(outcome, target.body(), goal, from, body.radius)) {
                if (const Result<> going = progress.reach(0); !going) {
                    return Failure(going.error());
                }
                const std::optional<Vec3> exact =
                    throwThrough({.body = body, .pose = thrown.pose, .spin = thrown.spin}, stage.world.gravityAndAir(),
                                 target.pose.toWorld(point), rise * range);
                const Vec3 velocity = rounded(exact.value_or(Vec3(0)), 0.001);
                if (exact && shots.play(velocity) == outcome && shots.playWithNets(velocity) == outcome) {
                    return velocity;
                }
            }
        }
    }
    if (wanted != Outcome::Miss && body.radius >= goal.opening()) {
        return fail("{0} is too large to pass through {1}", thrown.name, target.name);
    }
    return fail("found no such shot at {1} from where {0} is; move the ball or change its spin", thrown.name,
                target.name);
}

} // namespace hoophole
