#include "core/document/placement.h"
#include "core/editing/arranging.h"
#include "core/editing/conversion.h"
#include "core/editing/grouping.h"
#include "core/editing/sizing.h"
#include "core/mesh/rounding.h"
#include "files/json_text.h"
#include "files/scene/scene_file.h"
#include "files/scene/scene_json.h"
#include "tests/support/checks.h"

namespace hoophole::test {
namespace {

Result<Scene> read(const std::string& objects) {
    return parseJson(R"({"objects": [)" + objects + "]}").and_then(sceneFromJson);
}

const ObjectState& named(const Frame& frame, std::string_view name) {
    const auto found = std::ranges::find(frame.objects, name, &ObjectState::name);
    if (found == frame.objects.end()) {
        throw std::runtime_error("there is no " + std::string(name));
    }
    return *found;
}

/// The furthest that any of `before`'s bodies is from its namesake, in place, heading, throw or delay.
double largestChange(const Frame& before, const Frame& after) {
    double largest = 0;
    for (const ObjectState& object : before.objects) {
        const ObjectState& twin = named(after, object.name);
        largest =
            std::max({largest, glm::distance(object.pose.toWorld({1, 2, 3}), twin.pose.toWorld({1, 2, 3})),
                      glm::distance(object.velocity, twin.velocity), std::abs(object.launchDelay - twin.launchDelay)});
    }
    return largest;
}

std::vector<Vec3> placesOf(const Settings& pattern) {
    Scene scene;
    const ObjectId array = addObject(scene, "array", "Array", Vec3(0), pattern);
    must(scene.setParent(addObject(scene, "prop", "Crate", up * 0.3), array));
    std::vector<Vec3> places;
    for (const ObjectState& object : buildStage(scene).start.objects) {
        if (object.body().prop) {
            places.push_back(rounded(object.pose.position, 1e-6));
        }
    }
    return places;
}

constexpr const char* nested = R"(
    {"name": "Ball", "type": "ball", "parent": "Rack", "position": [0, 2, 0], "params": {"velocity": [0, 6, -4], "launchDelay": 0.5}},
    {"name": "Rack", "type": "array", "parent": "Yard", "rotation": [0, -30, 0], "params": {"pattern": "ring", "count": 3, "arc": 60, "delayStep": 2}},
    {"name": "Hole", "type": "hole", "parent": "Yard", "position": [1, 0, 0], "params": {"control": "path", "path": [[1, 4]]}},
    {"name": "Yard", "type": "group", "position": [10, 0, 0], "rotation": [0, 90, 0]})";

} // namespace

/// Parents, links, arrays, and the edits that arrange them.
class HierarchyTest : public QObject {
    Q_OBJECT

private slots:
    void aChildsPoseThrowAndPathAreInItsParentsFrame() {
        const Scene scene = must(read(nested));
        const Frame start = buildStage(scene).start;
        // A quarter turn about Y takes +Z to +X, and +X to -Z.
        CHECK_AT_MOST(glm::distance(named(start, "Ball_2").pose.position, Vec3(13, 2, 0)), 1e-9);
        CHECK_AT_MOST(glm::distance(named(start, "Ball_2").velocity, Vec3(-4, 6, 0)), 1e-9);
        QCOMPARE(named(start, "Ball_3").launchDelay, 4.5);
        CHECK_AT_MOST(glm::distance(scene.worldPose(1).position, named(start, "Ball").pose.position), 1e-9);
        Simulation simulation(buildStage(scene));
        run(simulation, 1.5);
        CHECK_AT_MOST(glm::distance(named(simulation.frame(), "Hole").pose.position, Vec3(14, 0, -1)), 1e-9);
        QVERIFY(must(parseJson(sceneText(scene)).and_then(sceneFromJson)) == scene);
    }

    void whatCannotBeIsRefusedByName() {
        const std::string group = R"({"name": "A", "type": "group", )";
        for (const auto& [objects, cause] : std::vector<std::pair<std::string, const char*>>{
                 {group + R"("parent": "Nobody"})", R"(A.parent: "Nobody" is not known)"},
                 {group + R"("parent": "A"})", "A.parent: it would be inside itself: A > A"},
                 {group + R"("parent": "B"}, {"name": "B", "type": "prop", "parent": "A"})", "B > A > B"},
                 {group + R"("parent": 3})", "A.parent: expected text"},
                 {group + R"("rotation": [5, 0, 0]}, {"name": "Pit", "type": "hole", "parent": "A"})",
                  "Pit stays level, so A"},
                 {group + R"("link": "B"}, {"name": "B", "type": "prop"})", "cannot be linked to B"},
                 {group + R"("link": "B", "params": {"keepClear": true}}, {"name": "B", "type": "group"})",
                  "A.keepClear: differs from that of B"}}) {
            CHECK_MENTIONS(errorOf(read(objects)), cause);
        }
        Scene scene = must(read(nested));
        CHECK_MENTIONS(errorOf(scene.assign("Yard.rotation=10,0,0")), "Hole stays level");
        ObjectId parent = worldId;
        for (int depth = 0; depth <= deepestNesting; ++depth) {
            const ObjectId id = addObject(scene, "array", scene.freeName("Deep"), Vec3(0), {{"count", 1000}});
            must(scene.setParent(id, std::exchange(parent, id)));
        }
        CHECK_MENTIONS(errorOf(scene.setParent(1, parent)), "at most 24 deep");
        CHECK_MENTIONS(errorOf(StageBuilder().buildChecked(scene)), "its limit of 100000 copies");
    }

