// Balls that the props' solver carries: in piles, and under props.
#include "core/sim/math/random.h"
#include "tests/sim/bodies.h"
#include "tests/sim/expectations.h"

namespace hoophole::test {
namespace {

constexpr ObjectId ground = 1;

/// Four high walls round the Y axis.
void addPen(WorldDef& def, double width) {
    for (const double side : {-width / 2 - 0.1, width / 2 + 0.1}) {
        append(def, wallBody({width + 0.4, 5, 0.2}), {0, 2.5, side});
        append(def, wallBody({0.2, 5, width + 0.4}), {side, 2.5, 0});
    }
}

/// In layers of three by three.
Vec3 inPen(int index, double spacing, Random& random) {
    const int layer = index / 9;
    const Vec3 jitter{random.between(-0.02, 0.02), 0, random.between(-0.02, 0.02)};
    return Vec3(index % 3 - 1, layer + 2.0 / 3, index / 3 % 3 - 1) * spacing + jitter;
}

/// Four balls that all but touch, and a board on them, which is the last object.
WorldDef boardOnBalls() {
    WorldDef def{{}, {at(ground, groundBody())}};
    for (const Vec2& corner : {Vec2(-1, -1), Vec2(-1, 1), Vec2(1, -1), Vec2(1, 1)}) {
        append(def, rollingBall(), atHeight(corner * 0.121, ballRadius));
    }
    append(def, boxBody({0.4, 0.1, 0.4}), up * (2 * ballRadius + 0.05));
    return def;
}

} // namespace

TEST(BallPilesTest, aPitOfSixtySleeps) {
    WorldDef def{{}, {at(ground, groundBody())}};
    addPen(def, 1);
    Random random(1);
    for (int index = 0; index < 60; ++index) {
        append(def, rollingBall(), inPen(index, 0.3, random));
    }
    World world(def);
    while (world.awakeBalls() > 0) {
        ASSERT_LT(world.time(), 30);
        world.step();
    }
}

TEST(BallPilesTest, aPitTwentyDeepSleepsWithNoOverlapThatShows) {
    constexpr int count = 340;
    WorldDef def{{}, {at(ground, groundBody())}};
    for (const double side : {-0.6, 0.6}) {
        append(def, wallBody({1.4, 30, 0.2}), {0, 15, side});
        append(def, wallBody({0.2, 30, 1.4}), {side, 15, 0});
    }
    Random random(1);
    const ObjectId first = def.objects.size() + 1;
    for (int index = 0; index < count; ++index) {
        append(def, rollingBall(), inPen(index, 0.3, random));
    }
    World world(def);
    while (world.awakeBalls() > 0) {
        ASSERT_LT(world.time(), 60);
        world.step();
    }
    for (ObjectId one = first; one < first + count; ++one) {
        for (ObjectId other = first; other < one; ++other) {
            ASSERT_GT(glm::distance(motionOf(world, one).pose.position, motionOf(world, other).pose.position),
                      2 * ballRadius - 0.004);
        }
    }
}

TEST(BallPilesTest, ballsCarryABoardWithoutSinkingIntoItAndSleep) {
    for (const double mass : {0.3, 3.0, 30.0}) {
        WorldDef def{{}, {at(ground, groundBody())}};
        const ObjectId board = append(def, boxBody({1, 0.1, 1}, mass), up * 0.3).id;
        for (const Vec2& place : {Vec2(-0.3, -0.3), Vec2(-0.3, 0.31), Vec2(0.3, -0.3), Vec2(0.3, 0.31)}) {
            append(def, rollingBall(), atHeight(place, ballRadius));
        }
        World world(def);
        run(world, 10);
        ASSERT_EQ(world.awakeProps() + world.awakeBalls(), 0U);
        ASSERT_NEAR(motionOf(world, board).pose.position.y, 2 * ballRadius + 0.05, 0.003);
    }
}

TEST(BallPilesTest, aDeepHeapOfBallsAndCratesSleepsWithNoOverlapThatShows) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        WorldDef def{{}, {at(ground, groundBody())}};
        addPen(def, 1.5);
        Random random(seed);
        for (int index = 0; index < 90; ++index) {
            const BodyPointer body = random.between(0, 1) < 0.3 ? rollingBall() : boxBody(Vec3(0.25), 1.5);
            append(def, body, inPen(index, 0.45, random)).motion.pose.orientation =
                orientationFromDegrees({random.between(0, 90), random.between(0, 90), 0});
        }
        World world(def);
        while (world.awakeBalls() + world.awakeProps() > 0) {
            ASSERT_LT(world.time(), 15) << "seed " << seed;
            world.step();
        }
        for (const ObjectDef& round : def.objects) {
            for (const ObjectDef& crate : def.objects) {
                if (round.body->ball && crate.body->prop) {
                    const Vec3 centre = motionOf(world, crate.id).pose.toLocal(motionOf(world, round.id).pose.position);
                    CHECK_AT_LEAST(proximityTo(required(crate.body->prop).shape, centre).distance, ballRadius - 0.004);
                }
            }
        }
    }
}

