// Guests and held things in awkward places, and calls on them in unusual orders.
#include "tests/sim/guest_hosts.h"

#include <gtest/gtest.h>

namespace hoophole::test {
namespace {

constexpr ObjectId guest = 1000;
using Type = Event::Type;

WorldDef groundWithHole(double radius, double height = 0) {
    return {{}, {at(1, groundBody()), at(2, holeBody(radius), up * height)}};
}

double heightOf(const World& world, ObjectId id) {
    return motionOf(world, id).pose.position.y;
}

TEST(GuestsOverHoles, OnlyWhatIsUnderfootIsABridge) {
    World world(groundWithHole(1));
    world.addGuest(guest, characterGuest(), {});
    world.addGuest(guest + 1, colliderGuest({boxShape({20, 2, 0.2})}), {{{3, 1, 3}, turnAbout(up, pi / 4)}});
    world.addGuest(guest + 2, colliderGuest({sheetShape(20, 1, {up * 5.0, turnAbout({0, 0, 1}, 0.7)})}), {});
    EXPECT_EQ(countOf(run(world, 3), Type::Consumed), 1);

    world.add(at(3, boxBody({3, 0.04, 3}), up * 0.02));
    world.addGuest(guest + 3, characterGuest(), {{{-2, 0.04, 0}}});
    EXPECT_EQ(countOf(walk(world, guest + 3, {1, 0, 0}, 4), Type::TakenOver), 0);
}

TEST(GuestsOverHoles, AHoleNeedNotBeExactlyAtTheGround) {
    for (const double height : {-0.03, 0.03, 0.15}) {
        World world(groundWithHole(1.5, height));
        world.addGuest(guest, characterGuest(), {});
        EXPECT_EQ(countOf(run(world, 3), Type::Consumed), 1) << height;
        world.addGuest(guest + 1, characterGuest(), {});
        ASSERT_EQ(countOf(run(world, 0.1), Type::TakenOver), 1);
        world.remove(2);
        EXPECT_EQ(countOf(run(world, 3), Type::HandedBack), 1) << height;
        EXPECT_NEAR(heightOf(world, guest + 1), 0, 1e-3);
    }
}

TEST(GuestsOverHoles, NoCharacterIsLeftHangingOnAnEdge) {
    for (const double radius : {0.28, 0.32, 0.5, 0.8, 2.0}) {
        for (const double speed : {0.5, 2.0, 6.0}) {
            for (double aside = 0; aside < radius; aside += radius / 16) {
                World world(groundWithHole(radius));
                world.addGuest(guest, characterGuest(), {{{-radius - 0.5, 0, aside}}});
                walk(world, guest, {speed, 0, 0}, 4 + (2 * radius + 0.5) / speed);
                if (const std::optional<BodyFlags> flags = world.flagsOf(guest)) {
                    ASSERT_FALSE(flags->isTakenOver) << radius << " " << speed << " " << aside;
                    ASSERT_NEAR(heightOf(world, guest), 0, 0.06);
                }
            }
        }
    }
}

TEST(GuestsAndNets, ANetSwingsBackWhenWhatBentItGoes) {
    for (const GuestDef& def : {bodyGuest(boxShape({0.4, 0.2, 0.6}), 50), colliderGuest({boxShape({0.4, 0.2, 0.6})})}) {
        for (const int how : {0, 1, 2}) {
            World world({{}, {at(1, hoopBody())}});
            run(world, 5);
            const std::vector<Vec3> atRest = world.findNet(1)->knots();
            world.addGuest(guest, def, {{{-0.6, -0.4, 0}}});
            walk(world, guest, {0.3, 0, 0}, 1.4);
            walk(world, guest, Vec3(0), 10);
            ASSERT_GT(shiftOf(*world.findNet(1), atRest), 0.1);
            how == 0   ? world.remove(guest)
            : how == 1 ? world.teleport(guest, {{9, 0, 0}})
                       : world.setException(guest, 1, true);
            run(world, 8);
            EXPECT_LT(shiftOf(*world.findNet(1), atRest), 0.01) << how;
        }
    }
}

TEST(GuestsAndNets, ATeleportThroughTheRingIsNoScoreButAThrowFromTheHandIs) {
    World world({{}, {at(1, hoopBody()), at(2, ballBody(), up * 3.0)}});
    world.addGuest(guest, bodyGuest(sphereShape(0.12), 0.6), {{up * 0.3}});
    world.hold(2, {{up * 3.0}});
    run(world, 0.2);
    world.teleport(guest, {up * -0.5});
    EXPECT_EQ(countOf(run(world, 1), Type::Score), 0);
    world.remove(guest);
    world.teleport(2, {up * 0.2});
    world.hold(2, {{up * 0.2}, up * -3.0});
    run(world, 0.1);
    world.throwBall(2, {{{0.001, -0.1, 0}}, up * -6.0});
    EXPECT_EQ(countOf(run(world, 1), Type::Score), 1);
}

TEST(Sleepers, TheyFallHoweverWhatCarriedThemGoes) {
    const GuestDef body = bodyGuest(boxShape(Vec3(1)), 50);
    const GuestDef collider = colliderGuest({boxShape(Vec3(1))});
    const Motion away{{{9, 0.5, 0}}, {0.5, 0, 0}};
    for (const BodyPointer& rider : {rollingBall(), boxBody(Vec3(2 * ballRadius))}) {
        for (int how = 0; how < 6; ++how) {
            World world({{}, {at(1, groundBody())}});
            const GuestDef& def = how % 2 == 0 ? body : collider;
            if (how < 4) {
                world.addGuest(guest, def, {{up * 0.5}});
            } else {
                world.add(at(guest, boxBody(Vec3(1)), up * 0.5));
                how == 4 ? world.hold(guest, {{up * 0.5}}) : Status::Ok;
            }
            world.add(at(2, rider, up * (1 + ballRadius)));
            run(world, 3);
            ASSERT_TRUE(required(world.flagsOf(2)).isAsleep);
            if (how < 2) {
                world.placeGuest(guest, away);
            } else if (how < 4) {
                world.teleport(guest, away.pose);
                world.setGuest(guest, {.mass = def.traits.mass});
            } else {
                world.hold(guest, away);
                how == 5 ? world.release(guest) : Status::Ok;
            }
            run(world, 9);
            EXPECT_NEAR(heightOf(world, 2), ballRadius, 0.01) << how;
        }
    }
}

TEST(Sleepers, AChangedPropKeepsItsOwnGravityAndMask) {
    World world({{}, {at(1, groundBody()), at(2, boxBody(), up * 0.25), at(3, boxBody(), {5, 0.25, 0})}});
    world.setGravityAndAir(2, GravityAndAir{up * 3.0});
    world.setLayers(3, {.mask = 0});
    for (const ObjectId id : {2U, 3U}) {
        world.replace(id, boxBody(Vec3(0.5), 4));
    }
    run(world, 1);
    EXPECT_GT(heightOf(world, 2), 1.5);
    EXPECT_LT(heightOf(world, 3), -4);
}

TEST(Following, AChangeDoesNotSetWhatFollowsPosesAdrift) {
    World world({{}, {at(1, boxBody()), at(2, ballBody(), up * 9.0)}});
    world.addGuest(guest, characterGuest(), {{up * 3.0}});
    for (int step = 0; step <= 30; ++step) {
        world.hold(1, {{{step / 20.0, 0, 0}}});
        world.hold(2, {{{step / 20.0, 9, 0}}});
        world.placeGuest(guest, {{{step / 20.0, 3, 0}}});
        world.step();
    }
    world.replace(1, boxBody(Vec3(0.6)));
    world.setGuest(guest, {.mass = 60});
    run(world, 2);
    EXPECT_LT(glm::distance(motionOf(world, 1).pose.position, Vec3(1.5, 0, 0)), 1e-9);
    EXPECT_LT(glm::distance(motionOf(world, guest).pose.position, Vec3(1.5, 3, 0)), 1e-9);
    world.hold(2, {{up * 20.0}});
    world.setVelocity(2, up, Vec3(0));
    world.release(2);
    EXPECT_EQ(motionOf(world, 2), (Motion{{up * 20.0}, up}));
}

TEST(Meshes, NothingIsPressedThroughOneOrLostInItsValley) {
    for (const BodyPointer& body : {rollingBall(), boxBody(Vec3(2 * ballRadius), 1)}) {
        World world({});
        world.addGuest(guest, colliderGuest({sheetShape(200, 4, {up * -120.0})}), {});
        world.add(at(1, body, {0.3, ballRadius - 120, 0.7}));
        world.addGuest(guest + 1, colliderGuest({boxShape(Vec3(0.5))}), {{{0.3, -119.4, 0.7}}});
        walk(world, guest + 1, up * -0.6, 0.8);
        walk(world, guest + 1, up * 0.6, 2);
        world.remove(guest + 1);
        run(world, 20); // The ball springs back.
        EXPECT_NEAR(heightOf(world, 1), ballRadius - 120, 0.01);
    }
    World world({{}, {at(1, groundBody()), at(2, boxBody(Vec3(0.24), 1), {1, 0.12, 0})}});
    world.addGuest(guest, colliderGuest({sheetShape(10, 2, {{2, 0, 0.8}, turnAbout({0, 0, 1}, pi / 2)})}), {});
    world.addGuest(guest + 1, characterGuest(), {});
    for (int step = 0; step < 240; ++step) {
        world.placeGuest(guest + 1, {{{std::min(1.7, step / 20.0), 0, 0}}, {3, 0, 0}});
        world.step();
    }
    EXPECT_LT(motionOf(world, 2).pose.position.x, 2);
}

} // namespace
} // namespace hoophole::test
