#include "editor/tools/gizmo_edits.h"
#include "files/scene/scene_file.h"
#include "tests/editor/window_driver.h"
#include "tests/support/scene_files.h"

#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QTabBar>

namespace hoophole::test {
namespace {

Vec3 vectorOf(WindowDriver& ui, const char* name, const char* key) {
    return std::get<Vec3>(ui.value(name, key));
}

void rightClick(WindowDriver& ui, const Vec3& point, const char* command) {
    QTest::mouseClick(ui.viewport(), Qt::RightButton, {}, ui.viewport()->project(point).toPoint());
    auto* menu = ui.find<QMenu>("contextMenu");
    const QList<QAction*> actions = menu->actions();
    menu->setActiveAction(*std::ranges::find(actions, command, &QObject::objectName));
    QTest::keyClick(menu, Qt::Key_Return);
}

} // namespace

/// The tools, keys and fields with which a level is laid out.
class GesturesTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { WindowDriver::prepare(); }

private slots:
    void anotherSceneEndsTheLoopAndAnEditHandsTheKeysBackToThePlayer() {
        WindowDriver ui;
        ui.press("loop");
        ui.window.document().reset(must(loadExample("hole-city")));
        QCOMPARE(ui.window.playback().pace().loopEnd, 0.0);
        ui.select("You");
        ui.press("play");
        ui.type("growthPerKg", "0.05");
        QTRY_VERIFY_WITH_TIMEOUT(ui.viewport()->hasFocus() && ui.viewport()->isSteering(), patience);
        ui.find<QAction>("rotateTool")->trigger();
        QTest::keyPress(ui.window.windowHandle(), Qt::Key_W);
        QTRY_VERIFY_WITH_TIMEOUT(glm::distance(ui.window.playback().view()->frame.find(ui.idOf("You"))->pose.position,
                                               ui.positionOf("You")) > 1,
                                 patience);
        QTest::keyRelease(ui.window.windowHandle(), Qt::Key_W);
        QVERIFY(ui.value("You", "growthPerKg") == ParamValue(0.05) && ui.find<QAction>("rotateTool")->isChecked());
    }

    void dragsAndRelativeValuesKeepOffsets() {
        WindowDriver ui;
        const Vec3 crate = ui.positionOf("Crate");
        const Vec3 ball = ui.positionOf("Ball");
        QVERIFY(crate.z != ball.z && crate.x != ball.x);
        ui.select("Crate");
        ui.select("Ball", Qt::ControlModifier);
        auto* field = ui.find<QLineEdit>("position.z");
        WindowDriver::drag(field, Qt::LeftButton, {10, 8}, {50, 8});
        QTest::mouseRelease(field, Qt::LeftButton, {}, {50, 8});
        CHECK_AT_LEAST(ui.positionOf("Crate").z, crate.z + 1);
        CHECK_NEAR(ui.positionOf("Crate").z - ui.positionOf("Ball").z, crate.z - ball.z, 1e-8);
        ui.type("position.x", "+=2");
        ui.type("position.x", "-= 50 cm");
        ui.type("position.y", "*=3");
        ui.type("position.y", "/=2");
        for (const auto& [name, start] : {std::pair("Crate", crate), {"Ball", ball}}) {
            CHECK_NEAR(ui.positionOf(name).x, start.x + 1.5, 1e-8);
            CHECK_NEAR(ui.positionOf(name).y, start.y * 1.5, 1e-8);
        }
    }

    void aTurnedSelectionTurnsItsThrowAndStillScores() {
        Scene scene = must(loadExample("nba"));
        const std::array ids{must(scene.idOf("Hoop")), must(scene.idOf("Ball")), must(scene.idOf("Court"))};
        const Frame start = buildStage(scene).start;
        must(GizmoDrag(ids, scene, start, start, false).apply({.degrees = 90}, scene));
        Simulation simulation(buildStage(scene));
        CHECK_AT_MOST(glm::distance(stateOf(simulation, ids[1]).velocity, Vec3(-4.53, 5.8, 0)), 1e-8);
        QCOMPARE(countOf(run(simulation, 2.5), Event::Type::Score), 1);
    }

