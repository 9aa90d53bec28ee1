#include "core/sim/math/random.h"
#include "files/scene/scene_file.h"
#include "tests/library/saved_games.h"
#include "tests/runtime/replay.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"

#include <QTemporaryDir>
#include <hwy/targets.h>
#include <set>

namespace hoophole::test {

namespace {

constexpr int shotCount = 1000;
constexpr const char* dllFolder = HOOPHOLE_TESTS_DIR "/../build/windows/bin";
constexpr const char* armFolder = HOOPHOLE_TESTS_DIR "/../build/arm64";

QStringList linesOf(const Finished& run) {
    if (run.status != 0) {
        throw std::runtime_error(run.err);
    }
    return QString::fromStdString(run.out).remove('\r').split('\n', Qt::SkipEmptyParts);
}

/// Builds a program of tests/runtime against the library for Windows, and against that for arm64.
void crossCompile(const char* name, const QString& forWindows, const QString& forArm) {
    const QStringList source{"-std=c99", "-O2", "-I", QString(HOOPHOLE_TESTS_DIR) + "/../runtime/c/include",
                             QString(HOOPHOLE_TESTS_DIR) + "/runtime/" + name};
    linesOf(runProgram("x86_64-w64-mingw32-gcc-posix",
                       source + QStringList{QString(dllFolder) + "/hoophole.dll", "-o", forWindows}));
    linesOf(
        runProgram("aarch64-linux-gnu-gcc", source + QStringList{"-L", armFolder, "-lhoophole",
                                                                 QString("-Wl,-rpath,") + armFolder, "-o", forArm}));
}

using WorldPointer = std::unique_ptr<hh_world, decltype(&hh_world_free)>;

WorldPointer loadWorld(const QString& path) {
    const std::string bytes = bytesOf(path);
    return {hh_world_load(bytes.data(), bytes.size(), nullptr), hh_world_free};
}

std::string savedBytesOf(const WorldPointer& world) {
    const std::vector<std::uint8_t> state = stateOf(world.get());
    return {state.begin(), state.end()};
}

/// As resume.c does.
void playOn(const WorldPointer& world) {
    for (int step = 0; step < 12; ++step) {
        hh_world_step(world.get());
    }
}

/// Crates, cones, cars and balls fall on a wall and a hoop, and a hole ploughs through them.
Scene mixedHeap() {
    Scene scene;
    addObject(scene, "ground", "Ground");
    addObject(scene, "hoop", "Hoop", {0, 1.5, 2}, {{"support", "pole"}});
    addObject(scene, "prop", "Wall", {1, 0.25, -1}, {{"style", "block"}, {"size", Vec3(3, 0.5, 0.3)}, {"fixed", true}});
    addObject(scene, "hole", "Hole", {-12, 0, 0}, {{"control", "path"}, {"speed", 2.0}, {"path", Points{{9, 0}}}});
    Random random(1);
    for (int index = 0; index < 400; ++index) {
        const int layer = index / 49;
        const Vec3 place = Vec3(index % 7 - 3, 3 + layer, index / 7 % 7 - 3) * 0.8;
        const Vec3 tilt{random.between(-30, 30), random.between(0, 90), random.between(-30, 30)};
        const char* tier =
            std::array{"cone", "car", "small", "small", "tiny"}[static_cast<std::size_t>(random.below(5))];
        index % 50 == 0 ? addObject(scene, "ball", scene.freeName("Ball"), place)
                        : addObject(scene, "prop", scene.freeName("Prop"), place,
                                    {{"tier", tier}, {"size", Vec3(0.4, 0.35, 0.5)}, {"rotation", tilt}});
    }
    return scene;
}

} // namespace

/// The editor's own simulation, from its generators, against each build of the library, from an export.
class SameBitsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        Scene scene;
        addObject(scene, "ground", "Ground");
        const std::array hoops{
            addObject(scene, "hoop", "Hoop", {1, 3.05, -2}, {{"support", "pole"}, {"rotation", Vec3(0, 37, 0)}}),
            addObject(scene, "hoop", "Hoop2", {-9, 1.2, 4},
                      {{"netColumns", 13}, {"carryNet", false}, {"netDamping", 0.3}})};
        const std::array balls{addObject(scene, "ball", "Ball", {5, 1, 5}),
                               addObject(scene, "ball", "Ball2", {6, 1, 5})};
        must(scene.setExportSetting("clips", false));
        must(exportTo(scene, m_export));

