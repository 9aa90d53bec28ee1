#include "exporters/variants/batch.h"
#include "files/models/model_files.h"
#include "files/scene/scene_file.h"
#include "tests/benchmarks/stopwatch.h"
#include "tests/support/limit_cases.h"
#include "tests/support/scene_files.h"
#include "tests/support/scenes.h"

#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace hoophole::test {
namespace {

/// Mostly props, with a hoop and a hole to each hundred objects, on one ground.
Scene sceneOf(int objects) {
    Scene scene;
    addObject(scene, "ground", "Ground", Vec3(0), {{"size", 1000.0}, {"streetSpacing", 0.0}});
    for (int index = 1; index < objects; ++index) {
        const char* type = index % 100 == 1 ? "hoop" : (index % 100 == 2 ? "hole" : "prop");
        const std::div_t place = std::div(index, 149);
        addObject(scene, type, fmt::format("Object{}", index), {3.0 * place.rem - 220, 0, 3.0 * place.quot - 220});
    }
    must(scene.setExportSetting("clips", false));
    return scene;
}

void tenTimesTheObjects(benchmark::State& state) {
    const QTemporaryDir folder;
    const std::array scenes{sceneOf(static_cast<int>(state.range())), sceneOf(static_cast<int>(10 * state.range()))};
    std::map<std::string, std::array<BestTime, 2>> times;
    while (state.KeepRunning()) {
        for (const std::size_t size : {0U, 1U}) {
            times["save"][size].measure([&] { must(saveScene(scenes[size], folder.filePath("scene.json"))); });
            times["read"][size].measure([&] { must(loadScene(folder.filePath("scene.json"))); });
            times["export"][size].measure([&] { must(exportTo(scenes[size], folder.filePath("out.glb"))); });
        }
    }
    for (const auto& [job, best] : times) {
        state.counters[job + "Ms"] = 1000 * best[1].seconds;
        state.counters[job + "Ratio"] = best[1].seconds / best[0].seconds;
    }
}

void refusals(benchmark::State& state) {
    const QTemporaryDir folder;
    const std::vector<LimitCase> cases = writeLimitCases(folder.path());
    std::map<std::string, BestTime> times;
    while (state.KeepRunning()) {
        for (const LimitCase& beyond : cases) {
            times[beyond.name].measure([&] { cliInAGigabyte(beyond.arguments); });
        }
    }
    for (const auto& [name, best] : times) {
        state.counters[name + "Ms"] = 1000 * best.seconds;
    }
}

void batchOnAllCores(benchmark::State& state) {
    const QTemporaryDir folder;
    const Scene scene = must(loadExample("fiba"));
    std::string table = "name,Hoop.rimRadius\n";
    for (int row = 0; row < 16; ++row) {
        table += fmt::format("Hoop{},{}mm\n", row, 230 + row);
    }
    const std::vector<Variant> variants = must(parseVariants(table, scene, {})).variants;
    ModelFiles files;
    std::array<BestTime, 2> times;
    while (state.KeepRunning()) {
        for (const unsigned threads : {0U, 1U}) {
            times[threads].measure(
                [&] { must(exportVariants(scene, variants, {.folder = folder.path(), .threads = threads}, files)); });
        }
    }
    state.counters = {{"oneCoreMs", 1000 * times[1].seconds}, {"ratio", times[1].seconds / times[0].seconds}};
}

BENCHMARK(tenTimesTheObjects)->Arg(200)->Arg(2000)->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK(refusals)->Iterations(2)->Unit(benchmark::kMillisecond);
BENCHMARK(batchOnAllCores)->Iterations(2)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace hoophole::test
