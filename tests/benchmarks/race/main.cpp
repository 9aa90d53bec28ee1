// Races the layouts of cubes, and a heap of the props of each export that is given: hoophole-race [ONLY...]
// [FILE.glb...] Each ONLY is the name of a layout or of an engine, and leaves out the others.
#include "core/sim/world.h"
#include "files/world/world_json.h"
#include "tests/benchmarks/race/race.h"

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <numeric>
#include <set>

namespace hoophole::race {
namespace {

Outcome raceInHoophole(const Layout& layout) {
    World world(layout.world());
    Outcome outcome{secondsFor([&] {
        for (int step = 0; step < layout.steps(); ++step) {
            world.step();
        }
    })};
    for (const ObjectDef& object : layout.props) {
        if (const Prop* prop = world.findProp(object.id)) {
            outcome.heights.push_back(prop->motion.pose.position.y);
        }
    }
    return outcome;
}

Layout heapOfExport(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    const auto def = readWorldDef(std::string(std::istreambuf_iterator<char>(file), {}));
    if (!def) {
        throw std::runtime_error(path.string() + ' ' + def.error().message);
    }
    Bodies bodies;
    for (const ObjectDef& object : def->objects) {
        if (object.body->prop) {
            bodies.push_back(object.body);
        }
    }
    return heapOf(path.stem().string(), bodies);
}

struct Engine {
    std::string name;
    Outcome (*run)(const Layout&);
};

/// Keeps those that are named, or all if none is.
template <class Item>
void keepNamed(std::vector<Item>& items, const std::set<std::string>& names) {
    const auto isLeftOut = [&](const Item& item) { return !names.contains(item.name); };
    if (!std::ranges::all_of(items, isLeftOut)) {
        std::erase_if(items, isLeftOut);
    }
}

void race(const std::set<std::string>& arguments) {
    std::vector<Layout> layouts = cubeLayouts();
    for (const std::string& argument : arguments) {
        if (argument.ends_with(".glb")) {
            layouts.push_back(heapOfExport(argument));
        }
    }
    std::vector<Engine> engines{{"hoophole", raceInHoophole}, {"bullet", raceInBullet}};
#ifdef HOOPHOLE_JOLT
    engines.push_back({"jolt", raceInJolt});
#endif
    keepNamed(layouts, arguments);
    keepNamed(engines, arguments);
    std::printf("%-10s %-10s %10s %8s %6s %12s\n", "layout", "engine", "CPU s", "ratio", "props", "mean height");
    for (const Layout& layout : layouts) {
        double first = 0;
        for (const Engine& engine : engines) {
            Outcome outcome = engine.run(layout);
            for (int run = 1; run < 3 && outcome.seconds < 3; ++run) { // Other load only ever adds time.
                outcome.seconds = std::min(outcome.seconds, engine.run(layout).seconds);
            }
            first = first > 0 ? first : outcome.seconds;
            const double heights = std::accumulate(outcome.heights.begin(), outcome.heights.end(), 0.0);
            std::printf("%-10s %-10s %10.3f %8.2f %6zu %12.3f\n", layout.name.c_str(), engine.name.c_str(),
                        outcome.seconds, outcome.seconds / first, outcome.heights.size(),
                        heights / static_cast<double>(outcome.heights.size()));
        }
    }
}

} // namespace
} // namespace hoophole::race

int main(int argc, char** argv) {
    try {
        hoophole::race::race({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