        Simulation editor(buildStage(scene));
        const Frame start = editor.frame();
        Random random(1);
        const auto within = [&](double most) {
            return Vec3{random.between(-most, most), random.between(-most, most), random.between(-most, most)};
        };
        long scores = 0;
        long rimHits = 0;
        for (int index = 0; index < shotCount; ++index) {
            const std::size_t which = index % 4 == 3 ? 1 : 0;
            const Pose home = start.find(hoops[which])->pose;
            const Vec3 velocity = home.orientation * (within(2) + Vec3(0, -random.between(3, 9), -2));
            const Motion ball{{home.position + within(0.16) - velocity * 0.1}, velocity, within(20)};
            const Pose hoop = index % 5 == 0 ? home * Pose{within(0.1), orientationFromDegrees(within(8))} : home;
            Shot& shot = m_shots.emplace_back(Shot{.which = static_cast<double>(which)});
            std::memcpy(&shot.ball, numbersOf(ball).data(), sizeof shot.ball);
            std::memcpy(&shot.hoop, numbersOf({hoop}).data(), sizeof shot.hoop);

            editor.world().throwBall(balls[which], ball);
            editor.world().moveTo(hoops[which], hoop, 0.3);
            std::uint32_t hash = 2166136261U;
            for (int step = 0; step < STEPS_A_SHOT; ++step) {
                editor.step();
                scores += countOf(editor.events(), Event::Type::Score);
                rimHits += touched(editor.events(), Role::Rim) ? 1 : 0;
                const std::vector<Vec3> knots = editor.world().findNet(hoops[which])->knots();
                hash = digest(hash, numbersOf(must(editor.world().motionOf(balls[which]))).data(), 13);
                hash = digest(hash, &knots.front().x, 3 * knots.size());
            }
            m_digests.append(QString::number(hash));
        }
        QVERIFY(scores > 300 && rimHits > 300);
        must(writeFile({m_shotFile, {reinterpret_cast<const char*>(m_shots.data()), m_shots.size() * sizeof(Shot)}}));

        qputenv("WINEPREFIX", HOOPHOLE_TESTS_DIR "/../build/windows/wine");
        qputenv("WINEPATH", dllFolder);
        qputenv("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
        crossCompile("replay.c", m_windowsReplay, m_armReplay);
        crossCompile("resume.c", m_windowsResume, m_armResume);
    }

    void cleanupTestCase() { runProgram("wineserver", {"--wait"}); }

