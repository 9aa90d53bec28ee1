// A game's own bodies, characters and vehicles.
#include "tests/sim/guest_hosts.h"

#include <gtest/gtest.h>

namespace hoophole::test {
namespace {

constexpr ObjectId guest = 1000;
using Type = Event::Type;

GuestDef carGuest() {
    GuestDef car = bodyGuest(boxShape({4, 1, 1.8}, up * 0.8), 1000);
    car.traits.clearance = 0.3;
    car.traits.centreOfMass = up * 0.8;
    return car;
}

TEST(GuestBodies, ABallBouncesOffOneAsOffAFreeMass) {
    for (const GuestShape& shape : {boxShape(Vec3(0.4)), sphereShape(0.2)}) {
        World world({freeSpace, {at(1, ballBody({0.8, 0}), {-1, 0, 0}, {4, 0, 0})}});
        ASSERT_EQ(world.addGuest(guest, bodyGuest(shape, 2), {}), Status::Ok);
        FreeGuest host{guest, 2, {{}, {-1, 0, 0}}};
        for (int step = 0; step < 40; ++step) {
            host.step(world);
        }
        const double ball = motionOf(world, 1).velocity.x;
        EXPECT_NEAR(ball * ballMass + host.motion.velocity.x * 2, 4 * ballMass - 2, 1e-6);
        EXPECT_NEAR(host.motion.velocity.x - ball, 0.8 * 5, 1e-3);
    }
}

TEST(GuestBodies, OneThatHitsASleepingPropSharesItsMomentum) {
    World world({freeSpace, {at(1, boxBody())}});
    FreeGuest host{guest, 6, {{{-2, 0, 0}}, {3, 0, 0}}};
    ASSERT_EQ(world.addGuest(guest, bodyGuest(boxShape(Vec3(0.5)), 6), host.motion), Status::Ok);
    for (int step = 0; step < 60; ++step) {
        host.step(world);
    }
    EXPECT_NEAR(host.motion.velocity.x, 2, 0.01);
    EXPECT_NEAR(motionOf(world, 1).velocity.x, 2, 0.01);
    EXPECT_NEAR(motionOf(world, 1).pose.position.x - host.motion.pose.position.x, 0.5, 0.02);
}

TEST(GuestBodies, APropRidesOnAVehicleAndWeighsOnIt) {
    World world({{.airDensity = 0}, {at(1, groundBody()), at(2, boxBody(Vec3(0.5), 20), up * 1.55)}});
    ASSERT_EQ(world.addGuest(guest, carGuest(), {}), Status::Ok);
    walk(world, guest, {1, 0, 0}, 3);
    EXPECT_NEAR(motionOf(world, 2).pose.position.y, 1.55, 0.005);
    EXPECT_NEAR(motionOf(world, 2).velocity.x, 1, 0.01);
    EXPECT_NEAR(required(world.impulseOn(guest)).linear.y * 60, -20 * 9.81, 5);
}

TEST(GuestBodies, OneThatLandsOnAStackStaysOnIt) {
    for (const GuestShape& shape : {boxShape(Vec3(0.4)), sphereShape(0.2)}) {
        World world({{}, {at(1, groundBody()), at(2, boxBody(), up * 0.25), at(3, boxBody(), up * 0.75)}});
        FreeGuest host{guest, 10, {{up * 2.0}}, 9.81};
        ASSERT_EQ(world.addGuest(guest, bodyGuest(shape, 10), host.motion), Status::Ok);
        for (int step = 0; step < 1200; ++step) {
            host.step(world);
        }
        EXPECT_NEAR(host.motion.pose.position.y, 1.2, 0.005);
        EXPECT_NEAR(motionOf(world, 3).pose.position.y, 0.75, 0.002);
    }
}

TEST(GuestBodies, ACharacterNudgesABallAndTopplesAStack) {
    WorldDef def;
    append(def, groundBody());
    append(def, rollingBall(), {1, ballRadius, 0.1});
    for (int layer = 0; layer < 6; ++layer) {
        append(def, boxBody(), {3, 0.25 + 0.5 * layer, 0});
    }
    World world(def);
    ASSERT_EQ(world.addGuest(guest, characterGuest(), {}), Status::Ok);
    walk(world, guest, {2, 0, 0}, 0.6);
    EXPECT_GT(glm::length(motionOf(world, 2).velocity), 1);
    EXPECT_LT(glm::length(motionOf(world, 2).velocity), 4);
    EXPECT_TRUE(required(world.flagsOf(3)).isAsleep);
    walk(world, guest, {2, 0, 0}, 4);
    EXPECT_LT(motionOf(world, 8).pose.position.y, 2);
    EXPECT_NEAR(motionOf(world, guest).pose.position.x, 9.2, 1e-9);
}

TEST(GuestBodies, ANetCatchesOneAndASphereScores) {
    World world({vacuum, {at(1, hoopBody())}});
    FreeGuest sphere{guest, 0.6, {{up * 0.5}}, 9.81, 0.006};
    ASSERT_EQ(world.addGuest(guest, bodyGuest(sphereShape(0.12), 0.6), sphere.motion), Status::Ok);
    long scores = 0;
    for (int step = 0; step < 120; ++step) {
        sphere.step(world);
        scores += countOf(world.events(), Type::Score);
    }
    EXPECT_EQ(scores, 1);
    ASSERT_EQ(world.remove(guest), Status::Ok);

    BodyDef bag = *hoopBody(); // A cord round its hem keeps it from opening.
    NetDef net = required(bag.net);
    for (std::size_t column = 0; column < 12; ++column) {
        net.cords.push_back({72 + column, 72 + (column + 1) % 12});
    }
    bag.net = net;
    ASSERT_EQ(world.replace(1, share(bag)), Status::Ok);
    FreeGuest box{guest + 1, 0.5, {{up * 0.2}}, 9.81, 0.5 * 0.3 * 0.3 / 6};
    ASSERT_EQ(world.addGuest(box.id, bodyGuest(boxShape(Vec3(0.3)), 0.5), box.motion), Status::Ok);
    double fastestRise = 0;
    for (int step = 0; step < 600; ++step) {
        box.step(world);
        fastestRise = std::max(fastestRise, box.motion.velocity.y);
    }
    EXPECT_GT(box.motion.pose.position.y, -0.45);
    EXPECT_LT(fastestRise, 2);
}

TEST(GuestBodies, ACharacterWalksIntoAHoleAndFeedsIt) {
    for (const double speed : {0.3, 1.5, 4.0}) {
        for (const GuestShape& shape : {characterGuest().shapes[0], boxShape({0.4, 1.2, 0.4}, up * 0.6)}) {
            World world({{.level = {.goalShare = 1}}, {at(1, groundBody()), at(2, holeBody(1))}});
            GuestDef def{characterGuest().traits, {shape}};
            def.traits.counts = true;
            ASSERT_EQ(world.addGuest(guest, def, {{{-1.5, 0, 0.2}}}), Status::Ok);
            std::vector<Type> types;
            for (const Event& event : walk(world, guest, {speed, 0, 0}, 6)) {
                if (event.type != Type::Impact) {
                    types.push_back(event.type);
                }
            }
            EXPECT_EQ(types, (std::vector{Type::TakenOver, Type::Falling, Type::Consumed})) << speed;
            EXPECT_EQ(required(world.holeOf(2)).tally.mass, 80);
            EXPECT_EQ(world.level().outcome, LevelOutcome::Won);
            EXPECT_EQ(world.findGuest(guest), nullptr);
        }
    }
}

TEST(GuestBodies, AHoleTakesOneThatStandsStillOrFallsFast) {
    World world({{}, {at(1, groundBody()), at(2, holeBody(2.6), {-8, 0, 0})}});
    ASSERT_EQ(world.addGuest(guest, carGuest(), {}), Status::Ok);
    run(world, 1);
    world.moveTo(2, {}, 2);
    EXPECT_EQ(countOf(run(world, 6), Type::Consumed), 1);
    EXPECT_EQ(world.level().shareEaten, 0);

    ASSERT_EQ(world.addGuest(guest + 1, bodyGuest(sphereShape(0.1), 1), {{up * 9.9}}), Status::Ok);
    EXPECT_EQ(countOf(walk(world, guest + 1, up * -30.0, 1), Type::Consumed), 1);
}

TEST(GuestBodies, WhatAHoleCannotSwallowStaysItsHosts) {
    GuestDef wary = characterGuest();
    wary.traits.avoidsHoles = true;
    for (const auto& [def, radius] : {std::pair(carGuest(), 1.0), {characterGuest(), 0.25}, {wary, 3}}) {
        World world({{}, {at(1, groundBody()), at(2, holeBody(radius))}});
        ASSERT_EQ(world.addGuest(guest, def, {{{-6, 0, 0}}}), Status::Ok);
        EXPECT_TRUE(walk(world, guest, {3, 0, 0}, 4).empty()) << radius;
    }
    World world({{}, {at(1, groundBody()), at(2, holeBody(2))}});
    ASSERT_EQ(world.addGuest(guest, characterGuest(), {{{-6, 0.01, 0}}}), Status::Ok);
    ASSERT_EQ(world.addGuest(guest + 1, colliderGuest({sheetShape(5, 2)}), {{up * 0.01}}), Status::Ok);
    EXPECT_TRUE(walk(world, guest, {3, 0, 0}, 4).empty()) << "over a bridge";
    EXPECT_EQ(world.holeNear({5, 4, 0}, 5.01), 2U);
    EXPECT_EQ(world.holeNear({5, 4, 0}, 4.99), worldId);
}

TEST(GuestBodies, OneThatSkimsOverAHoleIsHandedBack) {
    World world({{}, {at(1, groundBody()), at(2, holeBody(2.6))}});
    ASSERT_EQ(world.addGuest(guest, carGuest(), {{{-10, 0, 0}}}), Status::Ok);
    const std::vector<Event> events = walk(world, guest, {30, 0, 0}, 0.7);
    ASSERT_EQ(countOf(events, Type::TakenOver), 1);
    EXPECT_EQ(countOf(events, Type::HandedBack), 1);
    EXPECT_FALSE(required(world.flagsOf(guest)).isTakenOver);
    EXPECT_NEAR(motionOf(world, guest).pose.position.x, 11, 0.1);
}

TEST(GuestBodies, ThoseThatTouchNothingChangeNoBit) {
    WorldDef def;
    append(def, groundBody());
    append(def, holeBody(1));
    append(def, hoopBody(), {5, 3, 0});
    append(def, ballBody(), {5.05, 4, 0});
    for (int index = 0; index < 60; ++index) {
        const glm::ivec3 place(index % 3, index / 6, index / 3 % 2);
        append(def, boxBody(), {place.x * 0.52 - 1.2, 0.25 + 0.5 * place.y, place.z * 0.52});
    }
    World alone(def);
    World joined(def);
    ASSERT_EQ(joined.addGuest(guest, characterGuest(), {{{-20, 0, 15}}}), Status::Ok);
    ASSERT_EQ(joined.addGuest(guest + 1, colliderGuest({boxShape(Vec3(2))}), {{{-20, 1, -15}}, {4, 0, 0}}), Status::Ok);
    const std::vector<Event> events = run(alone, 5);
    EXPECT_GT(countOf(events, Type::Consumed), 10);
    EXPECT_EQ(walk(joined, guest, {3, 0, 0}, 5), events);
    for (const ObjectDef& object : def.objects) {
        EXPECT_EQ(joined.motionOf(object.id), alone.motionOf(object.id));
    }
}

} // namespace
} // namespace hoophole::test
