#pragma once

#include "tests/sim/expectations.h"

#include <algorithm>
#include <fstream>
#include <functional>
#include <hoophole.h>
#include <memory>
#include <numeric>

/// The call fails with this status, and says this.
#define CHECK_REFUSED(call, status, text)                                                                              \
    do {                                                                                                               \
        (void)(call);                                                                                                  \
        EXPECT_PRED_FORMAT2(testing::IsSubstring, text, hh_world_error(world)->message);                               \
        EXPECT_EQ(hh_world_error(world)->code, status);                                                                \
    } while (false)
#define CHECK_OK(call) ASSERT_EQ(call, HH_OK) << hh_world_error(world)->message

namespace hoophole::test {

constexpr double gravity = 9.81;
constexpr double stepTime = 1.0 / 60;
constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

// The yard's objects. The hole has a radius of 1 m, and the crate is a cube of 0.6 m and 3 kg.
constexpr hh_id ground = 1;
constexpr hh_id hoop = 2;  ///< At (0, 3.05, 0).
constexpr hh_id ball = 3;  ///< At (0, 0.12, 6).
constexpr hh_id hole = 4;  ///< At (10, 0, 0).
constexpr hh_id crate = 5; ///< At (14, 0.3, 0).
constexpr hh_id stall = 6; ///< A group.
constexpr hh_id shelf = 7; ///< A wall in that.

inline std::string yardFile() {
    std::ifstream file(HOOPHOLE_YARD, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

inline Vec3 vectorOf(const double* numbers) {
    return {numbers[0], numbers[1], numbers[2]};
}

inline Quat rotationOf(const hh_pose& pose) {
    return {pose.rotation[3], vectorOf(pose.rotation)};
}

/// The furthest that any knot is from where it is in the other list.
inline double displacement(const std::vector<Vec3>& knots, const std::vector<Vec3>& others) {
    return std::transform_reduce(knots.begin(), knots.end(), others.begin(), 0.0, std::ranges::max,
                                 [](const Vec3& knot, const Vec3& other) { return glm::distance(knot, other); });
}

/// It becomes the pointer that a call takes, and lasts until that returns.
struct At : hh_motion {
    explicit At(const Vec3& at, const Vec3& speed = Vec3(0), const Quat& turn = Quat(1, 0, 0, 0))
        : hh_motion{{{at.x, at.y, at.z}, {turn.x, turn.y, turn.z, turn.w}}, {speed.x, speed.y, speed.z}, {}} {}
    operator const hh_motion*() const { return this; }
    operator const hh_pose*() const { return &pose; }
};

/// Starts with the yard.
class Game : public testing::Test {
protected:
    Game() { load(yardFile()); }

    void load(const std::string& file, const char* only = nullptr) {
        use(only != nullptr ? hh_world_load_only(file.data(), file.size(), only, &loadError)
                            : hh_world_load(file.data(), file.size(), &loadError));
    }

    void use(hh_world* other) {
        m_owner.reset(other);
        world = other;
        events.clear();
    }

    /// `beforeStep` takes the time since this call. The events gather in `events`.
    void play(double seconds, const std::function<void(double)>& beforeStep = {}) {
        for (long step = 0; step < std::lround(seconds / stepTime); ++step) {
            if (beforeStep) {
                beforeStep(static_cast<double>(step) * stepTime);
            }
            hh_world_step(world);
            const std::size_t count = hh_events(world, nullptr, 0);
            events.resize(events.size() + count);
            hh_events(world, events.data() + events.size() - count, count);
        }
    }

    [[nodiscard]] std::vector<hh_event> eventsOf(int type, hh_id object) const {
        std::vector<hh_event> found;
        std::ranges::copy_if(events, std::back_inserter(found),
                             [&](const hh_event& event) { return event.type == type && event.object == object; });
        return found;
    }

    [[nodiscard]] Vec3 positionOf(hh_id id) const { return vectorOf(hh_pose_of(world, id).position); }
    [[nodiscard]] Vec3 velocityOf(hh_id id) const { return vectorOf(hh_motion_of(world, id).velocity); }
    [[nodiscard]] bool has(hh_id id, std::uint32_t flag) const { return (hh_flags_of(world, id) & flag) != 0; }

    [[nodiscard]] std::string describe(hh_id id) const {
        std::string json(hh_describe(world, id, nullptr, 0), '?');
        hh_describe(world, id, json.data(), json.size() + 1);
        return json;
    }

    [[nodiscard]] std::vector<Vec3> knotsOf(hh_id id) const {
        std::vector<Vec3> knots(hh_knots(world, id, nullptr, 0));
        hh_knots(world, id, &knots.front().x, knots.size());
        return knots;
    }

    /// One that has left is listed as its negative.
    std::vector<long> takeChanges() {
        std::vector<long> ids;
        for (hh_change change; hh_take_changes(world, &change, 1) == 1;) {
            ids.push_back(change.present != 0 ? long{change.object} : -long{change.object});
        }
        return ids;
    }

    hh_world* world = nullptr;
    hh_error loadError{};
    std::vector<hh_event> events;

private:
    std::unique_ptr<hh_world, decltype(&hh_world_free)> m_owner{nullptr, hh_world_free};
};

} // namespace hoophole::test