    void exportOpensWhileAFilterHasTheFocus() {
        WindowDriver ui;
        ui.key(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(qobject_cast<QLineEdit*>(QApplication::focusWidget()) != nullptr);
        QString title;
        ui.expectDialogs([&] { ui.key(Qt::Key_E, Qt::ControlModifier); }, {[&](QWidget* dialog) {
                             title = dialog->windowTitle();
                             dialog->close();
                         }});
        QCOMPARE(title, "Export");
    }

    void theStatusBarHasRoomBeforeTheTimeGainsADigit() {
        WindowDriver ui;
        ui.press("step");
        QTRY_VERIFY_WITH_TIMEOUT(ui.time() > 0, patience);
        const auto* tally = ui.find<QLabel>("tally");
        QTRY_VERIFY(tally->width() >= tally->fontMetrics().horizontalAdvance("10" + ui.tally()));
    }

    void aPropKeepsItsFootingAndShowsItsRealSize() {
        WindowDriver ui;
        ui.select("Crate");
        const double foot = ui.positionOf("Crate").y - 0.3;
        ui.choose("tier", "car");
        QVERIFY(ui.value("Crate", "tier") == ParamValue("car"));
        CHECK_NEAR(ui.positionOf("Crate").y, foot + 0.7, 1e-9);
        QTRY_COMPARE(ui.find<QLineEdit>("size.z")->text(), "3.8");
        QCOMPARE(ui.find<QLineEdit>("mass")->text(), "8 kg");
        ui.type("size.y", "*=2");
        CHECK_NEAR(ui.positionOf("Crate").y, foot + 1.4, 1e-9);
        QCOMPARE(ui.window.document().history().undoText(), "Set Size of Crate");

        ui.type("position.x", "-12.3456789012");
        const auto* field = ui.find<QLineEdit>("position.x");
        QVERIFY(field->text().startsWith("-12.3") &&
                field->fontMetrics().horizontalAdvance(field->text()) < field->width());
        QCOMPARE(ui.positionOf("Crate").x, -12.3456789012);
    }

    void aPropIsAddedOnARaisedGroundAndStaysOnItWithAModel() {
        WindowDriver ui;
        ui.window.document().reset(must(loadExample("empty")));
        ui.type("position.y", "3");
        ui.search("add prop");
        QCOMPARE(ui.positionOf("Prop").y, 3.3);
        ui.choose("tier", "building");
        const QString rock = QFileInfo(scenePath("saved/defaults")).dir().filePath("rock.obj");
        ui.expectDialogs([&] { QTest::mouseClick(ui.find<QPushButton>("model"), Qt::LeftButton); },
                         {WindowDriver::chooseFile(rock)});
        QTRY_VERIFY_WITH_TIMEOUT(ui.value("Prop", "model") != ParamValue(FilePath()), patience);
        const ObjectState& prop = *ui.window.document().stage().start.find(ui.idOf("Prop"));
        QVERIFY(!prop.prefab->fault && prop.prefab->bounds().size().y != 8);
        CHECK_NEAR(prop.pose.position.y + prop.prefab->bounds().min.y, 3, 1e-6);
    }

    void theShotMapTakesAnArraysCopy() {
        WindowDriver ui;
        ui.window.document().reset(must(loadExample("nba")));
        ui.select("Ball");
        ui.key(Qt::Key_R, Qt::ControlModifier);
        ui.type("position.x", "-0.5");
        ui.key(Qt::Key_F6);
        QTRY_VERIFY_WITH_TIMEOUT(ui.find<QLabel>("shotNote")->text().startsWith("Ball_3 at Hoop"), patience);
    }

    void aThrowIsTypedAsSpeedAngleAndHeading() {
        WindowDriver ui;
        ui.select("Ball");
        ui.type("throwSpeed", "8");
        ui.type("throwAngle", "30");
        ui.type("throwHeading", "-90");
        CHECK_AT_MOST(glm::distance(vectorOf(ui, "Ball", "velocity"), Vec3(-4 * std::numbers::sqrt3, 4, 0)), 1e-5);
    }

    void theHoopsPanelPartsLooksFromPhysics() {
        WindowDriver ui;
        ui.select("Hoop");
        const auto shown = [&](const char* key) { return ui.find<QWidget>(key)->isVisible(); };
        QTRY_VERIFY(shown("rimColor") && !shown("rimFriction") && !shown("rimSegments"));
        auto* tabs = ui.find<QTabBar>("aspects");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
        QVERIFY(!shown("rimColor") && shown("rimFriction") && shown("netDamping") && !shown("netSubsteps"));
        tabs->setCurrentIndex(0);
    }

    void theOutlinerReparentsRefusesACycleAndLocks() {
        WindowDriver ui;
        auto* tree = ui.find<QTreeView>("outliner");
        const auto dropOn = [&](const char* name) {
            const std::unique_ptr<QMimeData> data(tree->model()->mimeData(tree->selectionModel()->selectedRows()));
            tree->model()->dropMimeData(data.get(), Qt::MoveAction, -1, -1, ui.rowOf(name));
            QCoreApplication::processEvents();
        };
        const Vec3 crate = ui.positionOf("Crate");
        ui.select("Crate");
        dropOn("Hoop");
        QCOMPARE(ui.rowOf("Crate").parent(), ui.rowOf("Hoop"));
        CHECK_AT_MOST(glm::distance(ui.scene().worldPose(ui.idOf("Crate")).position, crate), 1e-8);
        ui.select("Hoop");
        QString refusal;
        ui.expectDialogs([&] { dropOn("Crate"); }, {WindowDriver::answer(QMessageBox::Ok, &refusal)});
        CHECK_MENTIONS(refusal.toStdString(), "inside itself");

        const auto clickCrate = [&] {
            QTest::mouseClick(ui.viewport(), Qt::LeftButton, {}, ui.viewport()->project(crate).toPoint());
        };
        for (const bool locked : {true, false}) {
            QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                              tree->visualRect(ui.rowOf("Hoop").siblingAtColumn(1)).center());
            clickCrate();
            QCOMPARE(ui.window.document().selection() == ui.idOf("Crate"), !locked);
        }
    }

