#include "files/file_io.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"

#include <QImage>
#include <QTemporaryDir>

namespace hoophole::test {

class InstrumentCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCOMPARE(cli({"new", "fiba", "-o", m_fiba}).status, 0); }

    void rulesListsEachCheckAndFailsIfOneDoes() {
        QCOMPARE(cli({"rules", m_fiba, "--rulebook", "FIBA"}).status, 0);
        const Finished run = cli({"rules", m_sample, "--rulebook", "fiba", "--json"});
        QCOMPARE(run.status, 1);
        Json opening = Json::parse(run.out)["checks"][1];
        QVERIFY(opening["object"] == "Hoop" && opening["rule"] == "ringOpening" && opening["measured"] == 0.436 &&
                opening["min"] == 0.45 && opening["max"] == 0.459 && opening["ok"] == false);
        CHECK_MENTIONS(cli({"rules", m_sample, "--rulebook", "fiba"}).out, "436 mm  (450 to 459)");
        CHECK_MENTIONS(cli({"rules", m_fiba, "--rulebook", "fifa"}).err, "did you mean \"fiba\"");
        QCOMPARE(cli({"rules", m_fiba}).status, 2);
    }

    void theMostForgivingShotOfAMapScoresInSimulate() {
        const QStringList call{"shotmap", m_fiba,     "--ball",   "Ball",     "--hoop",
                               "Hoop",    "--angles", "40:60:21", "--speeds", "7:8:26"};
        Json map = jsonFrom(call + QStringList{"-o", m_folder.filePath("map.csv")});
        QVERIFY(map["shots"].size() == 546 && map["shots"][27]["angle"] == 41 && map["shots"][27]["speed"] == 7.04);
        QVERIFY(map["shots"][0]["made"] == false && map["shots"][0]["outcome"] == "miss");
        const std::string velocity = "Ball.velocity=" + map["mostForgiving"]["velocity"].dump();
        CHECK_MENTIONS(cli({"simulate", m_fiba, "--seconds", "3", "--set", velocity.c_str()}).out, "score");
        const QString table = QString::fromStdString(bytesOf(m_folder.filePath("map.csv")));
        QVERIFY(table.startsWith("angle,speed,made,outcome\r\n40,7,false,miss\r\n"));
        QCOMPARE(static_cast<double>(table.count("true")) / 546, map["shareMade"].get<double>());
        QCOMPARE(cli(call + QStringList{"-o", m_folder.filePath("map.png")}).status, 0);
        QCOMPARE(QImage(m_folder.filePath("map.png")).size(), QSize(960, 720));
    }

    void shotmapRefusesWhatMakesNoSense() {
        QCOMPARE(cli({"shotmap", m_fiba, "--angles", "40:60"}).status, 2);
        for (const auto& [flags, cause] : {std::pair(QStringList{"--ball", "Hoop"}, "Hoop: is not a ball"),
                                           {{"--hoop", "Hop"}, "did you mean"},
                                           {{"--speeds", "1:200:3"}, "from 0 to 100"},
                                           {{"-o", "map.jpg"}, "must end in .png or .csv"}}) {
            const Finished run = cli(QStringList{"shotmap", m_fiba} + flags);
            QCOMPARE(run.status, 1);
            CHECK_MENTIONS(run.err, cause);
        }
    }

    void anArraysCopiesAreKnownByName() {
        const QString path = m_folder.filePath("row.json");
        must(writeFile({path, R"({"objects": [
            {"name": "Row", "type": "array", "params": {"pattern": "row", "count": 2, "spacing": 8}},
            {"name": "Hoop", "type": "hoop", "position": [0, 3.05, 0], "parent": "Row"},
            {"name": "Ball", "type": "ball", "position": [0, 2, 4], "parent": "Row"},
            {"name": "Hole", "type": "hole", "position": [0, 0, 9], "parent": "Row"}]})"}));
        const auto shareMade = [&](const QStringList& names) {
            return jsonFrom(QStringList{"shotmap", path, "--angles", "52:52:1", "--speeds", "6.5:8:30"} +
                            names)["shareMade"]
                .get<double>();
        };
        const double original = shareMade({"--ball", "Ball", "--hoop", "Hoop"});
        QVERIFY(original > 0);
        QCOMPARE(shareMade({"--ball", "Ball_2"}), original);
        QCOMPARE(shareMade({"--hoop", "hoop_2"}), original);
        QCOMPARE(shareMade({"--ball", "Ball", "--hoop", "Hoop_2"}), 0.0); // It is 9 m away, out of range.
        QVERIFY(jsonFrom({"fit", path, "--hole", "Hole_2"})["hole"] == "Hole_2");
        CHECK_MENTIONS(cli({"fit", path, "--hole", "Ball_2"}).err, "Ball_2: is not a hole");
        CHECK_MENTIONS(cli({"shotmap", path, "--ball", "Ball_3"}).err, "did you mean \"Ball_2\"");
    }

    void aPictureSparesATextureOfTheScenesModel() {
        QCOMPARE(cli({"export", m_fiba, "--only", "Ball", "-o", m_folder.filePath("ball.obj")}).status, 0);
        const QString texture = m_folder.filePath("ball.texture1.png");
        const std::string before = bytesOf(texture);
        const QString model = "Crate.model=" + m_folder.filePath("ball.obj");
        CHECK_MENTIONS(cli({"render", m_sample, "--set", model, "-o", texture}).err, "would overwrite");
        QVERIFY(bytesOf(texture) == before);

        const QString frame = m_folder.filePath("spin_0002.png");
        QVERIFY(QFile::copy(texture, frame));
        const QString spin = m_folder.filePath("spin.png");
        CHECK_MENTIONS(cli({"render", m_fiba, "--set", "Hoop.logo=" + frame, "--turntable", "2", "-o", spin}).err,
                       "would overwrite");
    }

    void aPictureSparesTheScenesLogo() {
        const QString logo = m_fiba + ".png";
        QCOMPARE(cli({"shotmap", m_fiba, "--angles", "40:60:2", "--speeds", "6:8:2", "-o", logo}).status, 0);
        for (const char* command : {"shotmap", "render"}) {
            CHECK_MENTIONS(cli({command, m_fiba, "--set", "Hoop.logo=" + logo, "-o", logo}).err, "would overwrite");
        }
        CHECK_MENTIONS(cli({"new", "fiba", "-o", m_fiba + ".glb"}).err, "is the name of an export");
    }

    void fitReportsPropsAndHoles() {
        must(writeFile({m_folder.filePath("level.json"),
                        "{\"objects\": [{\"type\": \"hole\", \"params\": {\"growthPerKg\": 0.1}}, "
                        "{\"name\": \"=Crate\", \"type\": \"prop\"}, {\"type\": \"prop\", \"params\": {\"tier\": "
                        "\"building\"}}]}"}));
        Json fit = jsonFrom({"fit", m_folder.filePath("level.json"), "-o", m_folder.filePath("fit.csv")});
        CHECK_NEAR(fit["props"][0]["radius"].get<double>(), 0.3 * std::numbers::sqrt2, 0.007);
        QVERIFY(fit["props"][0]["speed"] > 4 && fit["props"][1]["tier"] == "building" &&
                fit["props"][1]["speedRadius"] == 10);
        QVERIFY(fit["holes"][0]["clears"] == false && fit["holes"][0]["blockedBy"] == "Prop" &&
                fit["holes"][0]["left"] == 1);
        CHECK_MENTIONS(bytesOf(m_folder.filePath("fit.csv")), "\r\n'=Crate,small,1,0.6,0.6,0.6,3,");
    }

    void batchNamesABadRowAndExportsTheRest() {
        const QString table = m_folder.filePath("table.csv");
        must(writeFile({table, "name;Hoop.rimRadius\nWide;30 cm\nHuge;9\n"}));
        const Finished run =
            cli({"batch", m_fiba, table, "-o", m_folder.filePath("out"), "--no-clips", "--profile", "godot", "--json"});
        QCOMPARE(run.status, 1);
        CHECK_MENTIONS(run.err, "table.csv, row 3 \"Huge\": Hoop.rimRadius: 9 is out of range");
        QVERIFY(Json::parse(run.out)["rows"][0]["ok"] == true);
        CHECK_MENTIONS(bytesOf(m_folder.filePath("out/Wide.params.json")), "\"rimRadius\": 0.3,");
        CHECK_MENTIONS(bytesOf(m_folder.filePath("out/Wide.glb")), "Court_SurfaceCollider-colonly");
        QCOMPARE(validatorComplaints(m_folder.filePath("out/Wide.glb")), "");
        must(writeFile({table, "name\nPlain\n"}));
        QCOMPARE(cli({"batch", m_fiba, table, "-o", m_folder.filePath("out"), "--format", "stl"}).status, 0);
        QVERIFY(QFile::exists(m_folder.filePath("out/Plain.stl")));
    }

private:
    QTemporaryDir m_folder;
    QString m_fiba = m_folder.filePath("fiba.json");
    QString m_sample = scenePath("hoop-and-hole");
};

} // namespace hoophole::test

QTEST_APPLESS_MAIN(hoophole::test::InstrumentCommandsTest)
#include "instrument_commands_test.moc"
