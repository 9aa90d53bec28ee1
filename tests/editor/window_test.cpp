#include "files/file_io.h"
#include "files/scene/scene_file.h"
#include "tests/editor/window_driver.h"
#include "tests/support/programs.h"
#include "viewport/interaction/aiming.h"

#include <QColorDialog>
#include <QTemporaryDir>
#include <QToolButton>

namespace hoophole::test {

class WindowTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { WindowDriver::prepare(); }

private slots:
    void typeARadiusUndoPlayAndExport() {
        WindowDriver ui;
        ui.select("Hoop");
        const QImage before = ui.picture();
        ui.type("rimRadius", "45 cm");
        QVERIFY(ui.value("Hoop", "rimRadius") == ParamValue(0.45));
        QVERIFY(ui.picture() != before && ui.window.isWindowModified());
        ui.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(ui.find<QLineEdit>("rimRadius")->text(), "0.23 m");
        QVERIFY(ui.picture() == before && !ui.window.isWindowModified());

        ui.press("play");
        QTRY_VERIFY_WITH_TIMEOUT(ui.tally().contains("Scores: 1   Swallowed: 3"), patience);
        QVERIFY(ui.picture() != before);

        const QTemporaryDir folder;
        ui.expectDialogs([&] { ui.press("export"); }, {WindowDriver::exportAs(folder.filePath("from editor"))});
        QCOMPARE(validatorComplaints(folder.filePath("from editor.glb")).c_str(), "");
        QCOMPARE(runProgram("hoophole-cli",
                            {"export", folder.filePath("from editor.params.json"), "-o", folder.filePath("cli.glb")})
                     .status,
                 0);
        QVERIFY(bytesOf(folder.filePath("from editor.glb")) == bytesOf(folder.filePath("cli.glb")));
        ui.press("stop");
        QVERIFY(ui.picture() == before);
    }