    void linkedCopiesShareAllButTheirPlacement() {
        Scene scene = must(read(R"({"name": "A", "type": "ball"}, {"name": "B", "type": "ball", "link": "A"})"));
        must(scene.assign("B.mass=2"));
        must(scene.assign("B.velocity=1,2,3"));
        scene = must(parseJson(sceneText(scene)).and_then(sceneFromJson));
        must(scene.assign("A.radius=0.2"));
        const Frame start = buildStage(scene).start;
        QVERIFY(must(named(start, "A").body().ball).mass == 2 && must(named(start, "B").body().ball).radius == 0.2);
        QVERIFY(named(start, "A").velocity == Vec3(0) && named(start, "B").velocity == Vec3(1, 2, 3));
        const ObjectId plain = must(addCopies(scene, Scene(scene), std::array{ObjectId{1}}, Copying::Beside)).front();
        const ObjectId linked = must(addCopies(scene, Scene(scene), std::array{ObjectId{1}}, Copying::Linked)).front();
        scene.remove(1);
        QVERIFY(scene.linkedTo(plain).empty() && scene.linkedTo(linked) == std::vector<ObjectId>{2});
    }

    void eachPatternLiesWhereItsFormulaSays() {
        using Places = std::vector<Vec3>;
        QCOMPARE(placesOf({{"count", 3}, {"spacing", 2.0}}), (Places{{0, 0.3, 0}, {2, 0.3, 0}, {4, 0.3, 0}}));
        QCOMPARE(placesOf({{"pattern", "grid"}, {"count", 3}}), (Places{{0, 0.3, 0}, {0.61, 0.3, 0}, {0, 0.3, 0.61}}));
        QCOMPARE(placesOf({{"pattern", "ring"}, {"count", 4}}),
                 (Places{{0, 0.3, 3}, {3, 0.3, 0}, {0, 0.3, -3}, {-3, 0.3, 0}}));
        QCOMPARE(placesOf({{"pattern", "stack"}, {"count", 3}}), (Places{{0, 0.3, 0}, {0, 0.9, 0}, {0, 1.5, 0}}));
        QCOMPARE(placesOf({{"pattern", "pyramid"}, {"count", 3}}),
                 (Places{{0, 0.3, 0}, {0.61, 0.3, 0}, {0.305, 0.9, 0}}));
        QCOMPARE(placesOf({{"pattern", "path"}, {"count", 4}, {"path", Points{{3, 0}, {3, 3}}}}),
                 (Places{{0, 0.3, 0}, {2, 0.3, 0}, {3, 0.3, 1}, {3, 0.3, 3}}));
        const auto shaken = [](int seed) {
            return placesOf({{"count", 50}, {"spacing", 2.0}, {"jitter", 0.25}, {"seed", seed}});
        };
        QVERIFY(shaken(1) == shaken(1) && shaken(1) != shaken(2));
        CHECK_RANGE(std::ranges::max(shaken(1), {}, &Vec3::z).z, 0.2, 0.25);
    }

    void whatIsDroppedOnARingJoinsIt() {
        Scene scene;
        const ObjectId ring = addObject(scene, "array", "Ring", {5, 0, 0}, {{"pattern", "ring"}, {"count", 2}});
        must(reparent(scene, addObject(scene, "prop", "Crate", {5, 0.3, 0}), ring));
        CHECK_AT_MOST(glm::distance(named(buildStage(scene).start, "Crate_2").pose.position, Vec3(5, 0.3, -3)), 1e-9);
    }

    void stacksAndPyramidsStand() {
        Scene scene;
        addObject(scene, "ground", "Ground");
        for (const auto& [pattern, z] : {std::pair("stack", 0.0), {"pyramid", 3.0}}) {
            const ObjectId array = addObject(scene, "array", pattern, {0, 0, z}, {{"pattern", pattern}, {"count", 10}});
            must(scene.setParent(addObject(scene, "prop", scene.freeName("Crate"), up * 0.3), array));
        }
        Simulation simulation(buildStage(scene));
        run(simulation, 5);
        CHECK_AT_MOST(largestChange(simulation.stage().start, simulation.frame()), 0.02);
    }

