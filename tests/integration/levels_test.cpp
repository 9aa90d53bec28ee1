#include "core/editing/arranging.h"
#include "core/editing/conversion.h"
#include "core/editing/grouping.h"
#include "core/sim/math/random.h"
#include "files/json_text.h"
#include "files/models/model_files.h"
#include "files/scene/scene_file.h"
#include "files/scene/scene_json.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"
#include "tests/support/scene_files.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace hoophole::test {
namespace {

/// A hole that runs along X under four crates of 1, 1, 1 and 7 kg.
Scene rowOfCrates(const Settings& rules) {
    Scene scene;
    setAll(scene, worldId, rules);
    addObject(scene, "ground", "Ground");
    addObject(scene, "hole", "Hole", Vec3(0), {{"control", "path"}, {"path", Points{{12, 0}}}, {"speed", 1.5}});
    for (const auto& [x, mass] : {std::pair(3.0, 1.0), {6.0, 1.0}, {9.0, 1.0}, {20.0, 7.0}}) {
        addObject(scene, "prop", scene.freeName("Crate"), {x, 0.3, 0}, {{"mass", mass}});
    }
    return scene;
}

LevelState levelAfter(const Scene& scene, double seconds) {
    Simulation simulation(buildStage(scene));
    run(simulation, seconds);
    return simulation.frame().level;
}

double areaOf(const Mesh& mesh) {
    double area = 0;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t index) {
            return Vec3(mesh.vertices[mesh.indices[first + index]].position);
        };
        area += glm::cross(corner(1) - corner(0), corner(2) - corner(0)).y / 2;
    }
    return area;
}

} // namespace

/// Rules, walls, grounds and cities.
class LevelsTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelIsWonAtItsGoalAndLostAtItsLimit() {
        const LevelState byMass = levelAfter(rowOfCrates({{"goalShare", 0.5}, {"timeLimit", 9.0}}), 10);
        QVERIFY(byMass.outcome == LevelOutcome::Lost && byMass.time == 9);
        CHECK_NEAR(byMass.shareEaten, 0.3, 1e-12);
        const LevelState byCount =
            levelAfter(rowOfCrates({{"goalShare", 0.5}, {"timeLimit", 9.0}, {"goalMeasure", "count"}}), 10);
        QVERIFY(byCount.outcome == LevelOutcome::Won && byCount.shareEaten == 0.5);
        CHECK_RANGE(byCount.time, 4, 5.5); // It reaches the second crate at 3.3 s, which then falls 5 m.
        QCOMPARE(levelAfter(rowOfCrates({}), 10).outcome, LevelOutcome::Playing);
        QCOMPARE(levelAfter(rowOfCrates({{"timeLimit", 9.0}}), 10).outcome, LevelOutcome::Won);

