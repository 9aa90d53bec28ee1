#include "exporters/export.h"
#include "files/models/model_files.h"
#include "files/scene/scene_file.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"

#include <QTemporaryDir>
#include <QtEndian>
#include <nlohmann/json.hpp>

namespace hoophole::test {
namespace {

using PlainJson = nlohmann::json;

/// The JSON of a scene's .glb, made and not written.
struct Made {
    explicit Made(Scene scene, const Settings& settings = {}) {
        for (const auto& [key, value] : settings) {
            must(scene.setExportSetting(key, value));
        }
        ModelFiles models;
        product = must(makeExport(scene, "out.glb", {}, models));
        const std::string& bytes = product.files.front().bytes;
        gltf = PlainJson::parse(bytes.substr(20, qFromLittleEndian<quint32>(bytes.data() + 12)));
    }

    /// Null when there is none.
    [[nodiscard]] PlainJson node(const std::string& name) const {
        const PlainJson& nodes = gltf["nodes"];
        const auto found = std::ranges::find_if(nodes, [&](const PlainJson& node) { return node["name"] == name; });
        return found != nodes.end() ? *found : PlainJson();
    }

    [[nodiscard]] Names clips() const {
        Names names;
        for (const PlainJson& clip : gltf.value("animations", PlainJson::array())) {
            names.push_back(clip["name"]);
        }
        return names;
    }

    [[nodiscard]] std::string warnings() const {
        std::string text;
        for (const Error& warning : product.warnings) {
            text += warning.text() + '\n';
        }
        return text;
    }

    ExportProduct product;
    PlainJson gltf;
};

Scene sample() {
    return must(loadScene(scenePath("hoop-and-hole")));
}

} // namespace

/// What an export holds under each of its settings. Other engines play it in tests/interop.
class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void bodiesHaveTheirMassAndTheirThrowInTheirOwnFrame() {
        Scene scene = sample();
        setAll(scene, must(scene.idOf("Ball")), {{"rotation", Vec3(0, 90, 0)}, {"velocity", Vec3(2, 0, 0)}});
        const Made made(scene, {{"clips", false}});
        const PlainJson ball = made.node("Ball")["extensions"]["KHR_physics_rigid_bodies"]["motion"];
        CHECK_NEAR(ball["linearVelocity"][2].get<double>(), 2, 1e-12);
        CHECK_NEAR(ball["inertiaDiagonal"][0].get<double>(), 2.0 / 3 * 0.6 * 0.12 * 0.12, 1e-12);
        const PlainJson crate = made.node("Crate")["extensions"]["OMI_physics_body"]["motion"];
        QVERIFY(crate["type"] == "dynamic" && crate["mass"] == 3);
        QVERIFY(made.node("Hoop")["extensions"]["OMI_physics_body"]["motion"]["type"] == "static");
        QVERIFY(made.clips().empty());
    }

    void theNetIsARootWithAJointForEachKnot() {
        const Made made(sample());
        const PlainJson& roots = made.gltf["scenes"][0]["nodes"];
        QCOMPARE(
            std::ranges::count_if(roots, [&](std::size_t root) { return made.gltf["nodes"][root].contains("skin"); }),
            1);
        QVERIFY(!made.node("Hoop_Net").contains("translation"));
        QCOMPARE(made.product.joints, 84U);
        CHECK_NEAR(made.node("Hoop_Knot_6_3")["translation"][2].get<double>(), 0.23 * 0.35, 1e-12);
        const PlainJson def = made.node("Hoop_Net")["extras"]["hoophole"];
        QVERIFY(def["cords"].size() == 144 && def["restLengths"].size() == 144 && def["pins"].size() == 12);
        QVERIFY((made.clips() == Names{"Idle", "Swish", "Bank", "RimIn"}) && made.warnings().empty());
    }

