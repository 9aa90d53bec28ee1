#include "tests/benchmarks/stopwatch.h"
#include "tests/support/shot_trials.h"

#include <benchmark/benchmark.h>

namespace hoophole::test {
namespace {

void shotMap(benchmark::State& state, const char* example) {
    const Shooting shooting(example);
    ShotMapJob job = shooting.job(100);
    BestTime allCores;
    BestTime oneCore;
    BestTime full;
    ShotMap map;
    double agreed = 0;
    while (state.KeepRunning()) {
        for (int round = 0; round < 3; ++round) {
            job.threads = 0;
            allCores.measure([&] { map = must(mapShots(shooting.stage, job)); });
            job.threads = 1;
            oneCore.measure([&] { map = must(mapShots(shooting.stage, job)); });
        }
        full.measure([&] {
            for (std::size_t index = 0; index < map.outcomes.size(); ++index) {
                agreed += shooting.inTheFullScene(map.velocityOf(map.cellOf(index))) == map.outcomes[index] ? 1 : 0;
            }
        });
    }
    state.counters = {{"oneCoreMs", 1000 * oneCore.seconds},
                      {"fullMs", 1000 * full.seconds},
                      {"ratioOnOneCore", full.seconds / oneCore.seconds},
                      {"ratioOnAllCores", full.seconds / allCores.seconds},
                      {"agreedPercent", 100 * agreed / static_cast<double>(map.outcomes.size())}};
}

void freeThrow(benchmark::State& state, const Settings& world, const ShooterError& error) {
    const Shooting shooting("nba", {}, world);
    ShotMap map;
    while (state.KeepRunning()) {
        map = must(mapShots(shooting.stage, {shooting.ball, shooting.hoop, {35, 70, 141}, {6.6, 8.6, 201}}));
    }
    const ForgivingShot best = must(mostForgivingShot(map, error));
    const auto chanceNear = [&](double degrees) {
        double chance = 0;
        const std::vector<double> chances = chancesOf(map, error);
        for (int speed = 0; speed < map.speeds.count; ++speed) {
            chance = std::max(chance, chances[map.indexOf({std::lround((degrees - 35) * 4), speed})]);
        }
        return chance;
    };
    const double chanceAt52 = chanceNear(52);
    std::ranges::replace(map.outcomes, Outcome::Bank, Outcome::Miss);
    const ForgivingShot direct = must(mostForgivingShot(map, error));
    state.counters = {{"directDegrees", map.angles.at(direct.cell.x)},
                      {"directChance", direct.chance},
                      {"directChanceAt52", chanceNear(52)},
                      {"degrees", map.angles.at(best.cell.x)},
                      {"speed", map.speeds.at(best.cell.y)},
                      {"chance", best.chance},
                      {"chanceAt52", chanceAt52}};
}

BENCHMARK_CAPTURE(shotMap, fiba, "fiba")->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(shotMap, default, "default")->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(shotMap, arcade, "arcade")->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(freeThrow, usual, {}, {})->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(freeThrow, vacuum, {{"airDensity", 0.0}}, {})->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(freeThrow, steadyAngle, {}, {0.5, 0.01})->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(freeThrow, looseAngle, {}, {3, 0.01})->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(freeThrow, steadySpeed, {}, {1.5, 0.005})->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(freeThrow, looseSpeed, {}, {1.5, 0.02})->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace hoophole::test