    void theScaleToolStretchesAPropAlongOneAxis() {
        WindowDriver ui;
        ui.window.document().reset(must(loadExample("empty")));
        ui.search("add prop");
        ui.key(Qt::Key_F);
        ui.key(Qt::Key_R);
        const Vec3 centre = ui.positionOf("Prop");
        const Vec3 handle(105 * ui.metresAPixel(centre), 0, 0);
        ui.dragBetween(centre + handle * 0.95, centre + handle * 1.95);
        CHECK_AT_MOST(glm::distance(vectorOf(ui, "Prop", "size"), Vec3(1.2, 0.6, 0.6)), 0.02);
    }

    void handlesStayOffTheNetDuringPlay() {
        const Scene scene = must(loadExample("nba"));
        const Frame start = buildStage(scene).start;
        const ObjectState& hoop = start.objects.front();
        for (const Gizmo::Tool tool : {Gizmo::Tool::Move, Gizmo::Tool::Rotate, Gizmo::Tool::Scale}) {
            const View view{Camera::lookingFrom({2, 4, 4}, hoop.pose.position), {800, 600}};
            const Gizmo gizmo{.tool = tool, .centre = hoop.pose.position, .keptInView = hoop.knots};
            Overlay overlay;
            GizmoHandles(gizmo, view).draw(overlay, {});
            QVERIFY(!overlay.seeThroughLines.empty());
            const auto heightOf = [&](const Vec3& point) { return -must(view.project(point)).y; };
            for (const Overlay::Line& line : overlay.seeThroughLines) {
                CHECK_AT_LEAST(std::min(heightOf(line.from), heightOf(line.to)),
                               heightOf(std::ranges::max(hoop.knots, {}, heightOf)));
            }
        }
    }

    void blendersKeysGrabRotateAndCancel() {
        WindowDriver ui;
        ui.find<QAction>("keymap.blender")->trigger();
        ui.select("Crate");
        ui.viewport()->setFocus();
        const Vec3 start = ui.positionOf("Crate");
        const auto press = [&](std::initializer_list<Qt::Key> keys) {
            std::ranges::for_each(keys, [&](Qt::Key key) { ui.key(key); });
        };
        press({Qt::Key_G, Qt::Key_Z, Qt::Key_Minus, Qt::Key_2, Qt::Key_Return, Qt::Key_R, Qt::Key_3, Qt::Key_0,
               Qt::Key_Return});
        CHECK_AT_MOST(glm::distance(ui.positionOf("Crate"), start - Vec3(0, 0, 2)), 1e-8);
        const std::string moved = sceneText(ui.scene());
        press({Qt::Key_S, Qt::Key_3});
        CHECK_NEAR(vectorOf(ui, "Crate", "size").x, 1.8, 1e-9);
        press({Qt::Key_Escape});
        QVERIFY(sceneText(ui.scene()) == moved && ui.window.document().history().count() == 2);
        press({Qt::Key_X});
        QVERIFY(!ui.scene().idOf("Crate"));
        ui.find<QAction>("keymap.standard")->trigger();
        QCOMPARE(ui.find<QAction>("grid")->shortcut(), QKeySequence("G"));
    }

