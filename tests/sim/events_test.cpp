#include "tests/sim/bodies.h"
#include "tests/sim/expectations.h"

namespace hoophole::test {

TEST(EventsTest, aBounceGivesItsPointNormalAndImpulse) {
    World world({vacuum, {at(1, groundBody()), at(2, ballBody(), {1, ballRadius + 2, 3})}});
    const Event hit = run(world, 0.7).at(0);
    ASSERT_TRUE(hit.type == Event::Type::Contact && hit.object == 2 && hit.other == 1 && hit.role == Role::Surface);
    CHECK_NEAR(hit.time, std::sqrt(4 / 9.81), 1e-6);
    CHECK_SAME_VECTOR(hit.point, Vec3(1, 0, 3), 1e-6);
    CHECK_SAME_VECTOR(hit.normal, up, 1e-12);
    CHECK_SAME_VECTOR(hit.impulse, up * (ballMass * 1.8 * std::sqrt(4 * 9.81)), 1e-5);
}

TEST(EventsTest, aRestingBallBearsItsWeightForTheStep) {
    World world({vacuum, {at(1, groundBody()), at(2, ballBody(), up * ballRadius)}});
    CHECK_SAME_VECTOR(run(world, 1).at(0).impulse, up * (ballMass * 9.81 / 60), 1e-9);
}

TEST(EventsTest, theImpulseIsTheBallsChangeOfMomentumWhateverItHits) {
    for (const auto& [body, role, height] : {std::tuple(boardBody(), Role::Backboard, 0.0),
                                             {boxBody(), Role::Body, 0.1},
                                             {ballBody(), Role::Body, 0.1},
                                             {hoopBody(), Role::Rim, 0.06},
                                             {hoopBody(), Role::Net, -0.3}}) {
        const Vec3 velocity(0.3, 0, -5);
        World world({freeSpace, {at(1, ballBody(), {0, height, 0.7}, velocity), at(2, body)}});
        while (world.events().empty() && world.time() < 1) {
            world.step();
        }
        const Event hit = world.events().at(0);
        ASSERT_EQ(hit.role, role);
        CHECK_SAME_VECTOR(hit.impulse, (motionOf(world, 1).velocity - velocity) * ballMass, 1e-9);
        CHECK_AT_LEAST(glm::dot(hit.impulse, hit.normal), 1e-4);
        CHECK_SAME_VECTOR(hit.point + hit.normal * ballRadius, Vec3(0, height, 0.7) + velocity * hit.time, 0.003);
    }
}

TEST(EventsTest, aBallThatPopsBackOutDoesNotScore) {
    GoalJudge judge;
    const Goal goal{.radius = 0.23, .barRadius = 0.012, .depth = 0.45};
    const std::vector<Vec3> path{{0, 0.1, 0}, {0, -0.05, 0}, {0, -0.3, 0}, {0, 0.2, 0}, {0.5, 0.2, 0}, {0.5, -1, 0}};
    for (std::size_t leg = 1; leg < path.size(); ++leg) {
        ASSERT_FALSE(judge.observe(goal, 0.12, path[leg - 1], path[leg], 0.1 * static_cast<double>(leg)));
    }
}

} // namespace hoophole::test
