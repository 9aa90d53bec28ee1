#include "files/file_io.h"
#include "tests/benchmarks/stopwatch.h"
#include "tests/support/net_trials.h"
#include "tests/support/programs.h"
#include "tests/support/scene_files.h"

#include <QTemporaryDir>
#include <benchmark/benchmark.h>
#include <hoophole.h>

// The benchmarks that Node runs.
namespace hoophole::test {

namespace {

/// Reports each number of the JSON object that a script in tests/interop/engines prints.
void reportScript(benchmark::State& state, const QString& script, const QStringList& arguments) {
    while (state.KeepRunning()) {
        const Finished node =
            runProgram("node", QStringList{HOOPHOLE_TESTS_DIR "/interop/engines/" + script} + arguments);
        if (node.status != 0) {
            state.SkipWithError((node.out + node.err).c_str());
            return;
        }
        const Json figures = Json::parse(node.out);
        for (const auto& [name, value] : figures.items()) {
            state.counters[name] = value.get<double>();
        }
    }
}

void godotFrames(benchmark::State& state, const char* engine) {
    reportScript(state, "godot4_costs.mjs", {engine});
}

/// An export of the default hoop at the origin and the default ball, and clean entries into it, as files.
struct MadeShots {
    explicit MadeShots(std::size_t count) {
        Scene scene;
        addObject(scene, "hoop", "Hoop");
        addObject(scene, "ball", "Ball");
        must(exportTo(scene, files.front()));
        const NetTrials trials;
        Random random(2);
        Json list;
        while (entries.size() < count) {
            if (const auto [size, at, velocity, spin] = trials.cleanEntry(random); size == 0) {
                entries.push_back(
                    {{{at.x, at.y, at.z}, {}}, {velocity.x, velocity.y, velocity.z}, {spin.x, spin.y, spin.z}});
                const hh_motion& entry = entries.back();
                list.push_back({{"position", entry.pose.position}, {"velocity", entry.velocity}, {"spin", entry.spin}});
            }
        }
        must(writeFile({files.back(), list.dump()}));
    }

    QTemporaryDir folder;
    QStringList files{folder.filePath("hoop.glb"), folder.filePath("entries.json")};
    std::vector<hh_motion> entries;
};

/// In microseconds, as web_costs.mjs measures it.
double nativeCostOfAStep(const MadeShots& shots) {
    constexpr int stepsOfAShot = 30;
    const std::string bytes = bytesOf(shots.files.front());
    hh_world* world = hh_world_load(bytes.data(), bytes.size(), nullptr);
    const hh_id ball = hh_find(world, "Ball");
    const auto play = [&](int steps) {
        for (int step = 0; step < steps; ++step) {
            hh_world_step(world);
        }
    };
    std::vector<BestTime> times(shots.entries.size());
    for (std::size_t shot = 0; shot < 5 * times.size(); ++shot) {
        const hh_pose away{{20, 100, 0}, {}};
        hh_teleport(world, ball, &away);
        play(240);
        hh_throw(world, ball, &shots.entries[shot % times.size()]);
        times[shot % times.size()].measure([&] { play(stepsOfAShot); });
    }
    hh_world_free(world);
    double seconds = 0;
    for (const BestTime& time : times) {
        seconds += time.seconds;
    }
    return 1e6 * seconds / static_cast<double>(times.size()) / stepsOfAShot;
}

void webShotAgainstNative(benchmark::State& state) {
    const MadeShots shots(100);
    reportScript(state, "web_costs.mjs", QStringList{"shots"} + shots.files);
    state.counters["nativeUsAStep"] = nativeCostOfAStep(shots);
    state.counters["costShare"] = state.counters["usAStep"] / state.counters["nativeUsAStep"];
}

void webNetAgainstJolt(benchmark::State& state) {
    const MadeShots shots(21);
    reportScript(state, "web_costs.mjs", QStringList{"softBody"} + shots.files);
}

void webIdleCity(benchmark::State& state) {
    reportScript(state, "web_costs.mjs", {"idleCity"});
}

/// In seconds: to load an export, and for a step whose changes and events are read.
std::pair<double, double> libraryCostsOf(const QString& path) {
    constexpr int steps = 180;
    const std::string bytes = bytesOf(path);
    std::array<hh_change, 256> changes{};
    std::array<hh_event, 256> events{};
    BestTime load;
    BestTime play;
    for (int repeat = 0; repeat < 3; ++repeat) {
        hh_world* world = nullptr;
        load.measure([&] { world = hh_world_load(bytes.data(), bytes.size(), nullptr); });
        play.measure([&] {
            for (int step = 0; step < steps; ++step) {
                hh_world_step(world);
                hh_events(world, events.data(), events.size());
                while (hh_take_changes(world, changes.data(), changes.size()) == changes.size()) {
                }
            }
        });
        hh_world_free(world);
    }
    return {load.seconds, play.seconds / steps};
}

/// Each feature of the command line, the web package and the C library, for many of one thing against few.
void largeLevel(benchmark::State& state, const char* crowd, int few, int many) {
    const QTemporaryDir folder;
    reportScript(state, "large_levels.mjs", {crowd, QString::number(few), QString::number(many), folder.path()});
    const auto [fewLoad, fewStep] = libraryCostsOf(folder.filePath("few.glb"));
    const auto [load, step] = libraryCostsOf(folder.filePath("many.glb"));
    state.counters.insert({{"libraryLoadMs", 1000 * load},
                           {"libraryLoadRatio", load / fewLoad},
                           {"libraryStepMs", 1000 * step},
                           {"libraryStepRatio", step / fewStep}});
}

BENCHMARK_CAPTURE(largeLevel, stackedCopies, "stackedCopies", 1000, 10000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(largeLevel, separateProps, "separateProps", 1000, 10000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(largeLevel, tintedProps, "tintedProps", 1000, 10000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(largeLevel, walls, "walls", 1000, 10000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(largeLevel, balls, "balls", 100, 1000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(largeLevel, hundredHoops, "hoops", 1, 100)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(largeLevel, thousandHoops, "hoops", 100, 1000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(webShotAgainstNative)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(webNetAgainstJolt)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(webIdleCity)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(godotFrames, jolt, "Jolt Physics")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(godotFrames, godotPhysics, "GodotPhysics3D")->Iterations(1)->Unit(benchmark::kSecond);

} // namespace

} // namespace hoophole::test
