#include "editor/instruments/shot_map_view.h"
#include "files/file_io.h"
#include "files/scene/scene_file.h"
#include "tests/editor/window_driver.h"
#include "tests/support/programs.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QProgressBar>
#include <QTreeWidget>

namespace hoophole::test {
namespace {

void open(WindowDriver& ui, const char* example, Qt::Key panel) {
    ui.window.resize(1400, 700);
    ui.window.document().reset(must(loadExample(example)));
    ui.key(panel);
}

void click(WindowDriver& ui, const QString& name) {
    auto* button = ui.find<QAbstractButton>(name);
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
}

QString note(WindowDriver& ui, const char* name) {
    return ui.find<QLabel>(name)->text();
}

} // namespace

class InstrumentsTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { WindowDriver::prepare(); }

private slots:
    void theRulebookFollowsEditsAndAFixIsOneUndoStep() {
        WindowDriver ui;
        open(ui, "default", Qt::Key_F5);
        QTRY_COMPARE(note(ui, "rulesSummary"), "15 of 23 rules are met.");
        const QTreeWidgetItem* opening = ui.find<QTreeWidget>("rules")->topLevelItem(0)->child(1);
        QCOMPARE(opening->text(0) + opening->text(1) + opening->text(2), "✗ Ring opening436 mm450–459 mm");
        const Scene before = ui.scene();
        click(ui, "Hoop.ringOpening");
        QTRY_COMPARE(note(ui, "rulesSummary"), "16 of 23 rules are met.");
        QVERIFY(ui.value("Hoop", "rimRadius") == ParamValue(0.2375));
        ui.press("undo");
        QVERIFY(ui.scene() == before);

        const QImage plain = ui.picture();
        click(ui, "dimensions");
        QTRY_VERIFY(ui.picture() != plain &&
                    ui.find<QWidget>("captions")->accessibleDescription().contains("✗ Ring opening 436 mm"));
        QTest::keyClick(ui.find<QComboBox>("book"), Qt::Key_Down);
        click(ui, "fixAll");
        QTRY_COMPARE(note(ui, "rulesSummary"), "20 of 20 rules are met.");
        QCOMPARE(ui.window.document().history().index(), 1);
    }

    void aCellOfTheShotMapPlaysAndTheSavedMapIsTheCommandLines() {
        const QTemporaryDir folder;
        WindowDriver ui;
        open(ui, "fiba", Qt::Key_F6);
        auto* save = ui.find<QAbstractButton>("saveShots");
        QTRY_VERIFY_WITH_TIMEOUT(save->isEnabled(), patience);
        must(saveScene(ui.scene(), folder.filePath("scene.json")));
        for (const QString suffix : {".png", ".csv"}) {
            ui.expectDialogs([&] { click(ui, "saveShots"); },
                             {WindowDriver::chooseFile(folder.filePath("window" + suffix))});
            QCOMPARE(cli({"shotmap", folder.filePath("scene.json"), "-o", folder.filePath("cli" + suffix)}).status, 0);
            QVERIFY2(bytesOf(folder.filePath("window" + suffix)) == bytesOf(folder.filePath("cli" + suffix)),
                     qPrintable(suffix));
        }

        const Json shots = jsonFrom({"shotmap", folder.filePath("scene.json")})["shots"];
        const auto bank = std::ranges::find_if(
            shots, [](const Json& shot) { return shot["outcome"] == "bank" && shot["angle"] > 50; });
        const auto index = static_cast<int>(bank - shots.begin());
        auto* view = ui.find<ShotMapView>();
        QTest::mouseClick(view, Qt::LeftButton, {}, view->centreOf({index / 100, index % 100}).toPoint());
        CHECK_NEAR(glm::length(std::get<Vec3>(ui.value("Ball", "velocity"))), (*bank)["speed"].get<double>(), 1e-5);
        QTRY_VERIFY_WITH_TIMEOUT(ui.tally().contains("Scores: 1"), patience);
        QVERIFY(save->isEnabled()); // The throw itself does not start the map again.
    }

