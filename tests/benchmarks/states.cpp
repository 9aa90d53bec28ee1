#include "core/sim/state/saved_state.h"
#include "tests/benchmarks/stopwatch.h"
#include "tests/sim/busy_levels.h"

#include <benchmark/benchmark.h>

namespace hoophole::test {
namespace {

/// A restore includes freeing the world that it replaces.
void measureState(benchmark::State& state, const WorldDef& def, double seconds) {
    const Baseline baseline(def.settings, def.objects);
    auto world = std::make_unique<World>(def);
    run(*world, seconds);
    while (state.KeepRunning()) {
        BestTime saving;
        BestTime restoring;
        Bytes bytes;
        for (int repeat = 0; repeat < 20; ++repeat) {
            saving.measure([&] { bytes = saveState(*world, baseline); });
            restoring.measure([&] { world = restoreState(bytes, baseline, *world).world; });
        }
        state.counters = {{"saveMs", 1000 * saving.seconds},
                          {"restoreMs", 1000 * restoring.seconds},
                          {"kB", static_cast<double>(bytes.size()) / 1000},
                          {"awake", static_cast<double>(world->awakeProps())}};
    }
}

void stateOfASwish(benchmark::State& state) {
    measureState(state, {{}, {at(1, groundBody()), at(2, hoopBody(), up * 3.0), at(3, rollingBall(), up * 3.5)}}, 0.42);
}

void stateOfSleepingProps(benchmark::State& state) {
    measureState(state, warehouse(), 0.1);
}

void stateOfAFallingHeap(benchmark::State& state) {
    WorldDef def{{}, {at(1, groundBody())}};
    const BodyPointer crate = boxBody();
    for (int index = 0; index < 1000; ++index) {
        const glm::ivec3 place(index % 10, index / 100, index / 10 % 10);
        append(def, crate, Vec3(place) * 0.6 + Vec3(0.2 * place.y, 0.5, 0.1 * place.y));
    }
    measureState(state, def, 1.5);
}

} // namespace

BENCHMARK(stateOfASwish)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(stateOfSleepingProps)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(stateOfAFallingHeap)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace hoophole::test
