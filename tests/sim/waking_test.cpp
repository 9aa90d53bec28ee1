// What sleeps behaves as if it had been awake all along, and what is awake goes to sleep.
#include "core/sim/math/random.h"
#include "tests/sim/bodies.h"
#include "tests/sim/expectations.h"

namespace hoophole::test {
namespace {

WorldDef bareGround() {
    return {{}, {at(1, groundBody(400))}};
}

Vec3 positionOf(const World& world, ObjectId id) {
    return motionOf(world, id).pose.position;
}

} // namespace

TEST(WakingTest, aPropThatIsGivenAnotherShapeForgetsItsOldContacts) {
    for (const double seconds : {0.15, 3.0}) {
        for (const BodyPointer& before : {boxBody(), frustumBody(32, 0.3, 0.3, 0.5)}) {
            WorldDef def = bareGround();
            append(def, frustumBody(24, 0.6, 0.6, 0.5), up * 0.25);
            const ObjectId upper = append(def, before, up * 0.76).id;
            World world(def);
            run(world, seconds);
            ASSERT_EQ(world.replace(upper, boxBody(Vec3(0.8))), Status::Ok);
            run(world, 5);
            ASSERT_NEAR(positionOf(world, upper).y, 0.9, 0.002);
        }
    }
}

TEST(WakingTest, whatLayOnAPropOrABallThatShrinksComesDown) {
    BallDef small = required(ballBody()->ball);
    small.radius = 0.06;
    for (const auto& [support, height, smaller] : {std::tuple(boxBody(), 0.5, boxBody({0.5, 0.12, 0.5})),
                                                   std::tuple(ballBody(), 2 * ballRadius, share({.ball = small}))}) {
        for (const BodyPointer& load : {boxBody(Vec3(2 * ballRadius)), ballBody()}) {
            WorldDef def = bareGround();
            const ObjectId upper = append(def, load, up * (height + ballRadius)).id;
            const ObjectId lower = append(def, support, up * (height / 2)).id;
            World world(def);
            run(world, 5);
            ASSERT_EQ(world.awakeProps() + world.awakeBalls(), 0U);
            world.replace(lower, smaller);
            run(world, 5);
            CHECK_AT_MOST(positionOf(world, upper).y, 0.12 + ballRadius + 0.002);
        }
    }
}

TEST(WakingTest, whatLayOnAWedgedPropFallsWhenTheHoleTakesThatAway) {
    WorldDef def = bareGround();
    const ObjectId hole = append(def, holeBody()).id;
    const ObjectId plug = append(def, frustumBody(12, 0.5, 1.1, 1.4, 20), up * 0.7).id;
    const ObjectId crate = append(def, boxBody(), up * 1.66).id;
    World world(def);
    run(world, 6);
    ASSERT_EQ(world.awakeProps(), 0U);
    CHECK_AT_LEAST(positionOf(world, crate).y, 0.4);
    world.teleport(hole, {{10, 0, 0}});
    run(world, 4);
    ASSERT_NEAR(positionOf(world, plug).x, 10, 0.1);
    ASSERT_NEAR(positionOf(world, crate).y, 0.25, 0.002);
}

TEST(WakingTest, aHitGoesDownASleepingRowAtOnce) {
    constexpr int count = 10;
    for (const double speed : {3, 6, 10}) {
        WorldDef def = bareGround();
        for (int index = 0; index < count; ++index) {
            append(def, boxBody({0.1, 0.3, 0.3}, 1), {0.1 * index, 0.15, 0});
        }
        append(def, boxBody(Vec3(0.3), 30), {-0.5, 0.15, 0}, {speed, 0, 0});
        World world(def);
        ASSERT_EQ(world.awakeProps(), 1U);
        while (world.time() < 0.25) {
            world.step();
            for (ObjectId slab = 2; slab <= count; ++slab) {
                CHECK_AT_LEAST(positionOf(world, slab + 1).x - positionOf(world, slab).x, 0.08);
            }
        }
    }
}

TEST(WakingTest, aLeaningPileOfPlanksFallsExactlyWhenItsWeightLeavesTheLowest) {
    constexpr double shift = 0.018;
    constexpr double width = 0.15;
    for (const int count : {3, 6, 10, 20}) {
        WorldDef def = bareGround();
        for (int index = 0; index < count; ++index) {
            append(def, boxBody({2, 0.05, width}), {0, 0.025 + 0.05 * index, shift * index});
        }
        World world(def);
        run(world, 4);
        const ObjectDef& top = def.objects.back();
        ASSERT_EQ(glm::distance(positionOf(world, top.id), top.motion.pose.position) > 0.01,
                  shift * count / 2 > width / 2)
            << count;
    }
}

TEST(WakingTest, aTableWithOneLegOnASeesawDoesNotStartAsleep) {
    WorldDef def = bareGround();
    append(def, wallBody({0.4, 1, 0.4}), up * 0.5);
    append(def, boxBody({3, 0.1, 0.6}, 1), up * 1.05);
    append(def, wallBody({0.4, 1.1, 0.6}), {-1.8, 0.55, 0});
    const Polytope leg = Polytope::box(Vec3(0.3));
    std::vector pieces{Polytope::box({4, 0.1, 0.6}), leg.transformed({{1.3, -0.2, 0}}),
                       leg.transformed({{-1.8, -0.2, 0}})};
    const PropDef table{.shape = CompoundShape{std::make_shared<const std::vector<Polytope>>(std::move(pieces))},
                        .mass = 50,
                        .surface = {0.75, 0.8},
                        .inertia = boxInertia({4, 0.4, 0.6}, 50)};
    const ObjectId id = append(def, share({.prop = table}), up * 1.45).id;
    World world(def);
    run(world, 3);
    CHECK_AT_MOST(positionOf(world, id).y, 1.4);
}

TEST(WakingTest, aStackOfRoundPropsStartsAsleep) {
    WorldDef def = bareGround();
    const BodyPointer tin = frustumBody(16, 0.1, 0.1, 0.2);
    for (int index = 0; index < 8; ++index) {
        append(def, tin, {0.002 * (index % 2), 0.1 + 0.2 * index, 0}).motion.pose.orientation =
            orientationFromDegrees(up * (37.0 * index));
    }
    ASSERT_EQ(World(def).awakeProps(), 0U);
}

TEST(WakingTest, everyRoundPropThatIsDroppedStopsRolling) {
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        Random random(seed);
        const double radius = 0.03 * std::pow(23, random.between(0, 1));
        const double height = 0.05 * std::pow(30, random.between(0, 1));
        const double top = radius * random.between(0.01, 1);
        WorldDef def = bareGround();
        append(def, frustumBody(static_cast<int>(random.between(3, 23)), radius, top, height), up * (radius + height))
            .motion.pose.orientation =
            orientationFromDegrees({random.between(0, 360), random.between(0, 360), random.between(0, 360)});
        World world(def);
        while (world.awakeProps() > 0) {
            ASSERT_LT(world.time(), 60) << "seed " << seed;
            world.step();
        }
        CHECK_AT_LEAST(world.findProp(2)->bounds.min.y, -0.001);
    }
}

} // namespace hoophole::test
