#include "tests/sim/expectations.h"
#include "tests/support/hole_trials.h"
#include "tests/support/scenes.h"

#include <algorithm>

namespace hoophole::test {
namespace {

using enum Event::Type;

/// Props have no starting velocity as a parameter, but a stage can give them one.
Stage withVelocity(const Scene& scene, ObjectId id, const Vec3& velocity) {
    Stage stage = buildStage(scene);
    std::ranges::find(stage.start.objects, id, &ObjectState::id)->velocity = velocity;
    return stage;
}

double tiltOf(const Pose& pose) {
    return std::acos(std::min(1.0, (pose.orientation * up).y));
}

std::size_t droppedCells(const Simulation& simulation) {
    return simulation.physicsView().cellGrids.at(0)->dropped().size();
}

} // namespace

/// Where the ground ends, in both ways of carving.
TEST(EdgesTest, aBoxWiderThanTheHoleRestsAcrossIt) {
    Random random(1);
    for (int trial = 0; trial < 40; ++trial) {
        Scene scene = groundWithHole();
        const Vec3 size(random.between(2.5, 4), random.between(0.1, 1), random.between(0.2, 3));
        const ObjectId box =
            addBox(scene, headingOf(random.between(0, 360)) * random.between(0, 0.2), size, random.between(0, 360));
        Simulation simulation(buildStage(scene));
        run(simulation, 3);
        CHECK_AT_MOST(movedBy(simulation, box), 1e-4);
        ASSERT_TRUE(stateOf(simulation, box).asleep);
    }
}

TEST(EdgesTest, aBoxTipsOnlyWhenItsCentreLeavesItsSupport) {
    Random random(1);
    for (int trial = 0; trial < 60; ++trial) {
        // The support reaches to the chord between the points where the box's sides cross the circle.
        const double radius = random.between(1, 5);
        const Vec3 size = trial < 20 ? Vec3(0.5) : Vec3{random.between(0.5, 0.9), random.between(0.2, 2), 0.7} * radius;
        const double chord = std::sqrt(squared(radius) - squared(size.z / 2));
        const double degrees = random.between(0, 360);
        for (const bool stays : {true, false}) {
            Scene scene = groundWithHole({{"radius", radius}});
            const ObjectId box = addBox(scene, headingOf(degrees) * (chord + (stays ? 0.02 : -0.02)), size, degrees);
            Simulation simulation(buildStage(scene));
            if (countOf(run(simulation, 10), Consumed) == 1) {
                ASSERT_TRUE(!stays);
            } else if (stays) {
                CHECK_AT_MOST(movedBy(simulation, box), 1e-3 * radius);
            } else {
                CHECK_AT_LEAST(tiltOf(stateOf(simulation, box).pose), 0.2);
            }
        }
    }
}

TEST(EdgesTest, aConeTipsOnlyWhenItsCentreLeavesItsSupport) {
    // The chord runs between the points where its round base crosses the circle.
    const double balanced = std::sqrt(1 - squared(0.4));
    Random random(2);
    for (int trial = 0; trial < 20; ++trial) {
        const bool stays = trial % 2 == 0;
        Scene scene = groundWithHole();
        const Vec2 place = headingOf(random.between(0, 360)) * (balanced + (stays ? 0.02 : -0.02));
        addObject(scene, "prop", "Cone", atHeight(place, 0.5), {{"tier", "cone"}, {"size", Vec3(0.8, 1, 0.8)}});
        Simulation simulation(buildStage(scene));
        ASSERT_EQ(countOf(run(simulation, 5), Consumed), stays ? 0 : 1);
    }
}

TEST(EdgesTest, aTallBuildingTopplesAboutTheEdge) {
    Random random(3);
    for (int trial = 0; trial < 10; ++trial) {
        const double degrees = random.between(0, 360);
        const double chord = std::sqrt(squared(6) - squared(1.5));
        Scene scene = groundWithHole({{"radius", 6.0}});
        const ObjectId tower = addBox(scene, headingOf(degrees) * (chord - 0.3), {3, 10, 3}, degrees);
        Simulation simulation(buildStage(scene));
        const Vec3 hinge = atHeight(headingOf(degrees) * chord, 0);
        const Vec3 onTower = stateOf(simulation, tower).pose.toLocal(hinge);
        while (tiltOf(stateOf(simulation, tower).pose) < 0.25 && simulation.time() < 6) {
            simulation.step();
        }
        const Pose pose = stateOf(simulation, tower).pose;
        CHECK_AT_MOST(glm::distance(pose.toWorld(onTower), hinge), 0.02);
        CHECK_AT_MOST(glm::dot(plan(pose.orientation * up), headingOf(degrees)), -0.24);
    }
}

TEST(EdgesTest, aBoxSlidesAndABallRollsPastAHoleWithNoBump) {
    Random random(4);
    for (int trial = 0; trial < 40; ++trial) {
        const double degrees = random.between(0, 360);
        const Vec2 along = headingOf(degrees);
        const bool isBall = trial % 2 == 0;
        // Up to two fifths of the box pass over the opening.
        const Vec2 start = turnedLeft(along) * random.between(isBall ? 1.001 : 1.05, 1.4) - along * 3.0;
        Scene scene = groundWithHole({}, {{"friction", isBall ? 0.7 : 0.0}});
        const ObjectId id =
            isBall ? addObject(scene, "ball", "Ball", atHeight(start, 0.12)) : addBox(scene, start, Vec3(0.5), degrees);
        Simulation simulation(withVelocity(scene, id, atHeight(along * random.between(5, 9), 0)));
        while (simulation.time() < 1.8) {
            simulation.step();
            const ObjectState body = stateOf(simulation, id);
            CHECK_NEAR(body.pose.position.y, isBall ? 0.12 : 0.25, 2e-4);
            CHECK_NEAR(glm::dot(plan(body.pose.position) - start, turnedLeft(along)), 0, 1e-3);
        }
        CHECK_AT_LEAST(glm::dot(plan(stateOf(simulation, id).pose.position), along), 1.3);
    }
}

TEST(EdgesTest, overlappingHolesHaveNoWallBetweenThem) {
    Random random(5);
    for (int trial = 0; trial < 30; ++trial) {
        const Vec2 along = headingOf(random.between(0, 360));
        Scene scene = groundWithHole();
        addObject(scene, "hole", "Other", atHeight(along * random.between(0.5, 1.6), 0));
        const ObjectId id = trial % 3 == 0
                                ? addObject(scene, "ball", "Ball", atHeight(along * -0.3, -0.5))
                                : addObject(scene, "prop", "Box", atHeight(along * -0.3, -0.5), {{"size", Vec3(0.4)}});
        must(scene.set(worldId, "airDensity", 0.0));
        Simulation simulation(withVelocity(scene, id, atHeight(along * 2.0, 0)));
        run(simulation, 0.7);
        CHECK_AT_MOST(glm::distance(plan(stateOf(simulation, id).pose.position), along * 1.1), 1e-9);
    }
}

TEST(EdgesTest, aSeamStopsAFaceThatIsTooWideForTheGap) {
    Scene scene = groundWithHole();
    must(scene.set(worldId, "gravity", 0.0));
    addObject(scene, "hole", "Other", {1.96, 0, 0});
    const ObjectId slab = addObject(scene, "prop", "Slab", {0, -2, 0}, {{"size", Vec3(0.1, 0.3, 0.8)}});
    Simulation simulation(withVelocity(scene, slab, {1, 0, 0}));
    run(simulation, 3);
    CHECK_AT_MOST(stateOf(simulation, slab).pose.position.x, 0.95);
}

TEST(EdgesTest, theWallOfANeighbourDoesNotDrawABodyIn) {
    Scene scene = groundWithHole();
    addObject(scene, "hole", "Other", {2.02, 0, 0});
    const ObjectId box = addObject(scene, "prop", "Box", {0.8, -1, 0}, {{"size", Vec3(0.2)}});
    const ObjectId ball = addObject(scene, "ball", "Ball", {1.09, -1, 0}, {{"radius", 0.06}});
    Simulation simulation(buildStage(scene));
    run(simulation, 0.6);
    CHECK_NEAR(stateOf(simulation, box).pose.position.x, 0.8, 1e-9);
    CHECK_NEAR(stateOf(simulation, ball).pose.position.x, 1.09, 1e-9);
}

TEST(EdgesTest, cellsDropEveryCellThatTheCircleTouches) {
    Random random(6);
    for (int trial = 0; trial < 20; ++trial) {
        const Vec2 centre{random.between(-5, 5), random.between(-5, 5)};
        const Scene scene = groundWithHole({{"position", atHeight(centre, 0)}}, {{"carveMode", "cells"}});
        std::size_t touched = 0;
        for (int cell = 0; cell < 120 * 120; ++cell) {
            const Vec2 least = Vec2(cell % 120, cell / 120) * 0.5 - 30.0;
            touched += glm::distance(centre, glm::clamp(centre, least, least + 0.5)) < 1 ? 1 : 0;
        }
        ASSERT_EQ(droppedCells(Simulation(buildStage(scene))), touched);
    }
}

TEST(EdgesTest, cellsLoseWhatStandsJustOutsideTheCircle) {
    for (const std::string mode : {"exact", "cells"}) {
        Scene scene = groundWithHole({{"radius", 1.05}}, {{"carveMode", mode}, {"size", 20.0}});
        const ObjectId close = addBox(scene, {1.25, 0.2}, Vec3(0.2));
        const ObjectId ball = addObject(scene, "ball", "Ball", {-1.3, 0.12, 0.2});
        const ObjectId distant = addObject(scene, "prop", "Far", {3, 1, 0}, {{"size", Vec3(0.5)}});
        const ObjectId farBall = addObject(scene, "ball", "FarBall", {-1.55, 0.12, -0.2});
        Simulation simulation(buildStage(scene));
        run(simulation, 0.9);
        for (const ObjectId id : {close, ball}) {
            ASSERT_EQ(stateOf(simulation, id).pose.position.y < -1, mode == "cells");
        }
        CHECK_NEAR(stateOf(simulation, distant).pose.position.y, 0.25, 0.02);
        CHECK_AT_MOST(movedBy(simulation, farBall), 1e-6);
    }
}

TEST(EdgesTest, aThinPropDoesNotFallThroughWholeCells) {
    Random random(7);
    for (int trial = 0; trial < 24; ++trial) {
        Scene scene = groundWithHole({{"active", false}}, {{"carveMode", "cells"}, {"size", 12.0}});
        const ObjectId plank =
            addObject(scene, "prop", "Plank", {0, 2, 0},
                      {{"size", Vec3(2, 0.05, 2)},
                       {"rotation", Vec3{random.between(0, 90), random.between(0, 90), random.between(0, 90)}}});
        Simulation simulation(buildStage(scene));
        run(simulation, 3);
        CHECK_AT_LEAST(stateOf(simulation, plank).pose.position.y, 0);
    }
}

TEST(EdgesTest, cellsAreRebuiltOnlyPastTheirThresholds) {
    Scene scene = groundWithHole({}, {{"carveMode", "cells"}});
    StageBuilder builder;
    Simulation simulation(builder.build(scene));
    for (const auto& [edit, rebuilds] : {std::pair("Hole.position=0.05,0,0", false),
                                         {"Hole.position=0.079,0,0", false},
                                         {"Hole.position=0.081,0,0", true},
                                         {"Hole.radius=1.029", false},
                                         {"Hole.radius=0.969", true},
                                         {"Ground.rebuildMoveThreshold=2", true},
                                         {"Hole.position=2,0,0", false},
                                         {"Hole.active=false", true}}) {
        const auto before = simulation.physicsView().cellGrids.at(0);
        must(scene.assign(edit));
        simulation.update(builder.build(scene));
        simulation.step();
        ASSERT_TRUE((simulation.physicsView().cellGrids.at(0) != before) == rebuilds) << edit;
    }
    ASSERT_EQ(droppedCells(simulation), 0U);
}

TEST(EdgesTest, cellsLeaveHangingWhatTheWakeMarginMisses) {
    for (const double margin : {0.0, 1.4}) {
        Scene scene = groundWithHole({{"position", Vec3(-5, 0, 0)},
                                      {"radius", 1.05},
                                      {"wakeMargin", margin},
                                      {"control", "path"},
                                      {"path", Points{{0, 0}}}},
                                     {{"carveMode", "cells"}, {"size", 14.0}, {"rebuildMoveThreshold", 0.0}});
        const ObjectId box = addBox(scene, {1.3, 0.25}, Vec3(0.2));
        Simulation simulation(buildStage(scene));
        run(simulation, 2);
        ASSERT_EQ(movedBy(simulation, box) > 1, margin > 0);
    }
}

TEST(EdgesTest, tooManyCellsAreWidenedWithAWarning) {
    const Prefab ground = prefabOf("ground", {{"carveMode", "cells"}, {"size", 1024.0}});
    ASSERT_EQ(must(must(ground.body.ground).cells).cellSize, 2.0);
    CHECK_MENTIONS(ground.warnings.at(0).text(), "2 m wide");
}

} // namespace hoophole::test
