#include "core/sim/math/required.h"
#include "tests/editor/window_driver.h"
#include "tests/support/hole_trials.h"
#include "tests/support/stacked_level.h"

#include <QAbstractEventDispatcher>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QSlider>

namespace hoophole::test {

class TimelineTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { WindowDriver::prepare(); }

private slots:
    void scrubbingShowsWhatWasSimulated() {
        WindowDriver ui;
        ui.press("play");
        QTRY_VERIFY_WITH_TIMEOUT(ui.tally().contains("Scores: 1   Swallowed: 3"), patience);
        for (const Event::Type type : {Event::Type::Contact, Event::Type::Score, Event::Type::Consumed}) {
            QVERIFY(std::ranges::count(ui.window.playback().view()->marks, type, &Mark::type) > 0);
        }
        auto* slider = ui.find<QSlider>("timeline");
        QTest::mouseClick(slider, Qt::LeftButton, {}, {slider->width() / 12, 10});
        QTRY_VERIFY_WITH_TIMEOUT(ui.tally().contains("Scores: 0"), patience);
        QCOMPARE(ui.window.playback().state(), Playback::State::Paused);
        Simulation fresh(ui.window.document().stage());
        while (fresh.frame().time < ui.time() - 1e-9) {
            fresh.step();
        }
        QVERIFY(ui.time() > 0);
        const Frame expected = fresh.frame();
        for (const ObjectState& object : expected.objects) {
            CHECK_AT_MOST(
                glm::distance(ui.window.playback().view()->frame.find(object.id)->pose.position, object.pose.position),
                1e-9);
        }
        ui.press("play");
        QTRY_VERIFY_WITH_TIMEOUT(ui.tally().contains("Scores: 1"), patience);
    }

    void steeringAfterScrubbingBackTriesAnotherWay() {
        WindowDriver ui;
        Playback& playback = ui.window.playback();
        ui.window.document().reset(groundWithHole({{"control", "player"}}, {{"size", 400.0}}));
        const Vec2 right = plan(ui.viewport()->camera().orientation() * Vec3(1, 0, 0));
        const auto distance = [&] {
            return glm::dot(plan(playback.view()->frame.find(ui.idOf("Hole"))->pose.position), right);
        };
        ui.press("play");
        QTRY_VERIFY_WITH_TIMEOUT(ui.time() > 1.5, patience);
        QTest::keyPress(ui.window.windowHandle(), Qt::Key_D);
        QTRY_VERIFY_WITH_TIMEOUT(distance() > 3, patience);
        QTest::keyRelease(ui.window.windowHandle(), Qt::Key_D);

        playback.seek(0.2);
        QTRY_VERIFY_WITH_TIMEOUT(ui.time() < 0.21, patience);
        ui.press("play");
        QTest::keyPress(ui.window.windowHandle(), Qt::Key_A);
        QTRY_VERIFY_WITH_TIMEOUT(distance() < -1, patience);
        const double firstTry =
            1.5 + 3 / required(ui.window.document().stage().start.find(ui.idOf("Hole"))->body().hole).speed;
        QTRY_VERIFY_WITH_TIMEOUT(ui.time() > firstTry, patience);
        QTest::keyRelease(ui.window.windowHandle(), Qt::Key_A);
        playback.seek(firstTry);
        QTRY_VERIFY_WITH_TIMEOUT(ui.time() < firstTry + 0.01, patience);
        CHECK_AT_MOST(distance(), -1);
    }

    void slowMotionNeverRunsAheadOfItsShare() {
        WindowDriver ui;
        QTest::keyClick(ui.find<QComboBox>("playSpeed"), Qt::Key_End);
        QElapsedTimer clock;
        clock.start();
        ui.press("play");
        QTRY_VERIFY_WITH_TIMEOUT(ui.time() > 0.1, patience);
        CHECK_AT_MOST(ui.time(), 0.1 * static_cast<double>(clock.elapsed()) / 1000 + 1.0 / 60);
    }

    void aLoopReplaysAnEditBesideTheOldTrail() {
        WindowDriver ui;
        const auto& playback = ui.window.playback();
        ui.select("Ball");
        ui.press("loop");
        ui.press("play");
        QTRY_VERIFY_WITH_TIMEOUT(ui.time() > 2, patience);
        QTRY_VERIFY_WITH_TIMEOUT(ui.time() < 2, patience);
        QVERIFY(playback.view()->ghosts.empty());
        QTRY_VERIFY_WITH_TIMEOUT(ui.time() > 1, patience);
        ui.press("pause");
        const Vec3 before = ui.scene().find(ui.idOf("Ball"))->position;
        ui.type("position.x", "3");
        QTRY_VERIFY_WITH_TIMEOUT(!playback.view()->ghosts.empty(), patience);
        QVERIFY(playback.view()->ghosts.at(ui.idOf("Ball")).front() == before);
    }

    void aLoopPlaysOnlyItsStretch() {
        WindowDriver ui;
        ui.press("loop");
        ui.find<QDoubleSpinBox>("loopStart")->setValue(0.9);
        ui.find<QDoubleSpinBox>("loopEnd")->setValue(1.4);
        std::vector<double> times;
        const QObject watcher;
        connect(&ui.window.playback(), &Playback::viewChanged, &watcher, [&] { times.push_back(ui.time()); });
        ui.press("play");
        QTRY_VERIFY_WITH_TIMEOUT(!std::ranges::is_sorted(times), patience);
        std::erase(times, 0.0); // The first view may come before the first step.
        CHECK_AT_LEAST(std::ranges::min(times), 0.9 - 1e-9);
        CHECK_AT_MOST(std::ranges::max(times), 1.4);
    }

