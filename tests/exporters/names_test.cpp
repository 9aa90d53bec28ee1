#include "exporters/engines/reserved_names.h"
#include "files/scene/scene_file.h"
#include "platform/file_names.h"
#include "platform/file_system.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"

#include <QTemporaryDir>
#include <QXmlStreamReader>
#include <assimp/Importer.hpp>
#include <assimp/scene.h>

#include <set>

namespace hoophole::test {
namespace {

std::set<std::string> nodeNamesIn(const QString& gltf) {
    std::set<std::string> names;
    const Json file = Json::parse(bytesOf(gltf));
    for (const Json& node : file["nodes"]) {
        names.insert(node["name"].get<std::string>());
    }
    return names;
}

Scene hoopNamed(const std::string& name) {
    Scene scene;
    addObject(scene, "hoop", name, Vec3(0), {{"faceTextureWidth", 32}});
    must(scene.setExportSetting("clips", false));
    return scene;
}

} // namespace

class NamesTest : public QObject {
    Q_OBJECT

private slots:
    /// Later releases may add nodes. They may not drop or rename one.
    void theReleasedNodeNamesAreAllStillExported() {
        const QTemporaryDir folder;
        const Json released = must(parseJson(bytesOf(scenePath("saved/node-names"))));
        QCOMPARE(released.size(), 4U);
        Scene scene = must(loadScene(scenePath("saved/every-parameter")));
        for (auto profile = released.begin(); profile != released.end(); ++profile) {
            must(scene.setExportSetting("profile", profile.key()));
            must(exportTo(scene, folder.filePath("out.gltf")));
            const std::set<std::string> names = nodeNamesIn(folder.filePath("out.gltf"));
            for (const Json& name : *profile) {
                QVERIFY2(names.contains(name.get<std::string>()), name.dump().c_str());
            }
        }
    }

    void aNameOfQuotesMarkupAndSlashesStaysText() {
        const QTemporaryDir folder;
        const std::string name = "../\"A\" & 'b' <i>]]></node> \\ #1 {0} %1 篮\\";
        Scene scene = hoopNamed(name);
        must(scene.setExportSetting("profile", "unity"));
        QVERIFY(QDir(folder.path()).mkdir("in"));
        const QString stem = folder.filePath(hasWindowsFileNames() ? "in/a 'b' & #d." : "in/a \"b\" <c> & #d.");
        for (const char* suffix : {"gltf", "obj", "dae"}) {
            for (const QString& path : must(exportTo(scene, stem + suffix)).paths()) {
                QCOMPARE(QFileInfo(path).canonicalPath(), QFileInfo(folder.filePath("in")).canonicalFilePath());
            }
        }
        QVERIFY(nodeNamesIn(stem + "gltf").contains(name + "_Rim"));
        QCOMPARE(validatorComplaints(stem + "gltf"), "");
        QVERIFY(must(loadScene(stem + "gltf")) == scene);

        QXmlStreamReader xml(QByteArray::fromStdString(bytesOf(stem + "dae")));
        QStringList nodes;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"node") {
                nodes.append(xml.attributes().value("name").toString());
            }
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QVERIFY(nodes.contains(QString::fromStdString(name + "_Rim")));

        CHECK_MENTIONS(bytesOf(stem + "obj"), QString::fromStdString("\ng " + name + "_Rim\n"));
        Assimp::Importer importer;
        const aiScene* read = importer.ReadFile((stem + "obj").toStdString(), 0);
        QVERIFY(read != nullptr && read->mNumMeshes == 5);
    }

    void objectsWhoseNamesDifferOnlyInCaseGetAUnityFileEach() {
        const QTemporaryDir folder;
        const Names names{"Été", "éTÉ", "éTÉ~2", "E\u0301te\u0301", "NUL", "a", "a."};
        Scene scene;
        must(scene.setExportSetting("profile", "unity"));
        for (const std::string& name : names) {
            addObject(scene, "prop", name);
        }
        const ExportProduct product = must(exportTo(scene, folder.filePath("out.glb")));
        QCOMPARE(product.warnings.size(), 2U);
        CHECK_MENTIONS(
            product.warnings[0].text(),
            "éTÉ: another object's name differs only in case, so this one's Unity file is out.éTÉ~3.unity.json");
        must(scene.set(2, "mass", 7.0));
        must(exportTo(scene, folder.filePath("out.glb")));
        std::set<QString> files;
        std::set<std::string> described;
        for (const QFileInfo& file : QDir(folder.path()).entryInfoList({"*.unity.json*"})) {
            QVERIFY(!windowsForbids(file.fileName()) && files.insert(foldedName(file.fileName())).second);
            QVERIFY(described.insert(Json::parse(bytesOf(file.filePath()))["name"].get<std::string>()).second);
        }
        QVERIFY(described == std::set(names.begin(), names.end()));
    }

    void aNameThatAnEngineObeysGetsAWarning() {
        for (const auto& [name, engine] : {std::pair("Wall-colonly", "Godot"),
                                           {"Front_Wheel2", "Godot"},
                                           {"a$noimp b", "Godot"},
                                           {"UCX_Hoop", "Unreal"},
                                           {"ubx", "Unreal"},
                                           {"Hoop_LOD1", "Unity"}}) {
            CHECK_MENTIONS(must(reservedNameWarning(name)).text(), engine);
        }
        for (const char* name : {"Hoop", "Blue-collar", "Wheel", "My_UCX_", "Cusp_1", "Hoop_LOD"}) {
            QVERIFY2(!reservedNameWarning(name), name);
        }
        const QTemporaryDir folder;
        CHECK_MENTIONS(must(exportTo(hoopNamed("UCX_Hoop"), folder.filePath("out.glb"))).warnings.at(0).text(),
                       "UCX_Hoop: Unreal reads \"UCX_\"");
    }
};

} // namespace hoophole::test

QTEST_APPLESS_MAIN(hoophole::test::NamesTest)
#include "names_test.moc"
