#include "files/file_io.h"
#include "files/scene/scene_file.h"
#include "tests/editor/window_driver.h"

#include <QClipboard>
#include <QDockWidget>
#include <QMenu>
#include <QSettings>
#include <QToolButton>

namespace hoophole::test {
namespace {

/// A locked Landmark in the group Yard, and a Loose prop, with Blender's keys.
void openYard(WindowDriver& ui) {
    Scene scene;
    addObject(scene, "ground", "Ground");
    const ObjectId landmark = addObject(scene, "prop", "Landmark", {0, 1, 0});
    must(scene.setParent(landmark, addObject(scene, "group", "Yard")));
    scene.setLocked(landmark, true);
    addObject(scene, "prop", "Loose", {2, 0.3, 0});
    ui.window.document().reset(scene);
    ui.find<QAction>("keymap.blender")->trigger();
}

void press(WindowDriver& ui, std::initializer_list<Qt::Key> keys) {
    std::ranges::for_each(keys, [&](Qt::Key key) { ui.key(key); });
}

std::string tetrahedron(double side) {
    return fmt::format("v 0 0 0\nv {0} 0 0\nv 0 {0} 0\nv 0 0 {0}\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n", side);
}

void makeFile(const QString& path, const std::string& bytes) {
    QDir().mkpath(QFileInfo(path).path());
    must(writeFile({path, bytes}));
}

/// Where each control of the properties panel is in the window.
QList<QRect> controlsOf(WindowDriver& ui) {
    QTest::qWait(50);
    QList<QRect> places;
    for (const QWidget* control : ui.find<QDockWidget>("propertiesDock")->findChildren<QWidget*>()) {
        if (control->isVisible() && (control->inherits("QLineEdit") || control->inherits("QCheckBox"))) {
            places.append({control->mapTo(&ui.window, QPoint()), control->size()});
        }
    }
    return places;
}

} // namespace

/// What keeps a user's slip, or a change outside the editor, from costing work.
class SafeguardsTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { WindowDriver::prepare(); }

private slots:
    void cleanup() { QSettings().clear(); }

    void aLockStopsEachCommandAndSaysSo() {
        WindowDriver ui;
        openYard(ui);
        QApplication::clipboard()->setText("mine");
        for (const char* name : {"Landmark", "Yard"}) {
            ui.select(name);
            for (const char* command : {"delete", "cut", "drop"}) {
                QString message;
                ui.expectDialogs([&] { ui.find<QAction>(command)->trigger(); },
                                 {WindowDriver::answer(QMessageBox::Ok, &message)});
                CHECK_MENTIONS(message.toStdString(), "Landmark is locked");
            }
            ui.type("position.x", "4");
        }
        QVERIFY(!ui.window.isWindowModified() && QApplication::clipboard()->text() == "mine");

        ui.select("Loose");
        ui.select("Landmark", Qt::ControlModifier);
        ui.find<QAction>("alignCentreX")->trigger();
        QCOMPARE(ui.positionOf("Loose").x, 0.0);
    }

    void aLockedPropCanBeResizedAsTheHintSays() {
        WindowDriver ui;
        openYard(ui);
        ui.select("Landmark");
        ui.type("size.y", "2");
        QCOMPARE(std::get<Vec3>(ui.value("Landmark", "size")).y, 2.0);
        QTRY_VERIFY(ui.find<QLabel>("hint")->text().endsWith("can still be edited"));
    }

    void keysTypedForARefusedTransformDoNothing() {
        WindowDriver ui;
        openYard(ui);
        const Vec3 eye = ui.viewport()->camera().eye();
        for (const auto& [name, reason] :
             {std::pair("Landmark", "Landmark is locked"), {"Yard", "Landmark is locked"}, {"World", "Nothing"}}) {
            ui.select(name);
            for (const Qt::Key start : {Qt::Key_G, Qt::Key_R, Qt::Key_S}) {
                press(ui, {start, Qt::Key_X, Qt::Key_1, Qt::Key_H});
                QTRY_VERIFY(ui.find<QLabel>("hint")->text().startsWith(reason));
                ui.key(Qt::Key_Return);
            }
        }
        QVERIFY(!ui.window.isWindowModified() && ui.viewport()->camera().eye() == eye);
        ui.select("Loose");
        press(ui, {Qt::Key_G, Qt::Key_X, Qt::Key_1, Qt::Key_Return});
        QCOMPARE(ui.positionOf("Loose").x, 3.0);
    }

