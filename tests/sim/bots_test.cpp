#include "core/sim/math/random.h"
#include "tests/sim/bodies.h"
#include "tests/sim/expectations.h"

namespace hoophole::test {

namespace {

BodyPointer bot(double radius, double speed, double pull) {
    HoleDef hole = required(holeBody(radius)->hole);
    hole.control = HoleControl::Bot;
    hole.speed = speed;
    hole.pull = pull;
    return share({.hole = hole});
}

} // namespace

TEST(BotsTest, aBotSwallowsAnyBuildingThatFitsUprightAndDrivesNoneAway) {
    Random random(1);
    for (int trial = 0; trial < 90; ++trial) {
        SCOPED_TRACE(trial);
        const Vec3 size(4.5, random.between(3.5, 9.5), 4.5);
        const double radius = glm::length(plan(size)) / 2 * random.between(1.02, 1.25);
        const double heading = random.between(0, fullTurn);
        World world(
            {{},
             {at(1, groundBody()),
              at(2,
                 bot(radius, random.between(2, 6), std::array{0.0, 25.0, 100.0}[static_cast<std::size_t>(trial % 3)]),
                 Vec3(std::cos(heading), 0, std::sin(heading)) * 12.0),
              at(3, boxBody(size, 30), up * (size.y / 2))}});
        const std::vector<Event> events = run(world, 25);
        ASSERT_EQ(countOf(events, Event::Type::Consumed), 1);
        CHECK_AT_MOST(glm::length(plan(events.back().point)), 15);
    }
}

TEST(BotsTest, aBotSwallowsABuildingThatHasFallenOver) {
    ObjectDef building = at(3, boxBody({4.5, 9.5, 4.5}, 30), up * 2.25);
    building.motion.pose.orientation = orientationFromDegrees({90, 30, 0});
    World world({{}, {at(1, groundBody()), at(2, bot(3.3, 3, 0), {12, 0, 0}), building}});
    ASSERT_EQ(countOf(run(world, 25), Event::Type::Consumed), 1);
}

TEST(BotsTest, aBotLeavesBehindAWedgedPropThatDoesNotFit) {
    ObjectDef beam = at(3, boxBody({0.6, 0.6, 4}, 8), {0.2, 0.4, 0});
    beam.motion.pose.orientation = orientationFromDegrees({35, 90, 0});
    World world({{}, {at(1, groundBody()), at(2, bot(1, 3, 25)), beam, at(4, boxBody(), {-20, 0.25, 0})}});
    std::vector<Event> events = run(world, 15);
    std::erase_if(events, [](const Event& event) { return event.type != Event::Type::Consumed; });
    ASSERT_TRUE(events.size() == 1 && events[0].object == 4);
    CHECK_AT_MOST(glm::length(motionOf(world, 3).pose.position), 5);
}

TEST(BotsTest, aBodyThatFallsOffTheGroundIsRemovedWithAnEvent) {
    World world(
        {vacuum, {at(1, groundBody(4), up * -7.0), at(2, ballBody(), {3, 0, 0}), at(3, boxBody(), {-3, 0, 0})}});
    const std::vector<Event> events = run(world, 6);
    ASSERT_EQ(countOf(events, Event::Type::Lost), 2);
    for (const Event& event : events) {
        CHECK_NEAR(event.time, std::sqrt(2 * 107.2 / 9.81), 0.03);
        ASSERT_FALSE(world.kindOf(event.object));
    }
}

} // namespace hoophole::test
