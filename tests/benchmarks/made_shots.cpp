#include "tests/support/net_trials.h"

#include <benchmark/benchmark.h>

namespace hoophole::test {
namespace {

void report(benchmark::State& state, const NetTrials& trials) {
    Summary summary;
    while (state.KeepRunning()) {
        summary = trials.summarise(static_cast<int>(state.range(0)), 1);
    }
    state.counters["leftElsewhere"] = static_cast<double>(summary.leftElsewhere);
    state.counters["stuck"] = static_cast<double>(summary.stuck);
    state.counters["notScoredOnce"] = static_cast<double>(summary.notScoredOnce);
    state.counters["worstStretch%"] = 100 * summary.worstStretch;
    state.counters["medianSpeedShare"] = summary.medianSpeedShare;
}

void cleanEntries(benchmark::State& state) {
    report(state, NetTrials());
}

void cleanEntriesClassic(benchmark::State& state) {
    const ParamPreset& classic = presetNamed("hoop", "Classic Verlet");
    report(state,
           NetTrials({classic.params.begin(), classic.params.end()}, {classic.world.begin(), classic.world.end()}));
}

/// From first touch to exit: what ships, against the scalar solver at a fixed 14,400 Hz.
void madeShotCost(benchmark::State& state) {
    const NetTrials shipped;
    const NetTrials reference({{"netSubsteps", 240}}, {}, NetSolverKind::Scalar);
    Random random(2);
    Passage ours;
    Passage scalar;
    while (state.KeepRunning()) {
        const Entry entry = shipped.cleanEntry(random);
        for (const auto& [trials, total] : {std::pair(&shipped, &ours), std::pair(&reference, &scalar)}) {
            const Passage passage = trials->time(entry);
            total->seconds += passage.seconds;
            total->steps += passage.steps;
        }
        ours.substeps += shipped.watch(entry).substeps;
    }
    state.counters["substepsAStep"] = static_cast<double>(ours.substeps) / static_cast<double>(ours.steps);
    state.counters["usAStep"] = 1e6 * ours.seconds / static_cast<double>(ours.steps);
    state.counters["scalarUsAStep"] = 1e6 * scalar.seconds / static_cast<double>(scalar.steps);
    state.counters["costShare"] = ours.seconds / scalar.seconds;
}

BENCHMARK(cleanEntries)->Arg(10000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(cleanEntriesClassic)->Arg(1000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(madeShotCost)->Iterations(300)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace hoophole::test
