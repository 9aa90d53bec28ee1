#include "tests/library/game.h"

namespace hoophole::test {
namespace {

using Play = Game;

TEST_F(Play, AHeldBallIsDunkedThroughTheNetAndKeepsItsVelocityWhenLetGo) {
    const std::vector<Vec3> atRest = knotsOf(hoop);
    double push = 0;
    play(0.5, [&](double time) {
        CHECK_OK(hh_hold(world, ball, At({0.08, 3.5 - 3 * time, 0}, {0, -3, 0})));
        push = std::max(push, displacement(knotsOf(hoop), atRest));
    });
    EXPECT_TRUE(has(ball, HH_HELD) && eventsOf(HH_EVENT_SCORE, ball).size() == 1);
    CHECK_AT_LEAST(push, 0.05);
    CHECK_SAME_VECTOR(positionOf(ball), Vec3(0.08, 2, 0), 1e-9);
    CHECK_OK(hh_release(world, ball));
    EXPECT_TRUE(!has(ball, HH_HELD) && velocityOf(ball) == Vec3(0, -3, 0));
    play(0.1);
    CHECK_NEAR(velocityOf(ball).y, -3 - gravity * 0.1, 0.04);
}

TEST_F(Play, AHeldCratePushesABallAndNoHoleTakesIt) {
    play(2, [&](double time) { hh_hold(world, crate, At({time - 1, 0.3, 6}, {1, 0, 0})); });
    CHECK_AT_LEAST(positionOf(ball).x, 1.41);
    CHECK_OK(hh_hold(world, crate, At({10, -5, 0})));
    play(2);
    CHECK_SAME_VECTOR(positionOf(crate), Vec3(10, -5, 0), 1e-9);
    CHECK_OK(hh_hold(world, crate, At({10, 1, 0})));
    play(stepTime);
    CHECK_OK(hh_release(world, crate));
    play(2);
    EXPECT_EQ(eventsOf(HH_EVENT_CONSUMED, crate).size(), 1U);
}

TEST_F(Play, AnImpulseWakesABallAndChangesItsMomentum) {
    play(3);
    EXPECT_TRUE(has(ball, HH_ASLEEP));
    const hh_impulse impulse{{0, 3, 0}, {0, 0.01, 0}};
    CHECK_OK(hh_apply_impulse(world, ball, &impulse));
    CHECK_NEAR(velocityOf(ball).y, 3 / 0.6, 1e-9);
    CHECK_NEAR(hh_motion_of(world, ball).spin[1], 0.01 / (2.0 / 3 * 0.6 * squared(0.12)), 1e-9);
    play(0.2);
    CHECK_AT_LEAST(positionOf(ball).y, 0.8);
}

TEST_F(Play, ABallAndACrateFallByTheirOwnGravityUntilItIsTakenAway) {
    play(3);
    const hh_environment upward{{1, 2, 0}, 0};
    for (const hh_id body : {ball, crate}) {
        CHECK_OK(hh_set_environment(world, body, &upward));
    }
    const hh_id copy = hh_spawn(world, ball, At({5, 5, 5}));
    play(1);
    CHECK_SAME_VECTOR(velocityOf(copy), Vec3(1, 2, 0), 1e-9);
    CHECK_SAME_VECTOR(velocityOf(ball), Vec3(1, 2, 0), 0.05);
    CHECK_SAME_VECTOR(velocityOf(crate), Vec3(1, 2, 0), 0.05);
    const double rising = velocityOf(crate).y;
    CHECK_OK(hh_set_environment(world, crate, nullptr));
    play(0.5);
    CHECK_NEAR(velocityOf(crate).y, rising - gravity / 2, 0.05);
}

TEST_F(Play, AThrowAtAnAngleHasTheSpeedOfItsParabola) {
    const hh_environment moon{{0, -1.6, 0}, 0};
    CHECK_OK(hh_set_environment(world, ball, &moon));
    const std::array target{6.0, 3.0, 5.0};
    for (const double angle : {0.4, 1.0}) { // It arrives rising, and then falling.
        At shot({0, 1, 5});
        CHECK_OK(hh_aim_at_angle(world, ball, &shot, target.data(), angle));
        const double across = std::sqrt(1.6 * 6 * 6 / (2 * (6 * std::tan(angle) - 2)));
        CHECK_SAME_VECTOR(vectorOf(shot.velocity), across * Vec3(1, std::tan(angle), 0), 0.01);
    }
    At shot({0, 1, 5});
    CHECK_REFUSED(hh_aim_at_angle(world, ball, &shot, target.data(), 0.2), HH_NO_SOLUTION, "no throw");
    CHECK_REFUSED(hh_aim_at_angle(world, ball, &shot, target.data(), 45), HH_INVALID_VALUE, "angle must be");
}

TEST_F(Play, ThrowsAtAnAngleScoreThroughTheAirFromNearAndFar) {
    const std::array ring{0.0, 3.05, 0.0};
    for (const double distance : {2.0, 7.0, 20.0}) {
        for (const double angle : {1.05, 1.3}) {
            At shot({distance, 2, 0});
            shot.spin[2] = -15;
            CHECK_OK(hh_aim_at_angle(world, ball, &shot, ring.data(), angle));
            CHECK_NEAR(std::atan2(shot.velocity[1], -shot.velocity[0]), angle, 2e-4);
            hh_throw(world, ball, shot);
            play(5);
        }
    }
    EXPECT_EQ(eventsOf(HH_EVENT_SCORE, ball).size(), 6U);
}

TEST_F(Play, ADroppedCrateReportsOneImpactWithItsMomentum) {
    hh_teleport(world, crate, At({0, 2.3, 10}));
    play(3);
    ASSERT_EQ(eventsOf(HH_EVENT_IMPACT, crate).size(), 1U);
    const hh_event impact = eventsOf(HH_EVENT_IMPACT, crate)[0];
    EXPECT_TRUE(impact.other == ground && impact.role == HH_ROLE_SURFACE);
    CHECK_NEAR(impact.time, std::sqrt(2 * 2 / gravity), 2 * stepTime);
    CHECK_SAME_VECTOR(vectorOf(impact.normal), up, 1e-6);
    CHECK_NEAR(impact.impulse[1] / (3 * std::sqrt(2 * gravity * 2)), 1, 0.15);
}

TEST_F(Play, AFallIsReportedLongBeforeTheMeal) {
    hh_teleport(world, crate, At({10, 0.3, 0}));
    play(2);
    const hh_event fall = eventsOf(HH_EVENT_FALLING, crate).at(0);
    EXPECT_EQ(fall.other, hole);
    CHECK_AT_MOST(fall.time, 0.3);
    CHECK_NEAR(eventsOf(HH_EVENT_CONSUMED, crate).at(0).time, std::sqrt(2 * 5.1 / gravity), 0.05);
}

TEST_F(Play, AHoleIsFedAndGrowsOnFromWhereItIsPut) {
    CHECK_OK(hh_feed(world, hole, 10));
    play(stepTime);
    CHECK_NEAR(hh_radius_of(world, hole), std::sqrt(1 + 0.2 * 10 / pi), 1e-12);
    EXPECT_EQ(eventsOf(HH_EVENT_GROWN, hole).size(), 1U);
    CHECK_OK(hh_set_growth(world, hole, 2, 7, 40));
    CHECK_NEAR(hh_radius_of(world, hole), 2, 1e-12);
    CHECK_OK(hh_feed(world, hole, 5));
    play(stepTime);
    const hh_hole state = hh_hole_of(world, hole);
    EXPECT_TRUE(state.consumed_count == 8 && state.consumed_mass == 45);
    CHECK_NEAR(state.radius, std::sqrt(4 + 0.2 * 5 / pi), 1e-12);
}

TEST_F(Play, AHoleIsNearByItsEdgeWhileItIsOpen) {
    const std::array point{10.0, 0.0, 3.0};
    const hh_id other = hh_spawn(world, hole, At({10, 0, 7}));
    EXPECT_EQ(hh_hole_near(world, point.data(), 2.01), hole);
    EXPECT_TRUE(hh_hole_near(world, point.data(), 1.99) == 0 && hh_world_error(world)->code == HH_OK);
    hh_defeat(world, hole);
    EXPECT_EQ(hh_hole_near(world, point.data(), infinity), other);
}

TEST_F(Play, ALevelGoesOnFromTheProgressThatItIsGiven) {
    CHECK_OK(hh_modify(world, 0, R"({"goalShare": 0.6, "timeLimit": 60})"));
    CHECK_OK(hh_world_set_progress(world, 30, 0.5, 2));
    hh_teleport(world, crate, At({10, 0.3, 0}));
    play(2);
    const hh_level level = hh_world_level(world);
    EXPECT_TRUE(level.outcome == HH_LEVEL_WON && level.scores == 2);
    CHECK_NEAR(level.share_eaten, 0.5 + 0.5 / 4, 1e-12); // One of four equal props.
    CHECK_NEAR(level.time, 31, 0.1);
}

TEST_F(Play, ABadCallSaysWhyAndChangesNothing) {
    const hh_impulse huge{{1e9, 0, 0}, {}};
    const hh_impulse broken{{}, {notANumber, 0, 0}};
    CHECK_REFUSED(hh_hold(world, hoop, At({0, 1, 0})), HH_WRONG_KIND, "\"Hoop\" is not a ball or a prop");
    CHECK_REFUSED(hh_hold(world, ball, nullptr), HH_INVALID_VALUE, "motion is null");
    CHECK_REFUSED(hh_release(world, hoop), HH_WRONG_KIND, "is not a hole, a ball or a prop");
    CHECK_REFUSED(hh_apply_impulse(world, crate, &huge), HH_INVALID_VALUE, "of over 10000");
    CHECK_REFUSED(hh_apply_impulse(world, ball, &broken), HH_INVALID_VALUE, "impulse.angular is not finite");
    CHECK_REFUSED(hh_apply_impulse(world, shelf, &huge), HH_WRONG_KIND, "is not a ball or a prop");
    const hh_environment crushing{{0, -1e6, 0}, 0};
    CHECK_REFUSED(hh_set_environment(world, ball, &crushing), HH_INVALID_VALUE, "gravity is -1000000");
    CHECK_REFUSED(hh_set_environment(world, hole, nullptr), HH_WRONG_KIND, "is not a ball, a prop");
    CHECK_REFUSED(hh_feed(world, hole, -1), HH_INVALID_VALUE, "mass must be");
    CHECK_REFUSED(hh_feed(world, ball, 1), HH_WRONG_KIND, "is not a hole");
    CHECK_REFUSED(hh_set_growth(world, hole, 0, 0, 0), HH_INVALID_VALUE, "radius must be");
    CHECK_REFUSED(hh_set_growth(world, hole, 1, 4000000000U, 0), HH_INVALID_VALUE, "consumed_count");
    CHECK_REFUSED(hh_hole_near(world, huge.angular, notANumber), HH_INVALID_VALUE, "distance must be");
    CHECK_REFUSED(hh_world_set_progress(world, 0, 2, 0), HH_INVALID_VALUE, "share_eaten");
    CHECK_REFUSED(hh_world_set_progress(world, 0, 1, 0), HH_INVALID_VALUE, "while any prop is left");
    CHECK_REFUSED(hh_world_set_progress(world, notANumber, 0, 0), HH_INVALID_VALUE, "time");
    EXPECT_TRUE(takeChanges().empty());
}

} // namespace
} // namespace hoophole::test
