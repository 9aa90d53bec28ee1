#include "core/sim/math/random.h"
#include "tests/sim/bodies.h"
#include "tests/sim/expectations.h"

namespace hoophole::test {
namespace {

constexpr ObjectId ground = 1;
constexpr ObjectId ball = 2;
constexpr ObjectId other = 3;

BodyPointer rollingBall() {
    BallDef def = required(ballBody({0.88, 0.75})->ball);
    def.rollingResistance = 0.02;
    return share({.ball = def});
}

BodyPointer wall(const Vec3& size) {
    return share({.colliders = {{Role::Wall, BoxShape{size}, {}, {0.75, 0.8}}}});
}

/// Four high walls round the Y axis.
void addPen(WorldDef& def, double width) {
    for (const double side : {-width / 2 - 0.1, width / 2 + 0.1}) {
        append(def, wall({width + 0.4, 5, 0.2}), {0, 2.5, side});
        append(def, wall({0.2, 5, width + 0.4}), {side, 2.5, 0});
    }
}

/// In layers of three by three.
Vec3 inPen(int index, double spacing, Random& random) {
    const int layer = index / 9;
    const Vec3 jitter{random.between(-0.02, 0.02), 0, random.between(-0.02, 0.02)};
    return Vec3(index % 3 - 1, layer + 2.0 / 3, index / 3 % 3 - 1) * spacing + jitter;
}

} // namespace

TEST(RestingBallsTest, aPileSleepsAndStopsTurning) {
    WorldDef def{{}, {at(ground, groundBody())}};
    for (const Vec3& place : {Vec3(-0.07, 0.13, -0.07), Vec3(0.07, 0.39, 0.07), Vec3(-0.07, 0.65, 0.07)}) {
        def.objects.push_back(at(def.objects.size() + 1, rollingBall(), place));
    }
    for (const double side : {-0.4, 0.4}) {
        def.objects.push_back(at(def.objects.size() + 1, wall({1.2, 1, 0.4}), {0, 0.5, side}));
        def.objects.push_back(at(def.objects.size() + 1, wall({0.4, 1, 0.4}), {side, 0.5, 0}));
    }
    World world(def);
    run(world, 15);
    ASSERT_EQ(world.awakeBalls(), 0U);
    const Motion top = motionOf(world, ball + 2);
    run(world, 5);
    ASSERT_TRUE(motionOf(world, ball + 2) == top && top.isStill());
}

TEST(RestingBallsTest, aBallAndTheLightPropThatItWokeBothSleep) {
    World world({{},
                 {at(ground, groundBody()), at(ball, rollingBall(), up * (0.6 + ballRadius)),
                  at(other, boxBody(Vec3(0.5), 0.5), up * 0.25)}});
    run(world, 0.3);
    ASSERT_EQ(world.awakeProps(), 1U);
    run(world, 6);
    ASSERT_EQ(world.awakeProps() + world.awakeBalls(), 0U);
    ASSERT_NEAR(motionOf(world, ball).pose.position.y, 0.5 + ballRadius, 0.002);
}

TEST(RestingBallsTest, aBallWakesWhenWhatItLiesOnGoes) {
    const std::vector<std::pair<ObjectDef, std::function<void(World&)>>> cases{
        {at(other, boxBody(), up * 0.25), [](World& world) { world.remove(other); }},
        {at(other, boxBody(), up * 0.25), [](World& world) { world.teleport(other, {{3, 0.25, 0}}); }},
        {at(other, boxBody(), up * 0.25), [](World& world) { world.setVelocity(other, {6, 0, 0}, Vec3(0)); }},
        {at(other, wall(Vec3(0.5)), up * 0.25), [](World& world) { world.remove(other); }},
        {at(other, wall(Vec3(0.5)), up * 0.25), [](World& world) { world.moveTo(other, {{3, 0.25, 0}}, 0.3); }},
        {at(other, groundBody(1), up * 0.5), [](World& world) { world.teleport(other, {{3, 0.5, 0}}); }}};
    for (const auto& [support, change] : cases) {
        World world({{}, {at(ground, groundBody()), at(ball, rollingBall(), up * (0.5 + ballRadius)), support}});
        run(world, 1);
        ASSERT_EQ(world.awakeBalls(), 0U);
        change(world);
        run(world, 8);
        ASSERT_NEAR(motionOf(world, ball).pose.position.y, ballRadius, 0.03);
    }
}

TEST(RestingBallsTest, aHoleThatComesUnderASleepingBallSwallowsIt) {
    for (const double height : {0.0, 0.035}) { // It cuts a ground that is a little above it too.
        World world({{},
                     {at(ground, groundBody(), up * height), at(ball, rollingBall(), up * (height + ballRadius)),
                      at(other, holeBody(), {-5, 0, 0})}});
        run(world, 1);
        ASSERT_EQ(world.awakeBalls(), 0U);
        world.moveTo(other, {}, 1);
        ASSERT_EQ(countOf(run(world, 3), Event::Type::Consumed), 1);
    }
}

TEST(RestingBallsTest, aSleepingBallIsHitAsOneThatIsAwakeWouldBe) {
    const auto afterAHit = [](double sleepThreshold) {
        World world({{.sleepThreshold = sleepThreshold},
                     {at(ground, groundBody()), at(ball, rollingBall(), up * ballRadius),
                      at(other, rollingBall(), {-2, ballRadius, 0})}});
        run(world, 2);
        EXPECT_EQ(world.awakeBalls(), sleepThreshold > 0 ? 0U : 2U);
        world.setVelocity(other, {4, 0, 0}, Vec3(0));
        const std::vector<Event> events = run(world, 1.5);
        return std::pair(motionOf(world, ball).pose.position, countOf(events, Event::Type::Contact));
    };
    const auto [place, contacts] = afterAHit(WorldSettings().sleepThreshold);
    const auto [expectedPlace, expectedContacts] = afterAHit(0);
    CHECK_SAME_VECTOR(place, expectedPlace, 1e-6);
    CHECK_AT_LEAST(place.x, 0.5);
    ASSERT_EQ(contacts, expectedContacts);
}

TEST(RestingBallsTest, aShotHasTheSameBitsAmongOtherHoopsAsAlone) {
    const auto endOf = [](int hoops) {
        WorldDef def{{}, {at(ground, groundBody(200))}};
        for (int index = 0; index < hoops; ++index) {
            def.objects.push_back(at(def.objects.size() + 1, rollingBall(), {4.0 * index + 0.02, 4 + 0.1 * index, 0}));
            def.objects.push_back(at(def.objects.size() + 1, hoopBody(), {4.0 * index, 3.05, 0}));
        }
        World world(def);
        EXPECT_EQ(countOf(run(world, 2), Event::Type::Score), hoops);
        return motionOf(world, ball);
    };
    ASSERT_TRUE(endOf(20) == endOf(1));
}

TEST(RestingBallsTest, aPitOfSixtySleeps) {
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

TEST(RestingBallsTest, ballsCarryABoardWithoutSinkingIntoItAndSleep) {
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

TEST(RestingBallsTest, aDeepHeapOfBallsAndCratesSleepsWithNoOverlapThatShows) {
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

TEST(RestingBallsTest, aFullPitDrainsDownAHoleAndNothingGetsOutAnotherWay) {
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

TEST(RestingBallsTest, aFastCrateDoesNotSinkIntoAPile) {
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

} // namespace hoophole::test