    void anEditWhilePausedShowsItsResultAtThatTime() {
        WindowDriver ui;
        ui.press("play");
        QTRY_VERIFY_WITH_TIMEOUT(ui.time() > 1.5, patience);
        ui.window.playback().seek(1.2);
        QTRY_VERIFY_WITH_TIMEOUT(ui.time() < 1.21, patience);
        ui.select("Hoop");
        ui.type("netDamping", "0.2");
        Simulation fresh(ui.window.document().stage());
        run(fresh, 1.2);
        const ObjectId hoop = ui.idOf("Hoop");
        QTRY_VERIFY_WITH_TIMEOUT(ui.window.playback().view()->frame.find(hoop)->knots == stateOf(fresh, hoop).knots,
                                 patience);
        CHECK_NEAR(ui.time(), 1.2, 1e-9);
    }

    void aDragInAPausedLevelShowsEachStepAndPlayGoesOnFromItsReplay() {
        WindowDriver ui;
        Playback& playback = ui.window.playback();
        ui.window.document().reset(stackedLevel(2000));
        ui.press("play");
        QTRY_VERIFY_WITH_TIMEOUT(ui.time() > 2.2, patience);
        playback.seek(2);
        QTRY_VERIFY_WITH_TIMEOUT(ui.time() < 2.01, patience);
        const double paused = ui.time();
        ui.select("Field2");
        const ObjectId field = ui.idOf("Field2");
        const double start = ui.positionOf("Field2").z;
        const auto shownPlace = [&] { return playback.view()->frame.find(field)->pose.position.z; };
        for (const double shift : {-0.5, -1.0, -1.5}) {
            emit ui.viewport()->gizmoDragged({.shift = {0, 0, shift}});
            QTRY_VERIFY_WITH_TIMEOUT(std::abs(shownPlace() - start - shift) < 1e-9, patience);
            CHECK_NEAR(ui.time(), paused, 1e-9);
        }
        emit ui.viewport()->dragEnded(true);
        ui.select("Hole");
        ui.type("speed", "3");
        ui.press("play");
        QTRY_VERIFY_WITH_TIMEOUT(ui.time() > 2.6, patience);
        playback.seek(2.5);
        QTRY_VERIFY_WITH_TIMEOUT(ui.time() < 2.51, patience);
        Simulation fresh(ui.window.document().stage());
        run(fresh, ui.time());
        QVERIFY(std::ranges::equal(playback.view()->frame.objects, fresh.frame().objects, {}, &ObjectState::pose,
                                   &ObjectState::pose));
    }

    void anEditJustBeforePlayIsStillReplayed() {
        WindowDriver ui;
        Playback& playback = ui.window.playback();
        ui.press("play");
        QTRY_VERIFY_WITH_TIMEOUT(ui.time() > 0.6, patience);
        playback.seek(0.5);
        QTRY_VERIFY_WITH_TIMEOUT(ui.time() < 0.51, patience);
        must(ui.window.document().edit({}, [](Scene& scene) { return scene.set(worldId, "gravity", 5.0); }));
        playback.play();
        QTest::qSleep(100); // The window is busy, as with a large scene, while the run's thread is not.
        QTRY_VERIFY_WITH_TIMEOUT(ui.time() > 1.1, patience);
        playback.seek(1);
        QTRY_VERIFY_WITH_TIMEOUT(ui.time() < 1.01, patience);
        Simulation fresh(ui.window.document().stage());
        run(fresh, 1);
        QVERIFY(std::ranges::equal(playback.view()->frame.objects, fresh.frame().objects, {}, &ObjectState::pose,
                                   &ObjectState::pose));
    }

    void theLoopsEndIsTakenAsTypedAndSpaceStillPlays() {
        WindowDriver ui;
        ui.press("loop");
        ui.find<QWidget>("loopEnd")->setFocus(Qt::TabFocusReason);
        ui.key(Qt::Key_9);
        ui.key(Qt::Key_Space);
        QCOMPARE(ui.window.playback().pace().loopEnd, 9.0);
        QCOMPARE(ui.window.playback().state(), Playback::State::Playing);
    }

    void anIdleEditorNeitherDrawsNorWakes() {
        WindowDriver ui;
        ui.press("play");
        QTRY_VERIFY_WITH_TIMEOUT(ui.time() > 0.2, patience);
        ui.press("pause");
        ui.viewport()->setFocus();
        const auto wakesIn = [](int milliseconds) {
            int wakes = 0;
            QEventLoop loop;
            connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::awake, &loop, [&] { ++wakes; });
            QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
            loop.exec();
            return wakes;
        };
        wakesIn(2500); // The last picture, and the first copy for recovery.
        int frames = 0;
        const QObject counter;
        connect(ui.viewport(), &QOpenGLWidget::frameSwapped, &counter, [&] { ++frames; });
        CHECK_AT_MOST(wakesIn(1500), 4);
        QCOMPARE(frames, 0);
        ui.press("play");
        QTRY_VERIFY_WITH_TIMEOUT(frames > 0, patience);
    }
};

} // namespace hoophole::test

QTEST_MAIN(hoophole::test::TimelineTest)
#include "timeline_test.moc"
