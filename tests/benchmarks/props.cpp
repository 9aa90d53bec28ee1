#include "core/sim/math/random.h"
#include "files/file_io.h"
#include "tests/benchmarks/stopwatch.h"
#include "tests/support/hole_trials.h"
#include "tests/support/programs.h"

#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace hoophole::test {

namespace {

enum class Layout : std::uint8_t { Aligned, Tumbled, Offset };

constexpr int cubesARow = 50;
constexpr int raceSteps = 90;

/// 5,000 cubes of 0.5 m, in two layers above the ground.
WorldDef droppedCubes(Layout layout) {
    Scene scene;
    addObject(scene, "ground", "Ground");
    addBox(scene, Vec2(0), Vec3(0.5));
    WorldDef def = worldDefOf(buildStage(scene));
    ObjectDef cube = def.objects.back();
    def.objects.pop_back();
    Random random(1);
    for (int index = 0; index < 2 * cubesARow * cubesARow; ++index, ++cube.id) {
        const bool isUpper = index >= cubesARow * cubesARow;
        const Vec2 place =
            (Vec2(index % cubesARow, index / cubesARow % cubesARow) - 24.5) * (layout == Layout::Tumbled ? 0.8 : 0.6);
        cube.motion.pose.position =
            atHeight(place + (layout == Layout::Offset && isUpper ? 0.3 : 0), isUpper ? 1.8 : 1);
        if (layout == Layout::Tumbled) {
            cube.motion.pose.orientation =
                orientationFromDegrees({random.between(-20, 20), random.between(0, 90), random.between(-20, 20)});
        }
        def.objects.push_back(cube);
    }
    return def;
}

Json raceIn(const char* engine, const WorldDef& def) {
    Json scene{{"side", 0.5},
               {"mass", 3},
               {"friction", 0.6},
               {"groundSize", 60},
               {"gravity", def.settings.gravity},
               {"stepRate", def.settings.stepRate},
               {"steps", raceSteps}};
    for (const ObjectDef& cube : std::span(def.objects).subspan(1)) {
        const auto& [at, turn] = cube.motion.pose;
        scene["poses"].push_back({at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w});
    }
    const QTemporaryDir folder;
    must(writeFile({folder.filePath("scene.json"), scene.dump()}));
    const Finished node =
        runProgram("node", {HOOPHOLE_TESTS_DIR "/interop/engines/race.mjs", engine, folder.filePath("scene.json")});
    if (node.status != 0) {
        throw std::runtime_error(node.err);
    }
    return Json::parse(node.out);
}

/// The cubes' mean heights show that each engine did the same job.
void droppedCubesRace(benchmark::State& state, Layout layout) {
    const WorldDef def = droppedCubes(layout);
    while (state.KeepRunning()) {
        BestTime ours;
        double heights = 0;
        for (int repeat = 0; repeat < 3; ++repeat) {
            World world(def);
            ours.measure([&] {
                for (int step = 0; step < raceSteps; ++step) {
                    world.step();
                }
            });
            heights = 0;
            for (const ObjectDef& cube : std::span(def.objects).subspan(1)) {
                heights += must(world.motionOf(cube.id)).pose.position.y;
            }
        }
        state.counters = {{"oursMs", 1000 * ours.seconds}, {"oursHeight", heights / (2 * cubesARow * cubesARow)}};
        for (const std::string engine : {"rapier", "jolt"}) {
            const Json result = raceIn(engine.c_str(), def);
            state.counters[engine + "Ms"] = 1000 * result["seconds"].get<double>();
            state.counters[engine + "Ratio"] = result["seconds"].get<double>() / ours.seconds;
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

BENCHMARK_CAPTURE(droppedCubesRace, aligned, Layout::Aligned)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(droppedCubesRace, tumbled, Layout::Tumbled)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(droppedCubesRace, offset, Layout::Offset)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(largeGroundOfCells)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(droppedCity)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace hoophole::test
