#include "core/sim/math/random.h"
#include "editor/tools/gizmo_edits.h"
#include "files/scene/scene_file.h"
#include "tests/editor/window_driver.h"

#include <QAccessible>
#include <QComboBox>
#include <QMenu>
#include <QTabBar>
#include <QToolButton>

namespace hoophole::test {
namespace {

void choosePreset(WindowDriver& ui, const QString& text) {
    QMenu* menu = ui.find<QToolButton>("presets")->menu();
    menu->popup({});
    const QList<QAction*> actions = menu->actions();
    menu->setActiveAction(*std::ranges::find(actions, text, &QAction::text));
    QTest::keyClick(menu, Qt::Key_Return);
}

} // namespace

/// The panel, the outliner and the viewport's handles.
class EditingTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { WindowDriver::prepare(); }

private slots:
    void imperialDisplayNeverRoundsWhatIsStored() {
        WindowDriver ui;
        ui.select("Hoop");
        ui.find<QAction>("units.imperial")->trigger();
        auto* field = ui.find<QLineEdit>("rimRadius");
        QCOMPARE(field->text(), "9.05512 in");
        QTest::mouseClick(field, Qt::LeftButton);
        QTest::keyClick(field, Qt::Key_Return);
        QWheelEvent wheel({5, 5}, {}, {}, {0, 120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(ui.find<QLineEdit>("netDepth"), &wheel);
        QVERIFY(!ui.window.isWindowModified());
        for (const auto& [typed, metres] :
             {std::pair("10", 0.254), {"45 cm", 0.45}, {"1ft", 0.3048}, {"18/2", 0.2286}}) {
            ui.type("rimRadius", typed);
            CHECK_NEAR(std::get<double>(ui.value("Hoop", "rimRadius")), metres, 1e-12);
        }
        ui.find<QAction>("units.metric")->trigger();
        QCOMPARE(ui.find<QLineEdit>("rimRadius")->text(), "0.2286 m");
    }

    void digitsGoToTheFieldThatHasTheFocusAndNotToTheCamera() {
        WindowDriver ui;
        ui.type("position.x", "1");
        const Vec3 eye = ui.viewport()->camera().eye();
        for (const Qt::Key key : {Qt::Key_Minus, Qt::Key_2, Qt::Key_Period, Qt::Key_5, Qt::Key_Return}) {
            ui.key(key);
        }
        QVERIFY(ui.positionOf("Hoop").x == -2.5 && ui.viewport()->camera().eye() == eye);
    }

    void anEditThatIsCutShortIsKept() {
        WindowDriver ui;
        WindowDriver::drag(ui.find<QLineEdit>("rimRadius"), Qt::LeftButton, {20, 8}, {120, 8});
        QVERIFY(ui.window.document().isModified());
        ui.find<QAction>("selectAll")->trigger();
        QTest::mouseRelease(ui.viewport(), Qt::LeftButton);
        QCOMPARE(ui.window.document().history().count(), 1);

        ui.select("Crate");
        ui.key(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "Typed");
        ui.find<QAction>("step")->trigger();
        QVERIFY(ui.scene().idOf("Typed").has_value());
    }

    void groupsFoldAFilterFindsAndNonsenseIsFlagged() {
        WindowDriver ui;
        ui.select("Hoop");
        QTest::mouseClick(ui.find<QWidget>("Rim.group"), Qt::LeftButton);
        QVERIFY(!ui.find<QWidget>("rimRadius")->isVisible() && ui.find<QWidget>("netDepth")->isVisible());
        ui.key(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "rimrad");
        QVERIFY(ui.find<QWidget>("rimRadius")->isVisible() && !ui.find<QWidget>("netDepth")->isVisible());
        QVERIFY(!ui.find<QLabel>("rimRadius.warning")->isVisible());
        ui.type("rimRadius", "0.1");
        QTRY_VERIFY(ui.find<QLabel>("rimRadius.warning")->isVisible());
        ui.find<QLineEdit>("parameterFilter")->clear();
        QTest::mouseClick(ui.find<QWidget>("Rim.group"), Qt::LeftButton);
    }

    void severalObjectsEditAtOnceAndOnlyTheTouchedValueIsWritten() {
        WindowDriver ui;
        const Vec3 crate = ui.positionOf("Crate");
        const Vec3 ball = ui.positionOf("Ball");
        ui.select("Crate");
        ui.select("Ball", Qt::ControlModifier);
        QCOMPARE(ui.find<QLineEdit>("position.x")->text(), "—");
        ui.type("position.y", "4");
        QVERIFY(ui.positionOf("Crate") == atHeight(plan(crate), 4) && ui.positionOf("Ball") == atHeight(plan(ball), 4));
        QCOMPARE(ui.find<QLineEdit>("position.y")->text(), "4");
        QCOMPARE(ui.window.document().history().undoText(), "Set Position of 2 objects");
        QCOMPARE(ui.window.document().history().count(), 1);
    }

    void aPresetOfTheUsersOwnOutlivesTheWindow() {
        {
            WindowDriver ui;
            ui.select("Hole");
            ui.type("radius", "2.25");
            ui.expectDialogs([&] { choosePreset(ui, "Save as a Preset..."); }, {[](QWidget* dialog) {
                                 dialog->findChild<QLineEdit*>()->setText("../Wide/one");
                                 QTest::keyClick(dialog, Qt::Key_Return);
                             }});
        }
        WindowDriver ui;
        ui.select("Hole");
        choosePreset(ui, "../Wide/one");
        QVERIFY(ui.value("Hole", "radius") == ParamValue(2.25));
    }

    void theGizmoMovesTurnsSnapsAndCancels() {
        WindowDriver ui;
        ui.select("Hoop");
        ui.key(Qt::Key_F);
        const Vec3 start = ui.positionOf("Hoop");
        const double pixel = ui.metresAPixel(start);
        const Vec3 arrow = start + Vec3(95 * pixel, 0, 0);
        ui.dragBetween(arrow, arrow + Vec3(0.33, 0, 0), false);
        QVERIFY(ui.positionOf("Hoop") == start && !ui.window.isWindowModified());
        ui.dragBetween(arrow, arrow + Vec3(0.33, 0, 0));
        CHECK_AT_MOST(glm::distance(ui.positionOf("Hoop"), start + Vec3(0.33, 0, 0)), 2 * pixel);
        QCOMPARE(ui.window.document().history().undoText(), "Move Hoop");
        ui.press("undo");
        ui.find<QAction>("snap")->trigger();
        ui.dragBetween(arrow, arrow + Vec3(0.33, 0, 0));
        CHECK_NEAR(ui.positionOf("Hoop").x, start.x + 0.3, 1e-9);
        ui.press("undo");

        ui.key(Qt::Key_7);
        ui.press("rotateTool");
        const auto onRing = [&](double degrees) {
            return start + orientationFromDegrees({0, degrees, 0}) * Vec3(72 * ui.metresAPixel(start), 0, 0);
        };
        ui.dragBetween(onRing(45), onRing(78));
        QVERIFY(ui.value("Hoop", "rotation") == ParamValue(Vec3(0, 30, 0)));
        QCOMPARE(ui.window.document().history().count(), 1);
    }

    void handlesSizeARimANetAndAHoleDuringPlay() {
        WindowDriver ui;
        ui.press("play");
        QTRY_VERIFY(ui.time() > 0);
        for (const auto& [name, key] : {std::pair("Hoop", "rimRadius"), {"Hoop", "netDepth"}, {"Hole", "radius"}}) {
            ui.select(name);
            ui.key(Qt::Key_F);
            const std::vector<Gizmo::Size> sizes =
                must(gizmoFor(ui.window.document().selected(), ui.scene(), ui.window.document().stage().start)).sizes;
            const Gizmo::Size size = *std::ranges::find(sizes, std::string_view(key), &Gizmo::Size::key);
            QVERIFY(ui.value(name, key) == ParamValue(size.value));
            ui.dragBetween(size.position, size.position + size.direction * 0.1);
            CHECK_NEAR(std::get<double>(ui.value(name, key)), size.value + 0.1, 2 * ui.metresAPixel(size.position));
        }
        QCOMPARE(ui.window.document().history().count(), 3);
        QCOMPARE(ui.window.playback().state(), Playback::State::Playing);
    }

    void aBoxSelectsAndTheCameraKeepsItsPromises() {
        WindowDriver ui;
        ViewportWidget* viewport = ui.viewport();
        ui.select("World");
        const QPoint hoop = viewport->project(ui.positionOf("Hoop")).toPoint();
        const QImage plain = ui.picture();
        WindowDriver::drag(viewport, Qt::LeftButton, hoop - QPoint(9, 9), hoop + QPoint(9, 9));
        QTest::mouseRelease(viewport, Qt::LeftButton, {}, hoop + QPoint(9, 9));
        QTest::mouseClick(viewport, Qt::LeftButton, Qt::ShiftModifier,
                          viewport->project(ui.positionOf("Crate")).toPoint());
        QCOMPARE(ui.window.document().selected(), (std::vector{ui.idOf("Hoop"), ui.idOf("Crate")}));
        for (const char* change : {"gizmo", "grid", "quality.high"}) {
            const QImage before = ui.picture();
            ui.find<QAction>(change)->trigger();
            QVERIFY2(ui.picture() != before && ui.picture() != plain, change);
        }
        ui.find<QAction>("quality.")->trigger();

        const Vec3 beside = viewport->camera().target() + viewport->camera().orientation() * Vec3(1, 0.5, 0);
        const QPointF pointer = viewport->project(beside);
        QWheelEvent wheel(pointer, {}, {}, {0, 240}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(viewport, &wheel);
        CHECK_AT_MOST((viewport->project(beside) - pointer).manhattanLength(), 0.01);

        ui.key(Qt::Key_1);
        CHECK_AT_MOST((viewport->project({1, 1, 0}) - viewport->project({1, 1, -3})).manhattanLength(), 1e-6);
        QWheelEvent fingers(pointer, {}, {30, 0}, {120, 0}, Qt::NoButton, {}, Qt::ScrollUpdate, false);
        QApplication::sendEvent(viewport, &fingers);
        QVERIFY(!viewport->camera().isOrthographic());
        const Vec3 eye = viewport->camera().eye();
        QTest::mousePress(viewport, Qt::LeftButton, Qt::AltModifier, {20, 20});
        QTest::mouseMove(viewport, {90, 20});
        QTest::mouseRelease(viewport, Qt::LeftButton);
        QVERIFY(viewport->camera().eye() != eye && !ui.window.isWindowModified());
    }

    void theOutlinerRenamesCopiesHidesAndFilters() {
        WindowDriver ui;
        const QUndoStack& history = ui.window.document().history();
        const std::size_t count = ui.scene().objects().size();
        ui.select("Crate");
        ui.key(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "Box");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTRY_VERIFY(ui.scene().idOf("Box").has_value());
        ui.key(Qt::Key_C, Qt::ControlModifier);
        ui.key(Qt::Key_D, Qt::ControlModifier);
        ui.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(ui.scene().objects().size(), count + 2);
        QVERIFY(ui.scene().objects().back().params == ui.scene().find(ui.idOf("Box"))->params);
        QCOMPARE(history.count(), 3);

        ui.select("World");
        const QImage shown = ui.picture();
        ui.select("Hoop");
        ui.key(Qt::Key_H);
        QCOMPARE(history.undoText(), "Hide Hoop");
        ui.select("World");
        QVERIFY(ui.picture() != shown);
        ui.key(Qt::Key_H, Qt::ShiftModifier);
        QVERIFY(ui.picture() == shown);

        QTest::keyClicks(ui.find<QLineEdit>("outlinerFilter"), "box");
        QCOMPARE(ui.find<QTreeView>("outliner")->model()->rowCount(), 4); // The world stays.
    }

    void randomEditsUndoneAndRedoneReturnToTheSameBytes() {
        WindowDriver ui;
        const QUndoStack& history = ui.window.document().history();
        Random random(6);
        const auto among = [&](const auto& items) {
            return items[static_cast<std::size_t>(random.between(0, static_cast<double>(items.size())))];
        };
        const std::array commands{
            "duplicate", "delete", "hide", "showAll",   "cut",       "paste",           "hole",   "prop", "undo",
            "undo",      "redo",   "undo", "makeGroup", "makeArray", "duplicateLinked", "ungroup"};
        std::map<int, std::string> bytesAt{{0, sceneText(ui.scene())}};
        ui.select("Ball");
        ui.key(Qt::Key_C, Qt::ControlModifier);
        for (int turn = 0; turn < 250; ++turn) {
            const std::string command = among(commands);
            const bool types = !ui.scene().objects().empty() && random.between(0, 1) < 0.3;
            if (types) {
                ui.window.document().select({among(ui.scene().objects()).id, among(ui.scene().objects()).id});
                ui.type(among(std::array{"position.x", "rotation.y"}), QString::number(random.between(-9, 9)));
            } else {
                ui.find<QAction>(command.c_str())->trigger();
            }
            if (!types && command.ends_with("do")) {
                QVERIFY(sceneText(ui.scene()) == bytesAt.at(history.index()));
            }
            bytesAt[history.index()] = sceneText(ui.scene());
        }
        QVERIFY(history.index() > 30);
        for (const char* command : {"undo", "redo"}) {
            while (ui.find<QAction>(command)->isEnabled()) {
                ui.press(command);
                QVERIFY(sceneText(ui.scene()) == bytesAt.at(history.index()));
            }
        }
    }

    void everyControlHasANameAndEveryKeyIsListed() {
        WindowDriver ui;
        ui.select("Hoop");
        for (QWidget* control : ui.window.findChildren<QWidget*>()) {
            const auto* tabs = qobject_cast<QTabBar*>(control); // Qt keeps an empty one for docks, off the window.
            if (control->isVisible() && control->focusProxy() == nullptr && (tabs == nullptr || tabs->count() > 0) &&
                (control->focusPolicy() & Qt::TabFocus) != 0) {
                QVERIFY2(!QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty(),
                         qPrintable(control->metaObject()->className() + control->objectName()));
            }
        }
        QStringList listed;
        ui.expectDialogs([&] { ui.key(Qt::Key_F1); }, {[&](QWidget* dialog) {
                             const QAbstractItemModel* model = dialog->findChild<QAbstractItemView*>()->model();
                             for (int section = 0; section < model->rowCount(); ++section) {
                                 for (int row = 0; row < model->rowCount(model->index(section, 0)); ++row) {
                                     listed +=
                                         model->index(row, 1, model->index(section, 0)).data().toString().split("; ");
                                 }
                             }
                             QTest::keyClick(dialog, Qt::Key_Escape);
                         }});
        for (const QAction* action : ui.window.findChildren<QAction*>()) {
            QVERIFY(action->shortcut().isEmpty() ||
                    listed.contains(action->shortcut().toString(QKeySequence::NativeText)));
        }
    }
};

} // namespace hoophole::test

QTEST_MAIN(hoophole::test::EditingTest)
#include "editing_test.moc"
