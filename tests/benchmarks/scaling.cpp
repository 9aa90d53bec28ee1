// What ten times as many of one thing cost, to load and to step.
#include "tests/benchmarks/race/race.h"
#include "tests/support/scenes.h"

#include <benchmark/benchmark.h>

namespace hoophole::test {
namespace {

using Maker = Scene (*)(int count);

ObjectId addArray(Scene& scene, const ParamValue& pattern, int count, double spacing, ObjectId parent = worldId) {
    const ObjectId array = addObject(scene, "array", scene.freeName("Array"), Vec3(0),
                                     {{"pattern", pattern}, {"count", count}, {"spacing", spacing}});
    must(scene.setParent(array, parent));
    return array;
}

void addChild(Scene& scene, ObjectId parent, const char* type, const Vec3& position, const Settings& settings = {}) {
    must(scene.setParent(addObject(scene, type, scene.freeName(type), position, settings), parent));
}

Scene onWideGround() {
    Scene scene;
    addObject(scene, "ground", "Ground", Vec3(0), {{"size", 1500.0}, {"streetSpacing", 0.0}});
    return scene;
}

/// The same hole eats the same corner of either grid.
Scene stackedItems(int count) {
    Scene scene = onWideGround();
    addChild(scene, addArray(scene, "stack", 5, 0, addArray(scene, "grid", count / 5, 0.5)), "prop", up * 0.15,
             {{"size", Vec3(0.3)}});
    addObject(scene, "hole", "Hole", {-1, 0, 2}, {{"control", "path"}, {"speed", 2.0}, {"path", Points{{5, 2}}}});
    return scene;
}

Scene droppedBalls(int count) {
    Scene scene = onWideGround();
    addChild(scene, addArray(scene, "grid", count, 1), "ball", up * 0.3);
    return scene;
}

/// They fall four deep into a pen that just holds them.
Scene piledBalls(int count) {
    Scene scene = onWideGround();
    constexpr double spacing = 0.27;
    const double width = spacing * std::ceil(std::sqrt(count / 4));
    const ObjectId grid = addArray(scene, "grid", count / 4, spacing);
    for (int layer = 0; layer < 4; ++layer) {
        addChild(scene, grid, "ball", {0.01 * (layer % 2), 0.2 + 0.3 * layer, 0.01 * (layer % 3)});
    }
    const Vec3 middle = atHeight(Vec2(width - spacing) / 2.0, 1);
    for (const Vec3& out : {Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 0, 1), Vec3(0, 0, -1)}) {
        addObject(scene, "prop", scene.freeName("Wall"), middle + out * (width / 2 + 0.1),
                  {{"style", "block"},
                   {"fixed", true},
                   {"size", glm::mix(Vec3(width + 0.4, 2, width + 0.4), Vec3(0.2), glm::abs(out))}});
    }
    return scene;
}

Scene hoopsWithBalls(int count) {
    Scene scene = onWideGround();
    const ObjectId grid = addArray(scene, "grid", count, 4);
    addChild(scene, grid, "hoop", up * 3.05);
    addChild(scene, grid, "ball", {0.02, 4, 0});
    return scene;
}

/// A crate falls beside each.
Scene wallsWithCrates(int count) {
    Scene scene = onWideGround();
    const ObjectId grid = addArray(scene, "grid", count, 3);
    addChild(scene, grid, "prop", up * 0.5,
             {{"style", "block"}, {"size", Vec3(2, 1, 0.3)}, {"fixed", true}, {"stopsHoles", true}});
    addChild(scene, grid, "prop", {0, 1, 0.5});
    return scene;
}

/// Each has 80 props to itself.
Scene botsInACity(int count) {
    Scene scene = onWideGround();
    constexpr double spacing = 18;
    const double size = spacing * std::ceil(std::sqrt(count));
    addChild(scene, addArray(scene, "grid", count, spacing), "hole", Vec3(0), {{"control", "bot"}});
    addObject(scene, "city", "City", atHeight(Vec2(size - spacing) / 2.0, 0), {{"count", 80 * count}, {"size", size}});
    return scene;
}

/// Loading is from the scene to a world that is ready to step. Each is the best of three, in processor time.
std::pair<double, double> secondsToLoadAndPlay(const Scene& scene) {
    std::pair best(infinity, infinity);
    for (int repeat = 0; repeat < 3; ++repeat) {
        std::optional<World> loaded;
        World* world = nullptr;
        best.first =
            std::min(best.first, race::secondsFor([&] { world = &loaded.emplace(worldDefOf(buildStage(scene))); }));
        best.second = std::min(best.second, race::secondsFor([&] {
                                   while (world->time() < 3) {
                                       world->step();
                                   }
                               }));
    }
    return best;
}

void tenTimes(benchmark::State& state, Maker make, int count) {
    while (state.KeepRunning()) {
        const auto [load, play] = secondsToLoadAndPlay(make(count));
        const auto [largeLoad, largePlay] = secondsToLoadAndPlay(make(10 * count));
        state.counters = {{"loadMs", 1000 * largeLoad},
                          {"loadRatio", largeLoad / load},
                          {"stepMs", 1000 * largePlay / 180},
                          {"stepRatio", largePlay / play}};
    }
}

BENCHMARK_CAPTURE(tenTimes, stackedItems, stackedItems, 2000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(tenTimes, balls, droppedBalls, 100)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(tenTimes, piledBalls, piledBalls, 100)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(tenTimes, hoops, hoopsWithBalls, 100)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(tenTimes, walls, wallsWithCrates, 1000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(tenTimes, bots, botsInACity, 100)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace hoophole::test
