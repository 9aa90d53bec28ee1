#include "files/scene/scene_file.h"
#include "files/scene/scene_json.h"
#include "files/scene/scene_paths.h"
#include "files/world/world_json.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"

namespace hoophole::test {

// moc cannot read past a raw string, so the class comes before them all.
class MigrationTest : public QObject {
    Q_OBJECT

private slots:
    void aSavedSceneOpensWhole();
    void aKeyThatIsLeftOutHasTheDefaultOfItsVersion();
    void aTypedSceneKeepsItsValuesHoweverItIsSpelled();
    void anOldExportPlaysAsItsSceneStillDoes();
    void aFileHasTheSameDefaultsAsTheEditor();
};

namespace {

Scene read(const std::string& text) {
    return must(parseSceneJson(text).and_then(sceneFromJson));
}

bool flagOf(const Scene& scene, const char* object, const char* key) {
    const ObjectId id = must(scene.idOf(object));
    return std::get<bool>(scene.value(id, *must(scene.spec(id, key))));
}

/// The place of the first value in this file of tests/scenes that saving the scene would not write, if there is one.
QString firstLost(const Scene& scene, const QString& name) {
    const Json now = toJson(asSavedAt(scene, scenePath(name))).flatten();
    const Json values = Json::parse(bytesOf(scenePath(name))).flatten();
    for (auto value = values.begin(); value != values.end(); ++value) {
        if (value.key() != "/version" && now.value(value.key(), Json()) != *value) {
            return QString::fromStdString(value.key());
        }
    }
    return {};
}

} // namespace

void MigrationTest::aSavedSceneOpensWhole() {
    for (const QString name : {"saved/version-1", "saved/every-parameter", "saved/defaults", "saved/defaults-2"}) {
        const Scene scene = must(loadScene(scenePath(name)));
        QCOMPARE(firstLost(scene, name), "");
        QVERIFY(toJson(scene)["version"] == 2 && read(sceneText(scene)) == scene);
    }
}

void MigrationTest::aKeyThatIsLeftOutHasTheDefaultOfItsVersion() {
    for (const auto& [name, header] : {std::pair("saved/defaults", Json::object()),
                                       {"saved/defaults", Json{{"version", 1}}},
                                       {"saved/defaults-2", Json{{"version", 2}}}}) {
        const Json saved = Json::parse(bytesOf(scenePath(name)));
        Json typed = header;
        for (const Json& object : saved["objects"]) {
            typed["objects"].push_back({{"name", object["name"]}, {"type", object["type"]}});
        }
        QCOMPARE(firstLost(must(sceneFromJson(typed)), name), "");
    }
}

void MigrationTest::aTypedSceneKeepsItsValuesHoweverItIsSpelled() {
    const Scene scene = read(R"({"Version": "1", "Objects": [
        {"name": "Twin", "type": "city", "link": "Town"},
        {"name": "Town", "Type": "CITY", "Params": {"FollowGround": "true"}},
        {"name": "Court", "type": "Court", "link": null},
        {"name": "Rods", "type": "hoop", "params": {"CordsResistCompression": "TRUE"}},
        {"name": "Cords", "type": "hoop", "params": {"cordsResistCompression": false}}]})");
    QVERIFY(flagOf(scene, "Town", "followGround") && flagOf(scene, "Twin", "followGround"));
    QVERIFY(!flagOf(scene, "Town", "clearLanes") && !flagOf(scene, "Twin", "clearLanes"));
    QVERIFY(!flagOf(scene, "Court", "keepClear"));
    QVERIFY(!flagOf(scene, "Rods", "cordMaterial") && flagOf(scene, "Cords", "cordMaterial"));
    QVERIFY(!flagOf(read(R"({"cordsResistCompression": true})"), "Hoop", "cordMaterial"));
    QVERIFY(flagOf(read(R"({"cordsResistCompression": true, "cordMaterial": true})"), "Hoop", "cordMaterial"));
    CHECK_MENTIONS(errorOf(sceneFromJson(Json::parse(R"({"objects": [{"type": "city", "params": 3}]})"))),
                   "expected an object");
}

/// Release 0.1.0 wrote these two, each with a scene of version 1. Their nodes and meshes have been taken out.
void MigrationTest::anOldExportPlaysAsItsSceneStillDoes() {
    for (const int version : {1, 2}) {
        const QString path = QString(HOOPHOLE_TESTS_DIR "/scenes/saved/export-world-%1.gltf").arg(version);
        const Json stored = Json::parse(bytesOf(path))["extras"]["hoophole"]["world"];
        QVERIFY(stored["version"] == version);
        const auto checkAgainstStored = [&](const WorldDef& def, double tolerance) {
            const Json written = Json::parse(worldDefExtras(def))["hoophole"]["world"];
            QVERIFY(written["version"] == worldDefVersion);
            for (const char* part : {"settings", "bodies", "objects"}) {
                for (const Json& change : Json::diff(stored[part], written[part])) {
                    QVERIFY2(change["op"] == "replace" && change["value"].is_number_float(), change.dump().c_str());
                    const double before = stored[part][Json::json_pointer(change["path"].get<std::string>())];
                    CHECK_NEAR(change["value"].get<double>(), before, tolerance);
                }
            }
        };
        checkAgainstStored(readWorldDef(bytesOf(path)).value(), 0);
        // That release took its sines from the system, whose last bit may differ from ours.
        checkAgainstStored(worldDefOf(buildStage(must(loadScene(path)))), 1e-16);
    }
}

void MigrationTest::aFileHasTheSameDefaultsAsTheEditor() {
    const Scene scene = read(R"({"version": 2, "objects": [{"type": "city"}, {"type": "court"},
                                 {"type": "hoop", "params": {"cordsResistCompression": true}}]})");
    QVERIFY(flagOf(scene, "City", "followGround") && flagOf(scene, "City", "clearLanes"));
    QVERIFY(flagOf(scene, "Court", "keepClear") && flagOf(scene, "Hoop", "cordMaterial"));
}

} // namespace hoophole::test

QTEST_APPLESS_MAIN(hoophole::test::MigrationTest)
#include "migration_test.moc"
