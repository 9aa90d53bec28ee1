#include "tests/support/net_trials.h"

#include <algorithm>
#include <chrono>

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
    mover.beginStep(world.gravity, world.airDensity);
    while (ball.pose.position.y > height) {
        mover.advance(ball, 0, 0.001);
    }
    return glm::length(ball.velocity);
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

Entry NetTrials::cleanEntry(Random& random) const {
    while (true) {
        const auto size = static_cast<std::size_t>(random.between(0, static_cast<double>(m_balls.size())));
        const double speed = random.between(3, 15);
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

Passage NetTrials::play(const Entry& entry, bool watching) const {
    Simulation simulation(m_hoop, m_solver);
    Net& net = *simulation.world().findNet(hoopId);
    while (!net.asleep() && simulation.time() < 2) {
        simulation.step();
    }
    simulation.update(stageWith(entry, m_hoop));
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
    std::ranges::sort(shares);
    summary.medianSpeedShare = shares[shares.size() / 2];
    return summary;
}

} // namespace hoophole::test
