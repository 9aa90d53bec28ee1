#include "core/sim/math/random.h"
#include "exporters/export.h"
#include "files/file_io.h"
#include "files/scene/scene_file.h"
#include "files/scene/scene_json.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace hoophole::test {

// moc cannot read past a raw string, so the class comes before them all.
class SceneFileTest : public QObject {
    Q_OBJECT

private slots:
    void writesEveryValueInItsShortestForm();
    void anyValuesReadBackExactly();
    void readsFilesAsPeopleTypeAndSaveThem();
    void aPathReadsInEachFormAndWritesAsPairs();
    void theSchemaIsKeptAndCommentsAreNoticed();
    void deletingWhatIsExportedNeverWidensTheExport();
    void aFlatObjectOfUnitysOpensAsAScene();
    void badInputNamesItsCauseAndPlace();
    void aFileCutOffAnywhereIsRefused();
    void errorsNameTheFile();
    void anExportWritesAllItsFilesOrNone();
};

namespace {

Result<Scene> read(const std::string& text) {
    return parseSceneJson(text).and_then(sceneFromJson);
}

std::string withObject(const std::string& members) {
    return R"({"format": "hoophole-scene", "version": 2, "objects": [{"name": "Hoop", "type": "hoop", )" + members +
           "}]}";
}

} // namespace

void SceneFileTest::writesEveryValueInItsShortestForm() {
    const std::string text = sceneText(must(read(withObject(R"("position": [0, 3.05, -0.0])"))));
    for (const char* part : {R"("position": [0, 3.05, 0])", R"("rimRadius": 0.23,)", R"("gravity": 9.81,)",
                             R"("length": "m")", R"("up": "+Y")"}) {
        CHECK_MENTIONS(text, part);
    }
    QCOMPARE(must(parseJson(text))["objects"][0]["params"].size(), must(findType("hoop"))->specs.size());
}

void SceneFileTest::anyValuesReadBackExactly() {
    Random random(1);
    Scene scene;
    for (int round = 0; round < 20; ++round) {
        for (const ObjectType* type : catalogue()) {
            const ObjectId id =
                addObject(scene, type->key, scene.freeName("Ö \"<b>\" \\ 篮"), Vec3(random.between(-1, 1) * 1e-7));
            for (const ParamSpec& spec : type->specs) {
                if (spec.kind() == ParamKind::Number) {
                    must(scene.set(id, spec.key, random.between(spec.range.min, spec.range.max)));
                }
            }
        }
    }
    QVERIFY(must(read(sceneText(scene))) == scene);
}

void SceneFileTest::readsFilesAsPeopleTypeAndSaveThem() {
    const std::string clean =
        withObject(R"("position": [1, 2, 3], "params": {"rimRadius": 0.2286, "netRows": 9, "rimColor": [1, 0, 0.2]})");
    const QByteArray utf16 =
        QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromStdString(clean));
    for (
        const std::string& text :
        {"\xEF\xBB\xBF" + clean + "\r\n", utf16.toStdString(), "/* A hoop. */" + clean,
         withObject("\"position\": [1, 2, 3, /* ] */ ], \"params\": {\"rimRadius\": \"9\\\"\", \"netRows\": 9, "
                    "\"rimColor\": \"#ff0033FF\", // \"\r\n},"),
         withObject(
             R"("Position": {"x": 1, "Y": 2, "z": "300 cm"}, "params": {"RIMRADIUS": "9in", "netRows": 9.0, "rimColor": "#FF0033"})"),
         withObject(
             R"("position": "1, 2, 3", "params": {"rimRadius": "0,2286", "netRows": "9", "rimColor": {"r": 1, "g": 0, "b": 0.2, "a": 1}})")}) {
        QVERIFY(must(read(text)) == must(read(clean)));
    }
}