TEST(BallPilesTest, aFullPitDrainsDownAHoleAndNothingGetsOutAnotherWay) {
    constexpr double width = 1.5;
    WorldDef def{{}, {at(ground, groundBody())}};
    const ObjectId hole = append(def, holeBody(0.7), {-3, 0, 0}).id;
    addPen(def, width);
    Random random(1);
    for (int index = 0; index < 90; ++index) {
        append(def, index % 4 == 0 ? boxBody(Vec3(0.25), 1) : rollingBall(), inPen(index, 0.45, random));
    }
    World world(def);
    run(world, 3);
    world.moveTo(hole, {}, 1);
    long consumed = 0;
    while (world.time() < 10) {
        world.step();
        consumed += countOf(world.events(), Event::Type::Consumed);
        for (const ObjectDef& object : def.objects) {
            if (const Ball* inPit = world.findBall(object.id);
                inPit != nullptr && inPit->pose.position.y > ballRadius) {
                const Vec2 place = glm::abs(plan(inPit->pose.position));
                CHECK_AT_MOST(std::max(place.x, place.y), width / 2 - 0.7 * ballRadius);
            }
        }
    }
    const auto isLeft = [&](const ObjectDef& object) { return object.body->isDynamic() && world.motionOf(object.id); };
    ASSERT_EQ(consumed + std::ranges::count_if(def.objects, isLeft), 90);
    ASSERT_GT(consumed, 70);
}

TEST(BallPilesTest, aFastCrateDoesNotSinkIntoAPile) {
    for (const double start : {3.0, 3.05, 3.1}) {
        WorldDef def{{}, {at(ground, groundBody())}};
        addPen(def, 0.5);
        const ObjectId lowest = def.objects.size() + 1;
        for (const Vec3& place : {Vec3(-1, 0, -1), Vec3(-1, 0, 1), Vec3(1, 0, -1), Vec3(1, 0, 1), up * 1.4}) {
            append(def, rollingBall(), place * 0.125 + up * ballRadius);
        }
        World world(def);
        run(world, 3);
        const ObjectId top = lowest + 4;
        const ObjectId hitter = top + 1;
        const Vec3 size(0.4, 0.2, 0.4);
        world.add(at(hitter, boxBody(size), up * start, up * -8.0));
        while (world.time() < 3.5) {
            world.step();
            const Vec3 centre = motionOf(world, hitter).pose.toLocal(motionOf(world, top).pose.position);
            CHECK_AT_LEAST(proximityTo(Shape(BoxShape{size}), centre).distance, ballRadius - 0.02);
        }
    }
}

TEST(BallPilesTest, sleepingBallsCarryABoardThatIsHit) {
    for (const double height : {2.5, 2.55, 2.6}) {
        const WorldDef def = boardOnBalls();
        const ObjectDef& board = def.objects.back();
        World world(def);
        run(world, 3);
        ASSERT_EQ(world.awakeProps() + world.awakeBalls(), 0U);
        world.add(at(board.id + 1, boxBody(Vec3(0.2), 30), up * height, up * -10.0));
        while (world.time() < 3.4) {
            world.step();
            CHECK_AT_LEAST(motionOf(world, board.id).pose.position.y, board.motion.pose.position.y - 0.01);
        }
    }
}

TEST(BallPilesTest, aBallThatBouncesBesideASettlingHeapDoesNotSleepInTheAir) {
    for (int millimetres = 125; millimetres < 500; millimetres += 2) {
        WorldDef def = boardOnBalls();
        const ObjectId bouncing = append(def, rollingBall(), {0.365, millimetres / 1000.0, 0.121}).id;
        World world(def);
        run(world, 5);
        ASSERT_NEAR(motionOf(world, bouncing).pose.position.y, ballRadius, 0.002) << millimetres;
    }
}

TEST(BallPilesTest, aSlowBallPushesASleepingPropAsFarBesideAPileAsAlone) {
    const auto pushedTo = [](bool hasPile) {
        WorldDef def{{}, {at(ground, groundBody())}};
        for (const double side : {-0.26, 0.26}) {
            append(def, wallBody({0.54, 1, 0.02}), {0, 0.5, side});
            append(def, wallBody({0.02, 1, 0.54}), {side, 0.5, 0});
        }
        for (int index = 0; index < (hasPile ? 8 : 0); ++index) {
            const glm::ivec3 place(index % 2, index / 4, index / 2 % 2);
            append(def, rollingBall(), Vec3(place) * Vec3(0.25, 0.241, 0.25) + Vec3(-0.125, ballRadius, -0.125));
        }
        BallDef heavy = required(rollingBall()->ball);
        heavy.mass = 20;
        append(def, share({.ball = heavy}), {0.395, ballRadius, -0.05}, {0, 0, 0.25}).motion.spin.x = 0.25 / ballRadius;
        const ObjectId cube = append(def, boxBody(Vec3(0.2), 0.02), {0.395, 0.1, 0.2}).id;
        World world(def);
        run(world, 2);
        return motionOf(world, cube).pose.position.z;
    };
    CHECK_AT_LEAST(pushedTo(false), 0.35);
    ASSERT_NEAR(pushedTo(true), pushedTo(false), 0.02);
}

TEST(BallPilesTest, neitherAHoopBesideAPileNorAFastHoleFarOffKeepsItAwake) {
    WorldDef def{{}, {at(ground, groundBody(2000))}};
    const ObjectId hole = append(def, holeBody(), {-450, 0, 30}).id;
    append(def, hoopBody(), {1.5, 1.5, 0});
    addPen(def, 1);
    Random random(1);
    for (int index = 0; index < 60; ++index) {
        append(def, rollingBall(), inPen(index, 0.3, random));
    }
    World world(def);
    world.moveTo(hole, {{450, 0, 30}}, 20);
    run(world, 20);
    ASSERT_EQ(world.awakeBalls(), 0U);
}

} // namespace hoophole::test
