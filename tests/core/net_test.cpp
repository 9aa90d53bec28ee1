#include "core/sim/math/required.h"
#include "core/sim/net/vector_kernels.h"
#include "tests/sim/expectations.h"
#include "tests/support/allocations.h"
#include "tests/support/net_trials.h"
#include "tests/support/scenes.h"

#include <hwy/targets.h>

#include <algorithm>

namespace hoophole::test {
namespace {

using enum Event::Type;

constexpr ObjectId hoopId = 1;
constexpr ObjectId ballId = 2;

Scene hoopScene(const Settings& hoop = {}) {
    Scene scene;
    addObject(scene, "hoop", "Hoop", Vec3(0), hoop);
    return scene;
}

Scene shotScene(const Vec3& position, const Vec3& velocity, const Settings& hoop = {}) {
    Scene scene = hoopScene(hoop);
    addObject(scene, "ball", "Ball", position, {{"velocity", velocity}});
    return scene;
}

std::vector<Vec3> knotsAfter(const Scene& scene, double seconds, NetSolverKind solver = NetSolverKind::Vector) {
    Simulation simulation(buildStage(scene), solver);
    run(simulation, seconds);
    return simulation.world().findNet(hoopId)->knots();
}

/// The Verlet net of the textbooks, at 50 Hz with 8 passes, in our order of cords.
std::vector<Vec3> textbookNet(const NetDef& def, const Vec3& kick, int steps) {
    constexpr double stepTime = 0.02;
    std::vector<Vec3> now = def.knots;
    std::vector<Vec3> before = now;
    std::ranges::for_each(before, [&](Vec3& knot) { knot -= kick * stepTime; });
    const std::vector<std::size_t> order = packNet(def).cords.order;
    for (int step = 0; step < steps; ++step) {
        for (std::size_t knot = 12; knot < now.size(); ++knot) {
            before[knot] = std::exchange(now[knot], now[knot] + (now[knot] - before[knot]) * 0.98 -
                                                        up * (9.81 * squared(stepTime)));
        }
        for (std::size_t visit = 0; visit < 8 * order.size(); ++visit) {
            const NetDef::Link& cord = def.cords[order[visit % order.size()]];
            const Vec3 error =
                (now[cord.b] - now[cord.a]) * (1 - def.restLength(cord) / glm::distance(now[cord.a], now[cord.b]));
            now[cord.a] += error * (cord.a < 12 ? 0 : 0.5);
            now[cord.b] -= error * (cord.a < 12 ? 1 : 0.5);
        }
    }
    return now;
}

/// How far the middle line of any cord that is not tied to the hoop reaches into the default rim or board.
double deepestIntrusion(const NetDef& def, std::span<const Vec3> knots) {
    double deepest = -infinity;
    for (const auto& [a, b] : def.cords) {
        for (int sample = 0; sample <= 16; ++sample) {
            const Vec3 point = glm::mix(knots[a], knots[b], sample / 16.0);
            const double inRim = 0.012 - std::hypot(glm::length(plan(point)) - 0.23, point.y);
            deepest = std::max(
                {deepest, def.pinned[a] ? -1 : inRim, std::min({point.y + 0.1524, -0.28 - point.z, point.z + 0.32})});
        }
    }
    return deepest;
}

} // namespace

TEST(NetTest, cleanEntriesLeaveByTheBottom) {
    const Summary summary = NetTrials().summarise(250, 11);
    ASSERT_EQ(summary.leftElsewhere + summary.stuck + summary.notScoredOnce, 0);
    CHECK_AT_MOST(summary.worstStretch, 0.02);
    CHECK_AT_MOST(summary.medianSpeedShare, 0.85);
}

TEST(NetTest, aBallSlowedToACrawlAboveTheThroatStillFallsThrough) {
    Simulation simulation(buildStage(shotScene({0.002, -0.12, 0}, Vec3(0))));
    Net& net = *simulation.world().findNet(hoopId);
    Ball ball = *simulation.world().findBall(ballId);
    const std::array<Ball*, 1> balls{&ball};
    for (double time = 0; time < 2;) {
        net.beginStep(0.001, {up * -9.81}, balls);
        const double duration = net.chooseSubstep(0.001, balls);
        ball.velocity = ball.pose.position.y > -0.28 ? up * -0.2 : ball.velocity - up * (9.81 * duration);
        ball.pose.position += ball.velocity * duration;
        net.substep(duration, balls);
        time += duration;
    }
    CHECK_AT_MOST(ball.pose.position.y, -1);
}

TEST(NetTest, theClassicPresetIsTheTextbookNetWithItsFaults) {
    Scene scene = hoopScene();
    const ParamPreset& classic = presetNamed("hoop", "Classic Verlet");
    ASSERT_EQ(std::string(classic.label.english), "Classic Verlet");
    must(scene.apply(hoopId, classic));
    Simulation simulation(buildStage(scene));
    Net& net = *simulation.world().findNet(hoopId);
    net.kick({0.5, 0, 0.2});
    run(simulation, 1);
    CHECK_AT_MOST(furthestApart(net.knots(), textbookNet(net.def(), {0.5, 0, 0.2}, 50)), 1e-4);

    const NetTrials trials({classic.params.begin(), classic.params.end()},
                           {classic.world.begin(), classic.world.end()});
    ASSERT_TRUE(trials.summarise(50, 11).leftElsewhere > 15);
}

TEST(NetTest, theVectorSolverAgreesWithTheScalarOneInEveryInstructionSet) {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        for (const int columns : {3, 7, 12, 13, 20}) {
            const Scene scene =
                shotScene({0.04, -0.1, 0.02}, {1, -4, -1}, {{"netColumns", columns}, {"netSubsteps", 120}});
            // Contact is chaotic: rounding grows tenfold every 20 ms, so knots are compared over one step.
            const std::vector<Vec3> vector = knotsAfter(scene, 1.0 / 60);
            CHECK_AT_MOST(furthestApart(vector, knotsAfter(scene, 1.0 / 60, NetSolverKind::Scalar)), 0.0002);
            CHECK_AT_LEAST(furthestApart(vector, knotsAfter(scene, 0)), 0.01);
        }
    }
    hwy::SetSupportedTargetsForTest(0);
    const double scalarShare = NetTrials({}, {}, NetSolverKind::Scalar).summarise(40, 2).medianSpeedShare;
    CHECK_NEAR(NetTrials().summarise(40, 2).medianSpeedShare, scalarShare, 0.03);
}

