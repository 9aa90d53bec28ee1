#include "files/scene/scene_file.h"
#include "tests/editor/window_driver.h"
#include "tests/support/scene_files.h"

#include <QCheckBox>
#include <QPushButton>
#include <QTableWidget>

#include <set>

namespace hoophole::test {
namespace {

QString captionsOf(WindowDriver& ui) {
    return ui.find<QWidget>("captions")->accessibleDescription();
}

} // namespace

/// Whole jobs, from an empty scene.
class LevelBuildingTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { WindowDriver::prepare(); }

private slots:
    void aFullCourtWithARackIsMovedAsOne() {
        WindowDriver ui;
        ui.key(Qt::Key_N, Qt::ControlModifier);
        ui.search("add hoop");
        ui.search("add court");
        ui.choose("extent", "full");
        ui.search("add ball");
        ui.type("position.z", "4.2");
        ui.type("position.x", "-1");
        ui.key(Qt::Key_R, Qt::ControlModifier);
        QTRY_COMPARE(ui.find<QLineEdit>("spacing")->text(), "0.25 m");
        ui.type("spacing", "0.5");
        ui.type("delayStep", "1.5");
        ui.expectDialogs([&] { ui.key(Qt::Key_1, Qt::ControlModifier); }, {WindowDriver::answer(QMessageBox::Yes)});
        QTRY_COMPARE_WITH_TIMEOUT(ui.window.playback().state(), Playback::State::Playing, patience);
        ui.press("stop");
        ui.select("Hoop2");
        ui.type("rimTubeRadius", "0.01");
        QVERIFY(ui.value("Hoop", "rimTubeRadius") == ParamValue(0.01));
        ui.select("Hoop");
        ui.select("Array", Qt::ShiftModifier);
        ui.key(Qt::Key_G, Qt::ControlModifier);
        ui.type("position.x", "+=7");
        ui.type("rotation.y", "70");
        QCOMPARE(ui.scene().childrenOf(worldId).size(), 2U);

        Simulation simulation(ui.window.document().stage());
        std::vector<Event> scores = run(simulation, 9);
        std::erase_if(scores, [](const Event& event) { return event.type != Event::Type::Score; });
        QCOMPARE(scores.size(), 5U);
        for (std::size_t shot = 1; shot < scores.size(); ++shot) {
            CHECK_NEAR(scores[shot].time - scores[shot - 1].time, 1.5, 0.1);
        }
    }

    void theRelativesOfEverySelectedObjectAreFound() {
        WindowDriver ui;
        ui.key(Qt::Key_N, Qt::ControlModifier);
        ui.search("add prop");
        ui.key(Qt::Key_G, Qt::ControlModifier);
        ui.key(Qt::Key_G, Qt::ControlModifier);
        const auto found = [&](const QString& command, std::vector<ObjectId> ids) {
            ui.window.document().select(std::move(ids));
            ui.search(command);
            const std::vector<ObjectId> selected = ui.window.document().selected();
            return std::set(selected.begin(), selected.end());
        };
        const ObjectId prop = ui.idOf("Prop");
        const ObjectId inner = ui.idOf("Group");
        const ObjectId outer = ui.idOf("Group2");
        QVERIFY(found("select children", {outer, inner}) == std::set({inner, prop}));
        QVERIFY(found("select parent", {prop, inner, outer}) == std::set({inner, outer}));

        ui.window.document().select(prop);
        ui.search("duplicate linked");
        QVERIFY(found("select linked", {prop, outer}) == std::set({prop, ui.idOf("Prop2"), outer}));
    }

    void aWalledTimedLevelIsPlayedToAWin() {
        WindowDriver ui;
        ui.key(Qt::Key_N, Qt::ControlModifier);
        ui.type("size", "40");
        ui.type("depth", "30");
        ui.search("wall in");
        ui.search("add park");
        ui.search("add prop");
        ui.choose("tier", "cone");
        ui.key(Qt::Key_R, Qt::ControlModifier);
        ui.choose("pattern", "ring");
        ui.type("count", "12");
        ui.search("add prop");
        ui.type("position.x", "5");
        ui.key(Qt::Key_R, Qt::ControlModifier);
        ui.choose("pattern", "stack");
        ui.search("add city");
        ui.type("count", "30");
        const QString rock = QFileInfo(scenePath("saved/defaults")).dir().filePath("rock.obj");
        ui.expectDialogs([&] { QTest::mouseClick(ui.find<QPushButton>("models.add"), Qt::LeftButton); },
                         {WindowDriver::chooseFile(rock)});
        ui.find<QTableWidget>("models")->item(0, 2)->setText("50 cm");
        ui.search("add hole");
        ui.choose("control", "player");
        ui.type("pull", "25");
        ui.select("World");
        ui.type("timeLimit", "600");
        ui.type("goalShare", "0.1");
        ui.choose("goalMeasure", "count");
        QTRY_VERIFY_WITH_TIMEOUT(!ui.window.document().stage().start.find(ui.idOf("City"))->prefab->fault, patience);
        QCOMPARE(std::ranges::count_if(ui.window.document().stage().start.objects,
                                       [](const ObjectState& object) { return object.body().prop.has_value(); }),
                 12 + 5 + 30);

        ui.press("play");
        QTRY_VERIFY_WITH_TIMEOUT(captionsOf(ui).contains("Eaten: 0% of 10%"), patience);
        const Frame start = ui.window.document().stage().start;
        for (const ObjectState& cone : start.sceneObjects()) {
            const auto isGone = [&] { return ui.window.playback().view()->frame.find(cone.id) == nullptr; };
            while (cone.source == ui.idOf("Prop") && !isGone() && !captionsOf(ui).contains("You win!")) {
                QVERIFY(ui.time() < 60);
                const QPoint pointer = ui.viewport()->project(atHeight(plan(cone.pose.position), 0)).toPoint();
                QTest::mousePress(ui.viewport(), Qt::LeftButton, {}, pointer);
                QTest::qWait(200);
                QTest::mouseRelease(ui.viewport(), Qt::LeftButton, {}, pointer);
            }
        }
        CHECK_MENTIONS(captionsOf(ui).toStdString(), "You win!");
    }
};

} // namespace hoophole::test

QTEST_MAIN(hoophole::test::LevelBuildingTest)
#include "level_building_test.moc"
