#include "tests/sim/expectations.h"
#include "tests/support/hole_trials.h"
#include "tests/support/scenes.h"

#include <algorithm>

namespace hoophole::test {
namespace {

using enum Event::Type;

constexpr double oneStepsFall = -9.81 / 60;

Vec2 holeAt(const Simulation& simulation, ObjectId id = holeId) {
    return plan(stateOf(simulation, id).pose.position);
}

/// Three cubes, each on the last.
std::array<ObjectId, 3> addStack(Scene& scene, const Vec2& place) {
    std::array<ObjectId, 3> stack{};
    double height = 0.25;
    for (ObjectId& id : stack) {
        id = addObject(scene, "prop", scene.freeName("Cube"), atHeight(place, height), {{"size", Vec3(0.5)}});
        height += 0.5;
    }
    return stack;
}

void checkFallingSinceOneStep(const Simulation& simulation, std::span<const ObjectId> bodies) {
    for (const ObjectId id : bodies) {
        CHECK_NEAR(stateOf(simulation, id).velocity.y, oneStepsFall, 0.01);
    }
}

bool allAsleep(const Simulation& simulation, std::span<const ObjectId> bodies) {
    return std::ranges::all_of(bodies, [&](ObjectId id) { return stateOf(simulation, id).asleep; });
}

} // namespace

TEST(MovingHolesTest, aCubeOnThePathIsAlwaysSwallowed) {
    Random random(1);
    for (int trial = 0; trial < 240; ++trial) {
        const double pull = trial % 2 == 0 ? 0 : 100;
        const double fastest = pull > 0 ? 10 : 4;
        const Pass pass{.speed = trial < 120 ? fastest : random.between(0.5, fastest),
                        .offset = random.between(-0.3, 0.3),
                        .pull = pull,
                        .stepRate = trial % 3 == 0 ? 50 : 60};
        const PassResult result = tryPass(pass, random);
        ASSERT_TRUE(result.swallowed && !result.lost) << fmt::format("trial {}", trial);
    }
}

TEST(MovingHolesTest, theHardestPassIsSwallowedAtAnyStepRate) {
    Random random(6);
    for (const int stepRate : {30, 100, 120, 240, 500}) {
        for (int degrees = 0; degrees < 90; degrees += degrees < 14 ? 1 : 8) {
            for (const double offset : {0.3, -0.3}) {
                const Pass pass{.speed = 4, .offset = offset, .stepRate = stepRate, .degrees = degrees};
                ASSERT_TRUE(tryPass(pass, random).swallowed) << fmt::format("{} Hz, {} degrees", stepRate, degrees);
            }
        }
    }
}

TEST(MovingHolesTest, aBuildingThatPartingHolesSqueezeDoesNotHangByItsRoof) {
    Scene scene = groundWithHole({{"radius", 3.0}});
    addObject(scene, "prop", "Building", {0, -3, 0}, {{"tier", "building"}});
    Simulation simulation(buildStage(scene));
    ASSERT_EQ(countOf(run(simulation, 3), Consumed), 1);
}

TEST(MovingHolesTest, aBuildingThatDoesNotFitIsShovedNoFasterThanTheCap) {
    Scene scene = groundWithHole({{"position", Vec3(-8, 0, -0.43)},
                                  {"radius", 3.1},
                                  {"pull", 25.0},
                                  {"control", "path"},
                                  {"speed", 8.0},
                                  {"path", Points{{28, -0.43}}}});
    const ObjectId building =
        addObject(scene, "prop", "Building", {0, 4, 0}, {{"tier", "building"}, {"rotation", Vec3(0, 80, 0)}});
    Simulation simulation(buildStage(scene));
    double fastest = 0;
    while (simulation.time() < 4) {
        simulation.step();
        fastest = std::max(fastest, glm::length(plan(stateOf(simulation, building).velocity)));
    }
    CHECK_RANGE(fastest, 1, 5);
}

TEST(MovingHolesTest, noSpeedLosesABodyOrThrowsItHigh) {
    const std::array<Pass, 5> bodies{{{},
                                      {.body = {{"tier", "cone"}}},
                                      {.body = {{"size", Vec3(0.04)}}},
                                      {.body = {{"size", Vec3(1.7, 0.1, 0.3)}}},
                                      {.type = "ball", .body = {}}}};
    Random random(2);
    for (std::size_t trial = 0; trial < 600; ++trial) {
        Pass pass = bodies[trial < 400 ? 0 : trial % bodies.size()];
        pass.speed = random.between(1, trial % 3 == 0 ? 30 : 12);
        pass.offset = random.between(-1.4, 1.4);
        pass.pull = trial % 4 == 0 ? 100 : 0;
        const PassResult result = tryPass(pass, random);
        ASSERT_TRUE(!result.lost) << fmt::format("trial {}", trial);
        CHECK_AT_MOST(result.thrown, 1);
    }
}

TEST(MovingHolesTest, aCubeThatIsLeveredBackOutLosesTheHolesSpeed) {
    Random random(5);
    for (int trial = 0; trial < 300; ++trial) { // At these speeds its centre just dips under the ground.
        const Pass pass{.speed = random.between(22, 28), .offset = random.between(-0.5, 0.5), .pull = 100};
        CHECK_AT_MOST(tryPass(pass, random).shoved, pass.speed / 2);
    }
}

TEST(MovingHolesTest, theWallGivesItsOwnSpeedAndTheGroundDragsNothing) {
    for (const double speed : {3.0, 30.0}) {
        Scene scene = groundWithHole({{"control", "path"}, {"speed", speed}, {"path", Points{{25, 0}}}});
        const ObjectId inside = addObject(scene, "prop", "Inside", {-0.5, -1, 0}, {{"size", Vec3(0.3)}});
        const ObjectId lid = addBox(scene, {4, 0}, {9, 0.2, 5});
        Simulation simulation(buildStage(scene));
        run(simulation, 0.5);
        CHECK_NEAR(stateOf(simulation, inside).velocity.x, speed, 0.05 * speed);
        CHECK_AT_MOST(movedBy(simulation, lid), 1e-4);
    }
}

TEST(MovingHolesTest, aSleepingStackFallsOnTheStepThatAHoleIsDraggedOrGrows) {
    for (const char* edit : {"Hole.position=6,0,0", "Hole.radius=7", "Ground.size=5"}) {
        Scene scene = groundWithHole({{"wakeMargin", 0.0}});
        const std::array stack = addStack(scene, {6, 0});
        StageBuilder builder;
        Simulation simulation(builder.build(scene));
        run(simulation, 2);
        ASSERT_TRUE(allAsleep(simulation, stack));
        must(scene.assign(edit));
        simulation.update(builder.build(scene));
        simulation.step();
        checkFallingSinceOneStep(simulation, stack);
    }
}

TEST(MovingHolesTest, aSleepingStackFallsOnTheStepThatAHoleGrowsByFeeding) {
    Scene scene = groundWithHole({{"growthPerKg", 40.0}, {"wakeMargin", 0.0}});
    addObject(scene, "prop", "Food", {0, 8, 0});
    const std::array stack = addStack(scene, {4, 0});
    Simulation simulation(buildStage(scene));
    while (stateOf(simulation, holeId).holeRadius == 1) {
        ASSERT_TRUE(simulation.time() < 1 || (allAsleep(simulation, stack) && simulation.time() < 3));
        simulation.step();
    }
    checkFallingSinceOneStep(simulation, stack);
}

TEST(MovingHolesTest, aSleepingStackTipsOnTheStepThatAMovingHoleTakesItsSupport) {
    Random random(3);
    for (int trial = 0; trial < 20; ++trial) {
        const double speed = random.between(2, 6);
        Scene scene = groundWithHole({{"position", Vec3(-2 * speed - 1, 0, 0)},
                                      {"wakeMargin", 0.0},
                                      {"control", "path"},
                                      {"speed", speed},
                                      {"path", Points{{5, 0}}}});
        const std::array stack = addStack(scene, Vec2(0));
        Simulation simulation(buildStage(scene));
        run(simulation, 1.5);
        ASSERT_TRUE(allAsleep(simulation, stack));
        while (holeAt(simulation).x < 0.005 - std::sqrt(1 - squared(0.25))) {
            simulation.step();
        }
        CHECK_AT_MOST(stateOf(simulation, stack[0]).velocity.y, -1e-6);
        CHECK_AT_MOST(stateOf(simulation, stack[2]).velocity.x, -1e-4);
    }
}

TEST(MovingHolesTest, nothingIsConsumedBeforeItsTopPassesTheDepth) {
    Random random(4);
    for (int trial = 0; trial < 20; ++trial) {
        const double depth = random.between(0.2, 8);
        const double height = random.between(0.1, 6);
        Scene scene = groundWithHole({{"consumeDepth", depth}});
        addBox(scene, Vec2(0), {0.5, height, 0.5});
        Simulation simulation(buildStage(scene));
        // Each step adds its speed before it moves, so n steps fall g n (n + 1) / 2 steps squared.
        const double steps = std::ceil((std::sqrt(1 + 8 * (height + depth) * 3600 / 9.81) - 1) / 2);
        const std::vector<Event> events = run(simulation, 3);
        ASSERT_EQ(countOf(events, Consumed), 1);
        CHECK_NEAR(std::ranges::find(events, Consumed, &Event::type)->time, steps / 60, 1e-9);
    }
}

TEST(MovingHolesTest, pullAddsToGravityOverTheOpeningOnly) {
    Scene scene = groundWithHole({{"pull", 20.0}});
    must(scene.set(worldId, "airDensity", 0.0));
    for (const char* type : {"prop", "ball"}) {
        for (const double x : {0.9, 1.1}) {
            addObject(scene, type, scene.freeName("Body"), {x, 5.0 * static_cast<double>(scene.objects().size()), 0});
        }
    }
    Simulation simulation(buildStage(scene));
    run(simulation, 0.5);
    for (const SceneObject& body : std::span(scene.objects()).subspan(2)) {
        CHECK_NEAR(stateOf(simulation, body.id).velocity.y, -0.5 * (body.position.x < 1 ? 29.81 : 9.81), 1e-9);
    }
}

TEST(MovingHolesTest, aHoleGrowsByAreaUpToItsLimit) {
    for (const double limit : {10.0, 1.2, 0.5}) {
        Scene scene = groundWithHole({{"growthPerKg", 0.5}, {"maxRadius", limit}});
        addBox(scene, Vec2(0), Vec3(0.5));
        addObject(scene, "ball", "Ball", {0, 2, 0});
        Simulation simulation(buildStage(scene));
        run(simulation, 3);
        const ObjectState hole = stateOf(simulation, holeId);
        CHECK_NEAR(hole.holeRadius, std::max(1.0, std::min(limit, std::sqrt(1 + 0.5 * 3.6 / pi))), 1e-12);
        ASSERT_EQ(hole.tally.count, 2);
        ASSERT_EQ(hole.tally.mass, 3.6);
    }
}

TEST(MovingHolesTest, aPathIsFollowedAtItsSpeedAndLoops) {
    for (const bool loops : {false, true}) {
        const Scene scene = groundWithHole(
            {{"control", "path"}, {"speed", 2.0}, {"path", Points{{1, 0}, {4, 0}, {4, 4}}}, {"loopPath", loops}});
        Simulation simulation(buildStage(scene));
        run(simulation, 3.05);
        CHECK_AT_MOST(glm::distance(holeAt(simulation), Vec2(4, 2.1)), 1e-9);
        run(simulation, 3.95); // 14 m in all: once round, and 1 m on.
        CHECK_AT_MOST(glm::distance(holeAt(simulation), loops ? Vec2(2, 0) : Vec2(4, 4)), 1e-9);
    }
    Simulation pointless(
        buildStage(groundWithHole({{"control", "path"}, {"path", Points(3, {1, 0})}, {"loopPath", true}})));
    run(pointless, 1);
    ASSERT_TRUE(holeAt(pointless) == Vec2(1, 0));
}

TEST(MovingHolesTest, aPlayerSteersByDirectionOrTargetAndStaysOnTheGround) {
    Simulation simulation(buildStage(groundWithHole({{"control", "player"}}, {{"size", 20.0}})));
    simulation.world().steer({.direction = {3, 4}});
    run(simulation, 1);
    CHECK_AT_MOST(glm::distance(stateOf(simulation, holeId).velocity, Vec3(2.4, 0, 3.2)), 1e-9);
    simulation.world().steer({.target = Vec2(-3, 1)});
    run(simulation, 3);
    CHECK_AT_MOST(glm::distance(holeAt(simulation), Vec2(-3, 1)), 1e-6);
    simulation.world().steer({.direction = {-1, 0}});
    run(simulation, 4);
    CHECK_AT_MOST(glm::distance(holeAt(simulation), Vec2(-9, 1)), 1e-6);
}

TEST(MovingHolesTest, aBotTakesWhatFitsAndComesBackForTheRestOnceItHasGrown) {
    for (const double growth : {0.0, 2.0}) {
        Scene scene = groundWithHole({{"control", "bot"}, {"growthPerKg", growth}});
        const ObjectId car = addObject(scene, "prop", "Car", {0, 0.7, -6}, {{"tier", "car"}});
        for (const Vec2& place : {Vec2(8, 3), Vec2(-7, 5), Vec2(-20, 20)}) {
            addBox(scene, place, Vec3(0.5));
        }
        Simulation simulation(buildStage(scene));
        ASSERT_EQ(countOf(run(simulation, 30), Consumed), growth > 0 ? 4 : 3);
        ASSERT_TRUE(growth > 0 || movedBy(simulation, car) == 0);
    }
}

TEST(MovingHolesTest, aHoleInsideALargerOneIsDefeatedAndRespawnsAtItsStart) {
    Scene scene = groundWithHole({{"radius", 3.0}});
    const ObjectId small = addObject(scene, "hole", "Small", {-8.01, 0, 0},
                                     {{"control", "path"}, {"path", Points{{8, 0}}}, {"growthPerKg", 0.01}});
    addObject(scene, "prop", "Food", {-8, -3.5, 0});
    const ObjectId carried = addBox(scene, {-4.6, 0}, Vec3(0.3));
    Simulation simulation(buildStage(scene));
    const std::vector<Event> events = run(simulation, 4);
    const Event& defeat = *std::ranges::find(events, Defeated, &Event::type);
    ASSERT_TRUE(countOf(events, Defeated) == 1 && defeat.object == small && defeat.other == holeId);
    CHECK_RANGE(defeat.time, 6.0 / 4, 6.0 / 4 + 0.025);
    ASSERT_TRUE(!stateOf(simulation, small).holeOpen);
    ASSERT_EQ(std::ranges::count_if(events,
                                    [&](const Event& event) {
                                        return event.type == Consumed && event.object == carried &&
                                               event.other == holeId;
                                    }),
              1);

    const Event respawn = run(simulation, 0.55).at(0);
    ASSERT_EQ(respawn.type, Respawned);
    CHECK_NEAR(respawn.time - defeat.time, 3, 1e-9);
    ASSERT_TRUE(stateOf(simulation, small).holeOpen && stateOf(simulation, small).holeRadius == 1);
    CHECK_NEAR(holeAt(simulation, small).x, -7.9, 0.11);
}

TEST(MovingHolesTest, aHoleWaitsToRespawnWhileItsStartIsEngulfed) {
    Scene scene = groundWithHole({{"radius", 3.0}});
    addObject(scene, "hole", "Small", {1, 0, 0});
    addObject(scene, "hole", "Twin", Vec3(0), {{"radius", 3.0}});
    Simulation simulation(buildStage(scene));
    ASSERT_EQ(run(simulation, 10).size(), 1U);
}

TEST(MovingHolesTest, aDefeatedHoleConsumesWhatIsUnderAndLiftsOutWhatIsNot) {
    Scene scene = groundWithHole();
    const ObjectId under = addObject(scene, "prop", "Under", {0.5, -0.5, 0}, {{"size", Vec3(0.4)}});
    const ObjectId half = addObject(scene, "prop", "Half", {-0.4, -0.1, 0}, {{"size", Vec3(0.6)}});
    Simulation simulation(buildStage(scene));
    simulation.step();
    simulation.world().defeat(holeId);
    const std::vector<Event> events = run(simulation, 2.9);
    ASSERT_TRUE(events.size() == 1 && events[0].object == under && events[0].other == holeId);
    CHECK_NEAR(events[0].time, std::sqrt(2 * 4.2 / 9.81), 1.0 / 60);
    CHECK_NEAR(stateOf(simulation, half).pose.position.y, 0.3, 0.002);
    ASSERT_EQ(countOf(run(simulation, 2), Consumed), 1);
}

TEST(MovingHolesTest, anEditKeepsAHolesPlaceAndGrowth) {
    Scene scene = groundWithHole({{"control", "path"}, {"path", Points{{20, 0}}}, {"growthPerKg", 1.0}});
    addObject(scene, "prop", "Food", {0, -4, 0});
    StageBuilder builder;
    Simulation simulation(builder.build(scene));
    run(simulation, 1);
    must(scene.assign("Hole.radius=2"));
    simulation.update(builder.build(scene));
    CHECK_NEAR(holeAt(simulation).x, 4, 1e-9);
    CHECK_NEAR(stateOf(simulation, holeId).holeRadius, std::sqrt(4 + 3 / pi), 1e-12);
}

} // namespace hoophole::test
