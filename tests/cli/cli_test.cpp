#include "files/file_io.h"
#include "files/json_text.h"
#include "files/scene/scene_file.h"
#include "platform/system.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"

#include <QImage>
#include <QTemporaryDir>
#include <set>

namespace hoophole::test {

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void describesEveryParameter() {
        Json types = jsonFrom({"describe"})["types"];
        QCOMPARE(types.size(), catalogue().size() + 1);
        Json& radius = types["hoop"]["params"]["rimRadius"];
        QVERIFY(radius["default"] == 0.23 && radius["type"] == "number" && radius["unit"] == "m" &&
                radius["min"] < radius["max"]);
        QVERIFY(radius["label"].is_string() && radius["help"].is_string());
        QVERIFY(types["world"]["params"]["stepRate"]["default"] == 60);
        QCOMPARE(jsonFrom({"describe", "hole"})["types"].size(), 1U);
        CHECK_MENTIONS(cli({"describe", "ball"}).out, "radius = 0.12 m");
    }

    void writesAndValidatesEachExample() {
        for (const QString& name : exampleNames()) {
            const QString path = m_folder.filePath(name + " 篮.json");
            QCOMPARE(cli({"new", name, "-o", path}).status, 0);
            QVERIFY(cli({"validate", path, "--json"}).out == bytesOf(path));
        }
    }

    void newReplacesAFileOnlyWithForce() {
        const QString path = m_folder.filePath("mine.json");
        must(writeFile({path, "mine"}));
        const Finished refused = cli({"new", "fiba", "-o", path});
        CHECK_MENTIONS(refused.err, "mine.json: exists already; choose another name, or add --force");
        QVERIFY(refused.status == 1 && bytesOf(path) == "mine");
        QCOMPARE(cli({"new", "fiba", "-o", path, "--force"}).status, 0);
        QVERIFY(must(loadScene(path)) == must(loadExample("fiba")));
    }

    void aUsersFileIsKeptAndOurOwnIsReplacedQuietly() {
        const QTemporaryDir folder;
        const QString table = folder.filePath("rows.csv");
        must(writeFile({table, "name\nrock\n"}));
        const QStringList fewShots{"--angles", "40:60:2", "--speeds", "6:8:2"};
        for (const auto& [call, output, name] : std::vector<std::tuple<QStringList, QString, QString>>{
                 {{"fit", m_sample}, "fit.csv", "fit.csv"},
                 {{"page", m_sample}, "index.html", "index.html"},
                 {QStringList{"shotmap", m_sample} + fewShots, "map.csv", "map.csv"},
                 {{"batch", m_sample, table, "--no-clips"}, ".", "rock.glb"},
                 {{"batch", m_sample, table, "--no-clips"}, ".", "batch-report.csv"}}) {
            must(writeFile({folder.filePath(name), "mine"}));
            const QStringList whole = call + QStringList{"-o", folder.filePath(output)};
            CHECK_MENTIONS(cli(whole).err, "is kept as " + name + ".bak");
            QVERIFY(bytesOf(folder.filePath(name + ".bak")) == "mine" && bytesOf(folder.filePath(name)) != "mine");
            QCOMPARE(cli(whole + QStringList{"--set", "Hoop.rimRadius=0.3"}).status, 0);
            QCOMPARE(QDir(folder.path()).entryList({name + "*.bak"}).size(), 1);
        }
    }

    void aPageOfSomeObjectsSaysSo() {
        const QTemporaryDir folder;
        QCOMPARE(cli({"export", m_sample, "--only", "Ball", "-o", folder.filePath("ball.glb")}).status, 0);
        CHECK_MENTIONS(cli({"page", folder.filePath("ball.params.json"), "-o", folder.filePath("ball.html")}).err,
                       "the page holds only Ball");
    }

    void setChangesTheScene() {
        Json scene = jsonFrom({"validate", "--set", "Hoop.rimRadius=9in", m_sample, "--set", "Hole.position=3,0,2",
                               "--set", "world.gravity=25"});
        QVERIFY(scene["objects"][1]["params"]["rimRadius"] == 0.2286);
        QVERIFY(scene["objects"][3]["position"] == Json({3, 0, 2}));
        QVERIFY(scene["world"]["gravity"] == 25);
    }