    void theBrushPaintsPropsThatStandApartAndErasesThem() {
        WindowDriver ui;
        ui.window.document().reset(must(loadExample("empty")));
        ui.key(Qt::Key_7);
        ui.key(Qt::Key_B);
        ui.dragBetween({-3, 0, 0}, {3, 0, 0});
        const std::vector<ObjectId> painted = ui.scene().childrenOf(ui.idOf("Painted"));
        QVERIFY(painted.size() > 8 && ui.window.document().history().count() == 1);
        const Simulation simulation(ui.window.document().stage());
        QCOMPARE(simulation.world().awakeProps(), 0U); // Each stands flat, and overlaps nothing.
        const QPoint first = ui.viewport()->project(ui.scene().find(painted.front())->position).toPoint();
        QTest::mouseClick(ui.viewport(), Qt::LeftButton, Qt::ShiftModifier, first);
        QVERIFY(ui.scene().find(painted.front()) == nullptr && ui.scene().find(painted.back()) != nullptr);
    }

    void onePropOfACityIsDetachedOrDeletedInTheViewport() {
        WindowDriver ui;
        ui.window.document().reset(must(loadExample("park-level")));
        ui.key(Qt::Key_7);
        const auto city = [&] { return ui.window.document().stage().start.find(ui.idOf("City"))->prefab->members; };
        const std::vector<Member> before = city();
        rightClick(ui, before[0].pose.position, "removeMember");
        ui.activate();
        rightClick(ui, before[1].pose.position, "detachMember");
        QVERIFY(city().size() == before.size() - 2 && city()[0].pose == before[2].pose);
        CHECK_AT_MOST(glm::distance(ui.positionOf("Prop"), before[1].pose.position), 1e-8);
        QCOMPARE(ui.window.document().selection(), ui.idOf("Prop"));
    }

    void theContextMenuAddsWhereItWasOpened() {
        WindowDriver ui;
        ui.window.document().reset(must(loadExample("empty")));
        ui.key(Qt::Key_7);
        QTest::mouseClick(ui.viewport(), Qt::RightButton, {}, ui.viewport()->project({3, 0, -1}).toPoint());
        ui.find<QAction>("hole")->trigger();
        ui.find<QMenu>("contextMenu")->close();
        ui.find<QAction>("hoop")->trigger();
        QVERIFY(ui.positionOf("Hole") == Vec3(3, 0, -1) && ui.positionOf("Hoop") == up * 3.05);
    }

    void theGrowthCurveIsDrawnByHand() {
        WindowDriver ui;
        ui.select("Hole");
        auto* graph = ui.find<QWidget>("growthCurve.graph");
        QTRY_VERIFY(graph->isVisible());
        const QPoint middle = graph->rect().center();
        WindowDriver::drag(graph, Qt::LeftButton, middle, middle + QPoint(0, -20));
        QTest::mouseRelease(graph, Qt::LeftButton);
        const auto curve = std::get<Points>(ui.value("Hole", "growthCurve"));
        QVERIFY(curve.size() == 1 && ui.window.document().history().count() == 1);
        CHECK_NEAR(curve[0].x, 250, 5);
        CHECK_AT_LEAST(curve[0].y, 3);
    }

    void everyExampleHasANameAndAPicture() {
        WindowDriver ui;
        const QList<QAction*> examples = ui.find<QMenu>("examples")->actions();
        QCOMPARE(examples.size(), exampleNames().size() - 1); // The empty one is New.
        for (const QAction* example : examples) {
            QVERIFY2(!example->icon().pixmap(88).isNull(), qPrintable(example->text()));
        }
    }
};

} // namespace hoophole::test

QTEST_MAIN(hoophole::test::GesturesTest)
#include "gestures_test.moc"
