#include "tests/benchmarks/stopwatch.h"
#include "tests/support/hole_trials.h"

#include <benchmark/benchmark.h>

#include <QFile>

#include <malloc.h>

namespace hoophole::test {
namespace {

/// The best of three runs, over the 4 s that follow the first. No hole has come round to cleared ground by then.
struct StepCost {
    StepCost(int cubes, double groundSize, const char* carveMode) {
        constexpr int steps = 200;
        const Stage stage = cubesAndCirclingHoles(cubes, groundSize, carveMode);
        BestTime best;
        for (int repeat = 0; repeat < 3; ++repeat) {
            Simulation simulation(stage);
            run(simulation, 1);
            awake = 0;
            best.measure([&] {
                for (int step = 0; step < steps; ++step) {
                    simulation.step();
                    awake += static_cast<double>(simulation.world().awakeProps()) / steps;
                }
            });
        }
        milliseconds = 1000 * best.seconds / steps;
    }

    double milliseconds = 0;
    double awake = 0;
};

void exactAgainstCells(benchmark::State& state) {
    const int cubes = static_cast<int>(state.range(0));
    while (state.KeepRunning()) {
        const StepCost exact(cubes, 60, "exact");
        const StepCost cells(cubes, 60, "cells");
        state.counters = {{"exactMs", exact.milliseconds},
                          {"exactAwake", exact.awake},
                          {"cellsMs", cells.milliseconds},
                          {"cellsAwake", cells.awake},
                          {"ratio", cells.milliseconds / exact.milliseconds}};
    }
}

void tenTimesTheProps(benchmark::State& state) {
    const int cubes = static_cast<int>(state.range(0));
    while (state.KeepRunning()) {
        const StepCost few(cubes, 60, "exact");
        const StepCost many(10 * cubes, 60 * std::sqrt(10.0), "exact");
        state.counters = {{"fewMs", few.milliseconds},
                          {"manyMs", many.milliseconds},
                          {"ratio", many.milliseconds / few.milliseconds}};
    }
}

/// The process's peak resident memory, from Linux's own count.
void memoryOfProps(benchmark::State& state) {
    malloc_trim(0);
    if (QFile reset("/proc/self/clear_refs"); !reset.open(QIODevice::WriteOnly) || reset.write("5") != 1) {
        state.SkipWithError("cannot reset the peak");
    }
    while (state.KeepRunning()) {
        Simulation simulation(cubesAndCirclingHoles(100000, 60 * std::sqrt(10.0), "exact"));
        run(simulation, 5);
        state.counters["objects"] = static_cast<double>(simulation.frame().objects.size());
    }
    if (QFile status("/proc/self/status"); status.open(QIODevice::ReadOnly)) {
        state.counters["peakMB"] =
            QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() * 1024 / 1e6;
    }
}

/// Arguments: the pull, the greatest speed, and the greatest offset in centimetres.
void passes(benchmark::State& state) {
    Random random(7);
    double swallowed = 0;
    double lost = 0;
    double thrown = 0;
    while (state.KeepRunning()) {
        const double offset = static_cast<double>(state.range(2)) / 100;
        const PassResult result = tryPass({.speed = random.between(0.5, static_cast<double>(state.range(1))),
                                           .offset = random.between(-offset, offset),
                                           .pull = static_cast<double>(state.range(0))},
                                          random);
        swallowed += result.swallowed ? 1 : 0;
        lost += result.lost ? 1 : 0;
        thrown = std::max(thrown, result.thrown);
    }
    state.counters = {{"swallowed", swallowed}, {"lost", lost}, {"mostThrown", thrown}};
}

BENCHMARK(memoryOfProps)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(exactAgainstCells)->Arg(1000)->Arg(10000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(tenTimesTheProps)->Arg(1000)->Arg(10000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(passes)
    ->Args({0, 4, 30})
    ->Args({100, 10, 30})
    ->Args({0, 30, 140})
    ->Args({100, 30, 140})
    ->Iterations(5000)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace hoophole::test
