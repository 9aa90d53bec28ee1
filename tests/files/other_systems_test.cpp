#include "files/file_io.h"
#include "files/file_stem.h"
#include "files/models/model_files.h"
#include "files/scene/scene_file.h"
#include "files/tables/variant_table.h"
#include "platform/file_names.h"
#include "platform/file_system.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"

#include <QImage>
#include <QTemporaryDir>

namespace hoophole::test {
namespace {

constexpr const char* triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl a\nf 1/1 2/1 3/1\n";

struct Project {
    QString write(const QString& name, const std::string& bytes) const {
        const QString path = folder.filePath(name);
        QDir().mkpath(QFileInfo(path).path());
        must(writeFile({path, bytes}));
        return path;
    }

    /// As read from a file in the folder `scenes`.
    [[nodiscard]] Scene sceneNaming(const std::string& model) const {
        const Json prop{{"name", "P"}, {"type", "prop"}, {"params", {{"model", model}}}};
        return must(loadScene(write("scenes/typed.json", formatJson({{"objects", {prop}}}))));
    }

    /// The model's path in a file that is saved at the top of the project.
    [[nodiscard]] std::string savedPathIn(const Scene& scene) const {
        must(saveScene(scene, folder.filePath("saved.json")));
        return Json::parse(bytesOf(folder.filePath("saved.json")))["objects"][0]["params"]["model"];
    }

    QTemporaryDir folder;
};

QString modelOf(const Scene& scene) {
    return QString::fromStdString(*scene.paths().begin());
}

} // namespace

/// What lets a project move between systems. Each system must pass all of it.
class OtherSystemsTest : public QObject {
    Q_OBJECT

private slots:
    void backslashesAreReadAndForwardSlashesSaved() {
        const Project project;
        const QString rock = project.write("my art/rock.obj", triangle);
        const Scene scene = project.sceneNaming(R"(..\my art\rock.obj)");
        QCOMPARE(modelOf(scene), rock);
        QCOMPARE(project.savedPathIn(scene), "my art/rock.obj");
        QCOMPARE(project.savedPathIn(project.sceneNaming(R"(.\gone\rock.obj)")), "scenes/gone/rock.obj");

        Scene varied = project.sceneNaming("other.obj");
        must(must(parseVariants("name,P.model\na,my art\\rock.obj", varied, project.folder.path()))
                 .variants.at(0)
                 .applyTo(varied));
        QCOMPARE(modelOf(varied), rock);
    }

    void aFileWithABackslashInItsNameIsStillFound() {
        if (hasWindowsFileNames()) {
            QSKIP("Windows has no such names.");
        }
        const Project project;
        project.write("scenes/a/b.obj", triangle);
        const QString odd = project.write("scenes/a\\b.obj", triangle);
        QCOMPARE(modelOf(project.sceneNaming("a\\b.obj")), odd);
    }

    void aModelIsFoundInAnotherCase() {
        const Project project;
        const QString rock = project.write("Art/Été [1]/Rock.obj", triangle);
        QVERIFY(isSameFile(modelOf(project.sceneNaming("../ART/éTÉ [1]/rock.OBJ")), rock));
        QVERIFY(isSameFile(modelOf(project.sceneNaming("../Art/E\u0301te\u0301 [1]/Rock.obj")), rock));
    }

    void ofTwoThatDifferInCaseNeitherIsGuessed() {
        if (hasWindowsFileNames()) {
            QSKIP("Windows has no such pairs.");
        }
        const Project project;
        project.write("scenes/Rock.obj", triangle);
        const QString lower = project.write("scenes/rock.obj", triangle);
        QCOMPARE(modelOf(project.sceneNaming("rock.obj")), lower);
        QVERIFY(!QFileInfo::exists(modelOf(project.sceneNaming("ROCK.obj"))));
    }

