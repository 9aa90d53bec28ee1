#include "exporters/engines/godot_kit.h"
#include "files/file_io.h"
#include "files/models/model_files.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"

#include <QTemporaryDir>

namespace hoophole::test {

/// What installing the add-on does to a project. Godot itself runs the result in tests/interop.
class GodotKitTest : public QObject {
    Q_OBJECT

private slots:
    void itIsEnabledAndEveryOtherByteStays() {
        const std::string ours = R"("res://addons/hoophole/plugin.cfg")";
        const std::string entry = "enabled=PackedStringArray(" + ours + ')';
        const std::vector<std::pair<std::string, std::string>> cases{
            {"config_version=5", "config_version=5\n\n[editor_plugins]\n\n" + entry + '\n'},
            {"; \xE7\xAF\xAE \xFF\r\n[a]\r\n",
             "; \xE7\xAF\xAE \xFF\r\n[a]\r\n\r\n[editor_plugins]\r\n\r\n" + entry + "\r\n"},
            {"[editor_plugins]\nenabled=PackedStringArray()\n", "[editor_plugins]\n" + entry + '\n'},
            {"[editor_plugins]\nenabled = PackedStringArray(\"a (1)\",\n \"b\")\n[c]\n",
             "[editor_plugins]\nenabled = PackedStringArray(" + ours + ", \"a (1)\",\n \"b\")\n[c]\n"},
            {"[editor_plugins]\n;" + entry + "\n[c]\nenabled=true\n",
             "[editor_plugins]\n\n" + entry + "\n;" + entry + "\n[c]\nenabled=true\n"}};
        for (const auto& [before, after] : cases) {
            const QTemporaryDir project;
            const QString settings = project.filePath("project.godot");
            must(writeFile({settings, before}));
            must(installGodotKit(project.path(), false, m_models));
            QCOMPARE(bytesOf(settings), after);
            QVERIFY(!must(installGodotKit(settings, false, m_models)).contains(settings));
            QCOMPARE(bytesOf(settings), after);
        }
    }

    void anUpdateReplacesTheAddOnButNeverTheExamples() {
        const QTemporaryDir folder;
        const QDir project(folder.filePath("new game"));
        QCOMPARE(cli({"kit", "godot", "-o", project.path(), "--examples"}).status, 0);
        const QString script = project.filePath("addons/hoophole/world.gd");
        const QString example = project.filePath("hoophole_examples/hole_level/hole_level.gd");
        const std::string shipped = bytesOf(script);
        must(writeFile({script, "old"}));
        must(writeFile({example, "mine"}));
        CHECK_MENTIONS(cli({"kit", "godot", "-o", project.path(), "--examples"}).err, "the examples are there already");
        QVERIFY(jsonFrom({"kit", "godot", "-o", project.path()})["files"].size() > 10);
        QVERIFY(bytesOf(script) == shipped && bytesOf(example) == "mine");
        QCOMPARE(godotProjectOf(project.filePath("not/yet/made.glb")), project.path());
        QCOMPARE(godotProjectOf(folder.filePath("beside.glb")), "");
    }

    void whatIsNotAProjectOfGodot4IsLeftAlone() {
        const std::vector<std::array<const char*, 3>> cases{
            {"notes.txt", "", "it has no project.godot"},
            {"project.godot", "config_version=4\n", "is a project of Godot 3"},
            {"project.godot", "[editor_plugins]\nenabled=PackedStringArray(\"a", "enabled plugins cannot be read"}};
        for (const auto& [name, content, complaint] : cases) {
            const QTemporaryDir folder;
            must(writeFile({folder.filePath(name), content}));
            CHECK_MENTIONS(errorOf(installGodotKit(folder.path(), false, m_models)), complaint);
            QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{name});
        }
        QCOMPARE(cli({"kit", "unity", "-o", "unused"}).status, 2);
    }

private:
    ModelFiles m_models;
};

} // namespace hoophole::test

QTEST_GUILESS_MAIN(hoophole::test::GodotKitTest)
#include "godot_kit_test.moc"