        for (const Settings& rules : {Settings{{"timeLimit", 9.0}}, Settings{{"goalShare", 0.75}}}) {
            Scene withRival = rowOfCrates(rules);
            addObject(withRival, "hole", "You", {0, 0, 9}, {{"control", "player"}});
            const LevelState beaten = levelAfter(withRival, 10);
            QVERIFY(beaten.outcome == LevelOutcome::Lost && beaten.shareEaten == 0);
        }
    }

    void simulateReportsTheLevelAndADelayedShot() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("nba.json");
        must(saveScene(must(loadExample("nba")), path));
        const auto level = [&](const char* delay) {
            return jsonFrom(
                {"simulate", path, "--seconds", "5", "--set", "world.goalScores=1", "--set", delay})["level"];
        };
        const Json prompt = level("Ball.launchDelay=0");
        const Json late = level("Ball.launchDelay=1.5");
        QVERIFY(late["outcome"] == "won" && late["scores"] == 1);
        CHECK_NEAR(late["time"].get<double>(), prompt["time"].get<double>() + 1.5, 1e-9);
        QVERIFY(level("Ball.launchDelay=6")["outcome"] == "playing");
    }

    void aThrowCanBeTypedAsSpeedAngleAndHeading() {
        const Scene scene = must(
            parseJson(
                R"({"objects": [{"type": "ball", "params": {"velocity": {"speed": 8, "angle": 30, "heading": 90}}}]})")
                .and_then(sceneFromJson));
        CHECK_AT_MOST(glm::distance(buildStage(scene).start.objects[0].velocity, Vec3(4 * std::numbers::sqrt3, 4, 0)),
                      1e-6);
    }

    void growthFollowsItsCurve() {
        Scene scene = rowOfCrates({});
        must(scene.assign("Hole.growthCurve=1, 1.5; 5, 2.5"));
        Simulation simulation(buildStage(scene));
        run(simulation, 9);
        CHECK_NEAR(stateOf(simulation, 2).holeRadius, 2,
                   1e-12); // At 3 kg, half way from the first point to the second.
        CHECK_MENTIONS(errorOf(scene.assign("Hole.growthCurve=5, 2; 1, 3")), "must rise");
    }

    void aWallStopsBallsPropsAndOnlyIfAskedHoles() {
        for (const bool stops : {true, false}) {
            Scene scene = rowOfCrates({});
            const ObjectId wall = addObject(scene, "prop", "Wall", {7.5, 1, 0},
                                            {{"fixed", true}, {"stopsHoles", stops}, {"size", Vec3(0.2, 2, 20)}});
            const ObjectId ball = addObject(scene, "ball", "Ball", {5, 1, 4}, {{"velocity", Vec3(30, 0, 0)}});
            const ObjectId crate = addObject(scene, "prop", "Thrown", {6, 0.3, -4});
            Simulation simulation(buildStage(scene));
            simulation.world().setVelocity(crate, {10, 0, 0}, Vec3(0));
            QVERIFY(touched(run(simulation, 0.5), Role::Wall));
            QVERIFY(stateOf(simulation, ball).velocity.x < 0 && stateOf(simulation, crate).pose.position.x < 7.2);
            run(simulation, 9);
            CHECK_NEAR(stateOf(simulation, 2).pose.position.x, stops ? 6.4 : 12, 1e-9);
            QVERIFY(stateOf(simulation, wall).pose.position == Vec3(7.5, 1, 0));
        }
    }

    void aHoleSteeredAtRandomStaysWhollyOnItsGroundAndOutOfWalls() {
        for (const double speed : {6.0, 100.0}) {
            Scene scene;
            const Pose yard{{3, 0, -2}, orientationFromDegrees({0, 30, 0})};
            const ObjectId ground = addObject(scene, "ground", "Ground", yard.position,
                                              {{"size", 20.0}, {"depth", 10.0}, {"rotation", up * 30.0}});
            const ObjectId hole =
                addObject(scene, "hole", "Hole", {-5, 0, 0}, {{"control", "player"}, {"speed", speed}});
            // The wall leaves a gap of 1.5 m, which is too narrow for the hole.
            const ObjectId wall = addObject(scene, "prop", "Wall", {2, 0.5, 0.75},
                                            {{"fixed", true}, {"stopsHoles", true}, {"size", Vec3(0.02, 1, 8.5)}});
            for (const ObjectId id : {hole, wall}) {
                must(scene.setParent(id, ground));
            }
            Simulation simulation(buildStage(scene));
            Random random(3);
            Bounds reached;
            for (int step = 0; step < 6000; ++step) {
                if (step % 100 == 0) {
                    simulation.world().steer({directionAt(random.between(0, fullTurn))});
                }
                simulation.step();
                reached.include(yard.toLocal(stateOf(simulation, hole).pose.position));
            }
            CHECK_AT_MOST(glm::distance(reached.min, Vec3(-9, 0, -4)), 1e-6);
            CHECK_NEAR(reached.max.z, 4, 1e-6);
            CHECK_RANGE(reached.max.x, 0.98,
                        2 - std::sqrt(0.75) + 0.01); // It touches the wall's end, 0.5 m to its side.
        }
    }

    void aHoleCrossesOntoAnAdjoiningGround() {
        Scene scene;
        addObject(scene, "ground", "Left", Vec3(0), {{"size", 10.0}});
        addObject(scene, "ground", "Right", {10.01, 0, 0}, {{"size", 10.0}});
        const ObjectId hole = addObject(scene, "hole", "Hole", Vec3(0), {{"control", "player"}});
        Simulation simulation(buildStage(scene));
        simulation.world().steer({{1, 0}});
        run(simulation, 5);
        CHECK_NEAR(stateOf(simulation, hole).pose.position.x, 14.01, 1e-9);
    }

    void aBotGivesUpOnWhatIsBehindAWall() {
        Scene scene = rowOfCrates({});
        must(scene.assign("Hole.control=bot"));
        must(scene.assign("Hole.speed=6"));
        must(scene.assign("Crate4.position=-20,0.3,0"));
        addObject(scene, "prop", "Wall", {2, 0.5, 0},
                  {{"fixed", true}, {"stopsHoles", true}, {"size", Vec3(0.2, 1, 60)}});
        CHECK_NEAR(levelAfter(scene, 16).shareEaten, 0.7, 1e-12);
    }

    void aThickGroundHasSolidSidesAndStillSwallows() {
        Scene scene;
        addObject(scene, "ground", "Low");
        addObject(scene, "ground", "Plinth", up * 2.0, {{"size", 6.0}, {"depth", 4.0}, {"thickness", 2.0}});
        addObject(scene, "hole", "Hole", up * 2.0);
        addObject(scene, "prop", "Crate", up * 2.3);
        const ObjectId ball = addObject(scene, "ball", "Ball", {0, 0.12, 4}, {{"velocity", Vec3(0, 0, -5)}});
        Simulation simulation(buildStage(scene));
        QCOMPARE(countOf(run(simulation, 2), Event::Type::Consumed), 1);
        QVERIFY(stateOf(simulation, ball).pose.position.z > 2.12);
    }

    void aGroundOnAnotherCoversItsStreets() {
        for (const auto& [height, streets, grass] :
             {std::tuple(0.0, 64.0, 100.0), {0.002, 64.0, 0.0}, {3.0, 0.0, 0.0}}) {
            Scene scene;
            addObject(scene, "ground", "Town");
            const Prefab bare = *buildStage(scene).start.objects[0].prefab;
            addObject(scene, "ground", "Park", up * height, {{"size", 10.0}, {"streetSpacing", 0.0}});
            const Prefab covered = *buildStage(scene).start.objects[0].prefab;
            CHECK_NEAR(areaOf(partNamed(bare, "Streets").mesh) - areaOf(partNamed(covered, "Streets").mesh), streets,
                       1e-3);
            CHECK_NEAR(areaOf(partNamed(bare, "Surface").mesh) - areaOf(partNamed(covered, "Surface").mesh), grass,
                       1e-3);
        }
    }

    void aCityFollowsItsGroundAndKeepsParksWallsAndLanesClear() {
        Scene scene;
        const Pose town{{5, 0, 3}, orientationFromDegrees({0, 20, 0})};
        const ObjectId ground = addObject(
            scene, "ground", "Ground", town.position,
            {{"size", 70.0}, {"depth", 44.0}, {"streetSpacing", 18.0}, {"streetWidth", 5.0}, {"rotation", up * 20.0}});
        must(scene.setParent(addObject(scene, "ground", "Park", {9, 0, 9}, {{"size", 12.0}, {"keepClear", true}}),
                             ground));
        must(wallIn(scene, ground, {.size = {70, 44}}));
        addObject(scene, "city", "City", {1, 0, 1},
                  {{"count", 400}, {"size", 90.0}, {"followGround", true}, {"clearLanes", true}});
        int props = 0;
        double blocked = 0;
        for (ObjectState object : buildStage(scene).start.objects) {
            object.pose = town.inverse() * object.pose;
            if (const Bounds box = solidBoundsOf(object); object.body().prop) {
                ++props;
                QVERIFY(glm::all(glm::lessThan(glm::max(-plan(box.min), plan(box.max)), Vec2(34.6, 21.6))));
                QVERIFY(!box.overlaps({{3, -1, 3}, {15, 9, 15}}));
                const Vec2 fromStreet = glm::abs(plan(box.centre()) - glm::round(plan(box.centre()) / 18.0) * 18.0);
                const bool isOnStreet = (fromStreet.x < 2.5 && std::abs(box.centre().x) < 30) || fromStreet.y < 2.5;
                QCOMPARE(isOnStreet, object.prefab->tier == "car");
                blocked += isOnStreet ? box.size().x * box.size().z : 0;
            }
        }
        QCOMPARE(props, 400);
        CHECK_RANGE(blocked / (3 * 5 * (70 + 44) - 9 * 25), 0.01, 0.15);
    }

    void aCityTakesModelsByWeightAndGivesUpOneProp() {
        const QString saved = QFileInfo(scenePath("saved/defaults")).path();
        const QTemporaryDir folder;
        const auto withModels = [&](const std::string& models) {
            return parseJson(R"({"objects": [{"type": "city", "params": {"count": 80, "models": )" + models + "}}]}")
                .and_then(sceneFromJson);
        };
        const std::string rock = Json((saved + "/rock.obj").toStdString()).dump();
        Scene scene = must(withModels(R"([{"file": )" + rock + R"(, "weight": 3, "size": 0.4}, {"file": )" + rock +
                                      R"(, "size": [2, 3, 1], "mass": "70 kg"}])"));
        must(saveScene(scene, folder.filePath("city.json")));
        QVERIFY(must(loadScene(folder.filePath("city.json"))) == scene);
        ModelFiles files;
        const Frame start = must(buildCheckedStage(scene, files)).start;
        std::map<double, int> counts;
        for (const ObjectState& object : std::span(start.objects).subspan(1)) {
            const Bounds box = solidBoundsOf(object);
            const double mass = must(object.body().prop).mass;
            ++counts[mass];
            CHECK_NEAR(box.min.y, 0, 1e-9);
            CHECK_NEAR(std::max({box.size().x, box.size().y, box.size().z}), mass == 70 ? 3 : 0.4, 1e-3);
        }
        QCOMPARE(counts, (std::map<double, int>{{1.5, 60}, {70, 20}}));

        must(removeMember(scene, start, memberId(1, 3)));
        const ObjectId detached = must(detachMember(scene, start, memberId(1, 30)));
        const Frame after = must(buildCheckedStage(scene, files)).start;
        QCOMPARE(after.find(1)->prefab->members.size(), 78U);
        QVERIFY(after.objects.back().pose == start.objects.back().pose);
        CHECK_AT_MOST(glm::distance(after.find(detached)->pose.position, start.find(memberId(1, 30))->pose.position),
                      1e-8);

        CHECK_MENTIONS(errorOf(buildCheckedStage(must(withModels(R"(["gone.glb"])")), files)), "City.models: gone.glb");
        CHECK_MENTIONS(errorOf(withModels(R"([{"file": "a.glb", "weight": -1}])")), "the weight of a.glb is -1");
        CHECK_MENTIONS(errorOf(withModels(R"([{"file": "a.glb", "wieght": 1}])")), R"(did you mean "weight")");
    }

    void movingAnAreaMovesOnlyThePropsInItsWay() {
        Scene scene;
        addObject(scene, "ground", "Ground");
        const ObjectId city = addObject(scene, "city", "City", Vec3(0), {{"followGround", true}});
        const ObjectId hill = addObject(scene, "ground", "Hill", {100, 2, 0}, {{"size", 6.0}, {"thickness", 2.0}});
        const Frame before = buildStage(scene).start;
        must(scene.set(hill, "position", Vec3(-21, 2, -8)));
        const Frame after = buildStage(scene).start;
        const Bounds foot{{-24, -1, -11}, {-18, 9, -5}};
        int inTheWay = 0;
        for (std::size_t index = 0; index < 200; ++index) {
            const ObjectState& was = *before.find(memberId(city, index));
            const ObjectState& is = *after.find(memberId(city, index));
            QVERIFY(!solidBoundsOf(is).overlaps(foot));
            inTheWay += solidBoundsOf(was).overlaps(foot) ? 1 : 0;
            QVERIFY(was.pose == is.pose || solidBoundsOf(was).overlaps(foot.grown(1))); // It works in tiles.
        }
        QVERIFY(inTheWay > 0);
    }

    void anEditToOneArrayRevivesNothingOfAnother() {
        Scene scene;
        addObject(scene, "ground", "Ground");
        addObject(scene, "hole", "Hole", Vec3(0), {{"radius", 4.0}});
        for (const auto& [name, z] : {std::pair("Far", 20.0), {"Eaten", 0.0}}) {
            const ObjectId array = addObject(scene, "array", name, {0, 0, z}, {{"count", 3}});
            must(scene.setParent(addObject(scene, "prop", scene.freeName("Crate"), up * 0.3), array));
        }
        StageBuilder builder;
        Simulation simulation(builder.build(scene));
        run(simulation, 2);
        must(scene.assign("Far.count=7"));
        simulation.update(builder.build(scene));
        QCOMPARE(countOf(run(simulation, 2), Event::Type::Consumed), 0);
        CHECK_NEAR(simulation.frame().level.shareEaten, 0.3, 1e-12);
    }

    void aLevelExportsWithAnAtlasAndLevelsOfDetail() {
        const QTemporaryDir folder;
        Scene scene = must(loadExample("park-level"));
        must(scene.setExportSetting("atlas", true));
        must(scene.setExportSetting("atlasSize", 128));
        must(scene.setExportSetting("lods", 1));
        const ExportProduct product = must(exportTo(scene, folder.filePath("level.glb")));
        QCOMPARE(validatorComplaints(folder.filePath("level.glb")), "");
        QCOMPARE(std::ranges::count(product.warnings, "Ring", &Error::object), 0);
    }

    void theExampleLevelCanBeWon() {
        Scene scene = must(loadExample("park-level"));
        must(scene.assign("You.control=bot"));
        QCOMPARE(levelAfter(scene, 90).outcome, LevelOutcome::Won);
    }

    void anExportKeepsTheHierarchy() {
        const QTemporaryDir folder;
        Scene scene = must(loadExample("park-level"));
        must(scene.setExportSetting("only", Names{"Park"}));
        must(exportTo(scene, folder.filePath("park.gltf")));
        QCOMPARE(validatorComplaints(folder.filePath("park.gltf")), "");
        const nlohmann::json gltf = nlohmann::json::parse(bytesOf(folder.filePath("park.gltf")));
        const nlohmann::json* children = &gltf["scenes"][0]["nodes"];
        QCOMPARE(children->size(), 1U);
        Pose pose;
        for (const char* name : {"Park", "Corners", "Pyramid_4", "Crate_40"}) {
            const auto child = std::ranges::find_if(
                *children, [&](std::size_t index) { return gltf["nodes"][index]["name"] == name; });
            QVERIFY2(child != children->end(), name);
            const nlohmann::json& node = gltf["nodes"][child->get<std::size_t>()];
            const auto at = node.value("translation", std::array{0.0, 0.0, 0.0});
            const auto turn = node.value("rotation", std::array{0.0, 0.0, 0.0, 1.0});
            pose = pose * Pose{{at[0], at[1], at[2]}, {turn[3], turn[0], turn[1], turn[2]}};
            children = &node["children"];
        }
        // The top of the last pyramid: 8 m out at 315°, and 0.915 m along from a start 0.9 m back.
        CHECK_AT_MOST(glm::distance(pose.position, orientationFromDegrees({0, 315, 0}) * Vec3(0.015, 2.1, 8)), 1e-5);
    }
};

} // namespace hoophole::test

QTEST_GUILESS_MAIN(hoophole::test::LevelsTest)
#include "levels_test.moc"
