#include "tests/sim/bodies.h"
#include "tests/sim/expectations.h"

namespace hoophole::test {

using enum Event::Type;

TEST(WorldCallsTest, aBodyThatIsAddedPlaysAsOneThatWasThereFromTheStart) {
    const std::vector objects{at(1, groundBody()), at(2, hoopBody(), {0, 3, 0}), at(3, holeBody()),
                              at(4, ballBody(), {0.02, 4, 0}), at(5, boxBody(), {0.7, 1, 0})};
    World whole({{}, objects});
    World built({});
    for (const ObjectDef& object : objects) {
        ASSERT_EQ(built.add(object), Status::Ok);
    }
    const std::vector<Event> events = run(whole, 4);
    ASSERT_EQ(countOf(events, Score), 1);
    ASSERT_EQ(countOf(events, Consumed), 2);
    ASSERT_TRUE(run(built, 4) == events);
}

TEST(WorldCallsTest, whatRestedOnARemovedObjectFalls) {
    for (const ObjectId support : {1U, 2U}) {
        World world({vacuum, {at(1, groundBody()), at(2, boxBody(), {0, 0.25, 0}), at(3, boxBody(), {0, 0.75, 0})}});
        run(world, 2);
        ASSERT_EQ(world.awakeProps(), 0U);
        ASSERT_EQ(world.remove(support), Status::Ok);
        run(world, 0.1);
        CHECK_NEAR(motionOf(world, 3).velocity.y, -0.981, 0.01);
        ASSERT_EQ(world.remove(support), Status::UnknownId);
    }
}

TEST(WorldCallsTest, oneBallCanBeThrownAgainAndAgain) {
    World world({{}, {at(1, hoopBody()), at(2, ballBody(), {3, 0, 0})}});
    for (int shot = 0; shot < 5; ++shot) {
        ASSERT_EQ(world.throwBall(2, {{{0, 1, 0}}, {0, -3, 0}}), Status::Ok);
        ASSERT_EQ(countOf(run(world, 3), Score), 1);
    }
}

TEST(WorldCallsTest, ballsThatAreAddedAtOnePointSpreadOutOverTheGround) {
    constexpr ObjectId last = 41;
    World world({{}, {at(1, groundBody())}});
    for (ObjectId id = 2; id <= last; ++id) {
        ASSERT_EQ(world.add(at(id, ballBody(), {3, 0.3, 3})), Status::Ok);
    }
    run(world, 3);
    for (ObjectId id = 2; id <= last; ++id) {
        CHECK_NEAR(motionOf(world, id).pose.position.y, 0.3, 0.19);
    }
}

TEST(WorldCallsTest, aHeavyBallDoesNotDriveALightOneThroughTheGround) {
    const BodyPointer light = share({.ball = BallDef{.radius = 0.02, .mass = 0.0027, .surface = {0.9, 0.5}}});
    World world({{}, {at(1, groundBody()), at(2, light, {0, 0.02, 0}), at(3, ballBody(), {0, 2, 0})}});
    for (int step = 0; step < 60; ++step) {
        world.step();
        ASSERT_GT(motionOf(world, 2).pose.position.y, 0);
    }
}

TEST(WorldCallsTest, aTeleportThroughTheRingScoresNothing) {
    World world({{}, {at(1, hoopBody()), at(2, ballBody(), {0, 0.5, 0})}});
    run(world, 0.1);
    ASSERT_EQ(world.teleport(2, {{0, -1, 0}}), Status::Ok);
    ASSERT_TRUE(motionOf(world, 2).isStill());
    ASSERT_TRUE(run(world, 1).empty());
}

TEST(WorldCallsTest, aBallWhoseVelocityIsFedBackEachStepStillScores) {
    World world({{}, {at(1, hoopBody()), at(2, ballBody(), {0, 1, 0})}});
    long scores = 0;
    while (world.time() < 2) {
        const Motion ball = motionOf(world, 2);
        ASSERT_EQ(world.setVelocity(2, ball.velocity, ball.spin), Status::Ok);
        world.step();
        scores += countOf(world.events(), Score);
    }
    ASSERT_EQ(scores, 1);
}

TEST(WorldCallsTest, aMoveHasItsVelocityAndEndsExactlyOnItsTarget) {
    for (const BodyPointer& body : {hoopBody(), holeBody()}) {
        World world({{}, {at(1, body)}});
        const Pose target{{3, 0, 0}, orientationFromDegrees({0, 90, 0})};
        ASSERT_EQ(world.moveTo(1, target, 1), Status::Ok);
        run(world, 0.5);
        CHECK_SAME_VECTOR(motionOf(world, 1).pose.position, Vec3(1.5, 0, 0), 1e-9);
        CHECK_SAME_VECTOR(motionOf(world, 1).velocity, Vec3(3, 0, 0), 1e-9);
        CHECK_NEAR(motionOf(world, 1).spin.y, body->hole ? 0 : pi / 2, 1e-9);
        run(world, 0.5);
        ASSERT_TRUE(motionOf(world, 1).pose == target);
        world.step();
        ASSERT_TRUE(motionOf(world, 1) == Motion{target});
    }
}

TEST(WorldCallsTest, aSteeredHoleStaysWhereItIsMovedTo) {
    for (const HoleControl control : {HoleControl::Player, HoleControl::Bot}) {
        HoleDef hole = required(holeBody()->hole);
        hole.control = control;
        World world({{}, {at(1, groundBody()), at(2, share({.hole = hole}))}});
        const Pose target{{0.5, 0, 0}};
        ASSERT_EQ(world.moveTo(2, target), Status::Ok);
        run(world, 1);
        ASSERT_TRUE(motionOf(world, 2) == Motion{target});
    }
}

TEST(WorldCallsTest, aMoveThatIsTooFastArrivesLate) {
    World world({{}, {at(1, hoopBody())}});
    world.moveTo(1, {{50, 0, 0}});
    run(world, 0.25);
    CHECK_NEAR(motionOf(world, 1).pose.position.x, 25, 1e-9);
    run(world, 0.3);
    ASSERT_EQ(motionOf(world, 1).pose.position.x, 50);
}

TEST(WorldCallsTest, aMovingBoardBatsABallAtItsSpeedTimesOnePlusRestitution) {
    for (const double speed : {0.5, 3.0, 60.0}) {
        World world({freeSpace, {at(1, boardBody()), at(2, ballBody(), {0, 0, 0.5})}});
        world.moveTo(1, {{0, 0, speed}}, 1);
        ASSERT_EQ(countOf(run(world, 1), Contact), 1);
        CHECK_SAME_VECTOR(motionOf(world, 2).velocity, Vec3(0, 0, 1.8 * speed), 1e-6);
    }
}

TEST(WorldCallsTest, aMovingBoardPushesASleepingPropAlong) {
    World world({{}, {at(1, groundBody()), at(2, boardBody(), {0, 2.01, 0}), at(3, boxBody(), {0, 0.25, 1})}});
    ASSERT_EQ(world.awakeProps(), 0U);
    world.moveTo(2, {{0, 2.01, 3}}, 3);
    run(world, 2);
    CHECK_NEAR(motionOf(world, 3).pose.position.z, 2.25, 0.02);
    CHECK_NEAR(motionOf(world, 3).velocity.z, 1, 0.05);
}

/// By Galileo: a hoop and a ball that drift together play as they do at rest.
TEST(WorldCallsTest, aShotIntoADriftingHoopPlaysAsIntoAStillOne) {
    const auto ballAfter = [](const Vec3& drift) {
        World world({vacuum, {at(1, hoopBody()), at(2, ballBody(), {0.01, 0.4, 0}, drift - up * 3.0)}});
        world.moveTo(1, {drift * 2.0}, 2);
        EXPECT_EQ(countOf(run(world, 0.4), Score), 1);
        return motionOf(world, 2).pose.position - drift * 0.4;
    };
    const Vec3 still = ballAfter(Vec3(0));
    CHECK_AT_LEAST(still.y, 0.4 - 1.2 - 9.81 * 0.08 + 0.02); // The net has slowed it.
    CHECK_SAME_VECTOR(ballAfter({4, 0, -2}), still, 0.01);
}

TEST(WorldCallsTest, aMovedHoleSwallowsWhatItPassesAndRespawnsWhereItWasPut) {
    World world({{}, {at(1, groundBody()), at(2, holeBody()), at(3, boxBody(), {4, 0.25, 0})}});
    while (world.time() < 3) { // As a game does: a new target in each step.
        world.moveTo(2, {{3 * (world.time() + 1.0 / 60), 0, 0}});
        world.step();
        CHECK_NEAR(motionOf(world, 2).velocity.x, 3, 1e-9);
    }
    ASSERT_EQ(required(world.holeOf(2)).tally.count, 1);
    const Pose last = motionOf(world, 2).pose;
    world.defeat(2);
    ASSERT_EQ(countOf(run(world, 1.1), Respawned), 1);
    ASSERT_TRUE(motionOf(world, 2).pose == last);
}

TEST(WorldCallsTest, aTeleportedHoleSkipsWhatLiesBetweenAndKeepsWhatIsInIt) {
    World world({{}, {at(1, groundBody()), at(2, holeBody()), at(3, boxBody(), {4, 0.25, 0}), at(4, boxBody(), -up)}});
    world.step();
    world.teleport(2, {{8, 0, 0}});
    ASSERT_EQ(motionOf(world, 4).pose.position.x, 8);
    const std::vector<Event> events = run(world, 2);
    ASSERT_TRUE(events.size() == 1 && events[0].object == 4);
}

TEST(WorldCallsTest, aBadCallIsRefusedAndChangesNothing) {
    const WorldDef def{
        {}, {at(1, groundBody()), at(2, holeBody()), at(3, ballBody(), {3, 1, 0}), at(4, boxBody(), {5, 1, 0})}};
    World world(def);
    const Vec3 nan(std::numeric_limits<double>::quiet_NaN());
    const Pose tilted{.orientation = orientationFromDegrees({10, 0, 0})};
    ASSERT_EQ(world.add(at(3, ballBody())), Status::DuplicateId);
    ASSERT_EQ(world.add(at(9, nullptr)), Status::InvalidValue);
    ASSERT_EQ(world.add(at(9, boxBody(Vec3(1), 0))), Status::InvalidValue);
    ASSERT_EQ(world.add(at(9, hoopBody(), up, up)), Status::InvalidValue);
    ASSERT_EQ(world.teleport(9, {}), Status::UnknownId);
    ASSERT_EQ(world.teleport(4, {nan}), Status::InvalidValue);
    ASSERT_EQ(world.teleport(1, tilted), Status::InvalidValue);
    ASSERT_EQ(world.moveTo(1, {up}), Status::WrongKind);
    ASSERT_EQ(world.moveTo(3, {up}), Status::WrongKind);
    ASSERT_EQ(world.moveTo(2, tilted), Status::InvalidValue);
    ASSERT_EQ(world.moveTo(2, {up}, nan.x), Status::InvalidValue);
    ASSERT_EQ(world.throwBall(4, {}), Status::WrongKind);
    ASSERT_EQ(world.throwBall(3, {{}, nan}), Status::InvalidValue);
    ASSERT_EQ(world.setVelocity(2, up, up), Status::WrongKind);
    ASSERT_EQ(world.replace(3, boxBody()), Status::WrongKind);
    ASSERT_EQ(world.defeat(3), Status::WrongKind);
    ASSERT_EQ(world.steer({.target = plan(nan)}), Status::InvalidValue);
    ASSERT_EQ(world.setSettings({.stepRate = 0}), Status::InvalidValue);
    ASSERT_TRUE(world.takeChanged().empty());
    World untouched(def);
    ASSERT_TRUE(run(world, 2) == run(untouched, 2));
    ASSERT_TRUE(world.motionOf(4) == untouched.motionOf(4));
}

TEST(WorldCallsTest, onlyWhatChangedIsListed) {
    WorldDef def{{}, {at(1, groundBody()), at(2, hoopBody(), {0, 3, 9}), at(3, holeBody(), {0, 0, -9})}};
    for (ObjectId id = 4; id < 24; ++id) {
        def.objects.push_back(at(id, boxBody(), {static_cast<double>(id), 0.25, 0}));
    }
    World world(def);
    const auto changed = [&] {
        const std::span<const ObjectId> ids = world.takeChanged();
        return std::vector(ids.begin(), ids.end());
    };
    using Ids = std::vector<ObjectId>;
    run(world, 10);
    ASSERT_EQ(changed(), Ids{2}); // The net has settled.
    run(world, 1);
    ASSERT_EQ(changed(), Ids{});
    world.teleport(7, {{0, 1, -9}});
    world.step();
    ASSERT_EQ(changed(), Ids{7});
    run(world, 3);
    ASSERT_EQ(changed(), (Ids{3, 7}));
    ASSERT_FALSE(world.kindOf(7));
}

} // namespace hoophole::test