    void setAndBatchFollowTheEditorsRules() {
        const QString path = m_folder.filePath("half court.json");
        QCOMPARE(cli({"new", "fiba", "-o", path}).status, 0);
        const auto hoopsIn = [](const Json& scene) {
            return std::ranges::count_if(scene["objects"], [](const Json& object) { return object["type"] == "hoop"; });
        };
        QCOMPARE(hoopsIn(jsonFrom({"validate", path})), 1);
        QCOMPARE(hoopsIn(jsonFrom({"validate", path, "--set", "Court.extent=full"})), 2);

        const QString table = m_folder.filePath("courts.csv");
        must(writeFile({table, "name,Court.extent\nFull,full\n"}));
        QCOMPARE(cli({"batch", path, table, "--format", "stl", "-o", m_folder.path()}).status, 0);
        QCOMPARE(hoopsIn(Json::parse(bytesOf(m_folder.filePath("Full.params.json")))), 2);

        const auto heightOfCrate = [&](const QStringList& flags) {
            const Json state =
                jsonFrom(QStringList{"simulate", m_sample, "--seconds", "0", "--set", "Crate.size=1,2,1"} + flags);
            return state["objects"]["Crate"]["position"][1].get<double>();
        };
        CHECK_NEAR(heightOfCrate({}), 1, 1e-6); // Half of its new height, since it stands on the ground.
        QCOMPARE(heightOfCrate({"--set", "Crate.position=0,5,0"}), 5.0);
    }

    void simulateReportsEventsStatesAndATrace() {
        Json report = jsonFrom({"simulate", m_sample, "--seconds", "2", "--trace"});
        QVERIFY(report["time"] == 2 && report["trace"].size() == 121 && report["trace"][0]["time"] == 0);
        QVERIFY(report["trace"].back()["objects"] == report["objects"]);
        const auto count = [&](const char* type, const char* object, const char* other) {
            return std::ranges::count_if(report["events"], [&](const Json& e) {
                return e["type"] == type && e["object"] == object && e["other"] == other;
            });
        };
        QCOMPARE(count("score", "Ball", "Hoop"), 1);
        QCOMPARE(count("consumed", "Crate", "Hole"), 1);
        QVERIFY(!report["objects"].contains("Crate"));
        QVERIFY(report["objects"]["Hoop"]["knots"].size() == 84 &&
                report["objects"]["Hoop"]["knots"][0] == Json({0.23, 3.05, 0}));
        QVERIFY(report["objects"]["Hole"]["radius"] == 1 && report["objects"]["Hole"]["active"] == true);
        CHECK_NEAR(report["objects"]["Bystander"]["position"][0].get<double>(), 5.4, 1e-4);
    }

    void simulateReportsFallsAndImpactsOnlyIfAsked() {
        const QStringList call{"simulate", m_sample, "--seconds", "2", "--set", "Bystander.position=8,3,8"};
        const Json all = jsonFrom(call + QStringList{"--all-events"})["events"];
        Json usual = Json::array();
        std::set<std::string> extras;
        for (const Json& event : all) {
            if (event["type"] == "falling" || event["type"] == "impact") {
                extras.insert(event["type"].get<std::string>() + ' ' + event["object"].get<std::string>());
                QCOMPARE(event.value("impulse", 0.0) > 1, event["type"] == "impact");
            } else {
                usual.push_back(event);
            }
        }
        QVERIFY(extras.contains("falling Crate") && extras.contains("impact Bystander"));
        QVERIFY(jsonFrom(call)["events"] == usual);
    }

