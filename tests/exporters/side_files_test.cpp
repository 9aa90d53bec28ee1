#include "exporters/export.h"
#include "files/models/model_files.h"
#include "files/scene/scene_file.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <map>
#include <random>

namespace hoophole::test {
namespace {

/// Each shade gives other parameters, and another texture.
Scene ballOf(int shade, const char* profile = "generic") {
    Scene scene;
    addObject(scene, "ball", "Ball", Vec3(0), {{"color", Color{shade / 255.0, 0.5, 0.5}}});
    must(scene.setExportSetting("profile", profile));
    return scene;
}

const std::string assimpLibrary = "# File produced by Open Asset Import Library (http://www.assimp.sf.net)\n";
const std::map<QString, std::string> assimpHeaders{
    {"out.obj", assimpLibrary + "mtllib out.mtl\n"},
    {"out.ply", "ply\nformat ascii 1.0\ncomment Created by Open Asset Import Library - http://assimp.sf.net\n"},
    {"out.stl", "AssimpScene"},
    {"out.dae", "<COLLADA><asset><contributor><authoring_tool>Assimp Exporter</authoring_tool>"}};

using Files = std::map<QString, std::string>;

struct Folder {
    /// Returns the warnings about files, and notes what was written.
    std::string exportAs(const QString& name, const Scene& scene) {
        const ExportProduct product = must(exportTo(scene, path.filePath(name)));
        Files& files = exports[name] = {};
        for (const OutputFile& file : product.files) {
            const QString written = QFileInfo(file.path).fileName();
            const bool isOfNamesake =
                written.contains(QRegularExpression(R"(\.(glb|gltf|obj|stl|ply|dae)\..*json$)")) &&
                !written.startsWith(name);
            if (!isOfNamesake) {
                files[written] = file.bytes;
            }
        }
        [&] { QCOMPARE(read(QFileInfo(name).completeBaseName() + ".params.json"), sceneText(scene)); }();
        std::string text;
        for (const Error& warning : product.warnings) {
            text += warning.file.empty() ? "" : warning.text() + '\n';
        }
        return text;
    }

    [[nodiscard]] std::string read(const QString& name) const { return bytesOf(path.filePath(name)); }
    [[nodiscard]] QStringList copies() const { return QDir(path.path()).entryList({"*.bak"}); }

    /// The first file that is no longer as its model's latest export wrote it, under the model's whole name if
    /// there is such a file.
    [[nodiscard]] QString spoiledFile() const {
        for (const auto& [model, files] : exports) {
            for (const auto& [name, bytes] : files) {
                const QString underWholeName = model + name.mid(QFileInfo(model).completeBaseName().size());
                const bool hasMoved = name.endsWith(".json") && QFileInfo::exists(path.filePath(underWholeName));
                if (read(hasMoved ? underWholeName : name) != bytes) {
                    return name + " of " + model;
                }
            }
        }
        return {};
    }

    QTemporaryDir path;
    std::map<QString, Files> exports;
};

} // namespace

/// What an export does to the files that are in its folder already.
class SideFilesTest : public QObject {
    Q_OBJECT

private slots:
    void exportingAgainIsQuietInEveryFormat() {
        for (const QString& suffix : exportSuffixes()) {
            Folder folder;
            const QString name = "é+ level." + suffix;
            QCOMPARE(folder.exportAs(name, ballOf(1, "unity")), "");
            const QStringList first = QDir(folder.path.path()).entryList();
            QCOMPARE(folder.exportAs(name, ballOf(200, "unity")), "");
            QCOMPARE(QDir(folder.path.path()).entryList(), first);
        }
    }

    void namesakesKeepTheirOwnMaterials() {
        Folder folder;
        folder.exportAs("my level.obj", ballOf(1));
        CHECK_MENTIONS(folder.exportAs("my_level.obj", ballOf(100)), "my_level.mtl: belongs to another model");
        CHECK_MENTIONS(folder.read("my_level.obj"), "mtllib my_level.obj.mtl\n");
        CHECK_MENTIONS(folder.read("my_level.obj.mtl"), "map_Kd my_level.obj.texture1.png\n");
        QCOMPARE(folder.exportAs("my_level.obj", ballOf(150)) + folder.exportAs("my level.obj", ballOf(200)), "");
        QCOMPARE(folder.spoiledFile(), "");
    }

    void twoFormatsShareAParameterFileOnlyWhileItSuitsBoth() {
        Folder folder;
        QCOMPARE(folder.exportAs("a.glb", ballOf(1)) + folder.exportAs("a.stl", ballOf(1)), "");
        QVERIFY(!QFileInfo::exists(folder.path.filePath("a.glb.params.json")));
        const std::string warnings = folder.exportAs("a.obj", ballOf(100));
        CHECK_MENTIONS(warnings, "a.params.json: is replaced; it described a.glb, and is kept as a.glb.params.json");
        CHECK_MENTIONS(warnings, "a.stl.params.json");
        QCOMPARE(folder.read("a.glb.params.json"), sceneText(ballOf(1)));
        int shade = 200;
        for (const char* name : {"a.glb", "a.obj", "a.stl", "a.glb"}) {
            QCOMPARE(folder.exportAs(name, ballOf(shade += 10)), "");
            QCOMPARE(folder.spoiledFile(), "");
        }
    }

    void anExportCarriesNoSchemaAddress() {
        const Folder folder;
        Scene scene = ballOf(1);
        scene.setSchemaUri("/home/me/scene.schema.json");
        for (const OutputFile& file : must(exportTo(scene, folder.path.filePath("out.glb"))).files) {
            QVERIFY(file.bytes.find("/home/me") == std::string::npos);
        }
    }