TEST(NetTest, atRestItKeepsItsShapeAndSleeps) {
    for (const int rate : {30, 60, 960}) {
        Scene scene = hoopScene();
        setAll(scene, worldId, {{"stepRate", rate}});
        Simulation simulation(buildStage(scene));
        const Net& net = *simulation.world().findNet(hoopId);
        run(simulation, 3);
        const std::vector<Vec3> settled = net.knots();
        CHECK_AT_MOST(furthestApart(settled, net.def().knots), 0.005);
        ASSERT_TRUE(net.asleep());
        run(simulation, 1);
        ASSERT_TRUE(net.knots() == settled);
    }
}

TEST(NetTest, afterAShotItComesBackToRest) {
    Random random(4);
    const NetTrials trials;
    for (int trial = 0; trial < 20; ++trial) {
        const Entry entry = trials.cleanEntry(random);
        const Settings fine{{"netColumns", 20}, {"netRows", 14}};
        Simulation simulation(
            buildStage(shotScene(entry.position, entry.velocity, trial % 5 == 0 ? fine : Settings{})));
        run(simulation, 20);
        const Net& net = *simulation.world().findNet(hoopId);
        ASSERT_TRUE(net.asleep());
        CHECK_AT_MOST(furthestApart(net.knots(), net.def().knots), 0.005);
    }
}

TEST(NetTest, staysWithinReachAndMakesNoSpeedAtTheCornersOfTheRanges) {
    Random random(9);
    for (std::size_t trial = 0; trial < 60; ++trial) {
        Scene scene = shotScene({0.01, 0.1, 0.02}, {0.5, -5, 0});
        const auto toCorners = [&](ObjectId id, const ParamSpecs& specs) {
            for (const ParamSpec& spec : specs) {
                if (spec.group == "Level" || spec.label == "Launch delay") { // The ball must be thrown at once.
                    continue;
                }
                const bool high = random.between(0, 1) < 0.5;
                const double end = high ? spec.range.max : spec.range.min;
                if (spec.kind() == ParamKind::Flag || spec.kind() <= ParamKind::Integer) {
                    must(scene.set(id, spec.key, spec.kind() == ParamKind::Flag ? ParamValue(high) : end));
                }
            }
        };
        toCorners(hoopId, scene.find(hoopId)->type->specs);
        toCorners(ballId, scene.find(ballId)->type->specs);
        toCorners(worldId, worldSpecs());
        must(scene.set(hoopId, "faceTextureWidth", 16));
        // One slow step of the largest nets takes many seconds, so they are stepped fast and briefly.
        const bool isLarge = knotsAfter(scene, 0).size() > 200;
        setAll(scene, worldId, isLarge ? Settings{{"stepRate", 500}} : Settings{});
        must(scene.set(hoopId, "netSubsteps", std::array{0, 1, isLarge ? 20 : 2000}.at(trial % 3)));
        Simulation simulation(buildStage(scene));
        const Net& net = *simulation.world().findNet(hoopId);
        const Ball& ball = *simulation.world().findBall(ballId);
        const double thrown = glm::length(ball.velocity);
        run(simulation, isLarge ? 0.003 : 0.2);
        // Nothing is faster than the throw and a free fall. A knot that starts inside the ball is pushed to its
        // surface.
        const double fastest = thrown + simulation.stage().world.gravity * simulation.time();
        const double size = glm::length(Bounds::of(net.def().knots).size());
        SCOPED_TRACE(trial);
        CHECK_AT_MOST(glm::length(ball.velocity), 1.01 * fastest);
        CHECK_AT_MOST(furthestApart(net.knots(), net.def().knots),
                      size + 2 * ball.body.radius + fastest * simulation.time());
    }
}