    void groupingReparentingAndConvertingMoveNothing() {
        Scene scene = must(read(nested));
        addObject(scene, "city", "City", {0, 0, 40}, {{"count", 60}, {"rotation", up * 20.0}});
        const Frame start = buildStage(scene).start;
        const ObjectId group = must(
            enclose(scene, std::array{must(scene.idOf("Yard")), must(scene.idOf("City"))}, *must(findType("group"))));
        CHECK_AT_MOST(largestChange(start, buildStage(scene).start), 1e-6);
        must(reparent(scene, must(scene.idOf("Hole")), must(scene.idOf("City"))));
        must(ungroup(scene, group));
        must(scene.setExportSetting("only", Names{"Rack"}));
        for (const char* name : {"Rack", "City"}) {
            must(convertToObjects(scene, buildStage(scene).start, must(scene.idOf(name))));
        }
        const Frame after = buildStage(scene).start;
        CHECK_AT_MOST(largestChange(start, after), 1e-6);
        QCOMPARE(after.objects.size(), scene.objects().size());
        QVERIFY(readExportSettings(scene.exportSettings()).only == Names{"Rack"});
        CHECK_AT_MOST(glm::distance(must(named(after, "Hole").body().hole).path.front(), Vec2(14, -1)), 1e-6);
        for (const ObjectState& object : start.objects) {
            QVERIFY(!isMember(object.id) ||
                    object.model().parts[0].material == named(after, object.name).model().parts[0].material);
        }
    }

    void aMirrorReflectsPlacesAndThrows() {
        for (const int axis : {0, 2}) {
            Scene scene = must(loadExample("nba"));
            must(scene.assign("Ball.position=2,2,3"));
            must(scene.assign("Ball.velocity=-1,5,-2"));
            const ObjectId group = must(enclose(scene, std::array<ObjectId, 3>{1, 2, 3}, *must(findType("group"))));
            must(scene.assign("Group.rotation=0,25,0"));
            const Frame before = buildStage(scene).start;
            const Vec3 middle = extentsOf(before, std::span(&group, 1)).front().centre();
            must(mirror(scene, before, std::span(&group, 1), axis));
            const Frame after = buildStage(scene).start;
            Vec3 signs(1);
            signs[axis] = -1;
            for (const char* name : {"Ball", "Hoop", "Court"}) {
                const Vec3 ahead(0, 0, 1);
                CHECK_AT_MOST(glm::distance(named(after, name).pose.toWorld(ahead) - middle,
                                            (named(before, name).pose.toWorld(ahead) - middle) * signs),
                              1e-5);
                CHECK_AT_MOST(glm::distance(named(after, name).velocity, named(before, name).velocity * signs), 1e-6);
            }
        }
    }

    void alignDistributeDropAndScale() {
        Scene scene;
        addObject(scene, "ground", "Ground", up);
        const std::array ids{addObject(scene, "prop", "Car", {0, 9, 0}, {{"tier", "car"}}),
                             addObject(scene, "ball", "Ball", {1, 0, 2}),
                             addObject(scene, "prop", "Crate", {8, 1, 5}, {{"rotation", Vec3(0, 0, 45)}})};
        const auto at = [&](std::size_t index) { return scene.find(ids[index])->position; };
        must(dropToGround(scene, buildStage(scene).start, ids));
        CHECK_AT_MOST(glm::distance(Vec3(at(0).y, at(1).y, at(2).y), 1.0 + Vec3(0.7, 0.12, 0.3 * std::numbers::sqrt2)),
                      1e-6);
        must(distribute(scene, buildStage(scene).start, ids, 0));
        must(align(scene, buildStage(scene).start, ids, 2, Side::Greatest));
        CHECK_AT_MOST(glm::distance(Vec3(at(1).x, at(0).z, at(1).z), Vec3(4, 5.3 - 1.9, 5.3 - 0.12)), 1e-6);
        const Scene before = scene;
        must(scale(scene, before, buildStage(before).start, ids, Vec3(2), {4, 0, 5}));
        const Frame after = buildStage(scene).start;
        CHECK_NEAR(at(0).y, 1 + 1.4, 1e-6);
        QVERIFY(at(0).x == -4 && must(named(after, "Ball").body().ball).radius == 0.24);
        CHECK_NEAR(named(after, "Car").prefab->bounds().size().z, 7.6, 1e-9);
    }
};

} // namespace hoophole::test

QTEST_GUILESS_MAIN(hoophole::test::HierarchyTest)
#include "hierarchy_test.moc"