    void eachSampleSimulatesRendersAndExports() {
        for (const QString name : {"hoop-and-hole", "turned-arcade-hoop"}) {
            CHECK_MENTIONS(cli({"simulate", scenePath(name), "--seconds", "1"}).out, "score");
            QCOMPARE(cli({"export", scenePath(name), "-o", m_folder.filePath("a.glb")}).status, 0);
            QCOMPARE(validatorComplaints(m_folder.filePath("a.glb")).c_str(), "");
            const auto picture = [&](const QStringList& options) {
                const Finished run =
                    cli(QStringList{"render", scenePath(name), "-o", m_folder.filePath("a.png"), "--size", "160x90"} +
                        options);
                return run.status == 0 ? QImage(m_folder.filePath("a.png")) : QImage();
            };
            const QImage start = picture({});
            QCOMPARE(start.size(), QSize(160, 90));
            for (const QImage& other :
                 {picture({"--time", "0.6"}), picture({"--eye", "-3,2,-4", "--target", "0,1,0"})}) {
                QVERIFY(other.size() == start.size() && other != start);
            }
        }
    }

    void exportNeverChangesItsInput() {
        const QString input = m_folder.filePath("own.params.json");
        const QString output = m_folder.filePath("./own.glb");
        must(writeFile({input, bytesOf(m_sample)}));
        const Finished refused = cli({"export", input, "-o", output, "--set", "Hoop.rimRadius=0.3"});
        QVERIFY(refused.status == 1 && !QFile::exists(output));
        QCOMPARE(cli({"export", input, "-o", output, "--profile", "generic"}).status, 0);
        QVERIFY(QFile::exists(output) && bytesOf(input) == bytesOf(m_sample));
    }

    void badInputIsOneLineAndStatusOne() {
        const QTemporaryDir empty;
        const QString out = empty.filePath("out.glb");
        const std::vector<std::pair<QStringList, const char*>> cases{
            {{"export", "missing.json", "-o", out}, "missing.json: cannot be read"},
            {{"export", m_sample, "-o", out, "--set", "Hoop.rimRadius=0"},
             "hoop-and-hole.json with --set: Hoop.rimRadius: 0 is out of range"},
            {{"export", m_sample, "-o", empty.filePath("out.xyz")}, "must end in .glb, .gltf, .obj"},
            {{"export", m_sample, "-o", out, "--profile", "quake"}, "\"quake\" is not known"},
            {{"simulate", m_sample, "--seconds", "-1"}, "from 0 to"},
            {{"simulate", m_sample, "--seconds", "3000", "--trace"}, "a trace of this scene"},
            {{"render", m_sample, "-o", empty.filePath("a.png"), "--eye", "1,2", "--target", "0,0,0"}, "--eye"},
            {{"new", "defualt", "-o", out}, "did you mean \"default\""},
            {{"describe", "teapot"}, "is not known"}};
        for (const auto& [arguments, expected] : cases) {
            const Finished run = cli(arguments);
            CHECK_MENTIONS(run.err, expected);
            QVERIFY(run.status == 1 && run.out.empty() && std::ranges::count(run.err, '\n') == 1);
        }
        QVERIFY(QDir(empty.path()).isEmpty());
    }

    void simulatesACityWithAMovingHoleAndWarnsOfOneTooFull() {
        const QString path = m_folder.filePath("city.json");
        QCOMPARE(cli({"new", "hole-city", "-o", path}).status, 0);
        Json run =
            jsonFrom({"simulate", path, "--seconds", "4", "--set", "You.control=path", "--set", "You.path=0,9; 6,9"});
        QVERIFY(run["objects"]["You"]["position"] == Json({6, 0, 9}));
        int swallowed = 0;
        for (const char* hole : {"You", "Gulp", "Nibble", "Chomp"}) {
            swallowed += run["objects"][hole]["swallowed"].get<int>();
        }
        CHECK_AT_LEAST(swallowed, 10);
        QCOMPARE(std::ssize(run["events"]), swallowed);
        QCOMPARE(std::ssize(run["objects"]), 6 + 1400 - swallowed);
        QVERIFY(run["events"][0]["object"].get<std::string>().starts_with("City_"));

        const Finished full = cli({"validate", path, "--set", "City.size=5"});
        QCOMPARE(full.status, 0);
        CHECK_MENTIONS(full.err, "warning: City: only 100 of its 1400 props fit");
    }