TEST(NetTest, twoRunsAgreeExactly) {
    const Scene scene = shotScene({0.1, 0.4, 0.3}, {-1, -3, -3});
    ASSERT_TRUE(knotsAfter(scene, 2) == knotsAfter(scene, 2));
}

TEST(NetTest, itPushesBackFromTheSideAndFromBelow) {
    for (const auto& [position, velocity] :
         {std::pair(Vec3(0.5, -0.25, 0), Vec3(-6, 0, 0)), std::pair(Vec3(0, -0.8, 0), Vec3(0, 6, 0))}) {
        Scene scene = shotScene(position, velocity);
        setAll(scene, worldId, {{"gravity", 0.0}, {"airDensity", 0.0}});
        Simulation simulation(buildStage(scene));
        ASSERT_TRUE(touched(run(simulation, 0.15), Role::Net));
        const Net& net = *simulation.world().findNet(hoopId);
        CHECK_AT_LEAST(furthestApart(net.knots(), net.def().knots), 0.1);
        CHECK_AT_MOST(glm::length(simulation.world().findBall(ballId)->velocity), 5.8);
    }
}

TEST(NetTest, itNeverGivesABallMoreEnergyThanItTook) {
    Random random(8);
    for (int trial = 0; trial < 150; ++trial) {
        const Vec3 aim{random.between(-0.15, 0.15), random.between(-0.45, -0.2), random.between(-0.15, 0.15)};
        const Vec3 direction =
            glm::normalize(Vec3{random.between(-1, 1), random.between(-0.2, 2), random.between(-1, 0.3)});
        Simulation simulation(buildStage(shotScene(aim - direction * 0.55, direction * random.between(3, 10))));
        const Ball& ball = *simulation.world().findBall(ballId);
        const double start = energyPerKilogram(ball);
        while (simulation.time() < 0.8) {
            simulation.step();
            CHECK_AT_MOST(energyPerKilogram(ball) - start, 0.02); // The settling net holds this much.
        }
    }
}

TEST(NetTest, aNetWovenThroughItsRimOrBoardStillRests) {
    for (const Settings& hoop :
         {Settings{{"rimTubeRadius", 0.1}}, Settings{{"bottomRadiusRatio", 2.0}, {"rimAboveBoardEdge", 0.6}}}) {
        Simulation simulation(buildStage(hoopScene(hoop)));
        run(simulation, 20);
        ASSERT_TRUE(simulation.world().findNet(hoopId)->asleep());
    }
}

TEST(NetTest, takesSeveralBallsAtOnce) {
    Scene scene = hoopScene();
    for (int ball = 0; ball < 4; ++ball) {
        addObject(scene, "ball", scene.freeName("Ball"), {0.01 * ball, 0.3 + 0.26 * ball, 0});
    }
    Simulation simulation(buildStage(scene));
    ASSERT_EQ(countOf(run(simulation, 3), Score), 4);
    for (const ObjectState& object : simulation.frame().objects) {
        ASSERT_TRUE(object.id == hoopId || object.pose.position.y < -5);
    }
}