void SceneFileTest::aPathReadsInEachFormAndWritesAsPairs() {
    const auto withPath = [](const std::string& path) {
        return read(R"({"objects": [{"name": "H", "type": "hole", "params": {"path": )" + path + "}}]}");
    };
    for (const char* path : {"[[1, 2], [-0.5, 4]]", R"([{"x": 1, "z": 2}, ["-50 cm", 4]])", R"("1,2; -0.5,4")",
                             R"([{"X": 1, "Z": 2}, {"x": -0.5, "y": 0, "z": 4}])", R"("[[1, 2], [-0.5, 4]]")"}) {
        QVERIFY2(toJson(must(withPath(path)))["objects"][0]["params"]["path"] == Json::parse("[[1, 2], [-0.5, 4]]"),
                 path);
    }
    QVERIFY(must(withPath("[]")) == must(withPath(R"("")")));
    for (const auto& [path, expected] : {std::pair("[1, 2]", "expected a point as [x, z], but found 1"),
                                         {"[[1, 0, 2]]", "expected a point"},
                                         {"7", "expected a list of [x, z] points"},
                                         {"[[1, null]]", "expected a number"},
                                         {R"("1,2,3")", "is not a list of x, z points"},
                                         {"[[1, 1e9]]", "1000000000 is out of range"}}) {
        CHECK_MENTIONS(errorOf(withPath(path)), QString("H.path: ") + (path[0] == '"' ? R"("1,2,3" )" : "") + expected);
    }
}