    void duplicatingStartsAMoveInTheSameUndoStep() {
        WindowDriver ui;
        openYard(ui);
        QUndoStack& history = ui.window.document().history();
        for (const auto& [name, copy, modifier, last, x] :
             {std::tuple("Loose", "Loose2", Qt::ShiftModifier, Qt::Key_Return, 5.0),
              {"Loose", "Loose2", Qt::AltModifier, Qt::Key_Escape, 2.0},
              {"Landmark", "Landmark2", Qt::ShiftModifier, Qt::Key_Return, 3.0}}) {
            ui.select(name);
            ui.key(Qt::Key_D, modifier);
            press(ui, {Qt::Key_X, Qt::Key_3, last});
            QCOMPARE(ui.positionOf(copy).x, x);
            QVERIFY(history.count() == 1 && history.undoText() == QString("Duplicate ") + name);
            history.undo();
            QVERIFY(!ui.scene().hasName(copy));
        }
    }

    void aRelativeValueStartsFromEachObjectsOwnAutomaticOne() {
        WindowDriver ui;
        Scene scene;
        for (const char* tier : {"cone", "car", "building"}) {
            addObject(scene, "prop", tier, Vec3(0), {{"tier", tier}});
        }
        ui.window.document().reset(scene);
        ui.find<QAction>("selectAll")->trigger();
        QTRY_COMPARE(ui.find<QLineEdit>("size.y")->text(), "—");
        QCOMPARE(ui.find<QLineEdit>("mass")->text(), "—");
        ui.type("size.y", "*=3");
        ui.type("mass", "+=1");
        for (const auto& [name, height, mass] :
             {std::tuple("cone", 1.65, 1.5), {"car", 4.2, 9}, {"building", 24, 31}}) {
            CHECK_NEAR(std::get<Vec3>(ui.value(name, "size")).y, height, 1e-6);
            QVERIFY(ui.value(name, "mass") == ParamValue(mass));
        }
        QTest::keyClick(ui.find<QLineEdit>("size.x"), Qt::Key_Up);
        CHECK_NEAR(std::get<Vec3>(ui.value("car", "size")).x - std::get<Vec3>(ui.value("cone", "size")).x, 1.44, 1e-6);
    }

    void theMenuPartsThePresetsAndAFeelKeepsTheLook() {
        WindowDriver ui;
        ui.window.document().reset(must(loadExample("arena")));
        ui.select("Hoop");
        QMenu* menu = ui.find<QToolButton>("presets")->menu();
        emit menu->aboutToShow();
        QStringList texts;
        std::ranges::transform(menu->actions(), std::back_inserter(texts), &QAction::text);
        qsizetype last = -1;
        for (const char* text : {"Style", "Arena style", "Rulebook", "FIBA", "Feel", "Whippy net"}) {
            QVERIFY2(std::exchange(last, texts.indexOf(text)) < texts.indexOf(text), text);
        }
        menu->actions()[last]->trigger();
        QVERIFY(ui.value("Hoop", "netStyle") == ParamValue("braided") &&
                ui.value("Hoop", "netMass") == ParamValue(0.07));
    }

    void noRowMovesWhenAWarningOrAnErrorAppears() {
        WindowDriver ui;
        ui.select("Hoop");
        const QList<QRect> places = controlsOf(ui);
        ui.type("rimRadius", "0.1");
        QTRY_VERIFY(ui.find<QLabel>("rimRadius.warning")->isVisible());
        QCOMPARE(controlsOf(ui), places);
        for (const auto& [key, text] : {std::pair("rimRadius", "big"), {"name", "Ball"}, {"name", "Hoop-col"}}) {
            ui.type(key, text);
            QCOMPARE(controlsOf(ui), places);
        }
        ui.find<QAbstractButton>("doubleRim")->click(); // Its reset button appears.
        QCOMPARE(controlsOf(ui), places);
    }

