// What a game does to the world's own things: holding them, and setting their layers, gravity, growth and progress.
#include "tests/sim/guest_hosts.h"

#include <gtest/gtest.h>

namespace hoophole::test {
namespace {

using Type = Event::Type;

/// Returns the events.
std::vector<Event> carry(World& world, ObjectId id, const Vec3& from, const Vec3& velocity, int steps,
                         bool givesVelocity) {
    std::vector<Event> events;
    for (int step = 0; step < steps; ++step) {
        EXPECT_EQ(world.hold(id, {{from + velocity * (step / 60.0)}, givesVelocity ? velocity : Vec3(0)}), Status::Ok);
        world.step();
        events.insert(events.end(), world.events().begin(), world.events().end());
    }
    return events;
}

TEST(Holding, ADunkPushesTheNetAndScoresOnce) {
    for (const bool givesVelocity : {false, true}) {
        for (const int steps : {9, 20}) { // It is let go in the net, or under it.
            World world({vacuum, {at(1, hoopBody()), at(2, ballBody(), {3, 0, 0})}});
            world.hold(2, {{{3, 0, 0}}});
            run(world, 5);
            const std::vector<Vec3> atRest = world.findNet(1)->knots();
            EXPECT_EQ(motionOf(world, 2).pose.position, Vec3(3, 0, 0));
            long scores = countOf(carry(world, 2, {0.06, 0.25, 0}, up * -4.0, steps, givesVelocity), Type::Score);
            EXPECT_GT(shiftOf(*world.findNet(1), atRest), 0.02);
            ASSERT_EQ(world.release(2), Status::Ok);
            EXPECT_NEAR(motionOf(world, 2).velocity.y, -4, 0.01);
            EXPECT_EQ(world.findBall(2)->body.mass, ballMass);
            scores += countOf(run(world, 2), Type::Score);
            EXPECT_EQ(scores, 1);
        }
    }
}

TEST(Holding, WhatIsHeldPushesBallsAndPropsAndNoHoleTakesIt) {
    for (const BodyPointer& held : {ballBody(), boxBody(Vec3(0.24))}) {
        World world({{},
                     {at(1, groundBody()), at(2, holeBody(), {-5, 0, 0}), at(3, held, {0, 2, 0}),
                      at(4, boxBody(), {1, 0.25, 0}), at(5, rollingBall(), {1, ballRadius, 3})}});
        carry(world, 3, {0, 0.13, 0}, {1, 0, 0}, 120, true);
        EXPECT_GT(motionOf(world, 4).pose.position.x, 2.3);
        EXPECT_NEAR(motionOf(world, 3).pose.position.x, 2, 0.01);
        carry(world, 3, {0, 0.13, 3}, {1, 0, 0}, 120, false);
        EXPECT_GT(motionOf(world, 5).pose.position.x, 2.2);
        world.teleport(3, {{-5, -4.9, 0}});
        EXPECT_EQ(countOf(run(world, 1), Type::Consumed), 0);
        EXPECT_TRUE(required(world.flagsOf(3)).isHeld);
        EXPECT_EQ(motionOf(world, 3).pose.position, Vec3(-5, -4.9, 0));
        world.teleport(3, {{-5, 1, 0}});
        world.release(3);
        EXPECT_EQ(countOf(run(world, 2), Type::Consumed), 1);
    }
}

TEST(Holding, AHeldPropCarriesAStackUntilItIsTakenAway) {
    World world({{}, {at(1, boxBody(), up * 5.0), at(2, boxBody(), up * 5.5), at(3, boxBody(), up * 6.0)}});
    world.hold(1, {{up * 5.0}});
    run(world, 2);
    EXPECT_NEAR(motionOf(world, 3).pose.position.y, 6, 0.002);
    EXPECT_EQ(world.awakeProps(), 0U);
    world.replace(1, boxBody(Vec3(0.5), 9));
    run(world, 2);
    EXPECT_NEAR(motionOf(world, 3).pose.position.y, 6, 0.002);
    world.hold(1, {{{9, 5, 0}}});
    run(world, 1);
    EXPECT_NEAR(motionOf(world, 3).pose.position.y, 6 - 9.81 / 2, 0.2);
}

TEST(Layers, ThingsFallThroughWhatTheyDoNotMeet) {
    for (const BodyPointer& body : {rollingBall(), boxBody(Vec3(2 * ballRadius))}) {
        World world({{},
                     {at(1, groundBody()), at(2, wallBody({2, 1, 2}), up * 0.5), at(3, boxBody(), up * 1.25),
                      at(4, body, up * (1.5 + ballRadius))}});
        const auto heightAfterAWhile = [&] {
            run(world, 9);
            return motionOf(world, 4).pose.position.y - ballRadius;
        };
        world.setLayers(2, {.layers = 2});
        world.setLayers(4, {.layers = 4, .mask = 2});
        EXPECT_NEAR(heightAfterAWhile(), 1.5, 0.003) << "the prop's mask is enough";
        world.setException(3, 4, true);
        EXPECT_NEAR(heightAfterAWhile(), 1, 0.003);
        world.setLayers(2, {.layers = 1});
        EXPECT_EQ(countOf(run(world, 12), Type::Lost), 1);
        EXPECT_NEAR(motionOf(world, 3).pose.position.y, 1.25, 0.003);
        EXPECT_TRUE(world.overrides().filter.isEmpty());
    }
}

TEST(Layers, AChangeThatPartsNothingWakesNothing) {
    World world({{}, {at(1, groundBody()), at(2, boxBody(), up * 0.25), at(3, boxBody(), up * 0.75)}});
    for (const ObjectId id : {1U, 2U, 3U}) {
        world.setLayers(id, {.layers = 5, .mask = 1});
    }
    ASSERT_EQ(world.addGuest(9, characterGuest(), {{{5, 0, 0}}}), Status::Ok);
    world.setException(3, 9, true);
    world.step();
    EXPECT_EQ(world.awakeProps(), 0U);
}

TEST(OwnGravity, AThingFallsByItsOwn) {
    for (const BodyPointer& body : {ballBody(), boxBody(Vec3(2 * ballRadius))}) {
        World world({{}, {at(1, groundBody()), at(2, body, up * ballRadius)}});
        run(world, 2);
        ASSERT_EQ(world.setGravityAndAir(2, GravityAndAir{{1, 2, 0}, 0}), Status::Ok);
        run(world, 1);
        EXPECT_LT(glm::distance(motionOf(world, 2).velocity, Vec3(1, 2, 0)), 1e-4);
        world.setGravityAndAir(2, GravityAndAir{});
        world.setVelocity(2, Vec3(0), Vec3(0));
        const Pose pose = motionOf(world, 2).pose;
        run(world, 1);
        EXPECT_EQ(motionOf(world, 2).pose.position, pose.position);
        world.setGravityAndAir(2, std::nullopt);
        run(world, 0.2);
        EXPECT_NEAR(motionOf(world, 2).velocity.y, -9.81 * 0.2, 0.02);
    }
}

TEST(Impulses, TheyChangeMotionByMassAndInertia) {
    World world({freeSpace, {at(1, ballBody()), at(2, boxBody(), up * 5.0)}});
    for (const ObjectId id : {1U, 2U}) {
        ASSERT_EQ(world.applyImpulse(id, {{3, 0, 0}, {0, 0.01, 0}}), Status::Ok);
    }
    EXPECT_NEAR(motionOf(world, 1).velocity.x, 5, 1e-12);
    EXPECT_NEAR(motionOf(world, 1).spin.y, 0.01 / (0.4 * squared(ballRadius)), 1e-12);
    EXPECT_NEAR(motionOf(world, 2).velocity.x, 1, 1e-12);
    EXPECT_NEAR(motionOf(world, 2).spin.y, 0.08, 1e-12);
}

TEST(Progress, ALevelGoesOnFromAGamesOwnSave) {
    HoleDef hole = required(holeBody()->hole);
    hole.growthPerKg = 0.4;
    hole.maxRadius = 5;
    WorldDef def{{.level = {.timeLimit = 60}}, {at(1, groundBody()), at(2, share({.hole = hole}))}};
    for (int index = 0; index < 10; ++index) {
        append(def, boxBody(), {10, 0.25, index});
    }
    World world(def);
    for (ObjectId id = 3; id < 9; ++id) {
        world.remove(id);
    }
    EXPECT_EQ(world.setProgress(50, 1, 0), Status::InvalidValue);
    ASSERT_EQ(world.setProgress(50, 0.6, 0), Status::Ok);
    ASSERT_EQ(world.setGrowth(2, 1.8, {6, 18}), Status::Ok);
    world.teleport(9, {up});
    const std::vector<Event> events = run(world, 9.9);
    EXPECT_NEAR(world.level().shareEaten, 0.7, 1e-12);
    EXPECT_NEAR(required(world.holeOf(2)).radius, std::sqrt(1.8 * 1.8 + 1.2 / pi), 1e-12);
    EXPECT_EQ(required(world.holeOf(2)).tally.count, 7);
    EXPECT_EQ(countOf(events, Type::Grown), 1);
    EXPECT_EQ(world.level().outcome, LevelOutcome::Playing);
    world.feed(2, 1e6);
    EXPECT_EQ(countOf(run(world, 0.2), Type::Grown), 1);
    EXPECT_NEAR(required(world.holeOf(2)).radius, 5, 1e-12);
    EXPECT_EQ(world.level().outcome, LevelOutcome::Won);
}

TEST(SoundEvents, ALandingIsOneImpactWithItsWholeImpulse) {
    for (double height = 0.2; height < 6; height += 0.13) {
        World world({vacuum,
                     {at(1, groundBody()), at(2, wallBody({2, 1, 2}), {5, -0.4, 0}),
                      at(3, boxBody(), up * (height + 0.25)), at(4, boxBody(), {5, height + 0.35, 0})}});
        const std::vector<Event> events = run(world, 2);
        ASSERT_EQ(events.size(), 2U) << height;
        for (const Event& event : events) {
            EXPECT_EQ(event.type, Type::Impact);
            EXPECT_EQ(event.other, event.object - 2);
            EXPECT_EQ(event.role, event.other == 1 ? Role::Surface : Role::Wall);
            EXPECT_NEAR(event.time, std::sqrt(2 * height / 9.81), 0.03);
            EXPECT_NEAR(event.impulse.y / 3, std::sqrt(2 * 9.81 * height), 0.35);
        }
    }
}

TEST(SoundEvents, AFallIsReportedAsItBegins) {
    for (const BodyPointer& body : {ballBody(), boxBody({0.24, 4, 0.24})}) {
        World world(
            {vacuum, {at(1, groundBody()), at(2, holeBody()), at(3, body, up * (body->ball ? ballRadius : 2))}});
        const std::vector<Event> early = run(world, 0.1);
        ASSERT_EQ(early.size(), 1U);
        EXPECT_EQ(std::tuple(early[0].type, early[0].object, early[0].other), std::tuple(Type::Falling, 3U, 2U));
        EXPECT_TRUE(required(world.flagsOf(3)).isFalling);
        EXPECT_EQ(countOf(run(world, 2), Type::Falling), 0);
    }
}

TEST(ActiveRegions, TheyHoldWhatMovesAndNotWhatSleeps) {
    World world({{},
                 {at(1, groundBody()), at(2, boxBody(), {20, 0.25, 0}), at(3, boxBody(), {-20, 5, 0}, {0, 0, 30}),
                  at(4, ballBody(), up * 3.0, {40, 0, 0})}});
    for (int step = 0; step < 10; ++step) {
        const std::vector<Bounds> regions = world.activeRegions();
        world.step();
        for (const ObjectId id : {2U, 3U, 4U}) {
            const Vec3 position = motionOf(world, id).pose.position;
            EXPECT_EQ(std::ranges::any_of(
                          regions, [&](const Bounds& region) { return region.grown(-0.25).distanceTo(position) == 0; }),
                      id != 2);
        }
    }
}

} // namespace
} // namespace hoophole::test
