#include "files/scene/scene_file.h"
#include "tests/support/checks.h"
#include "tests/support/hole_trials.h"

namespace hoophole::test {

using enum Event::Type;

class HolesTest : public QObject {
    Q_OBJECT

private slots:
    void theSampleSceneScoresAndSwallows() {
        const Scene scene = must(loadScene(scenePath("hoop-and-hole")));
        Simulation simulation(buildStage(scene));
        const std::vector<Event> events = run(simulation, 12);
        QCOMPARE(countOf(events, Score), 1);
        QCOMPARE(countOf(events, Consumed), 1);
        const Event& consumed = *std::ranges::find(events, Consumed, &Event::type);
        QCOMPARE(consumed.object, must(scene.idOf("Crate")));
        CHECK_NEAR(consumed.time, std::sqrt(2 * 5 / 9.81), 1.0 / 60); // Its top falls from 0.5 m to -4.5 m.
        CHECK_AT_MOST(movedBy(simulation, must(scene.idOf("Bystander"))), 1e-4);
    }

    void everyExampleWithABallScoresOnceWithASwish() {
        for (const char* name : {"default", "arcade", "classic-verlet"}) {
            Simulation simulation(buildStage(must(loadExample(name))));
            const std::vector<Event> events = run(simulation, 2.5);
            QVERIFY2(countOf(events, Score) == 1 && !touched(events, Role::Rim) && !touched(events, Role::Backboard),
                     name);
            QCOMPARE(countOf(events, Consumed) > 0, name == std::string("default"));
        }
    }

    void theDefaultHoleSwallowsTheThreeSmallTiers() {
        for (const std::string tier : {"cone", "tiny", "small", "car", "building"}) {
            Scene scene = groundWithHole();
            const double height = prefabOf("prop", {{"tier", tier}}).bounds().max.y;
            const ObjectId prop = addObject(scene, "prop", "Prop", {0.1, height, 0}, {{"tier", tier}});
            Simulation simulation(buildStage(scene));
            const bool fits = tier != "car" && tier != "building";
            QCOMPARE(countOf(run(simulation, 4), Consumed), fits ? 1 : 0);
            QVERIFY(fits || movedBy(simulation, prop) < 1e-3);
        }
    }

    void theWallHoldsWhatTumblesIn() {
        Random random(2);
        for (int trial = 0; trial < 30; ++trial) {
            Scene scene = groundWithHole({{"wallDepth", 30.0}, {"consumeDepth", 25.0}});
            const ObjectId prop = addObject(scene, "prop", "Prop", {random.between(0.6, 0.85), 1.5, 0},
                                            {{"tier", trial % 2 == 0 ? "cone" : "small"},
                                             {"rotation", Vec3{random.between(0, 90), random.between(0, 90), 0}}});
            Simulation simulation(buildStage(scene));
            for (Frame frame = simulation.frame(); frame.find(prop) != nullptr && frame.time < 8;
                 frame = simulation.frame()) {
                const ObjectState& falling = *frame.find(prop);
                for (const Mesh::Vertex& vertex : falling.model().parts.front().mesh.vertices) {
                    const Vec3 point = falling.pose.toWorld(vertex.position);
                    CHECK_AT_MOST(point.y < -0.3 ? glm::length(plan(point)) : 0, 1.05);
                }
                simulation.step();
            }
        }
    }

    void aBuildingPlacedHalfSunkOverAHoleIsLiftedOut() {
        Scene scene = groundWithHole();
        const ObjectId building = addObject(scene, "prop", "Building", Vec3(0), {{"tier", "building"}});
        Simulation simulation(buildStage(scene));
        run(simulation, 3);
        CHECK_NEAR(stateOf(simulation, building).pose.position.y, 4, 0.001);
    }

    void aFastFallDoesNotTunnel() {
        Scene scene = groundWithHole();
        const ObjectId plate = addObject(scene, "prop", "Plate", {5, 400, 0}, {{"size", Vec3(0.3, 0.02, 0.3)}});
        Simulation simulation(buildStage(scene));
        run(simulation, 12);
        CHECK_NEAR(stateOf(simulation, plate).pose.position.y, 0.01, 0.002);
    }

    void aHoleThatIsNotActiveSwallowsNothing() {
        Scene scene = groundWithHole({{"active", false}});
        addBox(scene, Vec2(0), Vec3(0.5));
        addObject(scene, "ball", "Ball", {0.6, 1, 0});
        Simulation simulation(buildStage(scene));
        QCOMPARE(countOf(run(simulation, 4), Consumed), 0);
        must(scene.set(holeId, "active", true));
        simulation.update(buildStage(scene));
        QCOMPARE(countOf(run(simulation, 3), Consumed), 2);
    }