    void exportFlagsOverrideTheFileAndLandInTheParameterFile() {
        const QString model = m_folder.filePath("flags.glb");
        const auto settings = [&] { return Json::parse(bytesOf(m_folder.filePath("flags.params.json")))["export"]; };
        QCOMPARE(cli({"export",
                      m_sample,
                      "-o",
                      model,
                      "--profile",
                      "Godot",
                      "--only",
                      "Hoop",
                      "--only",
                      "ball",
                      "--no-clips",
                      "--uncut",
                      "--record",
                      "500ms",
                      "--record-from",
                      "1",
                      "--triangles",
                      "5000",
                      "--lods",
                      "1",
                      "--atlas",
                      "--atlas-size",
                      "128",
                      "--merge",
                      "--lightmap-uvs",
                      "--pivot",
                      "floor",
                      "--no-colliders",
                      "--instancing"})
                     .status,
                 0);
        QVERIFY(settings() == Json({{"profile", "godot"},
                                    {"only", {"Hoop", "Ball"}},
                                    {"cutGround", false},
                                    {"clips", false},
                                    {"record", 0.5},
                                    {"recordFrom", 1},
                                    {"alwaysCut", false},
                                    {"triangles", 5000},
                                    {"lods", 1},
                                    {"atlas", true},
                                    {"atlasSize", 128},
                                    {"merge", true},
                                    {"lightmapUvs", true},
                                    {"pivot", "floor"},
                                    {"colliders", false},
                                    {"instancing", true}}));
        QCOMPARE(cli({"export", model, "-o", m_folder.filePath("again.glb")}).status, 0);
        QVERIFY(bytesOf(m_folder.filePath("again.glb")) == bytesOf(model));
        QCOMPARE(cli({"export", m_folder.filePath("again.glb"), "-o", model, "--clips", "--cut"}).status, 0);
        QVERIFY(settings()["clips"] == true && settings()["cutGround"] == true && settings()["alwaysCut"] == true &&
                settings()["profile"] == "godot");

        for (const auto& [flags, expected] : {std::pair(QStringList{"--only", "Hop"}, "did you mean"),
                                              {{"--record", "-1"}, "export.record: -1 is out of range"},
                                              {{"--set", "Crate.model=nowhere.obj"}, "nowhere.obj does not exist"}}) {
            const Finished refused =
                cli(QStringList{"export", m_sample, "-o", m_folder.filePath("refused.glb")} + flags);
            QCOMPARE(refused.status, 1);
            CHECK_MENTIONS(refused.err, expected);
        }
    }

    void validateNamesAChosenObjectThatIsMissing() {
        const QString path = m_folder.filePath("chosen.json");
        must(writeFile({path, R"({"objects": [{"name": "Ball", "type": "ball"}], "export": {"only": ["Bal"]}})"}));
        const Finished run = cli({"validate", path});
        QCOMPARE(run.status, 1);
        CHECK_MENTIONS(run.err, "chosen.json: export.only: \"Bal\" is not known");
    }

    void aWrongCallIsStatusTwo() {
        for (const QStringList& arguments :
             std::vector<QStringList>{{},
                                      {"frobnicate"},
                                      {"export", m_sample},
                                      {"validate", m_sample, "--loud"},
                                      {"simulate", m_sample, "--seconds", "soon"},
                                      {"render", m_sample, "-o", "a.png", "--size", "0x9"}}) {
            QCOMPARE(cli(arguments).status, 2);
        }
        QCOMPARE(cli({"--help"}).status, 0);
    }

    void theEditorSaysWhenThereIsNoDisplay() {
        if (systemName() == std::string_view("windows")) {
            QSKIP("Every program on Windows has a desktop.");
        }
        const Finished run = runProgram("hoophole", {});
        QCOMPARE(run.status, 1);
        CHECK_MENTIONS(run.err, "needs a display");
    }

private:
    QTemporaryDir m_folder;
    QString m_sample = scenePath("hoop-and-hole");
};

} // namespace hoophole::test

QTEST_GUILESS_MAIN(hoophole::test::CliTest)
#include "cli_test.moc"
