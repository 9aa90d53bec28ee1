#include "exporters/engines/godot_kit.h"
#include "files/models/model_files.h"
#include "tests/editor/window_driver.h"
#include "tests/support/programs.h"

#include <QCheckBox>
#include <QStatusBar>
#include <QTreeWidget>

namespace hoophole::test {

/// The window loses no file and skips no row in silence, just as the command line does not.
class KeptFilesTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { WindowDriver::prepare(); }

private slots:
    void anExportLeavesAnotherModelsFilesAndSaysSo() {
        const QTemporaryDir folder;
        must(writeFile({folder.filePath("out.mtl"), "mine"}));
        WindowDriver ui;
        ui.expectDialogs([&] { ui.press("export"); }, {WindowDriver::exportAs(folder.filePath("out.obj"))});
        QTRY_VERIFY_WITH_TIMEOUT(ui.window.statusBar()->currentMessage().contains("out.mtl: belongs to another model"),
                                 patience);
        QCOMPARE(bytesOf(folder.filePath("out.mtl")), "mine");

        // Export Again asks nothing, whatever has come to lie there since.
        must(writeFile({folder.filePath("out.params.json"), "mine"}));
        ui.key(Qt::Key_F9);
        QTRY_VERIFY_WITH_TIMEOUT(ui.window.statusBar()->currentMessage().contains("out.params.json.bak"), patience);
        QCOMPARE(bytesOf(folder.filePath("out.params.json.bak")), "mine");
    }

    void editedFilesOfTheGodotAddOnAreNamed() {
        const QTemporaryDir project;
        ModelFiles models;
        must(installGodotKit(project.path(), {}, models));
        must(writeFile({project.filePath("addons/hoophole/plugin.gd"), "mine"}));
        CHECK_MENTIONS(exportWithAddOn(project), "plugin.gd: was edited");
        QCOMPARE(bytesOf(project.filePath("addons/hoophole/plugin.gd.bak")), "mine");
    }

    void aGodotProjectThatLacksALibraryIsLeftAsItIs() {
        const QTemporaryDir project;
        must(writeFile({project.filePath("project.godot"), "config_version=5\n"}));
        must(writeFile({project.filePath("export_presets.cfg"), "[preset.0]\nplatform=\"iOS\"\n"}));
        CHECK_MENTIONS(exportWithAddOn(project), "build.cmake ios");
        QCOMPARE(QDir(project.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 2);
    }

    void theVariantsPanelNamesTheRowsThatItSkips() {
        const QTemporaryDir folder;
        const QString table = folder.filePath("table.csv");
        must(writeFile({table, "```csv\nname,Hoop.Rim Color\nRed,#FF0000\nTotal,\n```\n"}));
        WindowDriver ui;
        ui.key(Qt::Key_F8);
        ui.expectDialogs([&] { QTest::mouseClick(ui.find<QAbstractButton>("openTable"), Qt::LeftButton); },
                         {WindowDriver::chooseFile(table)});
        QCOMPARE(ui.find<QTreeWidget>("variants")->topLevelItemCount(), 1);
        const std::string note = ui.find<QLabel>("variantsNote")->text().toStdString();
        CHECK_MENTIONS(note, "row 4, \"Total\"");
        CHECK_MENTIONS(note, "row 5 is a Markdown fence");
    }

private:
    /// Returns the message that the window then shows.
    static std::string exportWithAddOn(const QTemporaryDir& project) {
        WindowDriver ui;
        ui.press("new");
        QString message;
        ui.expectDialogs([&] { ui.press("export"); }, {[&](QWidget* dialog) {
                                                           auto* path = dialog->findChild<QLineEdit*>("exportPath");
                                                           path->setText(project.filePath("level.glb"));
                                                           QTest::keyClick(dialog->findChild<QCheckBox*>("godotKit"),
                                                                           Qt::Key_Space);
                                                           QTest::keyClick(path, Qt::Key_Return);
                                                       },
                                                       WindowDriver::answer(QMessageBox::Ok, &message)});
        return message.toStdString();
    }
};

} // namespace hoophole::test

QTEST_MAIN(hoophole::test::KeptFilesTest)
#include "kept_files_test.moc"