    void aHoleMovedDuringPlayTakesASleepingStack() {
        Scene scene = groundWithHole();
        const ObjectId lower = addBox(scene, {6, 0}, Vec3(0.5));
        addObject(scene, "prop", "Upper", {6, 0.75, 0}, {{"size", Vec3(0.5)}});
        StageBuilder builder;
        Simulation simulation(builder.build(scene));
        run(simulation, 5);
        must(scene.assign("Hole.position=6,0,0"));
        simulation.update(builder.build(scene));
        simulation.step();
        CHECK_NEAR(stateOf(simulation, lower).velocity.y, -9.81 / 60, 0.01);
        run(simulation, 0.6);
        must(scene.assign("Hole.position=-6,0,3"));
        simulation.update(builder.build(scene));
        QCOMPARE(countOf(run(simulation, 1), Consumed), 2);
    }

    void aBallRollsPastAHoleWithNoBumpOrFallsIn() {
        for (const double aside : {1.001, 0.5}) {
            Scene scene = groundWithHole();
            const ObjectId id = addObject(scene, "ball", "Ball", {-2, 0.12, aside}, {{"velocity", Vec3(4, 0, 0)}});
            Simulation simulation(buildStage(scene));
            QCOMPARE(countOf(run(simulation, 3), Consumed), aside < 1 ? 1 : 0);
            QVERIFY(aside < 1 || std::abs(simulation.world().findBall(id)->pose.position.z - aside) < 1e-9);
        }
    }

    void aBallKnocksAPropAndKeepsTheMomentum() {
        Scene scene;
        setAll(scene, worldId, {{"gravity", 0.0}, {"airDensity", 0.0}});
        const ObjectId crate = addObject(scene, "prop", "Crate");
        const ObjectId ball = addObject(scene, "ball", "Ball", {-3, 0.1, 0}, {{"velocity", Vec3(40, 0, 0)}});
        Simulation simulation(buildStage(scene));
        QVERIFY(touched(run(simulation, 0.3), Role::Body));
        CHECK_AT_LEAST(stateOf(simulation, crate).velocity.x, 5);
        CHECK_AT_MOST(glm::length(stateOf(simulation, crate).velocity * 3.0 + stateOf(simulation, ball).velocity * 0.6 -
                                  Vec3(24, 0, 0)),
                      1e-9);
    }

    void aBallRestsOnAPropAndBearsOne() {
        Scene scene = groundWithHole({{"active", false}});
        addBox(scene, Vec2(0), Vec3(1));
        const ObjectId top = addObject(scene, "ball", "Top", {0, 1.5, 0});
        const ObjectId under = addObject(scene, "ball", "Under", {5, 0.12, 0});
        const ObjectId load = addObject(scene, "prop", "Load", {5, 1, 0}, {{"size", Vec3(1)}, {"mass", 30.0}});
        Simulation simulation(buildStage(scene));
        run(simulation, 1.5);
        CHECK_NEAR(stateOf(simulation, under).pose.position.y, 0.12, 0.001);
        CHECK_NEAR(stateOf(simulation, load).pose.position.y, 0.74, 0.03);
        run(simulation, 6);
        CHECK_AT_MOST(glm::distance(stateOf(simulation, top).pose.position, Vec3(0, 1.12, 0)), 0.01);
    }

    void anEditDuringPlayKeepsWhatItDoesNotTouch() {
        Scene scene = must(loadScene(scenePath("hoop-and-hole")));
        const ObjectId ball = must(scene.idOf("Ball"));
        StageBuilder builder;
        Simulation simulation(builder.build(scene));
        run(simulation, 0.3);
        const ObjectState flying = stateOf(simulation, ball);
        for (const char* edit : {"Ball.color=0,0,1", "Hoop.netColumns=16", "world.stepRate=120"}) {
            must(scene.assign(edit));
        }
        scene.remove(must(scene.idOf("Bystander")));
        simulation.update(builder.build(scene));
        QVERIFY(stateOf(simulation, ball).pose == flying.pose && stateOf(simulation, ball).velocity == flying.velocity);
        QCOMPARE(simulation.frame().objects.size(), 5U);
        QCOMPARE(stateOf(simulation, must(scene.idOf("Hoop"))).knots.size(), 16U * 7);
        QCOMPARE(countOf(run(simulation, 1), Score), 1);
        CHECK_NEAR(simulation.time(), 1.3, 1e-12);

        must(scene.assign("Ball.position=0,5,0"));
        simulation.update(builder.build(scene));
        QVERIFY(stateOf(simulation, ball).pose.position == Vec3(0, 5, 0));
    }
};

} // namespace hoophole::test

QTEST_APPLESS_MAIN(hoophole::test::HolesTest)
#include "holes_test.moc"