    void noOrderOfExportsSpoilsAnother() {
        std::mt19937 random(7);
        const QStringList stems{"a b", "a_b", "a#b"};
        for (int round = 0; round < 3; ++round) {
            Folder folder;
            for (int step = 0; step < 25; ++step) {
                const QString& stem = stems[static_cast<int>(random() % 3)];
                const QString name = stem + '.' + exportSuffixes()[static_cast<int>(random() % 6)];
                const int shade = static_cast<int>(random() % 3) * 100;
                folder.exportAs(name, ballOf(shade, round == 0 ? "generic" : "unity"));
                QCOMPARE(folder.spoiledFile(), "");
            }
            QCOMPARE(folder.copies(), QStringList());
        }
    }

    void aUsersMaterialFileStaysWhereItIs() {
        Folder folder;
        must(writeFile({folder.path.filePath("out.mtl"), "newmtl Mine\n"}));
        CHECK_MENTIONS(folder.exportAs("out.obj", ballOf(1)), "out.mtl: belongs to another model");
        QCOMPARE(folder.exportAs("out.obj", ballOf(100)), "");
        QCOMPARE(folder.read("out.mtl"), "newmtl Mine\n");
    }

    void anyOtherFileInTheWayIsKeptAsACopy() {
        for (const QString name : {"out.dae", "out.params.json", "out.texture1.png", "out.Ball.unity.json"}) {
            Folder folder;
            must(writeFile({folder.path.filePath(name), "mine"}));
            CHECK_MENTIONS(folder.exportAs("out.dae", ballOf(1, "unity")), "is kept as " + name + ".bak");
            QCOMPARE(folder.copies(), QStringList{name + ".bak"});
            QCOMPARE(folder.read(name + ".bak"), "mine");
            QCOMPARE(folder.spoiledFile(), "");
        }
    }

    void aModelFromAnotherProgramThatUsesAssimpIsKept() {
        for (const auto& [name, header] : assimpHeaders) {
            Folder folder;
            folder.exportAs("out.glb", ballOf(1));
            must(writeFile({folder.path.filePath(name), header}));
            must(writeFile({folder.path.filePath("out.mtl"), assimpLibrary}));
            CHECK_MENTIONS(folder.exportAs(name, ballOf(1)), "is kept as " + name + ".bak");
            QCOMPARE(folder.read(name + ".bak"), header);
            QCOMPARE(folder.read("out.mtl"), assimpLibrary);
        }
    }

    void anExportOfTheFirstReleaseIsReplacedQuietly() {
        for (const auto& [name, header] : assimpHeaders) {
            Folder folder;
            must(writeFile({folder.path.filePath(name), header}));
            must(writeFile({folder.path.filePath("out.mtl"), assimpLibrary}));
            must(writeFile({folder.path.filePath("out.params.json"),
                            R"({"format": "hoophole-scene", "version": 1, "objects": []})"}));
            QCOMPARE(folder.exportAs(name, ballOf(1)), "");
        }
    }

    void aModelOfOursIsReadBackInItsColour() {
        const Color color{0.8, 0.4, 0.2};
        Scene scene;
        addObject(scene, "hoop", "Hoop", Vec3(0), {{"rimColor", color}});
        for (const char* name : {"out.obj", "out.dae"}) {
            Folder folder;
            folder.exportAs(name, scene);
            const Color read =
                must(ModelFiles().model(folder.path.filePath(name).toStdString()))->parts.front().material.color;
            QVERIFY2(glm::distance(Vec3(read.r, read.g, read.b), Vec3(color.r, color.g, color.b)) < 1e-3, name);
        }
    }

    void aParameterFileThatWasEditedIsKept() {
        for (const QString& suffix : exportSuffixes()) {
            Folder folder;
            folder.exportAs("out." + suffix, ballOf(1));
            must(saveScene(ballOf(100), folder.path.filePath("out.params.json")));
            CHECK_MENTIONS(folder.exportAs("out." + suffix, ballOf(200)), "is kept as out.params.json.bak");
            QCOMPARE(folder.read("out.params.json.bak"), sceneText(ballOf(100)));
        }
    }

    void aMaterialOrTextureThatWasEditedIsKept() {
        for (const auto& [model, name] : {std::pair<QString, QString>("out.obj", "out.mtl"),
                                          {"out.obj", "out.texture1.png"},
                                          {"out.dae", "out.texture1.png"}}) {
            Folder folder;
            folder.exportAs(model, ballOf(1));
            const std::string edited = folder.read(name) + "# Mine\n";
            must(writeFile({folder.path.filePath(name), edited}));
            CHECK_MENTIONS(folder.exportAs(model, ballOf(200)), "is kept as " + name + ".bak");
            QCOMPARE(folder.copies(), QStringList{name + ".bak"});
            QCOMPARE(folder.read(name + ".bak"), edited);
        }
    }

    void materialsThatTheFirstReleaseLeftSharedAreParted() {
        Folder folder;
        folder.exportAs("my level.obj", ballOf(1));
        QVERIFY(QFile::copy(folder.path.filePath("my level.obj"), folder.path.filePath("my_level.obj")));
        CHECK_MENTIONS(folder.exportAs("my_level.obj", ballOf(100)), "belongs to another model");
        QCOMPARE(folder.spoiledFile(), "");
    }
};

} // namespace hoophole::test

QTEST_GUILESS_MAIN(hoophole::test::SideFilesTest)
#include "side_files_test.moc"
