#include "tests/support/net_trials.h"

#include <algorithm>
#include <chrono>
#include <numeric>

namespace hoophole::test {
namespace {

constexpr ObjectId hoopId = 1;
constexpr ObjectId ballId = 2;
constexpr double runUp = 0.35;
constexpr double stuckAfter = 3;

/// The solid angle of a loop seen from a point, up to a multiple of 4 pi. Followed without jumps, it gains 4 pi when
/// the point goes through the loop, and nothing when it goes round.
double solidAngle(std::span<const Vec3> loop, const Vec3& from) {
    const Vec3 a = glm::normalize(loop.front() - from);
    double angle = 0;
    for (std::size_t corner = 1; corner + 1 < loop.size(); ++corner) {
        const Vec3 b = glm::normalize(loop[corner] - from);
        const Vec3 c = glm::normalize(loop[corner + 1] - from);
        angle += 2 * std::atan2(glm::dot(a, glm::cross(b, c)), 1 + glm::dot(a, b) + glm::dot(b, c) + glm::dot(c, a));
    }
    return angle;
}

double freeFallSpeed(Ball ball, const WorldSettings& world, double height) {
    BallMover mover;
    mover.beginStep(world.gravityAndAir());
    while (ball.pose.position.y > height) {
        mover.advance(ball, 0, 0.001);
    }
    return glm::length(ball.velocity);
}

template <class Value>
Value medianOf(std::vector<Value> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

} // namespace

NetTrials::NetTrials(const Settings& hoop, const Settings& world, NetSolverKind solver) : m_solver(solver) {
    Scene scene;
    addObject(scene, "hoop", "Hoop", Vec3(0), hoop);
    setAll(scene, worldId, world);
    m_hoop = m_bareHoop = buildStage(scene);
    const BodyDef& body = m_hoop.start.objects.front().body();
    m_columns = static_cast<std::size_t>(std::ranges::count(must(body.net).pinned, true));
    m_bareHoop.start.objects.front().prefab =
        std::make_shared<const Prefab>(Prefab{.body = {.colliders = body.colliders}});
    for (const ParamPreset& preset : std::span(must(findType("ball"))->presets).first(3)) {
        m_balls.push_back(must(prefabOf("ball", Settings(preset.params.begin(), preset.params.end())).body.ball));
    }
}

Entry NetTrials::cleanEntry(Random& random, double fastest) const {
    while (true) {
        const auto size = static_cast<std::size_t>(random.between(0, static_cast<double>(m_balls.size())));
        const double speed = random.between(3, fastest);
        const double angle = glm::radians(random.between(35, 90));
        const double backspin = random.between(0, 3) * fullTurn;
        // The place is drawn again and again for one speed and angle, so that flat entries are not thinned out.
        for (int attempt = 0; attempt < 400; ++attempt) {
            const Vec3 onward = glm::angleAxis(random.between(-pi / 2, pi / 2), up) * Vec3(0, 0, -1);
            const double room = 0.11 * std::pow(0.99, attempt);
            const Vec3 crossing{random.between(-room, room), 0, random.between(-room, room)};
            const Vec3 velocity = (onward * std::cos(angle) - up * std::sin(angle)) * speed;
            const Vec3 gained = up * (-m_hoop.world.gravity * runUp / speed);
            const Entry entry{size, crossing - (velocity - gained / 2.0) * (runUp / speed), velocity - gained,
                              glm::cross(onward, up) * backspin};
            Simulation bare(stageWith(entry, m_bareHoop));
            const std::vector<Event> events = run(bare, 0.3);
            if (std::ranges::none_of(
                    events, [&](const Event& e) { return e.role != Role::Backboard || e.time < runUp / speed; })) {
                return entry;
            }
        }
    }
}

Stage NetTrials::stageWith(const Entry& entry, const Stage& scenery) const {
    Stage stage = scenery;
    stage.start.objects.push_back(
        {.id = ballId,
         .prefab = std::make_shared<const Prefab>(Prefab{.body = {.ball = m_balls[entry.size]}}),
         .pose = {entry.position},
         .velocity = entry.velocity,
         .spin = entry.spin});
    return stage;
}

void NetTrials::begin(Simulation& simulation, const Entry& entry) const {
    while (!simulation.world().findNet(hoopId)->asleep() && simulation.time() < 2) {
        simulation.step();
    }
    simulation.update(stageWith(entry, m_hoop));
}

Passage NetTrials::play(const Entry& entry, bool watching) const {
    Simulation simulation(m_hoop, m_solver);
    begin(simulation, entry);
    Net& net = *simulation.world().findNet(hoopId);
    const Ball& ball = *simulation.world().findBall(ballId);
    const Ball thrown = ball;

    Passage passage;
    long substeps = 0;
    const auto bottomLoop = [&](const std::vector<Vec3>& knots) {
        return solidAngle(std::span(knots).last(m_columns), ball.pose.position);
    };
    double swept = bottomLoop(net.knots());
    if (watching) {
        net.afterSubstep = [&] {
            const std::vector<Vec3> knots = net.knots();
            passage.stretch = std::max(passage.stretch, worstStretch(net.def(), knots));
            swept += std::remainder(bottomLoop(knots) - swept, 4 * pi);
            ++substeps;
        };
    }
    for (const double start = simulation.time(); simulation.time() < start + stuckAfter;) {
        substeps = 0;
        const auto before = std::chrono::steady_clock::now();
        simulation.step();
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - before;
        passage.scores += countOf(simulation.events(), Event::Type::Score);
        if (passage.steps > 0 || touched(simulation.events(), Role::Net)) {
            ++passage.steps;
            passage.substeps += substeps;
            passage.seconds += spent.count();
        }
        const double lowest = std::ranges::min(net.knots(), {}, [](const Vec3& knot) { return knot.y; }).y;
        if (ball.pose.position.y + ball.body.radius < lowest) {
            passage.exit = std::abs(swept) > fullTurn ? Passage::Exit::Bottom : Passage::Exit::Elsewhere;
            passage.speedShare = glm::length(ball.velocity) / freeFallSpeed(thrown, m_hoop.world, ball.pose.position.y);
            break;
        }
    }
    passage.scores += watching ? countOf(run(simulation, 0.5), Event::Type::Score) : 0; // The net whips on.
    return passage;
}

Summary NetTrials::summarise(int count, std::uint64_t seed) const {
    Random random(seed);
    Summary summary;
    std::vector<double> shares;
    for (int trial = 0; trial < count; ++trial) {
        const Passage passage = watch(cleanEntry(random));
        summary.leftElsewhere += passage.exit == Passage::Exit::Elsewhere ? 1 : 0;
        summary.stuck += passage.exit == Passage::Exit::Stuck ? 1 : 0;
        summary.notScoredOnce += passage.scores != 1 ? 1 : 0;
        summary.worstStretch = std::max(summary.worstStretch, passage.stretch);
        shares.push_back(passage.speedShare);
    }
    summary.medianSpeedShare = medianOf(shares);
    return summary;
}

Aftermath NetTrials::follow(const Entry& entry) const {
    Simulation simulation(m_hoop, m_solver);
    begin(simulation, entry);
    Net& net = *simulation.world().findNet(hoopId);
    const Ball& ball = *simulation.world().findBall(ballId);
    const std::vector<Vec3> hanging = net.knots();
    std::vector<Vec3> knots = hanging;
    const auto hemOf = [&](std::span<const Vec3> all) {
        const std::span<const Vec3> hem = all.last(m_columns);
        return std::accumulate(hem.begin(), hem.end(), Vec3(0)) / static_cast<double>(m_columns);
    };

    Aftermath aftermath;
    net.afterSubstep = [&] {
        net.readKnots(knots);
        for (const Vec3& knot : std::span(knots).subspan(m_columns)) {
            aftermath.highestKnot = std::max(aftermath.highestKnot, knot.y);
        }
    };
    bool hasLeft = false;
    Vec2 side(0);
    for (const double start = simulation.time(); simulation.time() < start + 10;) {
        simulation.step();
        hasLeft = hasLeft || std::ranges::all_of(knots, [&](const Vec3& knot) {
                      return glm::distance(knot, ball.pose.position) > ball.body.radius + 0.02 &&
                             knot.y > ball.pose.position.y;
                  });
        if (!hasLeft) {
            continue;
        }
        const Vec3 offset = hemOf(knots) - hemOf(hanging);
        aftermath.hemLift = std::max(aftermath.hemLift, offset.y);
        aftermath.hemSwing = std::max(aftermath.hemSwing, glm::length(plan(offset)));
        if (glm::length(plan(offset)) > 0.002) {
            aftermath.swings += glm::dot(plan(offset), side) < 0 ? 1 : 0;
            side = glm::dot(plan(offset), side) <= 0 ? plan(offset) : side;
        }
        if (net.asleep()) {
            aftermath.restTime = simulation.time() - start;
            break;
        }
    }
    aftermath.restError = furthestApart(knots, hanging);
    return aftermath;
}

WhipSummary NetTrials::summariseWhip(int count, std::uint64_t seed) const {
    Random random(seed);
    WhipSummary summary;
    std::vector<double> lifts;
    std::vector<double> reaches;
    std::vector<int> swings;
    for (int trial = 0; trial < count; ++trial) {
        const Aftermath aftermath = follow(cleanEntry(random, 10));
        summary.overTheRing += aftermath.highestKnot >= 0.03 ? 1 : 0;
        summary.highestKnot = std::max(summary.highestKnot, aftermath.highestKnot);
        summary.longestRestTime = std::max(summary.longestRestTime, aftermath.restTime);
        summary.worstRestError = std::max(summary.worstRestError, aftermath.restError);
        lifts.push_back(aftermath.hemLift);
        reaches.push_back(aftermath.hemSwing);
        swings.push_back(aftermath.swings);
    }
    summary.medianHemLift = medianOf(lifts);
    summary.medianHemSwing = medianOf(reaches);
    summary.medianSwings = medianOf(swings);
    return summary;
}

} // namespace hoophole::test
