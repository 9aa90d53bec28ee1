// A state with a right checksum is either refused, or can be saved again, called on and stepped. The identity in its
// header chooses the level: one of two for the simulation itself, or an export for the C library.
#include "core/sim/state/saved_state.h"
#include "tests/library/saved_games.h"
#include "tests/sim/busy_levels.h"
#include "tests/sim/forged_states.h"

#include <fstream>

namespace hoophole::test {
namespace {

struct Level {
    WorldDef def;
    Baseline baseline{def.settings, def.objects};
    World world{def};
};

/// With exact ground, and with cells.
std::array<Level, 2> levels{{{busyLevel(0)}, {busyLevel(1)}}};

hh_world* loadExport() {
    std::ifstream file(HOOPHOLE_LEVEL, std::ios::binary);
    const std::string bytes(std::istreambuf_iterator<char>(file), {});
    return hh_world_load(bytes.data(), bytes.size(), nullptr);
}

void writeSeed(const std::string& path, ByteSpan state) {
    std::ofstream(path, std::ios::binary).write(reinterpret_cast<const char*>(state.data()), std::ssize(state));
}

void writeSeeds(const std::string& folder) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        const Level& level = levels[seed % 2];
        World world(level.def);
        Random random(seed);
        hh_world* game = loadExport();
        callAtRandom(game, static_cast<unsigned>(seed), 800, hh_object_count(game));
        writeSeed(folder + "/seed-" + std::to_string(seed), stateOf(game));
        hh_world_free(game);
        ObjectId nextId = level.def.objects.size() + 1;
        for (int step = 1; step <= 90; ++step) {
            world.step();
            callAnything(world, random, nextId);
            if (step % 30 == 0) {
                writeSeed(folder + "/seed-" + std::to_string(seed) + '-' + std::to_string(step),
                          saveState(world, level.baseline));
            }
        }
    }
}

void playOn(World& world, std::uint64_t seed) {
    WorldSettings settings = world.settings();
    settings.stepRate = std::max(settings.stepRate, 240); // A long step is slow by right.
    world.setSettings(settings);
    Random random(seed);
    ObjectId nextId = world.ids().empty() ? 10 : std::clamp<ObjectId>(world.ids().back() + 1, 10, 200);
    for (int step = 0; step < 3; ++step) {
        world.step();
        callAnything(world, random, nextId);
    }
    static_cast<void>(world.physicsView());
}

void tryInSimulation(ByteSpan state) {
    for (const Level& level : levels) {
        if (const RestoredState restored = restoreState(state, level.baseline, level.world); restored.world) {
            require(restoreState(saveState(*restored.world, level.baseline), level.baseline, level.world).world !=
                    nullptr);
            playOn(*restored.world, hashOf(state));
        }
    }
}

void tryInLibrary(ByteSpan state) {
    static hh_world* const world = loadExport();
    if (hh_world_restore(world, state.data(), state.size()) != HH_OK) {
        return;
    }
    hh_world_set_step_rate(world, 240);
    constexpr hh_id lastId = 40;
    std::array<hh_pose, 200> knots{};
    for (hh_id id = 1; id <= lastId; ++id) {
        hh_describe(world, id, nullptr, 0);
        hh_flags_of(world, id);
        hh_radius_of(world, id);
        hh_knot_poses(world, id, knots.data(), knots.size());
    }
    hh_world_step(world);
    callAtRandom(world, static_cast<unsigned>(hashOf(state)), 30, lastId);
    for (hh_change change; hh_take_changes(world, &change, 1) == 1;) {
    }
    require(hh_world_error(world)->code != HH_OUT_OF_MEMORY);
}

} // namespace
} // namespace hoophole::test

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
    using namespace hoophole::test;
    if (seed % 2 == 0 || size <= headerSize + hashSize) {
        return LLVMFuzzerMutate(data, size, most);
    }
    hoophole::Random random(seed);
    distortNumbers({data, size}, random);
    return size;
}

extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
    if (const char* folder = std::getenv("HOOPHOLE_SEEDS")) {
        hoophole::test::writeSeeds(folder);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace hoophole::test;
    if (size >= hashSize) {
        const hoophole::Bytes state = resealed({data, data + size});
        tryInSimulation(state);
        tryInLibrary(state);
    }
    return 0;
}
