#include "core/baking/clips.h"

#include "core/analysis/shots.h"
#include "core/generators/ball/ball.h"
#include "core/sim/math/required.h"
#include "core/sim/net/knot_rotations.h"
#include "core/sim/world.h"

#include <algorithm>

HOOPHOLE_TEXT_CONTEXT(Export)

namespace hoophole {
namespace {

constexpr double clipLength = 2.5;
constexpr double blendLength = 0.5;
/// A clip starts this long before the ball comes within reach of the hoop.
constexpr double leadIn = 0.1;
constexpr double backspin = 2 * fullTurn;

/// The stage's first ball that can pass the ring and meets the net, or else a usual one that is scaled to fit.
BallDef chooseBall(const Stage& stage, const Goal& goal, const NetDef& net) {
    const double opening = goal.opening();
    for (const ObjectState& object : stage.start.sceneObjects()) {
        if (const std::optional<BallDef>& ball = object.body().ball;
            ball && ball->radius < 0.8 * opening && ball->radius > 0.25 * opening && ball->layer != net.layer) {
            return *ball;
        }
    }
    BallDef ball = usualBall();
    ball.layer = net.layer == 0 ? 1 : 0;
    ball.radius = ball.radius > 0.4 * opening && ball.radius < 0.7 * opening ? ball.radius : 0.55 * opening;
    return ball;
}

/// The hoop alone, with the ball if there is one.
Stage stageFor(const WorldSettings& world, const ObjectState& hoop, const std::optional<ClipShot>& shot) {
    Stage stage{.world = world, .start = {.objects = {hoop}}};
    if (shot) {
        stage.start.objects.push_back({.id = hoop.id + 1,
                                       .name = "the ball",
                                       .prefab = std::make_shared<const Prefab>(Prefab{.body = {.ball = shot->ball}}),
                                       .pose = shot->motion.pose,
                                       .velocity = shot->motion.velocity,
                                       .spin = shot->motion.spin});
    }
    return stage;
}

/// A throw from in front of the hoop, taken up shortly before it arrives.
Result<ClipShot> findShot(const WorldSettings& world, const ObjectState& hoop, const Goal& goal, const BallDef& ball,
                          Outcome outcome) {
    const Vec3 front = atHeight(directionOr(plan(hoop.pose.orientation * Vec3(0, 0, 1)), Vec2(0, 1)), 0);
    const double range = std::max(4.2, 6 * goal.radius);
    ClipShot shot{
        ball, {.pose = {hoop.pose.position + (front - up * 0.22) * range}, .spin = glm::cross(up, front) * backspin}};
    return solveShot(stageFor(world, hoop, shot), hoop.id + 1, hoop.id, outcome).map([&](const Vec3& velocity) {
        shot.motion.velocity = velocity;
        World flight(worldDefOf(stageFor(world, hoop, shot)));
        const double reach = 2 * (goal.radius + ball.radius);
        for (flight.step(); flight.events().empty(); flight.step()) {
            const Ball& flying = *flight.findBall(hoop.id + 1);
            shot.motion = {{flying.pose.position}, flying.velocity, flying.spin};
            if (glm::distance(flying.pose.position, hoop.pose.position) <
                reach + leadIn * glm::length(flying.velocity)) {
                break;
            }
        }
        return shot;
    });
}

Result<Clip> bake(Clip clip, const WorldSettings& world, const ObjectState& hoop, const NetDef& net,
                  const Progress& progress) {
    World simulation(worldDefOf(stageFor(world, hoop, clip.shot)));
    const int steps = static_cast<int>(clipLength * world.stepRate);
    const double length = 1.0 * steps / world.stepRate;
    std::vector<std::vector<Key<Vec3>>> paths(net.knots.size());
    std::vector<std::vector<Key<Quat>>> turns(net.knots.size());
    const KnotRotations rotations(net);
    for (int step = 0; step <= steps; ++step, simulation.step()) {
        if (const Result<> going = progress.reach(1.0 * step / steps); !going) {
            return Failure(going.error());
        }
        const double time = 1.0 * step / world.stepRate;
        const double rested = glm::smoothstep(length - blendLength, length, time);
        std::vector<Vec3> knots = simulation.findNet(hoop.id)->knots();
        for (std::size_t knot = 0; knot < knots.size(); ++knot) {
            knots[knot] = glm::mix(hoop.pose.toLocal(knots[knot]), net.knots[knot], rested);
        }
        for (std::size_t knot = 0; knot < knots.size(); ++knot) {
            paths[knot].push_back({time, knots[knot]});
            turns[knot].push_back({time, rotations.of(knot, knots)});
        }
    }
    for (std::size_t knot = 0; knot < paths.size(); ++knot) {
        if (!net.pinned[knot]) {
            clip.tracks.push_back({hoop.id, knot, thinned(paths[knot], clipTolerance), thinnedKnotTurns(turns[knot])});
        }
    }
    return clip;
}

} // namespace

Result<NetClips> bakeNetClips(const Stage& stage, ObjectId hoopId, const Progress& progress) {
    const ObjectState& hoop = *stage.start.find(hoopId);
    const NetDef& net = required(hoop.body().net);
    std::vector<Clip> clips{{.name = "Idle"}};
    std::vector<Message> warnings;
    if (const std::optional<Goal>& goal = hoop.body().goal) {
        for (const auto& [name, outcome] :
             {std::pair("Swish", Outcome::Swish), {"Bank", Outcome::Bank}, {"RimIn", Outcome::RimIn}}) {
            if (const Result<> going = progress.reach(0); !going) {
                return Failure(going.error());
            }
            if (const Result<ClipShot> shot =
                    findShot(stage.world, hoop, *goal, chooseBall(stage, *goal, net), outcome)) {
                clips.push_back({.name = name, .shot = *shot});
            } else {
                warnings.push_back(say("no throw from in front gives its clip {0}, which is left out", name));
            }
        }
    }
    double done = 0;
    for (Clip& clip : clips) {
        const double share = 1 / static_cast<double>(clips.size());
        Result<Clip> baked = bake(std::move(clip), stage.world, hoop, net, progress.part(done, done + share));
        if (!baked) {
            return Failure(baked.error());
        }
        clip = std::move(*baked);
        done += share;
    }
    return NetClips{std::move(clips), std::move(warnings)};
}

} // namespace hoophole