void SceneFileTest::theSchemaIsKeptAndCommentsAreNoticed() {
    const QTemporaryDir folder;
    const QString path = folder.filePath("typed.json");
    must(writeFile({path, R"({"$schema": "https://example.com/a.json", /* Mine. */ "objects": []})"}));
    const OpenedScene typed = must(openScene(path));
    QVERIFY(typed.hasComments);
    must(saveScene(typed.scene, path));
    QVERIFY(Json::parse(bytesOf(path)).front() == "https://example.com/a.json");
    QVERIFY(!must(openScene(path)).hasComments);
}

void SceneFileTest::deletingWhatIsExportedNeverWidensTheExport() {
    Scene scene;
    const ObjectId hoop = addObject(scene, "hoop", "Hoop");
    const ObjectId ball = addObject(scene, "ball", "Ball");
    addObject(scene, "ground", "Ground");
    must(scene.setExportSetting("only", Names{"ball", "Hoop", "Ball_2"}));
    must(scene.rename(ball, "Shot"));
    QCOMPARE(readExportSettings(scene.exportSettings()).only, (Names{"Hoop", "Shot", "Shot_2"}));
    must(scene.setExportSetting("only", Names{"Hoop", "Shot"}));
    scene.remove(ball);
    QCOMPARE(readExportSettings(scene.exportSettings()).only, Names{"Hoop"});
    scene.remove(hoop);
    const QTemporaryDir folder;
    CHECK_MENTIONS(errorOf(exportTo(must(read(sceneText(scene))), folder.filePath("out.glb"))), "Hoop");
}

void SceneFileTest::aFlatObjectOfUnitysOpensAsAScene() {
    const Scene clean = must(read(withObject(
        R"("position": [-1, 3.05, 0], "params": {"rimRadius": 0.23, "rimColor": [1, 0.35, 0], "support": "wall", "netRows": 9})")));
    QVERIFY(must(read(R"({"rimRadius":0.23000000417232514,"rimColor":{"r":1.0,"g":0.3499999940395355,"b":0.0,"a":1.0},)"
                      R"("support":2,"NetRows":9,"position":{"x":1.0,"y":3.049999952316284,"z":0.0}})")) == clean);
    CHECK_MENTIONS(errorOf(read(R"({"rimRadius": 0.2, "netRow": 3})")),
                   R"("netRow" is not known; did you mean "netRows")");
    QVERIFY(must(read(R"({"netRows": 3})")).objects().front().position == Vec3(0, 3.05, 0));
    CHECK_MENTIONS(errorOf(read(R"({"support": 6})")), "Hoop.support");
    const Scene onWall = must(read(R"({"netRows": 9, "support": "wall"})"));
    QVERIFY(must(read(R"({"netRows": 9, "supportIndex": 2})")) == onWall);
    QVERIFY(must(read(R"({"netRows": 9, "supportIndex": 2, "Support": "Wall"})")) == onWall);
    CHECK_MENTIONS(errorOf(read(R"({"support": "wall", "supportIndex": 1})")),
                   R"(support: is "wall", but supportIndex says "pole")");

    const QTemporaryDir folder;
    Scene scene = must(loadScene(scenePath("saved/every-parameter")));
    must(scene.setExportSetting("profile", "unity"));
    must(exportTo(scene, folder.filePath("out.glb")));
    for (const char* name : {"Hoop", "Ball", "Hole"}) {
        const OpenedScene opened = must(openScene(folder.filePath(QString("out.%1.unity.json").arg(name))));
        SceneObject object = *scene.find(must(scene.idOf(name)));
        object.id = 1;
        QVERIFY2(!opened.isSceneFile && opened.scene.objects() == std::vector{object}, name);
    }
}

void SceneFileTest::badInputNamesItsCauseAndPlace() {
    const std::vector<std::pair<std::string, const char*>> cases{
        {"", "is empty"},
        {"[1, 2]", "is not a Hoophole scene"},
        {R"({"objects": [,]})", "line 1, column 14"},
        {R"({"objects": [{}, {"type": "hoop", "Type": "ball"}]})", R"(objects[1]: the key "Type" is given twice)"},
        {R"({"objects": [], "world": {"gravity": 1, "gravity": 2}})", R"(world: the key "gravity" is given twice)"},
        {R"({"asset": {"version": "2.0"}})", "is not a Hoophole scene"},
        {"glTF\x02\xff\xfe", "is not text"},
        {"{\n  \"objects\": [}", "line 2, column 15"},
        {std::string(100000, '['), "nested more than"},
        {R"({"format": "hoophole-scene", "version": 3, "future": 1})", "version 3"},
        {R"({"objects": {}})", "objects: expected a list"},
        {R"({"objects": [7]})", "objects[0]: expected an object"},
        {R"({"objects": [{"name": "A\nB", "type": "hoop"}]})", "A\\x0aB.name: a name cannot hold line breaks"},
        {R"({"objects": [{"name": "A"}]})", "A.type: is missing"},
        {R"({"objects": [{"name": "A", "type": "hop"}]})", R"(A.type: "hop" is not known; did you mean "hoop"?)"},
        {R"({"objects": [{"name": "A", "type": "hoop"}, {"name": "A", "type": "ball"}]})", "A.name: another object"},
        {R"({"objects": [], "world": {"gravity": -1}})", "world.gravity: -1 is out of range"},
        {R"({"objects": [], "units": {"length": "cm"}})", "units: must be"},
        {R"({"objects": [], "export": {"profile": "x"}})", "export.profile"},
        {withObject(R"("params": {"rimRadius": true})"), "Hoop.rimRadius: expected a number, but found true"},
        {withObject(R"("params": {"rimRadius": null})"), "Hoop.rimRadius: expected a number"},
        {withObject(R"("params": {"rimRadius": 1e999})"), "Hoop: is not valid JSON"},
        {withObject(R"("params": {"netRows": 1e18})"), "Hoop.netRows: 1e+18 is out of range"},
        {withObject(R"("params": {"rimColor": [255, 90, 0]})"),
         "Hoop.rimColor: 255 is out of range; it must be from 0 to 1"},
        {withObject(R"("params": {"rimRadiu": 1})"), R"(did you mean "rimRadius")"},
        {withObject(R"("params": {"rimRadius": 1, "RimRadius": 2})"), R"(Hoop: the key "RimRadius" is given twice)"},
        {withObject(R"("params": [])"), "Hoop: expected an object"},
        {withObject(R"("postion": [0, 0, 0])"), R"(did you mean "position")"},
        {withObject(R"("position": [0, 0])"), "Hoop.position: expected three numbers"}};
    for (const auto& [text, expected] : cases) {
        CHECK_MENTIONS(errorOf(read(text)), expected);
    }
}

void SceneFileTest::aFileCutOffAnywhereIsRefused() {
    const std::string text = bytesOf(scenePath("turned-arcade-hoop"));
    for (std::size_t length = 1; length < text.rfind('}'); ++length) {
        CHECK_MENTIONS(errorOf(read(text.substr(0, length))), "is cut off");
    }
}

void SceneFileTest::errorsNameTheFile() {
    const QTemporaryDir folder;
    CHECK_MENTIONS(errorOf(loadScene(folder.filePath("missing.json"))), "missing.json: cannot be read");
    CHECK_MENTIONS(errorOf(loadScene(folder.path())), "is a folder");
    CHECK_MENTIONS(errorOf(saveScene({}, folder.filePath("nowhere/a.json"))), "a.json: cannot be written");
}

void SceneFileTest::anExportWritesAllItsFilesOrNone() {
    const QTemporaryDir folder;
    QVERIFY(QDir(folder.path()).mkdir("blocked.params.json"));
    CHECK_MENTIONS(errorOf(exportTo({}, folder.filePath("blocked.glb"))), "blocked.params.json: cannot be written");
    QCOMPARE(QDir(folder.path()).entryList({"blocked*"}, QDir::Files), QStringList());
}

} // namespace hoophole::test

QTEST_APPLESS_MAIN(hoophole::test::SceneFileTest)
#include "scene_file_test.moc"
