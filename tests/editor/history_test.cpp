#include "editor/playback/edit_preview.h"
#include "editor/playback/edited_run.h"
#include "files/scene/scene_file.h"
#include "tests/support/checks.h"
#include "tests/support/stacked_level.h"

namespace hoophole::test {
namespace {

bool never() {
    return false;
}

/// In all that is drawn.
bool isSame(const Frame& a, const Frame& b) {
    return std::abs(a.time - b.time) < 1e-9 && a.level == b.level &&
           std::ranges::equal(
               a.objects, b.objects,
               [](const ObjectState& x, const ObjectState& y) {
                   return x.id == y.id && x.prefab == y.prefab && x.pose == y.pose && x.knots == y.knots &&
                          x.asleep == y.asleep && x.holeRadius == y.holeRadius && x.holeOpen == y.holeOpen &&
                          x.tally.count == y.tally.count;
               });
}

Frame frameAfter(const Stage& stage, double seconds) {
    Simulation simulation(stage);
    run(simulation, seconds);
    return simulation.frame();
}

void record(Simulation& simulation, History& history, int steps) {
    for (int step = 0; step < steps; ++step) {
        simulation.step();
        std::vector<ObjectId> changed;
        std::ranges::transform(simulation.readChanges().objects, std::back_inserter(changed), &ObjectState::id);
        history.add(simulation, changed);
    }
}

/// A paused run of a level, and the edits that are made to it.
struct PausedLevel {
    explicit PausedLevel(double seconds) { edited.run().skipTo(seconds, nullptr, never); }

    void set(const char* name, const char* key, const ParamValue& value) {
        must(scene.set(must(scene.idOf(name)), key, value));
        stage = builder.build(scene);
        edited.editInPause(stage);
    }

    /// Puts the scene into the run as it is now, and plays on.
    void playWithEdits(double seconds) {
        stage = builder.build(scene);
        edited.editInPlay(stage, false, {}, never);
        edited.run().skipTo(edited.run().shownTime() + seconds, nullptr, never);
    }

    [[nodiscard]] Frame shown() const { return edited.view({}).frame; }

    Scene scene = stackedLevel(500);
    StageBuilder builder;
    Stage stage = builder.build(scene);
    EditedRun edited{stage};
};

/// Three seconds of a level whose hole the player steers, along `+X` from the start and along `-Z` from 1.25 s.
struct SteeredLevel : PausedLevel {
    SteeredLevel() : PausedLevel(0) {
        set("Hole", "control", "player");
        edited.replay(never);
        steer({1, 0}, 1.25);
        steer({0, -1}, 3);
    }

