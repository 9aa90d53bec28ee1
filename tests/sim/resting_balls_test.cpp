#include "tests/sim/bodies.h"
#include "tests/sim/expectations.h"

namespace hoophole::test {
namespace {

constexpr ObjectId ground = 1;
constexpr ObjectId ball = 2;
constexpr ObjectId other = 3;

} // namespace

TEST(RestingBallsTest, aPileSleepsAndStopsTurning) {
    WorldDef def{{}, {at(ground, groundBody())}};
    for (const Vec3& place : {Vec3(-0.07, 0.13, -0.07), Vec3(0.07, 0.39, 0.07), Vec3(-0.07, 0.65, 0.07)}) {
        def.objects.push_back(at(def.objects.size() + 1, rollingBall(), place));
    }
    for (const double side : {-0.4, 0.4}) {
        def.objects.push_back(at(def.objects.size() + 1, wallBody({1.2, 1, 0.4}), {0, 0.5, side}));
        def.objects.push_back(at(def.objects.size() + 1, wallBody({0.4, 1, 0.4}), {side, 0.5, 0}));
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
        {at(other, wallBody(Vec3(0.5)), up * 0.25), [](World& world) { world.remove(other); }},
        {at(other, wallBody(Vec3(0.5)), up * 0.25), [](World& world) { world.moveTo(other, {{3, 0.25, 0}}, 0.3); }},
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

} // namespace hoophole::test
