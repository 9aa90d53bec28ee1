#include "tests/support/net_trials.h"

#include <benchmark/benchmark.h>

namespace hoophole::test {
namespace {

void addCounters(benchmark::State& state, const Summary& summary) {
    state.counters["leftElsewhere"] = static_cast<double>(summary.leftElsewhere);
    state.counters["stuck"] = static_cast<double>(summary.stuck);
    state.counters["notScoredOnce"] = static_cast<double>(summary.notScoredOnce);
    state.counters["worstStretch%"] = 100 * summary.worstStretch;
    state.counters["medianSpeedShare"] = summary.medianSpeedShare;
}

void report(benchmark::State& state, const NetTrials& trials) {
    while (state.KeepRunning()) {
        addCounters(state, trials.summarise(static_cast<int>(state.range(0)), 1));
    }
}

void cleanEntries(benchmark::State& state) {
    report(state, NetTrials());
}

void cleanEntriesClassic(benchmark::State& state) {
    const ParamPreset& classic = presetNamed("hoop", "Classic Verlet");
    report(state,
           NetTrials({classic.params.begin(), classic.params.end()}, {classic.world.begin(), classic.world.end()}));
}

void reportWhip(benchmark::State& state, const NetTrials& trials) {
    WhipSummary summary;
    while (state.KeepRunning()) {
        summary = trials.summariseWhip(static_cast<int>(state.range(0)), 1);
    }
    state.counters["overTheRing"] = static_cast<double>(summary.overTheRing);
    state.counters["highestKnot"] = summary.highestKnot;
    state.counters["medianHemLift"] = summary.medianHemLift;
    state.counters["medianHemSwing"] = summary.medianHemSwing;
    state.counters["medianSwings"] = summary.medianSwings;
    state.counters["longestRestTime"] = summary.longestRestTime;
    state.counters["worstRestError"] = summary.worstRestError;
}

void netWhip(benchmark::State& state) {
    reportWhip(state, NetTrials());
}

void netPresets(benchmark::State& state, const char* label) {
    const ParamPreset& preset = presetNamed("hoop", label);
    const NetTrials trials({preset.params.begin(), preset.params.end()});
    reportWhip(state, trials);
    addCounters(state, trials.summarise(static_cast<int>(state.range(0)), 1));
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
    state.counters["usAShot"] = 1e6 * ours.seconds / static_cast<double>(state.iterations());
    state.counters["scalarUsAStep"] = 1e6 * scalar.seconds / static_cast<double>(scalar.steps);
    state.counters["costShare"] = ours.seconds / scalar.seconds;
}

BENCHMARK(cleanEntries)->Arg(10000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(cleanEntriesClassic)->Arg(1000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(netWhip)->Arg(1000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(netPresets, nylon, "Competition nylon")->Arg(200)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(netPresets, soft, "Soft net")->Arg(200)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(netPresets, whippy, "Whippy net")->Arg(200)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(netPresets, chain, "Chain net")->Arg(200)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(madeShotCost)->Iterations(300)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace hoophole::test