    void shotsInEveryInstructionSet() {
        const std::string bytes = bytesOf(m_export);
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            hh_world* world = hh_world_load(bytes.data(), bytes.size(), nullptr);
            QStringList digests;
            for (const Shot& shot : m_shots) {
                digests.append(QString::number(replay(world, &shot)));
            }
            hh_world_free(world);
            qInfo("%s", hwy::TargetName(target));
            QCOMPARE(digests, m_digests);
        }
        hwy::SetSupportedTargetsForTest(0);
    }

    void shotsInTheDll() { QCOMPARE(inWine({m_export, m_shotFile}), m_digests); }

    void shotsInWebAssembly() { QCOMPARE(inNode({m_export, m_shotFile}), m_digests); }

    void propsEverywhere_data() {
        QTest::addColumn<bool>("isHeap");
        QTest::newRow("hole-city") << false;
        QTest::newRow("heap") << true;
    }

    void propsEverywhere() {
        QFETCH(bool, isHeap);
        Scene scene = isHeap ? mixedHeap() : must(loadExample("hole-city"));
        must(scene.setExportSetting("clips", false));
        const QString path = m_folder.filePath("props.glb");
        must(exportTo(scene, path));
        Simulation editor(buildStage(scene));
        QStringList expected;
        long consumed = 0;
        for (int second = 0; second < SECONDS_OF_MOTION; ++second) {
            consumed += countOf(run(editor, 1), Event::Type::Consumed);
            std::uint32_t hash = 2166136261U;
            for (const ObjectState& object : editor.frame().objects) {
                hash = digest(hash, numbersOf(object.motion()).data(), 13);
            }
            expected.append(QString::number(hash));
        }
        QVERIFY(consumed > 50);
        const std::string bytes = bytesOf(path);
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            hh_world* world = hh_world_load(bytes.data(), bytes.size(), nullptr);
            QStringList digests(SECONDS_OF_MOTION);
            std::ranges::generate(digests, [&] { return QString::number(replay_second(world)); });
            hh_world_free(world);
            QCOMPARE(digests, expected);
        }
        hwy::SetSupportedTargetsForTest(0);
        QCOMPARE(inWine({path, "--motion"}), expected);
        QCOMPARE(inNode({path, "--motion"}), expected);
        QCOMPARE(linesOf(runProgram("qemu-aarch64", {"-L", "/usr/aarch64-linux-gnu", m_armReplay, path, "--motion"})),
                 expected);
    }

    void guestsEverywhere() {
        Scene scene;
        addObject(scene, "ground", "Ground");
        addObject(scene, "hoop", "Hoop", {0, 3.05, -6});
        addObject(scene, "hole", "Hole", {7, 0, 0}, {{"radius", 3.0}});
        for (int index = 0; index < 30; ++index) {
            addObject(scene, index % 3 == 0 ? "ball" : "prop", scene.freeName(index % 3 == 0 ? "Ball" : "Prop"),
                      Vec3(index % 2 - 0.5, index % 4 < 2 ? 0.3 : 3, std::floor(index / 4.0) * 0.7 - 2.4));
        }
        must(scene.setExportSetting("clips", false));
        const QString path = m_folder.filePath("guests.glb");
        must(exportTo(scene, path));
        const QStringList expected = inWine({path, "--guests"});
        const std::string bytes = bytesOf(path);
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            hh_world* world = hh_world_load(bytes.data(), bytes.size(), nullptr);
            std::array<std::uint32_t, SECONDS_OF_GUESTS> digests{};
            const int consumed = replay_guests(world, digests.data());
            hh_world_free(world);
            QStringList lines;
            std::ranges::for_each(digests, [&](std::uint32_t hash) { lines.append(QString::number(hash)); });
            QCOMPARE(lines, expected);
            QCOMPARE(consumed, GUEST_BODIES);
        }
        hwy::SetSupportedTargetsForTest(0);
        QCOMPARE(inNode({path, "--guests"}), expected);
        QCOMPARE(linesOf(runProgram("qemu-aarch64", {"-L", "/usr/aarch64-linux-gnu", m_armReplay, path, "--guests"})),
                 expected);
    }

    /// Each build takes the state that the one before it saved, and must save what a world that never stopped does.
    void aStatePassesThroughEveryBuild() {
        const QString level = HOOPHOLE_TESTS_DIR "/scenes/saved/export-world-2.gltf";
        const QString path = m_folder.filePath("state.bin");
        const std::array<QStringList, 3> builds{{{"wine", m_windowsResume},
                                                 {"node", HOOPHOLE_TESTS_DIR "/interop/engines/resume.mjs"},
                                                 {"qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", m_armResume}}};
        for (unsigned seed = 1; seed <= 3; ++seed) {
            const WorldPointer straight = loadWorld(level);
            callAtRandom(straight.get(), seed, 1200, hh_object_count(straight.get()));
            must(writeFile({path, savedBytesOf(straight)}));
            for (const QStringList& command : builds) {
                linesOf(runProgram(command.front(), command.mid(1) + QStringList{level, path, path}));
                playOn(straight);
                QVERIFY2(bytesOf(path) == savedBytesOf(straight), qPrintable(command.front()));
            }
            std::string state = bytesOf(path);
            for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
                playOn(straight);
                hwy::SetSupportedTargetsForTest(target);
                const WorldPointer resumed = loadWorld(level);
                QCOMPARE(hh_world_restore(resumed.get(), state.data(), state.size()), HH_OK);
                playOn(resumed);
                state = savedBytesOf(resumed);
                hwy::SetSupportedTargetsForTest(0);
                QVERIFY2(state == savedBytesOf(straight), hwy::TargetName(target));
            }
        }
    }

    void aStateFitsEveryProfileOfItsScene() {
        Scene scene = must(loadExample("default"));
        must(scene.setExportSetting("clips", false));
        std::set<std::string> states;
        for (const char* profile : {"generic", "godot", "unreal", "unity"}) {
            must(scene.setExportSetting("profile", profile));
            const QString path = m_folder.filePath(QString(profile) + ".glb");
            must(exportTo(scene, path));
            states.insert(savedBytesOf(loadWorld(path)));
        }
        QVERIFY(states.size() == 1 && !states.begin()->empty());
    }

    void theExamplesHaveTheSameEvents() {
        qsizetype consumed = 0;
        for (const QString& name : exampleNames()) {
            Scene scene = must(loadExample(name));
            must(scene.setExportSetting("clips", false));
            Simulation editor(buildStage(scene));
            const Frame start = editor.frame();
            if (start.sceneObjects().empty()) {
                continue;
            }
            QStringList events;
            for (long step = 0; step < editor.world().stepsIn(SECONDS_OF_EVENTS); ++step) {
                editor.step();
                consumed += countOf(editor.events(), Event::Type::Consumed);
                for (const Event& event : editor.events()) {
                    events.append(QString::fromStdString(fmt::format("{} {} {} {}", step, static_cast<int>(event.type),
                                                                     start.find(event.object)->name,
                                                                     start.find(event.other)->name)));
                }
            }
            const QString path = m_folder.filePath(name + ".glb");
            must(exportTo(scene, path));
            QCOMPARE(linesOf(runProgram("hoophole-replay", {path})), events);
            QCOMPARE(inWine({path}), events);
            QCOMPARE(inNode({path}), events);
        }
        QVERIFY(consumed > 50);
    }

