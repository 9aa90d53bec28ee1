#include "core/sim/math/random.h"
#include "tests/sim/expectations.h"
#include "tests/support/ball_trials.h"
#include "tests/support/scenes.h"

#include <algorithm>

namespace hoophole::test {
namespace {

using enum Event::Type;

Ball after(double seconds, const Settings& world, const Vec3& position, const Settings& ball, bool withGround = false) {
    Scene scene;
    setAll(scene, worldId, world);
    const ObjectId id = addObject(scene, "ball", "Ball", position, ball);
    if (withGround) {
        addObject(scene, "ground", "Ground");
    }
    Simulation simulation(buildStage(scene));
    run(simulation, seconds);
    return *simulation.world().findBall(id);
}

std::vector<Event> throwAtHoop(const Vec3& position, const Vec3& velocity, const Settings& hoop = {},
                               const Settings& ball = {}) {
    Scene scene;
    addObject(scene, "hoop", "Hoop", Vec3(0), hoop);
    must(scene.set(addObject(scene, "ball", "Ball", position, ball), "velocity", velocity));
    Simulation simulation(buildStage(scene));
    return run(simulation, 3);
}

} // namespace

TEST(BallTest, fliesTheExactParabolaInAVacuum) {
    const Ball ball =
        after(1.5, {{"airDensity", 0.0}}, Vec3(0), {{"velocity", Vec3(2, 7, -3)}, {"spin", Vec3(3, 0, 0)}});
    CHECK_AT_MOST(glm::distance(ball.pose.position, Vec3(3, 10.5 - 9.81 * 1.125, -4.5)), 1e-9);
}

TEST(BallTest, fallsAsTheDragLawSays) {
    const double terminal = std::sqrt(2 * 0.6 * 9.81 / (1.2 * 0.5 * pi * squared(0.12)));
    CHECK_NEAR(-after(2, {}, Vec3(0), {}).velocity.y, terminal * std::tanh(9.81 * 2 / terminal), 1e-3);
}

TEST(BallTest, backspinLiftsAndDoesNoWork) {
    const Ball ball = after(0.1, {{"gravity", 0.0}}, Vec3(0),
                            {{"velocity", Vec3(0, 0, -7)}, {"spin", Vec3(3, 0, 0)}, {"dragCoefficient", 0.0}});
    const double coefficient = ball.velocity.y / 0.1 * 0.6 / (0.5 * 1.2 * pi * squared(0.12) * 49);
    CHECK_RANGE(coefficient, 0.1, 0.2);
    CHECK_NEAR(glm::length(ball.velocity), 7, 1e-9);
}

TEST(BallTest, aSlidingShellRollsAtThreeFifthsOfItsSpeed) {
    const Ball ball =
        after(1, {{"airDensity", 0.0}}, {0, 0.12, 0}, {{"velocity", Vec3(5, 0, 0)}, {"rollingResistance", 0.0}}, true);
    CHECK_NEAR(ball.velocity.x, 3, 1e-6);
    CHECK_NEAR(ball.spin.z * 0.12, -3, 1e-6);
    CHECK_NEAR(ball.pose.position.y, 0.12, 1e-9);
}

TEST(BallTest, oneThatIsPlacedPartlySunkIsLiftedOut) {
    CHECK_NEAR(after(1, {}, {0, -0.05, 0}, {}, true).pose.position.y, 0.12, 2e-4);
}

TEST(BallTest, comesToRest) {
    const Ball ball = after(20, {}, {0, 2, 0}, {{"velocity", Vec3(1, 0, 1)}}, true);
    CHECK_AT_MOST(glm::length(ball.velocity), 1e-6);
    CHECK_NEAR(ball.pose.position.y, 0.12, 2e-4);
}

TEST(BallTest, passesTheDropTestAtEveryStepRate) {
    for (const int rate : {30, 50, 60, 120, 240, 480, 960}) {
        CHECK_RANGE(reboundHeight(rate), 1.035, 1.085);
    }
}

TEST(BallTest, bouncesOffTheTrueTorus) {
    const RimHits hits = bounceOffTheRim(2000, 7);
    ASSERT_EQ(hits.missed, 0);
    CHECK_AT_MOST(hits.worstDegrees, 0.1);
}

TEST(BallTest, neverPassesThroughTheBoard) {
    ASSERT_EQ(throwThroughTheBoard(2000, 7), 0);
}

TEST(BallTest, theLeastCleanAngleIsTheFormulas) {
    const auto formula = [](double ball, double bar, double opening) {
        return glm::degrees(std::asin((ball + bar) / (opening + bar)));
    };
    CHECK_NEAR(leastCleanAngle({}, 0.12), formula(0.24, 0.024, 0.436), 0.3);
    CHECK_NEAR(leastCleanAngle({{"rimRadius", 0.234}, {"rimTubeRadius", 0.009}}, 0.11), formula(0.22, 0.018, 0.45),
               0.3);
}

TEST(BallTest, energyNeverGrows) {
    Random random(3);
    for (int trial = 0; trial < 400; ++trial) {
        const double bounce = trial % 3 == 0 ? 1 : random.between(0, 1);
        const BareHoop hoop(
            {{"airDensity", trial % 2 * 1.2}},
            {{"rimRestitution", bounce}, {"boardRestitution", bounce}, {"rimFriction", random.between(0, 1)}},
            {{"restitution", 1.0}, {"spin", Vec3{random.between(-4, 4), random.between(-4, 4), 1}}});
        Simulation simulation(hoop.thrown({random.between(-0.3, 0.3), 0.2, random.between(-0.15, 0.3)},
                                          Vec3{random.between(-1, 1), random.between(-2, 0), random.between(-2, 1)} *
                                              random.between(0, 2)));
        const Ball& ball = *simulation.world().findBall(BareHoop::ballId);
        for (double least = energyPerKilogram(ball); simulation.time() < 2;
             least = std::min(least, energyPerKilogram(ball))) {
            simulation.step();
            CHECK_AT_MOST(energyPerKilogram(ball) - least, 1e-4); // As much as a lift of 0.01 mm.
        }
    }
}

TEST(BallTest, canRollRoundTheRim) {
    BareHoop ring({}, {}, {{"spin", Vec3(-1.025, -1.217, 0)}});
    ring.keepOnly(Role::Rim);
    Simulation simulation(ring.thrown({0.23 - 0.132 * std::cos(0.7), 0.132 * std::sin(0.7), 0}, {0, 0, -0.9}));
    const Ball& ball = *simulation.world().findBall(BareHoop::ballId);
    double turned = 0;
    while (ball.pose.position.y > 0 && glm::length(plan(ball.pose.position)) < 0.23 && simulation.time() < 10) {
        simulation.step();
        turned += std::remainder(std::atan2(-ball.pose.position.z, ball.pose.position.x) - turned, fullTurn);
    }
    CHECK_AT_LEAST(turned, fullTurn);
    ASSERT_EQ(countOf(run(simulation, 1), Score), 1);
}

TEST(BallTest, clearShotsDoNotDependOnTheStepRate) {
    Random random(5);
    std::vector<BareHoop> hoops;
    for (const int rate : {60, 30, 50, 144, 960}) {
        hoops.emplace_back(Settings{{"stepRate", rate}}, Settings{}, Settings{{"spin", Vec3(3, 0, 0)}});
    }
    const auto scores = [](const BareHoop& hoop, const Vec3& velocity) {
        Simulation simulation(hoop.thrown({0, -0.92, 4.2}, velocity));
        return countOf(run(simulation, 3), Score);
    };
    std::array<int, 2> clear{};
    for (int trial = 0; trial < 300; ++trial) {
        const Vec3 velocity = Vec3(random.between(-0.02, 0.02), 0.79, -0.61) * random.between(7, 7.9);
        const long made = scores(hoops.front(), velocity);
        // A clear shot is one whose result survives small changes of speed.
        if (std::ranges::all_of(std::array{0.997, 0.999, 1.001, 1.003},
                                [&](double by) { return scores(hoops.front(), velocity * by) == made; })) {
            ++clear.at(static_cast<std::size_t>(made));
            for (const BareHoop& hoop : hoops) {
                ASSERT_EQ(scores(hoop, velocity), made);
            }
        }
    }
    ASSERT_TRUE(clear[0] > 40 && clear[1] > 40);
}

TEST(BallTest, scoresOnceFromAboveAndNeverFromBelow) {
    ASSERT_EQ(countOf(throwAtHoop({0, 1, 0}, Vec3(0)), Score), 1);
    ASSERT_EQ(countOf(throwAtHoop({0, 1, 0}, {0, -40, 0}), Score), 1);
    ASSERT_EQ(countOf(throwAtHoop({0.6, 1, 0}, Vec3(0)), Score), 0);
    ASSERT_EQ(countOf(throwAtHoop({0, -1, 0}, {0, 6, 0}, {}, {{"layer", 8}}), Score), 0);
}

TEST(BallTest, aBallTooLargeSitsOnTheRim) {
    const BareHoop hoop({}, {{"backboardOffset", 0.5}}, {{"radius", 0.3}});
    Simulation simulation(hoop.thrown({0.01, 0.4, 0.005}, Vec3(0)));
    ASSERT_EQ(countOf(run(simulation, 8), Score), 0);
    CHECK_NEAR(simulation.world().findBall(BareHoop::ballId)->pose.position.y,
               std::sqrt(squared(0.312) - squared(0.23)), 0.001);
}

TEST(BallTest, contactsGiveTheRole) {
    ASSERT_EQ(throwAtHoop({0, 0.5, 0.23}, Vec3(0)).front().role, Role::Rim);
    ASSERT_EQ(throwAtHoop({0, 0.6, 1}, {0, 0, -9}).front().role, Role::Backboard);
    ASSERT_EQ(throwAtHoop({0, 0.5, -0.5}, Vec3(0), {{"backboardOffset", 0.6}}).front().role, Role::Bracket);
    ASSERT_EQ(throwAtHoop({1, -0.3, 0}, {-9, 0, 0}).front().role, Role::Net);
}

TEST(BallTest, twoBallsKeepTheirMomentum) {
    Scene scene;
    setAll(scene, worldId, {{"gravity", 0.0}, {"airDensity", 0.0}});
    const ObjectId first = addObject(scene, "ball", "First", {-1, 0, 0}, {{"velocity", Vec3(40, 0, 0)}});
    const ObjectId second = addObject(scene, "ball", "Second", Vec3(0), {{"mass", 1.2}});
    Simulation simulation(buildStage(scene));
    ASSERT_EQ(countOf(run(simulation, 0.2), Contact), 1);
    const double pushed = 40 * (1 + squared(0.88)) / 3;
    CHECK_NEAR(simulation.world().findBall(second)->velocity.x, pushed, 1e-9);
    CHECK_NEAR(simulation.world().findBall(first)->velocity.x, 40 - 2 * pushed, 1e-9);
}

} // namespace hoophole::test