    void eachOfSeveralNetsHasItsOwnClipsToo() {
        Scene scene = sample();
        addObject(scene, "hoop", "Far", {0, 3, 20}, {{"rotation", Vec3(0, 180, 0)}, {"rimRadius", 0.1}});
        const Made made(scene, {{"record", 1.0}});
        QVERIFY((made.clips() == Names{"Idle", "Swish", "Bank", "RimIn", "Hoop_Idle", "Hoop_Swish", "Hoop_Bank",
                                       "Hoop_RimIn", "Far_Idle", "Far_Swish", "Far_Bank", "Far_RimIn", "Recording"}));
        QCOMPARE(made.gltf["animations"][1]["channels"].size(), 2U * 2 * 72);
    }

    void whatCannotBeExportedAsAskedIsWarnedOf() {
        Scene scene = sample();
        for (const char* edit : {"Hoop.netColumns=40", "Hoop.rotation=180,0,0", "Hole.control=path", "Hole.path=9,9"}) {
            must(scene.assign(edit));
        }
        const std::string warnings = Made(scene, {{"record", 0.5}, {"alwaysCut", true}}).warnings();
        CHECK_MENTIONS(warnings, "Hoop: its net has 280 joints");
        CHECK_MENTIONS(warnings, "Hoop: no throw from in front gives its clip Swish");
        CHECK_MENTIONS(warnings, "Hole: it moves or grows, but its cut in the ground cannot");
        CHECK_MENTIONS(Made(sample(), {{"record", 1.0}, {"only", Names{"Ground"}}}).warnings(),
                       "nothing that is exported moves");
    }

    void onlyTheChosenObjectsAreExportedAndTheChoiceFollowsThem() {
        Scene scene = sample();
        must(scene.setExportSetting("only", Names{"crate", "Hole"}));
        must(scene.rename(must(scene.idOf("Crate")), "Box"));
        const Made made(scene);
        QCOMPARE(made.gltf["scenes"][0]["nodes"].size(), 2U);
        QVERIFY(!made.node("Box_Body").is_null() && !made.node("Hole_Well").is_null() && made.clips().empty());
        scene.remove(must(scene.idOf("Hole")));
        QVERIFY(readExportSettings(scene.exportSettings()).only == Names{"Box"});
        must(scene.setExportSetting("only", Names{"Hop"}));
        CHECK_MENTIONS(errorOf(exportTo(scene, m_folder.filePath("hop.glb"))),
                       "export.only: \"Hop\" is not known; did you mean \"Hoop\"");
    }

    void uncutGroundIsTwoTrianglesAndEveryWellIsWhole() {
        Scene scene = must(loadScene(scenePath("turned-arcade-hoop")));
        must(scene.assign("Touching.active=false"));
        const Made ground(scene, {{"cutGround", false}, {"only", Names{"Ground"}}});
        QCOMPARE(ground.product.triangles, 2U);
        const Made wells(scene, {{"cutGround", false}, {"clips", false}});
        QVERIFY(wells.node("Left_Well")["mesh"] == wells.node("OnTheEdge_Well")["mesh"]);
        QVERIFY(wells.node("Touching")["extensions"]["OMI_physics_body"]["motion"]["type"] == "kinematic");
    }

    void aCitySharesItsMeshesInEveryProfile() {
        for (const char* profile : {"generic", "godot", "unreal"}) {
            const auto meshesFor = [&](int count) {
                Scene scene;
                addObject(scene, "city", "City", Vec3(0), {{"count", count}, {"size", 100.0}});
                const Made made(scene, {{"profile", profile}});
                return made.node(fmt::format("City_{}", count)).is_null() ? 0 : made.gltf["meshes"].size();
            };
            // It has 14 looks, and their colliders have 8 boxes, 2 pieces of a cone and 6 of each of 5 cars.
            CHECK_RANGE(static_cast<double>(meshesFor(200)), 14, 14 + 8 + 2 + 30);
            QCOMPARE(meshesFor(1000), meshesFor(200));
        }
    }