    void materialsAndTexturesAreFoundAsWindowsFindsThem() {
        const Project project;
        project.write("looks/Paint.mtl", "newmtl a\r\nmap_Kd ..\\MAPS\\red [1].PNG\r\n");
        QImage red(2, 2, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(QDir(project.folder.path()).mkdir("maps") && red.save(project.folder.filePath("maps/Red [1].png")));
        const QString tile = project.write("tile.obj", std::string("mtllib Looks\\paint.MTL\n") + triangle);
        const auto model = must(ModelFiles().model(tile.toStdString()));
        QVERIFY(model->warnings.empty());
        QVERIFY(model->parts.at(0).material.colorMap.bitmap->image().at(0, 0) == Image::Pixel(255, 0, 0, 255));
    }

    void aModelOnAnotherDriveKeepsItsWholePath() {
        const Project project;
        QCOMPARE(project.savedPathIn(project.sceneNaming(R"(Q:\art\old\..\rock.obj)")), "Q:/art/rock.obj");
        QCOMPARE(project.savedPathIn(project.sceneNaming(R"(\\studio\share\gone\rock.obj)")),
                 "//studio/share/gone/rock.obj");
    }

    void everyFormatIsWrittenAndReadAtALongPathInAnyScript() {
        const Project project;
        const QString deep = QString("篮球 κορμός мяч 🏀 a folder with a long name/").repeated(8);
        const QString scene = project.write(deep + "сцена.json", R"({"objects": [{"name": "球", "type": "ball"}]})");
        CHECK_AT_LEAST(static_cast<double>(scene.size()), 300);
        for (const QString suffix : {"obj", "stl", "ply", "dae", "glb", "gltf"}) {
            const QString path = project.folder.filePath(deep + "模型." + suffix);
            for (const char* radius : {"球.radius=1", "球.radius=2"}) {
                const Finished run = cli({"export", scene, "--set", radius, "--no-colliders", "-o", path});
                QVERIFY2(run.status == 0, run.err.c_str());
                CHECK_MENTIONS(run.out, "Wrote " + path);
            }
            const auto model = must(ModelFiles().model(path.toStdString()));
            QVERIFY(model->warnings.empty());
            CHECK_NEAR(model->parts.at(0).mesh.bounds().size().y, 4, 0.01);
            QCOMPARE(model->parts.at(0).material.hasMaps(), suffix != "stl" && suffix != "ply");
        }
        QCOMPARE(QFileInfo(scene).dir().entryList({"*.bak"}), QStringList());
        must(ModelFiles().picture(project.folder.filePath(deep + "模型.texture1.png").toStdString()));
        QVERIFY(isSameFile(scene, project.folder.filePath(deep + "./сцена.json")));
        QVERIFY(!isSameFile(scene, project.folder.filePath(deep + "模型.obj")));
    }

    void noNameThatIsMadeIsOneThatWindowsForbids() {
        std::set<QString> stems;
        for (const char* text : {"CON", "%43ON", "nul", "Nul.tar", "aux ", "COM1", "com²", "LPT9.x", "PRN", "CONIN$",
                                 "a", "a.", "a ", "a\x01", "a\x1F", "a\001F", "a:b", "a|b?*"}) {
            const QString stem = fileStemFor(text);
            QVERIFY2(!windowsForbids(stem + ".glb") && stems.insert(foldedName(stem)).second, text);
            QCOMPARE(QByteArray::fromPercentEncoding(stem.toUtf8()), text);
        }
        for (const char* usual : {"Console", "COM", "COM10", "my.nul", "篮"}) {
            QCOMPARE(fileStemFor(usual), usual);
        }
        for (const char* name : {"NUL", "con.glb", "Com1 .a.b", "a.", "a ", "a\tb", "a:b"}) {
            QVERIFY2(windowsForbids(name), name);
        }
    }

    /// Linux finds a name too long only at the last step, when the others have been replaced.
    void aFileThatFailsLastUndoesTheOthers() {
        const Project project;
        const QString small = project.write("small", "old");
        const QString large = project.write("large", "older");
        const std::vector<OutputFile> files{{large, "new"},
                                            {small, "new"},
                                            {project.folder.filePath("added"), "new"},
                                            {project.folder.filePath(QString(300, 'x')), "new"}};
        CHECK_MENTIONS(errorOf(writeFiles(files)), "xxx: cannot be written");
        QVERIFY(bytesOf(small) == "old" && bytesOf(large) == "older");
        QCOMPARE(QDir(project.folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList({"large", "small"}));
    }
};

} // namespace hoophole::test

QTEST_GUILESS_MAIN(hoophole::test::OtherSystemsTest)
#include "other_systems_test.moc"