    void stepsPausesAndTakesEditsDuringPlay() {
        WindowDriver ui;
        ui.press("step");
        ui.press("step");
        QTRY_COMPARE_WITH_TIMEOUT(ui.time(), 2.0 / 60, patience);
        ui.select("Hole");
        ui.type("radius", "2");
        QTRY_COMPARE_WITH_TIMEOUT(ui.window.playback().view()->frame.find(ui.idOf("Hole"))->holeRadius, 2.0, patience);
        QCOMPARE(ui.time(), 2.0 / 60);
        ui.key(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(ui.tally().contains("Swallowed: 5"), patience);
        ui.key(Qt::Key_Space);
        QCOMPARE(ui.window.playback().state(), Playback::State::Paused);
        ui.press("stop");
        QVERIFY(ui.value("Hole", "radius") == ParamValue(2.0));
        QCOMPARE(ui.scene().objects().size(), must(loadExample("default")).objects().size());
    }

    void aBadValueIsExplainedBesideItsField() {
        WindowDriver ui;
        ui.select("Hoop");
        for (const auto& [key, text, expected] :
             {std::tuple("rimRadius", "-4", "out of range"), std::tuple("rimRadius", "big", "not a number"),
              std::tuple("name", "Ball", "already named")}) {
            ui.type(key, text);
            const QList<QLabel*> lines = ui.window.findChildren<QLabel*>("complaint");
            QCOMPARE(std::ranges::count_if(
                         lines, [&](QLabel* line) { return !line->isHidden() && line->text().contains(expected); }),
                     1);
            QVERIFY(!ui.window.isWindowModified() && ui.find<QLineEdit>(key)->text() != text);
        }
    }

    void aDragIsOneUndoStepAndResetRestoresTheDefault() {
        WindowDriver ui;
        ui.select("Hoop");
        auto* field = ui.find<QLineEdit>("rimRadius");
        WindowDriver::drag(field, Qt::LeftButton, {20, 8}, {120, 8});
        QVERIFY(ui.value("Hoop", "rimRadius") == ParamValue(0.38));
        QTest::keyClick(field, Qt::Key_Escape);
        QTest::mouseRelease(field, Qt::LeftButton);
        QVERIFY(ui.value("Hoop", "rimRadius") == ParamValue(0.23));
        WindowDriver::drag(field, Qt::LeftButton, {20, 8}, {120, 8});
        QTest::mouseRelease(field, Qt::LeftButton);
        QCOMPARE(ui.window.document().history().count(), 1);
        QTest::mouseClick(ui.find<QToolButton>("rimRadius.reset"), Qt::LeftButton);
        QVERIFY(ui.value("Hoop", "rimRadius") == ParamValue(0.23));
    }

    void thePickerPreviewsAColourAndCancelTakesItBack() {
        WindowDriver ui;
        ui.select("Hoop");
        for (const Qt::Key ending : {Qt::Key_Escape, Qt::Key_Return}) {
            ui.expectDialogs([&] { QTest::mouseClick(ui.find<QAbstractButton>("rimColor"), Qt::LeftButton); },
                             {[&](QWidget* dialog) {
                                 qobject_cast<QColorDialog*>(dialog)->setCurrentColor(Qt::blue);
                                 QVERIFY(ui.value("Hoop", "rimColor") == ParamValue(Color{0, 0, 1}));
                                 QTest::keyClick(dialog, ending);
                             }});
            QCOMPARE(ui.value("Hoop", "rimColor") == ParamValue(Color{0, 0, 1}), ending == Qt::Key_Return);
        }
    }

    void everyParameterHasAControlAndUnusedOnesSayWhy() {
        WindowDriver ui;
        for (const ObjectType* type : catalogue()) {
            ui.find<QAction>(type->key)->trigger();
            QCOMPARE(ui.scene().find(ui.window.document().selection())->type, type);
            for (const ParamSpec& spec : type->specs) {
                const QWidget* control =
                    ui.find<QWidget>(spec.key + QString(spec.kind() == ParamKind::Vector ? ".x" : ""));
                QVERIFY2((control->parentWidget()->toolTip() + control->parentWidget()->parentWidget()->toolTip())
                             .contains(QString(spec.help.english).toHtmlEscaped()),
                         spec.key);
            }
            ui.press("delete");
        }
        QVERIFY(ui.scene() == must(loadExample("default")));
        ui.press("undo");
        QCOMPARE(ui.find<QTreeView>("outliner")->currentIndex().data().toString(),
                 QString::fromStdString(ui.scene().objects().back().name));

        ui.select("Ground");
        ui.type("streetSpacing", "0");
        QVERIFY(!ui.find<QWidget>("streetWidth")->isEnabled());
        QVERIFY(ui.find<QWidget>("streetWidth")->parentWidget()->toolTip().contains("no streets"));
    }

    void theViewportSelectsOrbitsPansAndZooms() {
        WindowDriver ui;
        ViewportWidget* viewport = ui.viewport();
        for (const char* name : {"Ball", "Hole", "Crate"}) {
            QTest::mouseClick(viewport, Qt::LeftButton, {},
                              viewport->project(ui.scene().find(ui.idOf(name))->position).toPoint());
            QCOMPARE(ui.window.document().selection(), ui.idOf(name));
        }
        const Camera start = viewport->camera();
        WindowDriver::drag(viewport, Qt::MiddleButton, {20, 20}, {120, 40});
        QTest::mouseRelease(viewport, Qt::MiddleButton);
        QVERIFY(viewport->camera().eye() != start.eye() && viewport->camera().target() == start.target());
        const QPointF before = viewport->project(start.target());
        WindowDriver::drag(viewport, Qt::RightButton, {20, 20}, {80, 60});
        QTest::mouseRelease(viewport, Qt::RightButton);
        CHECK_AT_MOST((viewport->project(start.target()) - before - QPointF(60, 40)).manhattanLength(), 0.01);
        QWheelEvent wheel({50, 50}, {}, {}, {0, 120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(viewport, &wheel);
        QVERIFY(viewport->camera().distance() < start.distance());
        QCOMPARE(ui.window.document().selection(), ui.idOf("Crate"));
    }

    void aDragAimsTheBallAndAButtonSolvesAShot() {
        WindowDriver ui;
        ViewportWidget* viewport = ui.viewport();
        const Vec3 ball = ui.scene().find(ui.idOf("Ball"))->position;
        const Vec3 wanted = std::get<Vec3>(ui.value("Ball", "velocity")) * Vec3(0.5, 1, 0.5);
        WindowDriver::drag(viewport, Qt::LeftButton, viewport->project(ball).toPoint(),
                           viewport->project(ball + wanted * aimArrowTime).toPoint());
        QTest::mouseRelease(viewport, Qt::LeftButton);
        CHECK_AT_MOST(glm::distance(std::get<Vec3>(ui.value("Ball", "velocity")), wanted), 0.3);
        QCOMPARE(ui.window.document().history().count(), 1);

        ui.select("Hoop");
        ui.type("position.y", "2.5", false); // Still being typed when the button is pressed.
        ui.press("bank");
        QCOMPARE(ui.scene().find(ui.idOf("Hoop"))->position.y, 2.5);
        QTRY_VERIFY_WITH_TIMEOUT(ui.tally().contains("Scores: 1"), patience);
        ui.press("pause");
        QTest::qWait(300);
        for (const char* overlay : {"trails", "strain"}) {
            const QImage shown = ui.picture();
            ui.find<QAction>(overlay)->trigger();
            QVERIFY2(ui.picture() != shown, overlay);
        }
    }

    void opensAndSavesAndLosesNothing() {
        WindowDriver ui;
        const QTemporaryDir folder;
        for (const char* name : {"hoop-and-hole", "turned-arcade-hoop"}) {
            ui.expectDialogs([&] { ui.press("open"); }, {WindowDriver::chooseFile(scenePath(name))});
            QVERIFY(ui.scene() == must(loadScene(scenePath(name))));
            ui.press("play");
            QTRY_VERIFY_WITH_TIMEOUT(ui.tally().contains("Scores: 1"), patience);
        }
        ui.select("Arcade");
        ui.type("name", "<b>Mine</b>");
        const Scene edited = ui.scene();

        QString message;
        must(writeFile({folder.filePath("bad.json"),
                        R"({"objects": [{"name": "H", "type": "hole", "params": {"radius": -1}}]})"}));
        ui.expectDialogs([&] { ui.press("open"); }, {WindowDriver::answer(QMessageBox::Discard),
                                                     WindowDriver::chooseFile(folder.filePath("bad.json")),
                                                     WindowDriver::answer(QMessageBox::Ok, &message)});
        CHECK_MENTIONS(message.toStdString(), "bad.json: H.radius: -1 is out of range");
        ui.expectDialogs([&] { ui.press("new"); }, {WindowDriver::answer(QMessageBox::Cancel)});
        QVERIFY(!ui.window.document().save(folder.filePath("no/such/folder.json")));
        QVERIFY(ui.scene() == edited && ui.window.isWindowModified());

        ui.expectDialogs([&] { ui.find<QAction>("saveAs")->trigger(); },
                         {WindowDriver::chooseFile(folder.filePath("mine"))});
        QVERIFY(must(loadScene(folder.filePath("mine.json"))) == edited && !ui.window.isWindowModified());
        ui.press("new");
        QCOMPARE(ui.scene().objects().size(), 1U);
    }
};

} // namespace hoophole::test

QTEST_MAIN(hoophole::test::WindowTest)
#include "window_test.moc"
