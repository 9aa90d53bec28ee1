#include "tests/library/call_script.h"
#include "tests/library/game.h"

#include <map>
#include <random>

namespace hoophole::test {
namespace {

class RandomCalls : public Game {
protected:
    static std::vector<std::uint8_t> bytesOf(unsigned seed) {
        std::mt19937 random(seed);
        std::vector<std::uint8_t> bytes(2500);
        std::ranges::generate(bytes, [&] { return static_cast<std::uint8_t>(random()); });
        return bytes;
    }

    [[nodiscard]] std::string save() const {
        std::string state(hh_world_save(world, nullptr, 0), '\0');
        hh_world_save(world, state.data(), state.size());
        return state;
    }

    /// What a game can read of every object.
    [[nodiscard]] std::vector<double> everything(hh_id lastId) const {
        std::vector<double> numbers{hh_world_time(world), hh_world_level(world).share_eaten};
        for (hh_id id = 1; id <= lastId; ++id) {
            const hh_motion motion = hh_motion_of(world, id);
            const auto* first = reinterpret_cast<const double*>(&motion);
            numbers.insert(numbers.end(), first, first + sizeof motion / sizeof(double));
            numbers.insert(numbers.end(), {hh_radius_of(world, id), 1.0 * hh_flags_of(world, id),
                                           1.0 * hh_is_present(world, id), hh_impulse_on(world, id).linear[1]});
        }
        return numbers;
    }
};

TEST_F(RandomCalls, ARefusalChangesNothingAndTheChangesKeepAPictureRight) {
    int refusals = 0;
    for (unsigned seed = 1; seed <= 20; ++seed) {
        SCOPED_TRACE(seed);
        load(yardFile());
        std::map<hh_id, Vec3> drawn;
        for (hh_id id = 1; id <= hh_object_count(world); ++id) {
            drawn[id] = positionOf(id);
        }
        const std::vector<std::uint8_t> bytes = bytesOf(seed);
        for (CallScript script(bytes, hh_object_count(world)); !script.isOver();) {
            const hh_id lastId = script.lastId();
            const std::vector<double> before = everything(lastId);
            script.callNext(world);
            const hh_error outcome = *hh_world_error(world);
            const std::vector<double> after = everything(lastId);
            const bool hasStepped = after.front() > before.front();
            refusals += outcome.code != HH_OK ? 1 : 0;
            ASSERT_EQ(outcome.code != HH_OK, outcome.message[0] != '\0');
            ASSERT_TRUE(outcome.code == HH_OK || after == before) << outcome.message;
            ASSERT_TRUE(std::ranges::all_of(after, [](double number) { return std::isfinite(number); }));
            for (hh_change change; hh_take_changes(world, &change, 1) == 1;) {
                drawn[change.object] = vectorOf(change.pose.position);
                drawn.erase(change.present != 0 ? 0 : change.object);
            }
            for (hh_id id = 1; id <= script.lastId(); ++id) {
                const hh_kind kind = hh_kind_of(world, id);
                if (hh_is_present(world, id) == 0) {
                    ASSERT_FALSE(drawn.contains(id)) << id;
                } else if (kind != HH_KIND_PUSHER && kind != HH_KIND_GUEST && (hasStepped || !has(id, HH_HELD))) {
                    ASSERT_TRUE(drawn.contains(id) && drawn[id] == positionOf(id)) << id << " of kind " << kind;
                }
            }
        }
    }
    EXPECT_GT(refusals, 500);
}

TEST_F(RandomCalls, AGameThatIsSavedAndResumedAgainAndAgainEndsWithTheSameBits) {
    for (unsigned seed = 41; seed <= 50; ++seed) {
        const std::vector<std::uint8_t> bytes = bytesOf(seed);
        std::array<std::vector<double>, 2> outcomes;
        for (const bool resumes : {false, true}) {
            load(yardFile());
            CallScript script(bytes, hh_object_count(world));
            for (int call = 1; !script.isOver(); ++call) {
                script.callNext(world);
                if (resumes && call % 23 == 0) {
                    const std::string state = save();
                    load(yardFile());
                    CHECK_OK(hh_world_restore(world, state.data(), state.size())) << ", with the seed " << seed;
                }
            }
            outcomes[resumes ? 1 : 0] = everything(script.lastId());
        }
        EXPECT_TRUE(outcomes[0] == outcomes[1]) << "with the seed " << seed;
    }
}

} // namespace
} // namespace hoophole::test
