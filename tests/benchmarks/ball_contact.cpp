#include "tests/support/ball_trials.h"

#include <benchmark/benchmark.h>

namespace hoophole::test {
namespace {

void rimAndBoardHits(benchmark::State& state) {
    const auto count = static_cast<int>(state.range(0));
    while (state.KeepRunning()) {
        const RimHits hits = bounceOffTheRim(count, 1);
        state.counters["rimMissed"] = static_cast<double>(hits.missed);
        state.counters["worstDegrees"] = hits.worstDegrees;
        state.counters["throughBoard"] = static_cast<double>(throwThroughTheBoard(count, 1));
        state.counters["leastCleanDegrees"] = leastCleanAngle({}, 0.12);
    }
}

void dropTest(benchmark::State& state) {
    while (state.KeepRunning()) {
        state.counters["reboundMetres"] = reboundHeight(static_cast<int>(state.range(0)));
    }
}

BENCHMARK(rimAndBoardHits)->Arg(30000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(dropTest)->Arg(30)->Arg(60)->Arg(960)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace hoophole::test
