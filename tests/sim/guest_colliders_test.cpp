// A game's own static and moving colliders.
#include "tests/sim/guest_hosts.h"

#include <gtest/gtest.h>

namespace hoophole::test {
namespace {

constexpr ObjectId guest = 1000;

double highestHop(World& world, double speed) {
    world.throwBall(1, {{{-9.3, ballRadius, 0.13}}, {speed, 0, 0}, {0, 0, -speed / ballRadius}});
    double hop = 0;
    for (int step = 0; step < 120; ++step) {
        world.step();
        hop = std::max(hop, std::abs(motionOf(world, 1).pose.position.y - ballRadius));
    }
    EXPECT_NEAR(motionOf(world, 1).velocity.x, speed, 0.01 * speed);
    return hop;
}

TEST(GuestColliders, ABallRollsOverSeamsWithoutHopping) {
    World tiles({vacuum, {at(1, ballBody())}});
    for (int tile = 0; tile < 40; ++tile) { // As single precision leaves them.
        const Vec3 centre(tile / 2.0 - 9.75, -0.5 + 1e-5 * (tile % 3), 0);
        ASSERT_EQ(
            tiles.addGuest(guest + static_cast<ObjectId>(tile), colliderGuest({boxShape({0.5, 1, 2})}), {{centre}}),
            Status::Ok);
    }
    World mesh({vacuum, {at(1, ballBody())}});
    ASSERT_EQ(mesh.addGuest(guest, colliderGuest({sheetShape(20, 61)}), {}), Status::Ok);
    for (const double speed : {0.5, 2.0, 8.0}) {
        EXPECT_LT(highestHop(tiles, speed), 2e-4) << speed;
        EXPECT_LT(highestHop(mesh, speed), 2e-4) << speed;
    }
}

TEST(GuestColliders, ABallRollsDownAMeshAsAThinShellDoes) {
    constexpr double slope = 0.3;
    const Pose ramp{.orientation = turnAbout({0, 0, 1}, -slope)};
    World world({vacuum, {at(1, ballBody(), ramp.toWorld({-4, ballRadius, 0.1}))}});
    ASSERT_EQ(world.addGuest(guest, colliderGuest({sheetShape(10, 23, ramp)}), {}), Status::Ok);
    run(world, 2);
    EXPECT_NEAR(glm::length(motionOf(world, 1).velocity), 0.6 * 9.81 * std::sin(slope) * 2, 0.01);
}

TEST(GuestColliders, ABallBouncesOffEitherSideOfAMeshAtAnySpeed) {
    for (const double velocity : {-90.0, -3.0, 3.0, 90.0}) {
        World world({freeSpace, {at(1, ballBody({0.8, 0}), {0.3, -velocity / 10, 0.3}, up * velocity)}});
        ASSERT_EQ(world.addGuest(guest, colliderGuest({sheetShape(6, 10)}, {0.5, 0}), {}), Status::Ok);
        const std::vector<Event> events = run(world, 0.3);
        EXPECT_NEAR(motionOf(world, 1).velocity.y, -0.4 * velocity, 1e-3);
        ASSERT_EQ(events.size(), 1U);
        EXPECT_EQ(events[0].other, guest);
    }
}

TEST(GuestColliders, ABallThatRollsOnAMeshDoesNotSinkIntoItsWall) {
    GuestShape room = sheetShape(10, 3);
    const GuestShape wall = sheetShape(10, 3, {{2, 0, 0}, turnAbout({0, 0, 1}, pi / 2)});
    room.points.insert(room.points.end(), wall.points.begin(), wall.points.end());
    for (double speed = 3; speed < 16; speed += 0.7) {
        World world({{.stepRate = 240, .airDensity = 0}, {at(1, ballBody(), {0, ballRadius, 0}, {speed, 0, 0})}});
        ASSERT_EQ(world.addGuest(guest, colliderGuest({room}), {}), Status::Ok);
        for (int step = 0; step < 300; ++step) {
            world.step();
            ASSERT_LT(motionOf(world, 1).pose.position.x, 2 - ballRadius + 1e-3) << speed;
        }
        EXPECT_LT(motionOf(world, 1).velocity.x, 0);
    }
}

TEST(GuestColliders, PropsSlideAndRestOnAMeshOrOnTilesAsOnAPlane) {
    std::vector<GuestShape> tiles;
    for (int tile = -10; tile < 10; ++tile) {
        tiles.push_back(boxShape({0.5, 1, 3}, {tile / 2.0, -0.5, 0}));
    }
    const BodyPointer cone = frustumBody(12, 0.4, 0.3, 0.5);
    const std::vector mesh{sheetShape(12, 17)};
    for (const auto& [body, floor] : {std::pair(boxBody(), mesh), {cone, mesh}, {boxBody(), tiles}, {cone, tiles}}) {
        World world({vacuum, {at(1, body, {-4, 0.25, 0.2}, {5, 0, 0})}});
        ASSERT_EQ(world.addGuest(guest, colliderGuest(floor, {0, 0.3}), {}), Status::Ok);
        run(world, 4);
        const Pose pose = motionOf(world, 1).pose;
        EXPECT_NEAR(pose.position.x + 4, 25 / (2 * 0.8 * 0.3 * 9.81), 0.1);
        EXPECT_NEAR(pose.position.y, 0.25, 0.002);
        EXPECT_EQ(world.awakeProps(), 0U);
        ASSERT_EQ(world.remove(guest), Status::Ok);
        run(world, 0.5);
        EXPECT_LT(motionOf(world, 1).pose.position.y, -0.5);
    }
}

TEST(GuestColliders, AFastPropDoesNotPassThroughAMesh) {
    WorldDef def{vacuum};
    for (int index = 0; index < 12; ++index) {
        append(def, boxBody(Vec3(0.1 + 0.02 * index)), {index - 6.0, 3, 0.1 * index}, up * (-4.0 * index))
            .motion.pose.orientation = orientationFromDegrees({index * 17, index * 31, index * 7});
    }
    World world(def);
    ASSERT_EQ(world.addGuest(guest, colliderGuest({sheetShape(60, 77)}), {}), Status::Ok);
    run(world, 4);
    for (const ObjectDef& object : def.objects) {
        EXPECT_NEAR(motionOf(world, object.id).pose.position.y, 0.05 + 0.01 * static_cast<double>(object.id - 1),
                    0.003);
    }
}

TEST(GuestColliders, APlatformCarriesWhatSleepsOnIt) {
    for (const bool givesVelocities : {false, true}) {
        for (const GuestShape& shape : {boxShape({4, 1, 4}, up * -0.5), sheetShape(4, 4)}) {
            World world({vacuum, {at(1, boxBody(), {1, 0.25, 0}), at(2, rollingBall(), {-1, ballRadius, 0})}});
            ASSERT_EQ(world.addGuest(guest, colliderGuest({shape}), {}), Status::Ok);
            run(world, 2);
            ASSERT_EQ(world.awakeProps() + world.awakeBalls(), 0U);
            for (int step = 0; step < 120; ++step) {
                world.placeGuest(guest, {{up * (step / 120.0)}, givesVelocities ? up * 0.5 : Vec3(0)});
                world.step();
            }
            world.placeGuest(guest, {{up}});
            run(world, 2);
            EXPECT_NEAR(motionOf(world, 1).pose.position.y, 1.25, 0.002);
            EXPECT_NEAR(motionOf(world, 2).pose.position.y, 1 + ballRadius, 0.002);
            ASSERT_EQ(world.teleport(guest, {{20, 1, 0}}), Status::Ok);
            run(world, 0.6);
            EXPECT_LT(std::max(motionOf(world, 1).pose.position.y, motionOf(world, 2).pose.position.y), 0);
        }
    }
}

TEST(GuestColliders, EveryShapePushesANetAsideAndLetsItSwingBack) {
    using Type = GuestShape::Type;
    const GuestShape wedge{.type = Type::Hull,
                           .points = {{0.1, 0, 0}, {-0.2, 0.1, 0}, {-0.2, -0.1, 0.2}, {-0.2, -0.1, -0.2}}};
    for (const GuestShape& shape :
         {boxShape({0.2, 0.2, 0.6}), sphereShape(0.1), wedge, GuestShape{.type = Type::Cylinder, .size = {0.1, 0.2, 0}},
          sheetShape(0.3, 2, {{0.1, 0, 0}, turnAbout({0, 0, 1}, pi / 2)})}) {
        SCOPED_TRACE(static_cast<int>(shape.type));
        World world({vacuum, {at(1, hoopBody())}});
        ASSERT_EQ(world.addGuest(guest, colliderGuest({shape}), {{{-1.05, -0.35, 0}}}), Status::Ok);
        run(world, 6);
        const Net& net = *world.findNet(1);
        ASSERT_TRUE(net.asleep());
        const std::vector<Vec3> atRest = net.knots();
        walk(world, guest, {2, 0, 0}, 0.5);
        EXPECT_GT(shiftOf(net, atRest), 0.1);
        walk(world, guest, Vec3(0), 2);
        EXPECT_GT(shiftOf(net, atRest), 0.05);
        walk(world, guest, {-2, 0, 0}, 0.5);
        walk(world, guest, Vec3(0), 8);
        EXPECT_LT(shiftOf(net, atRest), 0.01);
    }
}

TEST(GuestColliders, ANetThatIsPutPartlyInsideOneStaysCalm) {
    for (double offset = 0; offset < 0.7; offset += 0.09) {
        World world({vacuum, {at(1, hoopBody())}});
        ASSERT_EQ(world.addGuest(guest, colliderGuest({boxShape(Vec3(1))}), {{{offset, -0.3 - offset / 3, 0.1}}}),
                  Status::Ok);
        int substeps = 0;
        world.findNet(1)->afterSubstep = [&] { ++substeps; };
        run(world, 2);
        EXPECT_LT(substeps, 120 * 100) << offset; // The shortest substeps would be 3,333 in each step.
    }
}

TEST(GuestColliders, AddingAFloorWakesNoStack) {
    WorldDef def;
    append(def, groundBody());
    for (int layer = 0; layer < 8; ++layer) {
        append(def, boxBody(), up * (0.25 + 0.5 * layer));
    }
    World world(def);
    GuestShape room = sheetShape(30, 5);
    const GuestShape ceiling = sheetShape(30, 5, {up * 9.0});
    room.points.insert(room.points.end(), ceiling.points.begin(), ceiling.points.end());
    ASSERT_EQ(world.addGuest(guest, colliderGuest({room}), {}), Status::Ok);
    world.step();
    EXPECT_EQ(world.awakeProps(), 0U);
    EXPECT_TRUE(world.takeChanged().empty());
}

TEST(GuestColliders, BadOnesAreRefusedAndFlatOnesAreSolid) {
    World world({vacuum, {at(1, ballBody(), up)}});
    using Type = GuestShape::Type;
    for (const GuestShape& shape :
         {boxShape({1, 0, 1}), sphereShape(std::nan("")), GuestShape{.type = Type::Hull},
          GuestShape{.type = Type::Capsule, .size = {1, 1, 0}}, GuestShape{.type = Type::Mesh, .points = {up, -up}}}) {
        EXPECT_EQ(world.addGuest(guest, colliderGuest({shape}), {}), Status::InvalidValue);
    }
    EXPECT_EQ(world.addGuest(guest, colliderGuest({}), {}), Status::InvalidValue);
    EXPECT_EQ(world.addGuest(1, colliderGuest({sphereShape(1)}), {}), Status::DuplicateId);
    GuestShape flat = sheetShape(2, 1);
    flat.type = Type::Hull;
    ObjectId next = guest;
    for (const GuestShape& shape : {flat, GuestShape{.type = Type::Hull, .points = {up * 5.0}},
                                    GuestShape{.type = Type::Mesh, .points = {up, up, up}}}) {
        EXPECT_EQ(world.addGuest(next++, colliderGuest({shape}, {0, 1}), {}), Status::Ok);
        EXPECT_EQ(world.addGuest(next++, bodyGuest(shape, 1), {{{9, 0, 0}}}), Status::Ok);
    }
    run(world, 2);
    EXPECT_NEAR(motionOf(world, 1).pose.position.y, ballRadius, 1e-3);
}

} // namespace
} // namespace hoophole::test
