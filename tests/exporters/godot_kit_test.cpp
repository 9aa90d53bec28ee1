#include "exporters/engines/godot_kit.h"
#include "files/file_io.h"
#include "files/models/model_files.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QTemporaryDir>

namespace hoophole::test {
namespace {

/// A project with today's add-on installed.
struct Project {
    Project() { update(); }

    /// Returns the warnings.
    std::string update() {
        std::string text;
        for (const Error& warning : must(installGodotKit(folder.path(), false, models)).warnings) {
            text += warning.text() + '\n';
        }
        return text;
    }

    void write(const QString& name, const std::string& bytes) const {
        addOn.mkpath(QFileInfo(name).path());
        must(writeFile({addOn.filePath(name), bytes}));
    }

    [[nodiscard]] std::string read(const QString& name) const { return bytesOf(addOn.filePath(name)); }

    /// As if the installed release had shipped this file, which today's lacks or has with other bytes.
    void pretendShipped(const QString& name, const std::string& bytes) const {
        write(name, bytes);
        const QByteArray checksum = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(16);
        write("installed-files.txt", read("installed-files.txt") + (checksum + "  " + name + '\n').toStdString());
    }

    [[nodiscard]] QStringList files(const QString& pattern = "*") const {
        QStringList names;
        for (QDirIterator file(addOn.path(), {pattern}, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            names.append(addOn.relativeFilePath(file.next()));
        }
        names.sort();
        return names;
    }

    QTemporaryDir folder;
    QDir addOn{folder.filePath("addons/hoophole")};
    ModelFiles models;
};

} // namespace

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
            QVERIFY(!must(installGodotKit(settings, false, m_models)).files.contains(settings));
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
        const auto update = cli({"kit", "godot", "-o", project.path(), "--examples"});
        CHECK_MENTIONS(update.err, "the examples are there already");
        QVERIFY(update.status == 0 && bytesOf(script) == shipped);
        QVERIFY(jsonFrom({"kit", "godot", "-o", project.path()})["files"].size() > 10);
        QVERIFY(bytesOf(script) == shipped && bytesOf(example) == "mine");
        QCOMPARE(godotProjectOf(project.filePath("not/yet/made.glb")), project.path());
        QCOMPARE(godotProjectOf(folder.filePath("beside.glb")), "");
    }

    void editedFilesAreNamedAndKeptAndStaleOnesGo() {
        Project project;
        const QStringList shipped = project.files();
        const std::string world = project.read("world.gd");
        project.pretendShipped("plugin.gd", "# An earlier release's.\n");
        project.pretendShipped("gone/plain.gd", "class_name Plain\n");
        project.write("gone/plain.gd.uid", "uid://a");
        project.pretendShipped("icon.svg", "<svg/>");
        project.write("icon.svg.import", "[remap]");
        project.pretendShipped("changed.gd", "class_name Changed\n");
        project.write("changed.gd", "mine");
        project.write("world.gd", world + "# Mine.\n");
        project.write("world.gd.uid", "uid://b");
        project.write("added.gd", "mine");
        project.pretendShipped("../../outside.gd", "mine");

        const std::string warnings = project.update();
        CHECK_MENTIONS(warnings, "world.gd: was edited, and is replaced; your version is kept as world.gd.bak");
        CHECK_MENTIONS(warnings, "changed.gd: was edited, and is no longer part of the add-on");
        QCOMPARE(std::ranges::count(warnings, '\n'), 2);
        QStringList expected = shipped + QStringList{"added.gd", "changed.gd.bak", "world.gd.bak", "world.gd.uid"};
        expected.sort();
        QCOMPARE(project.files(), expected);
        QVERIFY(!project.addOn.exists("gone") && project.addOn.exists("../../outside.gd"));
        QVERIFY(project.read("world.gd") == world && project.read("world.gd.bak") == world + "# Mine.\n");
        QCOMPARE(project.update(), "");

        project.write("world.gd", "again");
        CHECK_MENTIONS(project.update(), "world.gd.2.bak");
        QVERIFY(project.read("world.gd.2.bak") == "again" && project.read("world.gd.bak") == world + "# Mine.\n");
    }

    void otherLineEndingsAreNoEdit() {
        Project project;
        project.pretendShipped("plugin.gd", "# An earlier release's.\n");
        project.pretendShipped("gone.gd", "class_name Gone\n");
        for (const QString& name : project.files()) {
            project.write(name, QByteArray::fromStdString(project.read(name)).replace("\n", "\r\n").toStdString());
        }
        QCOMPARE(project.update(), "");
        QVERIFY(!project.addOn.exists("gone.gd"));
    }

    void theFirstReleaseLeftNoManifest() {
        Project project;
        QVERIFY(project.addOn.remove("installed-files.txt"));
        project.write("plugin.cfg",
                      "[plugin]\n\nname=\"Hoophole\"\ndescription=\"Imports Hoophole exports ready to play: "
                      "balls, live nets and moving holes.\"\nauthor=\"Hoophole\"\nversion=\"0.1.0\"\n"
                      "script=\"plugin.gd\"\n");
        project.write("world.gd", "mine");
        CHECK_MENTIONS(project.update(), "world.gd: was edited");
        QCOMPARE(project.files("*.bak"), QStringList{"world.gd.bak"});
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
