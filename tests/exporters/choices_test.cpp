#include "exporters/export_set.h"
#include "exporters/pivot.h"
#include "files/models/model_files.h"
#include "tests/support/checks.h"

namespace hoophole::test {
namespace {

Result<ExportSet> setOf(Scene scene, const Settings& settings, ExportSet::Format format = ExportSet::Format::Animated) {
    for (const auto& [key, value] : settings) {
        must(scene.setExportSetting(key, value));
    }
    ModelFiles models;
    return ExportSet::of(scene, models, format, {});
}

Names namesIn(const ExportSet& set) {
    Names names;
    std::ranges::transform(set.objects(), std::back_inserter(names), &ObjectState::name);
    std::ranges::sort(names);
    return names;
}

/// Three racks in a row, each with a ball.
Scene racks() {
    Scene scene;
    const ObjectId row = addObject(scene, "array", "Row", Vec3(0), {{"count", 3}});
    const ObjectId rack = addObject(scene, "group", "Rack");
    must(scene.setParent(rack, row));
    must(scene.setParent(addObject(scene, "ball", "Ball"), rack));
    return scene;
}

Scene crateAndHole(const Settings& hole) {
    Scene scene;
    addObject(scene, "ground", "Ground");
    addObject(scene, "prop", "Crate", {0.2, 0.3, 0});
    addObject(scene, "hole", "Hole", Vec3(0), hole);
    return scene;
}

bool recordsTheHole(const ExportSet& set) {
    return std::ranges::any_of(set.recording().tracks, [&](const Track& track) {
        return set.stage().start.find(track.object)->name == "Hole";
    });
}

} // namespace

/// What an export holds, before it is written in any format.
class ChoicesTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTakesTheNameOfACopy() {
        QVERIFY(namesIn(must(setOf(racks(), {{"only", Names{"ball_2"}}}))) == Names{"Ball_2"});
        QVERIFY(namesIn(must(setOf(racks(), {{"only", Names{"Rack_3"}}}))) == Names({"Ball_3", "Rack_3"}));
        QVERIFY(namesIn(must(setOf(racks(), {{"only", Names{"Ball"}}}))) == Names({"Ball", "Ball_2", "Ball_3"}));
    }

    void aNameThatTheStageLacksIsRefused() {
        CHECK_MENTIONS(errorOf(setOf(racks(), {{"only", Names{"Ball", "Ball_4"}}})),
                       "export.only: \"Ball_4\" is not known");
        Scene scene = racks();
        must(scene.setExportSetting("only", Names{"Ball"}));
        for (const char* deleted : {"Ball", "Row"}) {
            scene.remove(must(scene.idOf(deleted)));
            CHECK_MENTIONS(errorOf(setOf(scene, {})), "export.only: \"Ball\" is not known");
        }
    }

    void aRecordingOfAMovingHoleIsUncutUnlessACutIsDemanded() {
        const Scene scene = crateAndHole({{"control", "path"}, {"path", Points{{4, 0}}}});
        const ExportSet usual = must(setOf(scene, {{"record", 1.0}}));
        QVERIFY(!usual.settings().cutGround && recordsTheHole(usual));
        CHECK_MENTIONS(usual.warnings().at(0).text(), "Hole: the recording moves it, so the ground is left uncut");

        const ExportSet cut = must(setOf(scene, {{"record", 1.0}, {"alwaysCut", true}}));
        QVERIFY(cut.settings().cutGround && !recordsTheHole(cut));
        CHECK_MENTIONS(cut.warnings().at(0).text(), "Hole: it moves or grows, but its cut in the ground cannot");

        QVERIFY(must(setOf(scene, {})).settings().cutGround);
        QVERIFY(must(setOf(scene, {{"record", 1.0}}, ExportSet::Format::Static)).settings().cutGround);
        QVERIFY(must(setOf(scene, {{"record", 1.0}, {"only", Names{"Ground", "Crate"}}})).settings().cutGround);
        QVERIFY(must(setOf(crateAndHole({}), {{"record", 1.0}})).settings().cutGround);
    }

    void aFloorPivotIsOnTheGroundAtAnyHeight() {
        for (const double floor : {-2.0, 0.0, 1.0}) {
            Scene scene;
            addObject(scene, "ground", "Ground", up * floor);
            const ObjectId pole = addObject(scene, "hoop", "Pole", {0, floor + 3.05, 0}, {{"support", "pole"}});
            const ObjectId wall = addObject(scene, "hoop", "Wall", {5, floor + 3.05, 0}, {{"support", "wall"}});
            const ExportSet set = must(setOf(scene, {{"merge", true}}));
            const Frame& start = set.stage().start;
            const auto pivotOf = [&](ObjectId id) { return must(floorPointOf(*start.find(id), GroundFinder(start))); };
            CHECK_AT_MOST(glm::distance(pivotOf(wall), Vec3(5, floor, 0)), 1e-9);
            const Stage unmerged = buildStage(scene);
            const ObjectState& hoop = *unmerged.start.find(pole);
            Bounds foot;
            for (const Mesh::Vertex& vertex : hoop.model().find(Role::Support)->mesh.vertices) {
                if (const Vec3 point = hoop.pose.toWorld(vertex.position); point.y < floor + 1e-4) {
                    foot.include(point);
                }
            }
            CHECK_AT_MOST(glm::distance(pivotOf(pole), atHeight(plan(foot.centre()), floor)), 1e-4);
        }
    }
};

} // namespace hoophole::test

QTEST_GUILESS_MAIN(hoophole::test::ChoicesTest)
#include "choices_test.moc"