    void theShotMapFollowsAPickedSpotAndCanBeCancelled() {
        WindowDriver ui;
        open(ui, "fiba", Qt::Key_F6);
        QTRY_VERIFY(note(ui, "shotNote").contains("4.225 m"));
        ui.type("cells", "1000");
        auto* cancel = ui.find<QWidget>("shotMapDock")->findChild<QAbstractButton*>("cancel");
        QTest::qWait(300);
        QTest::mouseClick(cancel, Qt::LeftButton);
        QCOMPARE(cancel->text(), "Start");
        ui.type("cells", "10");
        ui.viewport()->moveCamera([](Camera& camera) { camera = Camera::lookingFrom({3, 9, 6}, {3, 0, 0}); });
        click(ui, "pickSpot");
        QTest::mouseClick(ui.viewport(), Qt::LeftButton, {}, ui.viewport()->project({4, 0, 0}).toPoint());
        CHECK_AT_MOST(glm::distance(std::get<Vec3>(ui.value("Ball", "position")), Vec3(4, 2.13, 0)), 0.05);
        CHECK_AT_MOST(glm::distance(std::get<Vec3>(ui.value("Ball", "spin")), Vec3(0, 0, -3)), 0.05); // Still backspin.
        QTRY_VERIFY(!note(ui, "shotNote").contains("Esc"));
        QVERIFY(!ui.find<QAbstractButton>("saveShots")->isEnabled());
        QTest::mouseClick(cancel, Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(ui.find<QAbstractButton>("saveShots")->isEnabled(), patience);
    }

    void theShotMapAimsAndMovesAnArraysCopy() {
        Scene scene;
        addObject(scene, "ground", "Ground");
        addObject(scene, "hoop", "Hoop", up * 3.05);
        const ObjectId array =
            addObject(scene, "array", "Array", {0, 0, 8}, {{"count", 2}, {"spacing", 4.0}, {"rotation", up * 90.0}});
        must(scene.setParent(addObject(scene, "ball", "Ball", up * 2.0), array));
        WindowDriver ui;
        ui.window.resize(1400, 700);
        ui.window.document().reset(scene);
        ui.key(Qt::Key_F6);
        QTRY_VERIFY(note(ui, "shotNote").startsWith("Ball_2 at Hoop"));
        const auto copy = [&] { return ui.window.document().stage().start.objects.back(); };
        ui.viewport()->moveCamera([](Camera& camera) { camera = Camera::lookingFrom({3, 9, 6}, {3, 0, 0}); });
        click(ui, "pickSpot");
        QTest::mouseClick(ui.viewport(), Qt::LeftButton, {}, ui.viewport()->project({4, 0, 0}).toPoint());
        CHECK_AT_MOST(glm::distance(copy().pose.position, Vec3(4, 2, 0)), 0.05);
        emit ui.find<ShotMapView>()->chosen({-3, 6, 0});
        CHECK_AT_MOST(glm::distance(copy().velocity, Vec3(-3, 6, 0)), 1e-6);
    }

    void aPanelOpensOnWhatWasBeingTyped() {
        WindowDriver ui;
        ui.select("Hoop");
        ui.type("rimRadius", "0.3", false);
        ui.key(Qt::Key_F5);
        QVERIFY(ui.value("Hoop", "rimRadius") == ParamValue(0.3));
    }

    void holeFitFollowsTheHole() {
        WindowDriver ui;
        open(ui, "default", Qt::Key_F7);
        QTRY_VERIFY_WITH_TIMEOUT(note(ui, "verdicts").contains("Hole does not grow from 1.15 m"), patience);
        QCOMPARE(ui.find<QTreeWidget>("fits")->topLevelItemCount(), 6);
        ui.select("Hole");
        ui.type("growthPerKg", "5");
        QTRY_VERIFY_WITH_TIMEOUT(note(ui, "verdicts").contains("Hole can clear the level"), patience);
    }

    void variantsAreListedAppliedAndExported() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("table.csv");
        WindowDriver ui;
        open(ui, "arcade", Qt::Key_F8);
        ui.select("Hoop");
        ui.expectDialogs([&] { click(ui, "newTable"); }, {WindowDriver::chooseFile(path)});
        auto* table = ui.find<QTreeWidget>("variants");
        QCOMPARE(table->topLevelItem(0)->text(2), "Ready");
        must(writeFile({path, "name;Hoop.rimRadius\n<b>Wide;0,4\nHuge;9\n"}));
        QTRY_COMPARE(table->topLevelItemCount(), 2);
        QVERIFY(table->topLevelItem(1)->text(2).contains("out of range"));
        ui.expectDialogs([&] { click(ui, "exportVariants"); }, {WindowDriver::chooseFile(folder.path())});
        QTRY_COMPARE(note(ui, "variantsNote"), "Exported 1 of 2 rows.");
        QVERIFY(QFile::exists(folder.filePath("%3Cb%3EWide.glb")));
        table->setCurrentItem(table->topLevelItem(0));
        click(ui, "applyVariant");
        QVERIFY(ui.value("Hoop", "rimRadius") == ParamValue(0.4));
    }

    void aMissingLogoIsReportedAndSurvivesASave() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("scene.json");
        must(writeFile({path, "{\"objects\": [{\"type\": \"ground\"}, {\"name\": \"<i>A&B-col\", \"type\": \"hoop\", "
                              "\"params\": {\"logo\": \"art/gone.png\"}}]}"}));
        WindowDriver ui;
        ui.window.open(path);
        auto* notice = ui.find<QAbstractButton>("faultNotice");
        QTRY_VERIFY(notice->isVisible() && notice->text().endsWith("gone.png: does not exist"));
        QVERIFY(notice->text().startsWith("<i>A&&B"));
        click(ui, "faultNotice");
        QTRY_VERIFY(note(ui, "warning").contains("Godot reads \"-col\""));
        ui.press("save");
        CHECK_MENTIONS(bytesOf(path), "\"logo\": \"art/gone.png\",\n");
    }
};

} // namespace hoophole::test

QTEST_MAIN(hoophole::test::InstrumentsTest)
#include "instruments_test.moc"
