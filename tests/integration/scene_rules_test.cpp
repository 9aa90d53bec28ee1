#include "core/editing/scene_rules.h"
#include "core/stage/solid_bounds.h"
#include "files/models/model_files.h"
#include "files/scene/scene_file.h"
#include "tests/support/checks.h"

namespace hoophole::test {
namespace {

void assign(Scene& scene, const std::vector<std::string>& assignments) {
    ModelFiles models;
    must(assignWithRules(scene, models, [&](Scene& changed) {
        return tryEach(assignments, [&](const std::string& text) { return changed.assign(text); });
    }));
}

/// The height in world axes of the lowest point of a hoop's support.
double footOf(const Scene& scene, ObjectId hoop) {
    const Stage stage = buildStage(scene);
    const ObjectState& object = *stage.start.find(hoop);
    return object.model().find(Role::Support)->mesh.bounds().placed(object.pose).min.y;
}

} // namespace

/// What follows from the values of a scene, whoever sets them.
class SceneRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aFullCourtGetsItsFarHoop() {
        Scene scene = must(loadExample("fiba"));
        const Scene half = scene;
        assign(scene, {"Court.extent=full", "Hoop.rimRadius=0.25"});
        const SceneObject& far = *scene.find(must(scene.idOf("Hoop2")));
        CHECK_NEAR(far.position.z, 28 - 2 * 1.575, 1e-9);
        QCOMPARE(scene.linkedTo(far.id), std::vector{must(scene.idOf("Hoop"))});
        assign(scene, {"Court.extent=half"});
        QCOMPARE(scene.objects().size(), half.objects().size());
    }

    void aResizedPropKeepsItsFootingUnlessItIsPlaced() {
        Scene scene;
        const ObjectId crate = addObject(scene, "prop", "Crate", {0, 0.5, 0}, {{"size", Vec3(1)}});
        assign(scene, {"Crate.size=3,3,3"});
        CHECK_NEAR(solidBoundsOf(*buildStage(scene).start.find(crate)).min.y, 0, 1e-6);
        assign(scene, {"Crate.position=0,1.5,0", "Crate.size=1,1,1"});
        QVERIFY(scene.find(crate)->position == Vec3(0, 1.5, 0));
    }

    void everySupportReachesTheGroundUnderIt() {
        for (const char* support : {"pole", "round", "gooseneck", "stanchion"}) {
            Scene scene;
            const ObjectId hoop = addObject(scene, "hoop", "Hoop", {0, 5.05, 0}, {{"support", support}});
            CHECK_NEAR(footOf(scene, hoop), 0, 0.01);
            addObject(scene, "ground", "Valley", {0, -2, 0});
            addObject(scene, "ground", "Roof", {0, 9, 0});
            CHECK_NEAR(footOf(scene, hoop), -2, 0.01);
            const ObjectId court = addObject(scene, "court", "Court", {0, 2, 0}, {{"margin", 5.0}});
            CHECK_NEAR(footOf(scene, hoop), 2, 0.01);
            setAll(scene, court, {{"margin", 0.0}});
            setAll(scene, hoop, {{"supportReach", 2.4}});
            CHECK_NEAR(footOf(scene, hoop), -2, 0.01); // It now stands behind the raised court.
        }
    }

    void aBasketCountsExactlyWhenItIsStampedBeforeTheTimeLimit() {
        Scene scene = must(loadExample("fiba"));
        Simulation untimed(buildStage(scene));
        const std::vector<Event> events = run(untimed, 3);
        const auto score = std::ranges::find(events, Event::Type::Score, &Event::type);
        QVERIFY(score != events.end());
        for (const double margin : {-0.1, -0.001, 0.001, 0.02, 0.05, 0.6}) {
            setAll(scene, worldId, {{"goalScores", 1}, {"timeLimit", score->time + margin}});
            Simulation timed(buildStage(scene));
            run(timed, 3);
            const LevelState level = timed.frame().level;
            QCOMPARE(level.outcome, margin > 0 ? LevelOutcome::Won : LevelOutcome::Lost);
            QCOMPARE(level.scores, margin > 0 ? 1 : 0);
            CHECK_AT_MOST(level.time, score->time + margin + 1.0 / 60);
        }
    }
};

} // namespace hoophole::test

QTEST_GUILESS_MAIN(hoophole::test::SceneRulesTest)
#include "scene_rules_test.moc"
