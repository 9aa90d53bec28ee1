// What a game's own things cost the simulation, against the same level without them.
#include "tests/benchmarks/stopwatch.h"
#include "tests/sim/guest_hosts.h"

#include <benchmark/benchmark.h>

namespace hoophole::test {
namespace {

constexpr ObjectId firstGuest = 1000000;
constexpr int steps = 300;

/// A grid of this many places a side, about the origin.
Vec3 placeAt(int index, int side, double spacing) {
    const int row = index / side;
    return atHeight((Vec2(index % side, row % side) - side / 2.0) * spacing, 0);
}

/// `join` adds the guests, and `move` places them before each step.
template <class Join, class Move>
double secondsAStep(const WorldDef& def, Join join, Move move) {
    BestTime best;
    for (int repeat = 0; repeat < 3; ++repeat) {
        World world(def);
        join(world);
        world.step();
        best.measure([&] {
            for (int step = 0; step < steps; ++step) {
                move(world);
                world.step();
                world.takeChanged();
            }
        });
    }
    return best.seconds / steps;
}

constexpr auto nothing = [](World& /*world*/) {};

void report(benchmark::State& state, double with, double without) {
    state.counters = {{"stepMs", 1000 * with}, {"withoutMs", 1000 * without}, {"ratio", with / without}};
}

/// 500 crates and 100 balls tumble on this many triangles, or on a ground.
void onAMesh(benchmark::State& state) {
    WorldDef def;
    for (int index = 0; index < 600; ++index) {
        append(def, index % 6 == 0 ? rollingBall() : boxBody(), placeAt(index, 25, 2) + up * (1.0 + index % 7),
               {2, 0, 1})
            .motion.spin = Vec3(1, 2, 3);
    }
    WorldDef grounded = def;
    append(grounded, groundBody(100));
    const GuestDef floor = colliderGuest({sheetShape(100.0, static_cast<int>(std::sqrt(state.range(0) / 2)))});
    while (state.KeepRunning()) {
        BestTime adding;
        const auto join = [&](World& world) { adding.measure([&] { world.addGuest(firstGuest, floor, {}); }); };
        report(state, secondsAStep(def, join, nothing), secondsAStep(grounded, nothing, nothing));
        state.counters["addMs"] = 1000 * adding.seconds;
    }
}

/// A hole eats into 3,000 stacked cubes, and a ball drops through a hoop.
WorldDef stackedLevel() {
    HoleDef hole = required(holeBody()->hole);
    hole.control = HoleControl::Path;
    hole.speed = 2;
    hole.path = {{5, 0}};
    WorldDef def{{},
                 {at(1, groundBody(400)), at(2, share({.hole = hole}), {-8, 0, 0}), at(3, hoopBody(), {0, 3, 12}),
                  at(4, rollingBall(), {0.02, 4, 12})}};
    const BodyPointer cube = boxBody(Vec3(0.3));
    for (int index = 0; index < 3000; ++index) {
        const int layer = index / 625;
        append(def, cube, placeAt(index, 25, 0.5) + up * (0.15 + 0.3 * layer));
    }
    return def;
}

/// This many characters walk, or this many colliders stand with one moving, beside that level.
void besideALevel(benchmark::State& state, const GuestDef& guest, bool allMove) {
    const WorldDef def = stackedLevel();
    const int count = static_cast<int>(state.range(0));
    const auto idOf = [](int index) { return firstGuest + static_cast<ObjectId>(index); };
    const auto startOf = [](int index) { return placeAt(index, 100, 1.5) + Vec3(100, 0, 0); };
    const auto join = [&](World& world) {
        for (int index = 0; index < count; ++index) {
            world.addGuest(idOf(index), guest, {{startOf(index)}});
        }
    };
    const auto move = [&](World& world) {
        for (int index = 0; index < (allMove ? count : 1); ++index) {
            world.placeGuest(idOf(index), {{startOf(index) + Vec3(world.time(), 0, 0)}, {1, 0, 0}});
        }
    };
    while (state.KeepRunning()) {
        report(state, secondsAStep(def, join, move), secondsAStep(def, nothing, nothing));
    }
}

BENCHMARK(onAMesh)->Arg(5000)->Arg(500000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(besideALevel, characters, characterGuest(), true)
    ->Arg(100)
    ->Arg(1000)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(besideALevel, colliders, colliderGuest({boxShape(Vec3(1))}), false)
    ->Arg(10000)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

} // namespace
} // namespace hoophole::test