private:
    static std::array<double, 13> numbersOf(const Motion& motion) {
        const auto& [pose, velocity, spin] = motion;
        const auto& [at, turn] = pose;
        return {at.x,       at.y,       at.z,       turn.x, turn.y, turn.z, turn.w,
                velocity.x, velocity.y, velocity.z, spin.x, spin.y, spin.z};
    }

    [[nodiscard]] QStringList inWine(const QStringList& files) const {
        return linesOf(runProgram("wine", QStringList{m_windowsReplay} + files));
    }

    static QStringList inNode(const QStringList& files) {
        return linesOf(runProgram("node", QStringList{HOOPHOLE_TESTS_DIR "/interop/engines/replay.mjs"} + files));
    }

    QTemporaryDir m_folder;
    QString m_export = m_folder.filePath("shots.glb");
    QString m_shotFile = m_folder.filePath("shots.bin");
    QString m_windowsReplay = m_folder.filePath("replay.exe");
    QString m_armReplay = m_folder.filePath("replay-arm64");
    QString m_windowsResume = m_folder.filePath("resume.exe");
    QString m_armResume = m_folder.filePath("resume-arm64");
    std::vector<Shot> m_shots;
    QStringList m_digests;
};

} // namespace hoophole::test

QTEST_GUILESS_MAIN(hoophole::test::SameBitsTest)
#include "same_bits_test.moc"
