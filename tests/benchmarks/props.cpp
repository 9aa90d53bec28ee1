#include "files/file_io.h"
#include "files/world/world_json.h"
#include "tests/benchmarks/race/race.h"
#include "tests/benchmarks/stopwatch.h"
#include "tests/support/hole_trials.h"
#include "tests/support/programs.h"

#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace hoophole::test {

namespace {

/// The cubes' mean heights show that each engine did the same job.
void webRace(benchmark::State& state) {
    const race::Layout layout = race::cubeLayouts()[static_cast<std::size_t>(state.range(0))];
    const QTemporaryDir folder;
    const QString path = folder.filePath("world.gltf");
    must(writeFile({path, "{\"extras\":" + worldDefExtras(layout.world()) + '}'}));
    state.SetLabel(layout.name);
    while (state.KeepRunning()) {
        for (const std::string engine : {"hoophole", "rapier", "jolt"}) {
            const Finished node = runProgram("node", {HOOPHOLE_TESTS_DIR "/interop/engines/race.mjs", engine.c_str(),
                                                      path, QString::number(layout.steps())});
            if (node.status != 0) {
                throw std::runtime_error(node.err);
            }
            const Json result = Json::parse(node.out);
            state.counters[engine + "Ms"] = 1000 * result["seconds"].get<double>();
            state.counters[engine + "Ratio"] = state.counters[engine + "Ms"] / state.counters["hoopholeMs"];
            state.counters[engine + "Height"] = result["meanHeight"].get<double>();
        }
    }
}

void reportRealTime(benchmark::State& state, const Scene& scene, double seconds) {
    Simulation simulation(buildStage(scene));
    BestTime time;
    while (state.KeepRunning()) {
        time.measure([&] { run(simulation, seconds); });
    }
    state.counters["timesRealTime"] = seconds / time.seconds;
}

void largeGroundOfCells(benchmark::State& state) {
    Scene scene =
        groundWithHole({{"control", "path"}, {"path", Points{{20, 0}}}}, {{"size", 120.0}, {"carveMode", "cells"}});
    addObject(scene, "prop", "Crate", {3, 0.3, 0});
    reportRealTime(state, scene, 5);
}

void droppedCity(benchmark::State& state) {
    Scene scene;
    addObject(scene, "ground", "Ground", Vec3(0), {{"size", 250.0}});
    addObject(scene, "city", "City", up, {{"count", 10000}, {"size", 190.0}});
    reportRealTime(state, scene, 1);
}

BENCHMARK(webRace)->DenseRange(0, 1)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(largeGroundOfCells)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(droppedCity)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace hoophole::test