TEST(NetTest, cordsStayOutOfTheRimAndTheBoard) {
    Random random(6);
    double deepest = -infinity;
    for (int trial = 0; trial < 24; ++trial) {
        const Vec3 velocity =
            trial % 2 == 0 ? Vec3{random.between(-2, 2), 3, -9} : Vec3{random.between(-2, 2), 7, random.between(-2, 2)};
        Simulation simulation(buildStage(shotScene(Vec3(0, -0.35, 0) - velocity * 0.08, velocity)));
        Net& net = *simulation.world().findNet(hoopId);
        net.afterSubstep = [&] { deepest = std::max(deepest, deepestIntrusion(net.def(), net.knots())); };
        run(simulation, 0.6);
    }
    CHECK_RANGE(deepest, -0.002, 0.001); // They do reach them, and get no further.
}

TEST(NetTest, aMovedHoopCarriesItsNetOrLetsItTrail) {
    for (const auto& [carried, support] : {std::pair(true, "none"), {false, "none"}, {false, "pole"}}) {
        Scene scene = hoopScene({{"carryNet", carried}, {"support", support}});
        StageBuilder builder;
        Simulation simulation(builder.build(scene));
        run(simulation, 3);
        const std::vector<Vec3> before = simulation.world().findNet(hoopId)->knots();
        must(scene.assign("Hoop.position=0.1,0.0001,0")); // At a new height, a pole is generated again.
        simulation.update(builder.build(scene));
        run(simulation, 0.04);
        const std::vector<Vec3> after = simulation.world().findNet(hoopId)->knots();
        CHECK_NEAR(after.front().x - before.front().x, 0.1, 1e-12);
        CHECK_NEAR(after.back().x - before.back().x, carried ? 0.1 : 0, carried ? 1e-12 : 0.04);
        run(simulation, 20);
        CHECK_AT_MOST(furthestApart(before, simulation.world().findNet(hoopId)->knots(), {0.1, 0, 0}), 0.003);
    }
}

TEST(NetTest, aLimitOnTheAutomaticSubstepsHoldsAndTheShotStillScores) {
    for (const int limit : {0, 7, 20}) {
        WorldDef def = worldDefOf(buildStage(shotScene({0.03, 0.2, 0.05}, {0, -5, -1})));
        BodyDef hoop = *def.objects.front().body;
        NetDef net = required(hoop.net);
        net.maxSubsteps = limit;
        hoop.net = net;
        def.objects.front().body = std::make_shared<const BodyDef>(hoop);
        World world(def);
        int substeps = 0;
        int most = 0;
        long scores = 0;
        world.findNet(hoopId)->afterSubstep = [&] { most = std::max(most, ++substeps); };
        for (int step = 0; step < 60; ++step) {
            substeps = 0;
            world.step();
            scores += countOf(world.events(), Score);
        }
        EXPECT_EQ(scores, 1);
        EXPECT_TRUE(limit == 0 ? most > 50 : most == limit) << most << " for " << limit;
    }
}

TEST(NetTest, everyNetParameterChangesTheMotion) {
    const auto result = [](const Settings& hoop) {
        return knotsAfter(shotScene({0.03, 0.2, 0.1}, {0, -4, -2}, hoop), 0.3);
    };
    const std::vector<Vec3> usual = result({});
    for (const auto& change : Settings{{"netMass", 0.3},
                                       {"netRingStiffness", 20.0},
                                       {"netDamping", 0.2},
                                       {"netFriction", 0.0},
                                       {"cordsResistCompression", true},
                                       {"cordMaterial", false},
                                       {"netSubsteps", 10},
                                       {"solverIterations", 600},
                                       {"cordCollisions", false},
                                       {"nodeColliderRadius", 0.02},
                                       {"ballPushStrength", 0.1},
                                       {"netLayer", 0},
                                       {"netLineWidth", 0.02},
                                       {"netCordCompliance", 0.0},
                                       {"netStretchLimit", 0.1},
                                       {"netCordDamping", 0.001},
                                       {"netDragCoefficient", 8.0},
                                       {"netHemWeight", 1.0},
                                       {"netCreepSpeed", 4.0}}) {
        ASSERT_TRUE(furthestApart(usual, result({change})) > 0.001) << change.first;
    }
}

TEST(NetTest, aStepAllocatesNothing) {
    Scene scene = shotScene({0.15, 0.6, 0.1}, {-0.3, -1, -0.2});
    addObject(scene, "ground", "Ground", {0, -3, 0});
    Simulation simulation(buildStage(scene));
    const long before = allocations;
    long scores = 0;
    while (simulation.time() < 4) {
        simulation.step();
        scores += countOf(simulation.events(), Score);
        simulation.world().takeChanged();
    }
    ASSERT_EQ(allocations - before, 0);
    ASSERT_EQ(scores, 1);
    ASSERT_TRUE(before > 0);
}

} // namespace hoophole::test