    void steer(const Vec2& way, double until) {
        edited.take({.direction = way}, {}, true);
        edited.run().skipTo(until, nullptr, never);
    }
};

bool hasSameMarks(const RunView& a, const RunView& b) {
    return a.scores == b.scores && a.consumed == b.consumed &&
           std::ranges::equal(a.marks, b.marks, {}, &Mark::time, &Mark::time);
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void everyStepIsShownAsItWasSimulatedInAnyOrder() {
        for (const Scene& scene : {stackedLevel(500), must(loadExample("default"))}) {
            const Stage stage = buildStage(scene);
            Simulation simulation(stage);
            std::vector<Frame> frames{simulation.frame()};
            for (int step = 1; step <= 240; ++step) {
                simulation.step();
                frames.push_back(simulation.frame());
            }
            QVERIFY(frames.back().objects.size() < frames.front().objects.size());
            Run played(stage);
            played.skipTo(frames.back().time, nullptr, never);
            for (std::size_t turn = 0; turn < frames.size(); ++turn) {
                const Frame& expected = frames[turn * 97 % frames.size()];
                played.seek(expected.time);
                QVERIFY2(isSame(played.view().frame, expected), qPrintable(QString::number(expected.time)));
            }
        }
    }

    void betweenStepsAFallingPropIsBetweenItsPlaces() {
        for (const double rate : {60.0, 240.0}) {
            Scene scene;
            must(scene.set(worldId, "stepRate", rate));
            const ObjectId crate = addObject(scene, "prop", "Crate", up * 50.0);
            Run played(buildStage(scene));
            for (const bool isPast : {false, true}) {
                played.seek(0);
                for (int tick = 0; tick < 100; ++tick) {
                    played.play(0.0093, {});
                    const Frame frame = played.view().frame;
                    const double fallen = played.stage().world.gravity * squared(frame.time) / 2;
                    CHECK_NEAR(frame.time, played.shownTime(), 1e-9);
                    CHECK_NEAR(frame.find(crate)->pose.position.y, 50 - fallen, 0.01 + 0.08 * frame.time);
                    QVERIFY(!isPast || frame.time <= played.view().latest);
                }
            }
        }
    }

    void whatRestsCostsNoMemory() {
        const auto bytesWith = [](int resting) {
            Scene scene = stackedLevel(500);
            addObject(scene, "ground", "Far", {200, 0, 0}, {{"size", 200.0}});
            const ObjectId field = addObject(scene, "array", "Resting", {150, 0, -50},
                                             {{"pattern", "grid"}, {"count", resting}, {"spacing", 1.0}});
            must(scene.setParent(addObject(scene, "prop", "Crate", up * 0.3), field));
            Simulation simulation(buildStage(scene));
            History history;
            history.setStart(simulation.stage().start);
            history.add(simulation, {});
            record(simulation, history, 180);
            return static_cast<double>(history.bytes());
        };
        CHECK_AT_MOST(bytesWith(10000), bytesWith(10));
    }

    void theOldestIsForgottenBeyondTheLimit() {
        const Stage stage = buildStage(must(loadExample("default")));
        Simulation simulation(stage);
        History history(100'000);
        history.setStart(stage.start);
        history.add(simulation, {});
        record(simulation, history, 240);
        CHECK_RANGE(history.earliest(), 1, 3.9);
        CHECK_NEAR(history.latest(), 4, 1e-9);
        CHECK_AT_MOST(static_cast<double>(history.bytes()), 100'000);
        QVERIFY(isSame(history.frameAt(0), frameAfter(stage, history.earliest())));
    }

    void aDragInPlayKeepsThePastAndCopiesNoLevel() {
        Scene scene = stackedLevel(2000);
        const ObjectId crate = addObject(scene, "prop", "Crate", {0, 0.3, -8});
        StageBuilder builder;
        Simulation simulation(builder.build(scene));
        History history(1'000'000);
        history.setStart(simulation.stage().start);
        history.add(simulation, {});
        for (int edit = 1; edit <= 20; ++edit) {
            must(scene.set(crate, "position", Vec3(0.1 * edit, 0.3, -8)));
            simulation.update(builder.build(scene));
            history.setStart(simulation.stage().start);
            record(simulation, history, 1);
        }
        QCOMPARE(history.earliest(), 0.0);
        for (const int edit : {0, 7, 20}) {
            CHECK_NEAR(history.frameAt(edit / 60.0).find(crate)->pose.position.x, 0.1 * edit, 1e-3);
        }
    }

    void anEditInPauseShowsAtOnceAndThenAsAFreshRunHasIt() {
        PausedLevel level(3);
        const Frame before = level.shown();
        level.set("Field0", "position", level.scene.find(must(level.scene.idOf("Field0")))->position + Vec3(0, 0, -1));
        level.set("Stack7", "count", 6);
        level.set("Hole", "radius", 1.3);
        QVERIFY(level.edited.isReplaying() && level.edited.view({}).replayedTo == 0.0);
        const Frame preview = level.shown();
        const Frame fresh = frameAfter(level.stage, 3);
        const ObjectId moved = must(level.scene.idOf("Item0"));
        const ObjectId hole = must(level.scene.idOf("Hole"));
        CHECK_AT_MOST(glm::distance(preview.find(moved)->pose.position, fresh.find(moved)->pose.position), 1e-9);
        CHECK_NEAR(preview.find(hole)->holeRadius, before.find(hole)->holeRadius + 0.3, 1e-9);
        QVERIFY(preview.find(hole)->pose == before.find(hole)->pose);
        QCOMPARE(preview.objects.size(), before.objects.size() + 10);

        for (int steps = 0; level.edited.isReplaying();) { // A few steps at a time.
            level.edited.replay([&] { return ++steps % 7 == 0; });
        }
        QVERIFY(isSame(level.shown(), fresh) && !level.edited.view({}).replayedTo);
    }

    void scrubbingGoesOnDuringAReplay() {
        for (const double time : {0.5, 2.5}) {
            PausedLevel level(3);
            level.set("Hole", "speed", 3.0);
            int steps = 0;
            level.edited.replay([&] { return ++steps > 60; });
            level.edited.run().seek(time);
            CHECK_NEAR(level.shown().time, time, 1e-9);
            level.edited.replay(never);
            QVERIFY(isSame(level.shown(), frameAfter(level.stage, time)));
        }
    }

    void anInterruptedReplayRepeatsThePlayersSteering() {
        PausedLevel level(0);
        level.set("Hole", "control", "player");
        level.edited.replay(never);
        for (const Vec2& way : {Vec2(1, 0), Vec2(0, -1), Vec2(1, 0)}) {
            level.edited.run().take({.direction = way}, {});
            level.edited.run().skipTo(level.edited.run().shownTime() + 0.5, nullptr, never);
        }
        const ObjectId hole = must(level.scene.idOf("Hole"));
        const Pose steered = level.shown().find(hole)->pose;
        QVERIFY(steered != level.stage.start.find(hole)->pose);
        level.set("Item4", "friction", 0.3);
        for (int steps = 0; level.edited.isReplaying();) {
            level.edited.replay([&] { return ++steps % 4 == 0; });
        }
        QVERIFY(level.shown().find(hole)->pose == steered);
    }

    void steeringFromAScrubbedMomentIsAsIfTheRestHadNeverBeen() {
        for (const double time : {0.5, 1.0, 1.25, 2.5}) {
            SteeredLevel level;
            level.edited.run().seek(time);
            level.steer({1, 1}, 3.5);

            Run straight(level.stage);
            for (const auto& [way, until] :
                 {std::pair(Vec2(1, 0), std::min(time, 1.25)), {{0, -1}, time}, {{1, 1}, 3.5}}) {
                straight.take({.direction = way}, {});
                straight.skipTo(until, nullptr, never);
            }
            QVERIFY(straight.view().consumed > 0 && hasSameMarks(level.edited.view({}), straight.view()));
            for (int step = 210; step >= 0; step -= 7) {
                level.edited.run().seek(step / 60.0);
                straight.seek(step / 60.0);
                QVERIFY2(isSame(level.shown(), straight.view().frame), qPrintable(QString::number(step)));
            }
        }
    }

    void onlyWatchingThePastKeepsTheRun() {
        SteeredLevel level;
        const Frame last = level.shown();
        level.edited.run().seek(1);
        level.edited.take({.direction = {1, 0}}, {}, false);
        level.edited.take({}, {}, true);
        level.edited.run().seek(3);
        QVERIFY(isSame(level.shown(), last));
    }

    void aDefeatInThePastHappensThere() {
        SteeredLevel level;
        const std::array hole{must(level.scene.idOf("Hole"))};
        level.edited.run().seek(1.5);
        const Pose pose = level.shown().find(hole[0])->pose;
        level.edited.take({}, hole, false);
        CHECK_NEAR(level.edited.view({}).latest, 1.5, 1e-9);
        QVERIFY(!level.shown().find(hole[0])->holeOpen && level.shown().find(hole[0])->pose == pose);
    }

    void goingOnFromThePastKeepsTheEditsThatWereMadeInPlay() {
        for (const double time : {1.2, 1.8}) { // Before and after the edit.
            PausedLevel level(1.5);
            Simulation straight(level.stage);
            must(level.scene.set(must(level.scene.idOf("Hole")), "speed", 3.0));
            level.playWithEdits(1.5);
            level.edited.run().seek(time);
            level.edited.run().goOnFromShown();
            CHECK_NEAR(level.edited.view({}).latest, time, 1e-9);
            level.edited.run().skipTo(3, nullptr, never);

            run(straight, std::min(time, 1.5));
            straight.update(level.stage);
            run(straight, 3 - std::min(time, 1.5));
            QVERIFY(isSame(level.shown(), straight.frame()));
        }
    }

    void aLoopStartsAgainWithoutPlayingItsLeadIn() {
        const Stage stage = buildStage(must(loadExample("default")));
        const Pace pace{.loopEnd = 3, .loopStart = 2.5};
        Run straight(stage);
        straight.skipTo(2.5, nullptr, never);
        EditedRun looped(stage);
        looped.run().skipTo(3, nullptr, never);
        for (const int mostSteps : {30, 0}) {
            int steps = 0;
            looped.play(0.001, pace, {}, [&] { return ++steps > mostSteps; });
            const RunView view = looped.view(pace);
            QVERIFY(isSame(view.frame, straight.view().frame) && hasSameMarks(view, straight.view()));
            QVERIFY(view.trails == straight.view().trails);
            looped.run().skipTo(3, nullptr, never);
        }
    }

    void savedStatesStayWithinTheirLimitAndStillCoverTheRun() {
        constexpr std::size_t limit = 60'000;
        Simulation simulation(buildStage(must(loadExample("default"))));
        Checkpoints checkpoints(limit);
        checkpoints.add({0, simulation.save()});
        for (int second = 1; second <= 600; ++second) {
            if (checkpoints.isDue(second)) {
                checkpoints.add({1.0 * second, simulation.save()});
            }
            CHECK_AT_MOST(static_cast<double>(checkpoints.bytes()), limit);
        }
        for (int second = 0; second <= 600; ++second) {
            QVERIFY(checkpoints.latestBy(second, 0) != nullptr);
            CHECK_RANGE(checkpoints.latestBy(second, 0)->time, second - 128, second);
        }
    }

    void aTintNeedsNoReplayAndKeepsTheWholeRun() {
        PausedLevel level(3);
        level.edited.run().seek(2);
        level.set("Item5", "tint", Color{0, 1, 0});
        QVERIFY(!level.edited.isReplaying());
        for (const double time : {2.0, 3.0, 1.0}) {
            level.edited.run().seek(time);
            QVERIFY(isSame(level.shown(), frameAfter(level.stage, time)));
        }
        level.set("Item5", "friction", 0.1);
        QVERIFY(level.edited.isReplaying());
        level.set("Item5", "friction", 0.8);
        QVERIFY(!level.edited.isReplaying());
    }

    void aTintLeavesThePastOfEditsInPlayAsItWas() {
        PausedLevel level(0.5);
        level.scene.remove(must(level.scene.idOf("Field1")));
        must(level.scene.set(must(level.scene.idOf("Item2")), "size", Vec3(0.2)));
        const Scene undone = level.scene;
        const ObjectId hole = addObject(level.scene, "hole", "Pit", {0, 0, -6});
        level.playWithEdits(0.5);
        level.scene = undone;
        QCOMPARE(addObject(level.scene, "prop", "Crate", {0, 0.3, -6}), hole);
        level.playWithEdits(0.5);

        const auto shownAt = [&](double time) {
            level.edited.run().seek(time);
            return level.shown();
        };
        std::vector<Frame> past{shownAt(0.75), shownAt(0.25), shownAt(1.25)};
        level.set("Item5", "tint", Color{0, 1, 0});
        level.set("Crate", "tint", Color{0, 1, 0});
        QVERIFY(!level.edited.isReplaying());
        for (Frame& expected : past) {
            for (ObjectState& object : expected.objects) {
                if (object.name.starts_with("Item5") || object.name == "Crate") {
                    object.prefab = level.stage.start.find(object.id)->prefab;
                }
            }
            const Frame shown = shownAt(expected.time);
            QVERIFY(std::ranges::none_of(
                shown.objects, [](const ObjectState& object) { return object.holeOpen && !object.body().hole; }));
            QVERIFY2(isSame(shown, expected), qPrintable(QString::number(expected.time)));
        }
    }

    void theLastStepsOfAFineRunCanBeScrubbed() {
        Scene scene;
        must(scene.set(worldId, "stepRate", 1000.0));
        const ObjectId crate = addObject(scene, "prop", "Crate", up * 50.0);
        Run played(buildStage(scene));
        for (int step = 1000; step < 1010; ++step) { // The history takes only every eighth.
            played.skipTo(step / 1000.0, nullptr, never);
            for (int back = 1; back < 10; ++back) {
                const double time = (step - back) / 1000.0;
                played.seek(time);
                const Frame frame = played.view().frame;
                CHECK_NEAR(frame.time, time, 1e-9);
                CHECK_NEAR(frame.find(crate)->pose.position.y, 50 - played.stage().world.gravity * squared(time) / 2,
                           0.006);
            }
        }
    }

    void stagesThatPlayAlikeGiveTheSameRun() {
        const Scene scene = must(loadExample("default"));
        StageBuilder builder;
        const Stage stage = builder.build(scene);
        const Frame played = frameAfter(stage, 1.5);
        int alike = 0;
        for (const SceneObject& object : scene.objects()) {
            for (std::size_t row = 0; row < object.params.size(); ++row) {
                const ParamSpec& spec = object.type->specs[row];
                const auto* number = std::get_if<double>(&object.params[row]);
                Scene edited = scene;
                if (number == nullptr || !edited.set(object.id, spec.key, *number * 0.9)) {
                    continue;
                }
                if (const Stage other = StageBuilder(builder).build(edited);
                    edited != scene && playsAlike(stage, other)) {
                    ++alike;
                    QVERIFY2(isSame(withEdits(played, stage.start, other.start), frameAfter(other, 1.5)), spec.key);
                }
            }
        }
        CHECK_AT_LEAST(alike, 5);
    }
};

} // namespace hoophole::test

QTEST_GUILESS_MAIN(hoophole::test::HistoryTest)
#include "history_test.moc"