    void theLayoutReturnsWhenTheLastInstrumentCloses() {
        WindowDriver ui;
        const auto layout = [&] {
            return QList{ui.find<QWidget>("outlinerDock")->geometry(), ui.viewport()->geometry(),
                         ui.find<QWidget>("propertiesDock")->geometry(), ui.window.rect()};
        };
        QTest::qWait(50);
        const QList<QRect> before = layout();
        for (const Qt::Key key : {Qt::Key_F5, Qt::Key_F6, Qt::Key_F7, Qt::Key_F8}) {
            ui.key(key);
            QTRY_VERIFY(layout() != before);
            ui.key(key);
            QTRY_COMPARE(layout(), before);
        }
        press(ui, {Qt::Key_F5, Qt::Key_F6});
        ui.find<QDockWidget>("rulesDock")->close();
        QTest::qWait(50);
        QVERIFY(layout().front().width() > before.front().width());
        ui.find<QDockWidget>("shotMapDock")->close();
        QTRY_COMPARE(layout(), before);
    }

    void modelsThatAreDroppedTogetherMakeOneRow() {
        const QTemporaryDir folder;
        QList<QUrl> urls;
        for (const auto& [name, bytes] : {std::pair("pebble.obj", tetrahedron(0.2)),
                                          {"broken.fbx", "no"},
                                          {"rock.obj", tetrahedron(1)},
                                          {"cliff.obj", tetrahedron(4)}}) {
            makeFile(folder.filePath(name), bytes);
            urls.append(QUrl::fromLocalFile(folder.filePath(name)));
        }
        WindowDriver ui;
        ui.window.document().reset(must(loadExample("empty")));
        QString message;
        QTimer dismiss; // A progress dialog may come first.
        connect(&dismiss, &QTimer::timeout, [&] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                WindowDriver::answer(QMessageBox::Ok, &message)(box);
            }
        });
        dismiss.start(20);
        ui.drop(urls);
        QTRY_VERIFY_WITH_TIMEOUT(message.contains("broken.fbx"), patience);
        QVERIFY(ui.window.document().history().count() == 1 && ui.window.document().selected().size() == 3);
        for (const auto& [small, large, apart] : {std::tuple("pebble", "rock", 1.1), {"rock", "cliff", 3.0}}) {
            CHECK_NEAR(ui.positionOf(large).x - ui.positionOf(small).x, apart, 0.011);
            QVERIFY(std::get<double>(ui.value(small, "mass")) < std::get<double>(ui.value(large, "mass")));
        }
    }

    void filesAreFoundAgainAfterTheirFolderIsRenamed() {
        const QTemporaryDir root;
        Scene scene;
        for (const auto& [name, file] :
             {std::pair("Rock", "old/level/models/rock.obj"), {"Tree", "old/art/tree.obj"}}) {
            makeFile(root.filePath(file), tetrahedron(1));
            addObject(scene, "prop", name, Vec3(0), {{"model", FilePath{root.filePath(file).toStdString()}}});
        }
        Document document;
        document.reset(scene);
        must(document.save(root.filePath("old/level/scene.json")));
        QVERIFY(QDir(root.path()).rename("old", "new"));
        must(document.save(root.filePath("new/level/scene.json")));
        const std::string saved = must(readFile(document.path(), 1));
        CHECK_MENTIONS(saved, "\"models/rock.obj\"");
        CHECK_MENTIONS(saved, "\"../art/tree.obj\"");
        QVERIFY(!document.isModified());

        must(saveScene(scene, root.filePath("new/dead.json")));
        must(document.open(root.filePath("new/dead.json")));
        QVERIFY(missingFilesOf(document.scene()).empty() && document.isModified());
    }

    void saveAsksForAnotherPlaceWhenItsFolderHasGone() {
        const QTemporaryDir root;
        makeFile(root.filePath("old/scene.json"), R"({"objects": [{"name": "A", "type": "prop"}]})");
        WindowDriver ui;
        ui.window.open(root.filePath("old/scene.json"));
        QVERIFY(QDir(root.path()).rename("old", "new"));
        ui.expectDialogs([&] { ui.press("save"); }, {WindowDriver::answer(QMessageBox::Ok),
                                                     WindowDriver::chooseFile(root.filePath("new/kept.json"))});
        QCOMPARE(ui.window.document().path(), root.filePath("new/kept.json"));
    }

    void oneSearchRelinksModelsAndLogosButNeverGuesses() {
        const QTemporaryDir root;
        for (const char* file : {"a/red/car.obj", "a/blue/car.obj", "b/c/logo.png", "a/twin.obj", "b/twin.obj"}) {
            makeFile(root.filePath(file), "");
        }
        Scene scene;
        addObject(scene, "hoop", "Hoop", Vec3(0), {{"logo", FilePath{"/gone/logo.png"}}});
        addObject(scene, "prop", "Twin", Vec3(0), {{"model", FilePath{"/gone/twin.obj"}}});
        addObject(scene, "city", "City", Vec3(0),
                  {{"count", 1}, {"models", ModelList{{.file = {"/gone/blue/car.obj"}}}}});
        WindowDriver ui;
        ui.window.document().reset(scene);
        auto* button = ui.find<QToolButton>("missingNotice");
        QTRY_VERIFY_WITH_TIMEOUT(button->isVisible(), patience);
        QString message;
        ui.expectDialogs([&] { button->click(); },
                         {WindowDriver::chooseFile(root.path()), WindowDriver::answer(QMessageBox::Ok, &message)});
        QVERIFY(message.startsWith("twin.obj: ") && ui.window.document().history().count() == 1);
        QVERIFY(ui.scene().paths() ==
                (std::set<std::string>{"/gone/twin.obj", root.filePath("b/c/logo.png").toStdString(),
                                       root.filePath("a/blue/car.obj").toStdString()}));
    }

    void twoModelsOfOneNameAreNeverRelinkedToOneFile() {
        const QTemporaryDir root;
        makeFile(root.filePath("car/scene.gltf"), "");
        const QStringList missing{"/gone/bus/scene.gltf", "/gone/car/scene.gltf"};
        const FoundFiles onlyTheCar{{"/gone/car/scene.gltf", root.filePath("car/scene.gltf").toStdString()}};
        QVERIFY(findBelow(missing, root.path(), {}) == onlyTheCar);
        QVERIFY(findBeside(missing, root.filePath("car")) == onlyTheCar);

        makeFile(root.filePath("other/scene.gltf"), "");
        QVERIFY(findBelow(missing, root.filePath("other"), {}).empty());
        QVERIFY(findBeside(missing, root.filePath("other")).empty());
    }

    void commentsAreNotDroppedUnasked() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("typed.json");
        const std::string typed =
            R"({"$schema": "mine.json", /* Keep me. */ "objects": [{"name": "A", "type": "prop"}]})";
        makeFile(path, typed);
        WindowDriver ui;
        ui.window.open(path);
        ui.type("position.x", "2");
        ui.expectDialogs([&] { ui.press("save"); }, {WindowDriver::answer(QMessageBox::Cancel)});
        QVERIFY(ui.window.isWindowModified());
        ui.expectDialogs([&] { ui.press("save"); }, {WindowDriver::answer(QMessageBox::Save),
                                                     WindowDriver::chooseFile(folder.filePath("copy.json"))});
        QVERIFY(!ui.window.isWindowModified() && must(readFile(path, 1)) == typed);

        ui.window.open(path);
        ui.expectDialogs([&] { ui.press("save"); }, {WindowDriver::answer(QMessageBox::Yes)});
        ui.press("save");
        CHECK_MENTIONS(must(readFile(path, 1)), "mine.json");
        QVERIFY(!must(openScene(path)).hasComments);
    }

    void aDeletedObjectThatAnExportNamesStopsNoOtherEdit() {
        const QTemporaryDir folder;
        WindowDriver ui;
        Document& document = ui.window.document();
        must(document.edit("", [](Scene& scene) { return scene.setExportSetting("only", Names{"Crate"}); }));
        ui.select("Crate");
        ui.press("delete");
        ui.select("Ball");
        ui.find<QAction>("makeArray")->trigger();
        ui.find<QAction>("convert")->trigger();
        QCOMPARE(document.history().count(), 4);
        must(document.save(folder.filePath("scene.json")));
        QVERIFY(readExportSettings(must(loadScene(document.path())).exportSettings()).only == Names{"Crate"});
    }
};

} // namespace hoophole::test

QTEST_MAIN(hoophole::test::SafeguardsTest)
#include "safeguards_test.moc"
