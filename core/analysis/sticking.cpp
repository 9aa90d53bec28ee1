#include "core/analysis/sticking.h"

#include "core/sim/math/required.h"
#include "core/sim/world.h"

#include <algorithm>
#include <map>
#include <tuple>

HOOPHOLE_TEXT_CONTEXT(Hoop)

namespace hoophole {
namespace {

// Work is counted in passes over one cord.
constexpr double interactiveWork = 6e6;
constexpr double batchWork = 1.5e8;
constexpr double passesToBuildANet = 300;
/// What a substep costs however few cords there are.
constexpr double workOfASubstep = 50;

/// A ball has stuck when it has been in the net for this much longer than it would take to fall through,
constexpr double longestStay = 3;
/// or has not sunk by this share of the net's depth
constexpr double leastProgress = 0.002;
/// for this long beyond that time.
constexpr double longestPause = 0.3;

constexpr std::size_t mostWarnings = 20;

/// Whether a ball that falls from above the ring would enter it and meet the net.
bool canEnter(const BallDef& ball, const ObjectState& hoop) {
    const BodyDef& body = hoop.body();
    return body.goal && body.net && ball.layer != body.net->layer &&
           ball.radius < body.goal->opening() * (hoop.pose.orientation * up).y;
}

bool sticks(const WorldSettings& settings, const ObjectState& hoop, const ObjectState& ball, double& workLeft) {
    constexpr ObjectId hoopId = 1;
    constexpr ObjectId ballId = 2;
    const double radius = required(ball.body().ball).radius;
    const Goal& goal = required(hoop.body().goal);
    // A little off the axis, as every real shot is.
    const Vec3 start = up * radius + Vec3(0.04, 0, 0.03) * (goal.opening() - radius);
    World world({settings,
                 {{.id = hoopId, .body = hoop.def().body, .motion = {.pose = {Vec3(0), hoop.pose.orientation}}},
                  {.id = ballId, .body = ball.def().body, .motion = {.pose = {start}}}}});
    Net& net = *world.findNet(hoopId);
    const double passWork = static_cast<double>(net.def().cords.size()) + workOfASubstep;
    workLeft -= passesToBuildANet * passWork;
    net.afterSubstep = [&] { workLeft -= passWork; };

    const double fallTime = std::sqrt(2 * (goal.depth + 2 * radius) / settings.gravity);
    std::vector<Vec3> knots(net.def().knots.size());
    double lowest = start.y;
    double lastProgress = 0;
    while (workLeft > 0) {
        world.step();
        workLeft -= net.def().passes * passWork;
        const Ball* falling = world.findBall(ballId);
        const double height = falling != nullptr ? falling->pose.position.y : -infinity;
        net.readKnots(knots);
        if (std::ranges::all_of(knots, [&](const Vec3& knot) { return knot.y > height + radius; })) {
            return false;
        }
        if (height < lowest - leastProgress * goal.depth) {
            lowest = height;
            lastProgress = world.time();
        }
        if (world.time() > fallTime + std::min(longestStay, lastProgress + longestPause)) {
            return true;
        }
    }
    return false;
}

/// All that the drop depends on, so that many equal balls cost as one.
auto keyOf(const ObjectState& hoop, const BallDef& ball) {
    const Vec3 felt = hoop.pose.directionToLocal(up);
    return std::tuple(hoop.prefab.get(), felt.x, felt.z, ball.radius, ball.mass, ball.surface.friction,
                      ball.dragCoefficient);
}

} // namespace

std::vector<Error> stickingWarnings(const Stage& stage, Patience patience, ObjectId only) {
    std::vector<const ObjectState*> hoops;
    for (const ObjectState& object : stage.start.sceneObjects()) {
        if (object.body().net && stage.world.gravity > 0) {
            hoops.push_back(&object);
        }
    }
    double workLeft = patience == Patience::Interactive ? interactiveWork : batchWork;
    std::map<decltype(keyOf({}, {})), bool> known;
    std::vector<Error> warnings;
    for (const ObjectState& object : stage.start.sceneObjects()) {
        const std::optional<BallDef>& ifBall = object.body().ball;
        if (!ifBall) {
            continue;
        }
        const BallDef& ball = *ifBall;
        for (const ObjectState* hoop : hoops) {
            if ((only != worldId && only != object.id && only != hoop->id) || !canEnter(ball, *hoop)) {
                continue;
            }
            if (workLeft <= 0 || warnings.size() == mostWarnings) {
                return warnings;
            }
            const auto [answer, isNew] = known.try_emplace(keyOf(*hoop, ball));
            if (isNew) {
                answer->second = sticks(stage.world, *hoop, object, workLeft);
            }
            if (answer->second) {
                warnings.push_back(
                    {.cause = say("a gentle shot will stick in the net of {0}. Try a heavier or smaller ball, "
                                  "or a lower ring stiffness",
                                  hoop->name),
                     .object = object.name});
            }
        }
    }
    return warnings;
}

} // namespace hoophole