    void anExportReopensWithAllItsParameters() {
        Scene scene = must(loadScene(scenePath("turned-arcade-hoop")));
        for (const char* edit : {"Left.path=1,2;0.1,-3", "Arcade.netMass=0.123456789012345", "Ball.spin=1,2,3"}) {
            must(scene.assign(edit));
        }
        addObject(scene, "city", "Städt \"<1>\"", Vec3(0), {{"count", 3}, {"seed", 2147483647}});
        must(scene.setExportSetting("only", Names{"Left"}));
        for (const Scene& saved : {scene, Scene()}) {
            for (const char* name : {"a.glb", "a.GLTF"}) {
                must(exportTo(saved, m_folder.filePath(name)));
                QVERIFY(must(loadScene(m_folder.filePath(name))) == saved);
            }
        }
        const std::string whole = bytesOf(m_folder.filePath("a.glb"));
        for (const auto& [bytes, expected] : {std::pair(whole.substr(0, 90), "is cut off"),
                                              {whole.substr(0, 7), "is cut off"},
                                              {"{\"asset\": {}}", "with no Hoophole scene in it"},
                                              {"{\"scenes\": 3}", "with no Hoophole scene in it"},
                                              {std::string(100000, '['), "is damaged"}}) {
            must(writeFile({m_folder.filePath("bad.glb"), bytes}));
            CHECK_MENTIONS(errorOf(loadScene(m_folder.filePath("bad.glb"))), expected);
        }
    }

    void unityGetsFlatMirroredFiles() {
        Scene scene;
        addObject(scene, "ball", "../A/B", {1, 2, 3},
                  {{"rotation", Vec3(10, 20, 30)}, {"velocity", Vec3(4, 5, 6)}, {"spin", Vec3(1, 2, 3)}});
        addObject(scene, "prop", "Crate");
        const Made made(scene, {{"profile", "unity"}});
        QCOMPARE(made.product.files.at(2).path, "out...%2FA%2FB.unity.json");
        const PlainJson ball = PlainJson::parse(made.product.files[2].bytes);
        const auto vector = [](double x, double y, double z) { return PlainJson{{"x", x}, {"y", y}, {"z", z}}; };
        QVERIFY(ball["position"] == vector(-1, 2, 3) && ball["velocity"] == vector(-4, 5, 6));
        QVERIFY(ball["rotation"] == vector(10, -20, -30) && ball["spin"] == vector(1, -2, -3));
        QVERIFY(ball["radius"] == 0.12 && ball["color"]["r"] == 0.86 && ball["color"]["a"] == 1);
        const PlainJson crate = PlainJson::parse(made.product.files.at(3).bytes);
        QVERIFY(crate["size"] == vector(0.6, 0.6, 0.6) && crate["mass"] == 3);
        QVERIFY(crate["tier"] == "small" && crate["tierIndex"] == 2 && crate["tierIndex"].is_number_integer());
    }

    void progressRisesAndCancelWritesNothing() {
        Scene scene = sample();
        must(scene.setExportSetting("record", 2.0));
        ModelFiles models;
        std::vector<double> shares;
        must(exportScene(scene, m_folder.filePath("whole.glb"), {}, models,
                         {[&](double share) { shares.push_back(share); }}));
        QVERIFY(shares.size() > 100 && shares.back() == 1 &&
                std::ranges::is_sorted(shares, [](double a, double b) { return a < b - 1e-9; }));

        for (const double at : {0.1, 0.5, 0.8}) {
            std::stop_source stop;
            const Progress progress{[&](double share) {
                                        if (share > at) {
                                            stop.request_stop();
                                        }
                                    },
                                    stop.get_token()};
            CHECK_MENTIONS(errorOf(exportScene(scene, m_folder.filePath("cancelled.glb"), {}, models, progress)),
                           "cancelled");
            QVERIFY(QDir(m_folder.path()).entryList({"cancelled*"}).isEmpty());
        }
    }

private:
    QTemporaryDir m_folder;
};

} // namespace hoophole::test

QTEST_GUILESS_MAIN(hoophole::test::ExportTest)
#include "export_test.moc"
