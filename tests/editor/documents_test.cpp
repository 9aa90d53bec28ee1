#include "files/file_io.h"
#include "files/scene/scene_file.h"
#include "tests/editor/window_driver.h"
#include "tests/support/programs.h"

#include <QDockWidget>
#include <QMenu>
#include <QProcess>
#include <QSettings>

#include <csignal>

namespace hoophole::test {

/// What is kept between runs, and what survives a kill or another program.
class DocumentsTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { WindowDriver::prepare(); }

private slots:
    /// Does nothing, except as the program that the next test starts.
    void editAndBeKilled() {
        if (qEnvironmentVariableIsEmpty("RECOVERY_HOME")) {
            return;
        }
        qputenv("XDG_DATA_HOME", qgetenv("RECOVERY_HOME"));
        WindowDriver ui;
        ui.select("Hoop");
        ui.type("rimRadius", "0.3");
        ui.type("rimRadius", "0.4");
        QTest::qWait(5000);
        QCOMPARE(std::raise(SIGKILL), 0);
    }

    void anUntitledSceneIsOfferedAfterAKill() {
        qputenv("RECOVERY_HOME", qgetenv("XDG_DATA_HOME"));
        QProcess killed;
        killed.start(QCoreApplication::applicationFilePath(), {"editAndBeKilled"});
        QVERIFY(killed.waitForFinished(patience));
        QCOMPARE(killed.exitStatus(), QProcess::CrashExit);
        {
            WindowDriver ui;
            ui.expectDialogs([&] { QVERIFY(!ui.window.offerRecovery()); }, {WindowDriver::answer(QMessageBox::Cancel)});
            ui.expectDialogs([&] { QVERIFY(ui.window.offerRecovery()); }, {WindowDriver::answer(QMessageBox::Open)});
            QVERIFY(ui.value("Hoop", "rimRadius") == ParamValue(0.4) && ui.window.isWindowModified());
            QVERIFY(!WindowDriver().window.offerRecovery()); // That work is in a window that is still open.
        }
        QVERIFY(!WindowDriver().window.offerRecovery());
    }

    void aFileChangedOnDiskIsOfferedAndUndoBringsBackTheOld() {
        WindowDriver ui;
        const QString path = m_folder.filePath("watched.json");
        must(ui.window.document().save(path));
        const Scene mine = ui.scene();
        QTest::qWait(800);
        QVERIFY(QApplication::activeModalWidget() == nullptr); // Its own save is no change.
        for (const char* example : {"empty", "hole-city"}) {
            const Scene theirs = must(loadExample(example));
            ui.expectDialogs([&] { must(saveScene(theirs, path)); }, {WindowDriver::answer(QMessageBox::Yes)});
            QTRY_VERIFY(sceneText(ui.scene()) == sceneText(theirs));
            QVERIFY(!ui.window.isWindowModified());
            ui.press("undo");
            QVERIFY(ui.scene() == mine && ui.window.isWindowModified());
        }
        must(ui.window.document().save(path));
        QVERIFY(QFile::remove(path));
        QTRY_VERIFY(ui.window.isWindowModified());
    }

    void whatIsSavedInMidGestureStaysUnderAnAbsolutePath() {
        Document document;
        document.reset(must(loadExample("default")));
        must(document.preview([](Scene& scene) { return scene.assign("Hoop.rimRadius=0.3"); }));
        must(document.save(QDir::current().relativeFilePath(m_folder.filePath("mid.json"))));
        document.cancelGesture();
        QVERIFY(QDir::isAbsolutePath(document.path()) && must(loadScene(document.path())) == document.scene());
    }

    void aModelIsReadAgainWhenOneOfItsFilesChanges() {
        WindowDriver ui;
        const QString model = m_folder.filePath("rock.obj");
        const auto crate = [&] { return ui.window.document().stage().start.find(ui.idOf("Crate"))->prefab; };
        const auto comeBack = [&] {
            QEvent activation(QEvent::ActivationChange);
            QCoreApplication::sendEvent(&ui.window, &activation);
        };
        must(ui.window.document().edit(
            "", [&](Scene& scene) { return scene.assign("Crate.model=" + model.toStdString()); }));
        QTRY_VERIFY(must(crate()->fault).text().ends_with("does not exist"));
        must(writeFile(
            {model, "mtllib rock.mtl\nusemtl Paint\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\n"}));
        for (const auto& [paint, red] : {std::pair("1 0 0", 1.0), {"0.0 0 1", 0.0}}) {
            must(writeFile({m_folder.filePath("rock.mtl"), std::string("newmtl Paint\nKd ") + paint + '\n'}));
            comeBack();
            QTRY_VERIFY_WITH_TIMEOUT(!crate()->fault, patience);
            CHECK_NEAR(crate()->model.parts.front().material.color.r, red, 1e-6);
        }
    }

    void recentFilesTheLayoutAndTheThemeAreRemembered() {
        const QString path = m_folder.filePath("R&D.json");
        {
            WindowDriver ui;
            ui.select("Hole");
            ui.type("radius", "3");
            must(ui.window.document().save(path));
            ui.find<QDockWidget>("outlinerDock")->close();
            QVERIFY(ui.window.palette().window().color().lightness() < 128);
            ui.find<QAction>("theme.light")->trigger();
            QTRY_VERIFY(ui.window.palette().window().color().lightness() > 128);
            QVERIFY(ui.window.close());
        }
        WindowDriver ui;
        QVERIFY(!ui.find<QDockWidget>("outlinerDock")->isVisible() && ui.find<QAction>("theme.light")->isChecked());
        ui.key(Qt::Key_F, Qt::AltModifier);
        for (const Qt::Key key : {Qt::Key_R, Qt::Key_Return}) {
            QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
            QTest::keyClick(QApplication::activePopupWidget(), key);
        }
        QCOMPARE(ui.window.document().path(), path);
        QVERIFY(ui.value("Hole", "radius") == ParamValue(3.0));
    }

private:
    QTemporaryDir m_folder;
};

} // namespace hoophole::test

QTEST_MAIN(hoophole::test::DocumentsTest)
#include "documents_test.moc"
