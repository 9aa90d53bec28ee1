#include "tests/library/game.h"
#include "tests/library/saved_games.h"
#include "tests/sim/forged_states.h"

#include <cstring>

namespace hoophole::test {
namespace {

using Bytes = std::vector<std::uint8_t>;

std::string savedFile(const char* name) {
    std::ifstream file(std::string(HOOPHOLE_SAVED) + name, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

/// A line for the world, and one for each thing that is in it.
std::string readingsOf(hh_world* world) {
    constexpr hh_id lastId = 100;
    std::ostringstream text;
    text.precision(17);
    const auto write = [&](const auto&... values) { ((text << ' ' << values), ...); };
    const hh_level level = hh_world_level(world);
    write(hh_world_time(world), hh_world_step_rate(world), level.time, level.time_limit, level.share_eaten,
          level.scores, level.outcome, hh_events(world, nullptr, 0));
    for (hh_id id = 1; id <= lastId; ++id) {
        if (hh_is_present(world, id) == 0) {
            continue;
        }
        const auto [pose, velocity, spin] = hh_motion_of(world, id);
        const hh_hole opening = hh_hole_of(world, id);
        std::array<double, 300> knots{};
        hh_knots(world, id, knots.data(), knots.size() / 3);
        text << '\n';
        write(id, hh_kind_of(world, id), hh_original_of(world, id), hh_flags_of(world, id) & ~unsigned{HH_ASLEEP},
              hh_radius_of(world, id), opening.open, opening.consumed_mass,
              std::accumulate(knots.begin(), knots.end(), 0.0), pose.position[0], pose.position[1], pose.position[2],
              pose.rotation[3], velocity[0], velocity[1], velocity[2], spin[0]);
    }
    return text.str() + '\n';
}

class States : public Game {
protected:
    [[nodiscard]] Bytes save() const { return stateOf(world); }
    hh_status restore(const Bytes& state) { return hh_world_restore(world, state.data(), state.size()); }
};

TEST_F(States, AnotherRunGetsWhatWasAddedChangedAndRemoved) {
    const hh_id copy = hh_spawn(world, crate, At({3, 2, 0}));
    const hh_id gone = hh_spawn(world, ball, At({4, 2, 0}));
    const hh_id larger = hh_spawn(world, ball, At({5, 2, 0}));
    CHECK_OK(hh_scale(world, larger, 2));
    CHECK_OK(hh_modify(world, hoop, R"({"net": {"friction": 0.9}})"));
    CHECK_OK(hh_modify(world, 0, R"({"gravity": 1.6, "stepRate": 90})"));
    CHECK_OK(hh_remove(world, gone));
    CHECK_OK(hh_remove(world, shelf));
    play(0.2);
    const Bytes state = save();
    const std::vector described{describe(0), describe(hoop), describe(copy), describe(larger)};
    const Vec3 position = positionOf(copy);

    load(yardFile());
    CHECK_OK(restore(state));
    EXPECT_EQ((std::vector{describe(0), describe(hoop), describe(copy), describe(larger)}), described);
    EXPECT_EQ(positionOf(copy), position);
    EXPECT_EQ(hh_original_of(world, copy), crate);
    EXPECT_TRUE(has(hoop, HH_MODIFIED) && has(larger, HH_MODIFIED) && !has(copy, HH_MODIFIED));
    EXPECT_FALSE(hh_is_present(world, gone) || hh_is_present(world, shelf));
    EXPECT_EQ(hh_spawn(world, ball, At({6, 2, 0})), larger + 1);
}

TEST_F(States, GoingBackListsWhatHasComeAndGoneSince) {
    const hh_id kept = hh_spawn(world, crate, At({3, 2, 0}));
    const Bytes state = save();
    const hh_id later = hh_spawn(world, crate, At({4, 2, 0}));
    const hh_id fleeting = hh_spawn(world, crate, At({5, 2, 0}));
    takeChanges();
    for (const hh_id id : {kept, ball, fleeting}) {
        CHECK_OK(hh_remove(world, id));
    }
    CHECK_OK(restore(state));
    const std::vector<long> changes = takeChanges();
    for (const long change : {long{kept}, long{ball}, -long{later}, -long{fleeting}}) {
        EXPECT_EQ(std::ranges::count(changes, change), 1) << change;
    }
}

TEST_F(States, ABufferThatIsTooSmallIsLeftAlone) {
    const std::size_t size = hh_world_save(world, nullptr, 0);
    Bytes small(size - 1, 7);
    EXPECT_EQ(hh_world_save(world, small.data(), small.size()), size);
    EXPECT_EQ(small, Bytes(size - 1, 7));
    CHECK_REFUSED(hh_world_save(world, nullptr, size), HH_INVALID_VALUE, "bytes is null");
}

TEST_F(States, ARefusalSaysWhyAndChangesNothing) {
    const Bytes start = save();
    use(hh_world_new(nullptr));
    const Bytes ofAnother = save();
    load(yardFile());
    callAtRandom(world, 1, 600, hh_object_count(world));
    takeChanges();
    const Bytes before = save();
    Bytes longer = start;
    longer.insert(longer.end() - hashSize, 0);
    const std::string file = yardFile();

    CHECK_REFUSED(restore(ofAnother), HH_OTHER_LEVEL, "the state was saved from another level");
    CHECK_REFUSED(restore({start.begin(), start.end() - 1}), HH_DAMAGED_FILE, "the state is cut off or damaged");
    CHECK_REFUSED(restore(resealed(longer)), HH_DAMAGED_FILE, "the state is damaged in its end");
    CHECK_REFUSED(restore({file.begin(), file.end()}), HH_DAMAGED_FILE, "is not one that Hoophole has saved");
    CHECK_REFUSED(restore({}), HH_DAMAGED_FILE, "is not one that Hoophole has saved");
    CHECK_REFUSED(restore(withByte(start, versionAt, 200)), HH_NEWER_FILE, "has version 200");
    CHECK_REFUSED(hh_world_restore(world, nullptr, 9), HH_INVALID_VALUE, "bytes is null");
    EXPECT_TRUE(save() == before && takeChanges().empty());
}

// The text is what the game could read when it saved. Neither file may ever change.
TEST_F(States, AStateOfTheFirstVersionOpensWhole) {
    const std::string state = savedFile("state-1.bin");
    const Bytes pinned(state.begin(), state.end());
    for (const Bytes& bytes : {pinned, withByte(pinned, revisionAt, 0)}) {
        load(savedFile("export-world-2.gltf"));
        CHECK_OK(restore(bytes));
        EXPECT_EQ(readingsOf(world), savedFile("state-1.txt"));
        play(0.5);
        CHECK_OK(restore(save()));
    }
}

// The library's own part is the last of the essentials, so without caches it ends the state.
TEST_F(States, AForgedListOfObjectsIsRefusedOrSafeToCall) {
    const hh_id lastId = callAtRandom(world, 2, 900, hh_object_count(world));
    Bytes state = save();
    state.resize(headerSize + essentialSizeOf(state) + hashSize);
    state[revisionAt] = 0;
    std::array<int, 2> outcomes{};
    std::mt19937 random(1);
    for (unsigned trial = 0; trial < 200; ++trial) {
        const std::size_t at = state.size() - hashSize - 1 - trial % 100;
        const bool isAccepted = restore(withByte(state, at, static_cast<std::uint8_t>(random() % 40))) == HH_OK;
        ++outcomes[isAccepted ? 1 : 0];
        if (isAccepted) {
            takeChanges();
            callAtRandom(world, trial, 60, lastId);
        }
    }
    EXPECT_GE(outcomes[0], 50);
    EXPECT_GE(outcomes[1], 5);
}

// A guest's entry has no body, which the calls on a hole would read.
TEST_F(States, AHoleThatIsListedAsAGuestIsRefused) {
    const hh_id added = hh_spawn(world, hole, At({0, 0, 0}));
    Bytes state = save();
    // Its entry ends the essentials: its id, its kind, its original and its body's number, which is cut off here.
    const std::size_t end = headerSize + essentialSizeOf(state) - 1;
    ASSERT_EQ(Bytes(&state[end - 3], &state[end]), (Bytes{static_cast<std::uint8_t>(added), HH_KIND_HOLE, hole}));
    state.resize(end + hashSize);
    state[revisionAt] = 0;
    const std::uint64_t essentialSize = end - headerSize;
    std::memcpy(&state[headerSize - sizeof(essentialSize)], &essentialSize, sizeof(essentialSize));
    state[end - 2] = HH_KIND_GUEST;
    for (std::size_t bit = 0; bit < 200; ++bit) { // One of these says that it has a body.
        const std::size_t at = end - 1 - bit / 8;
        EXPECT_EQ(restore(withByte(state, at, static_cast<std::uint8_t>(state[at] & ~(1U << bit % 8)))),
                  HH_DAMAGED_FILE);
    }
}

} // namespace
} // namespace hoophole::test
