#include "files/scene/scene_file.h"
#include "files/world/world_json.h"
#include "tests/support/allocations.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"

#include <QTemporaryDir>
#include <hoophole.h>
#include <thread>

namespace hoophole::test {

namespace {

using Handle = std::unique_ptr<hh_world, decltype(&hh_world_free)>;

constexpr double nan = std::numeric_limits<double>::quiet_NaN();
// Ids follow the order of `level`.
constexpr hh_id ground = 1;
constexpr hh_id hoop = 2;
constexpr hh_id ball = 3;
constexpr hh_id hole = 4;
constexpr hh_id crate = 5;
constexpr hh_id city = 6;

Scene level() {
    Scene scene;
    addObject(scene, "ground", "Ground");
    addObject(scene, "hoop", "Hoop", {0, 3.05, 0});
    addObject(scene, "ball", "Ball", {0, 0.12, 6});
    addObject(scene, "hole", "Trou 洞", {10, 0, 0}, {{"growthPerKg", 0.2}});
    addObject(scene, "prop", "Crate", {14, 0.3, 0});
    addObject(scene, "city", "City", {-15, 0, -15}, {{"count", 40}, {"size", 15.0}});
    return scene;
}

std::string textOf(const Scene& scene) {
    return "{\"extras\":" + worldDefExtras(worldDefOf(buildStage(scene))) + '}';
}

Handle load(const std::string& bytes, const char* only = nullptr) {
    return {only != nullptr ? hh_world_load_only(bytes.data(), bytes.size(), only, nullptr)
                            : hh_world_load(bytes.data(), bytes.size(), nullptr),
            hh_world_free};
}

Vec3 vectorOf(const double* numbers) {
    return {numbers[0], numbers[1], numbers[2]};
}

hh_motion motionAt(const Vec3& at, const Vec3& velocity = Vec3(0)) {
    return {.pose = {{at.x, at.y, at.z}}, .velocity = {velocity.x, velocity.y, velocity.z}};
}

/// Returns the events of this type.
std::vector<hh_event> play(hh_world* world, int steps, int type = HH_EVENT_SCORE) {
    std::vector<hh_event> found;
    for (int step = 0; step < steps; ++step) {
        hh_world_step(world);
        std::vector<hh_event> events(hh_events(world, nullptr, 0));
        hh_events(world, events.data(), events.size());
        std::ranges::copy_if(events, std::back_inserter(found),
                             [&](const hh_event& event) { return event.type == type; });
    }
    return found;
}

std::vector<Vec3> knotsOf(const hh_world* world) {
    std::vector<Vec3> knots(hh_knots(world, hoop, nullptr, 0));
    hh_knots(world, hoop, &knots.front().x, knots.size());
    return knots;
}

std::vector<hh_id> takeChanges(hh_world* world) {
    std::vector<hh_id> ids;
    for (hh_change change; hh_take_changes(world, &change, 1) == 1;) {
        ids.push_back(change.present != 0 ? change.object : 1000 + change.object);
    }
    return ids;
}

} // namespace

class CLibraryTest : public QObject {
    Q_OBJECT

private slots:
    void objectsAreFoundByNameAndKind() {
        const Handle world = load(m_level);
        QCOMPARE(hh_object_count(world.get()), 46U);
        const std::array kinds{HH_KIND_GROUND, HH_KIND_HOOP, HH_KIND_BALL, HH_KIND_HOLE, HH_KIND_PROP, HH_KIND_OTHER};
        for (hh_id id = 1; id <= 46; ++id) {
            QCOMPARE(hh_find(world.get(), hh_name_of(world.get(), id)), id);
            QCOMPARE(hh_kind_of(world.get(), id), id <= city ? kinds[id - 1] : HH_KIND_PROP);
            QCOMPARE(hh_owner_of(world.get(), id), id <= city ? 0 : city);
        }
        QVERIFY(hh_find(world.get(), "Trou 洞") == hole && hh_find(world.get(), "City_40") == 46);
        QVERIFY(hh_radius_of(world.get(), hoop) == 0.23 && hh_radius_of(world.get(), ball) == 0.12);
    }

    void aimedBallsScoreAndTheDefaultBallIsTheEditors() {
        const Handle world = load(m_level);
        hh_motion start = motionAt({1, 2, 4});
        start.spin[0] = 10;
        const std::array target{0.0, 3.05, 0.0};
        QCOMPARE(hh_aim(world.get(), ball, &start, target.data(), 1), HH_OK);
        const hh_ball basketball = hh_basketball();
        std::vector<Vec3> ends;
        for (const bool copied : {false, true}) {
            const Handle fresh = load(m_level);
            const hh_id thrown =
                copied ? hh_spawn(fresh.get(), ball, &start) : hh_add_ball(fresh.get(), &basketball, &start);
            const std::vector<hh_event> scores = play(fresh.get(), 300);
            QVERIFY(thrown == 47 && scores.size() == 1 && scores[0].object == thrown && scores[0].other == hoop);
            ends.push_back(vectorOf(hh_pose_of(fresh.get(), thrown).position));
        }
        QVERIFY(ends[0] == ends[1]);
    }

    void aSteeredHoleSwallowsGrowsAndReportsOnlyWhatChanged() {
        const Handle world = load(m_level);
        QCOMPARE(hh_remove(world.get(), ball), HH_OK);
        play(world.get(), 300);
        QCOMPARE(takeChanges(world.get()), std::vector({hoop, 1000 + ball}));
        play(world.get(), 5);
        QCOMPARE(takeChanges(world.get()), std::vector<hh_id>());

        QCOMPARE(hh_steer_to(world.get(), hole, 14, 0), HH_OK);
        const std::vector<hh_event> meals = play(world.get(), 240, HH_EVENT_CONSUMED);
        QVERIFY(meals.size() == 1 && meals[0].object == crate && meals[0].other == hole);
        QCOMPARE(takeChanges(world.get()), std::vector({hole, 1000 + crate}));
        const hh_hole state = hh_hole_of(world.get(), hole);
        CHECK_NEAR(state.radius, std::sqrt(1 + 0.2 * state.consumed_mass / pi), 1e-12);
        QVERIFY(state.consumed_count == 1 && state.open == 1 && hh_is_present(world.get(), crate) == 0);

        const hh_motion above = motionAt({14, 1, 0});
        const hh_id copy = hh_spawn(world.get(), crate, &above);
        QCOMPARE(play(world.get(), 120, HH_EVENT_CONSUMED).at(0).object, copy);
        hh_steer(world.get(), hole, 0, -5);
        play(world.get(), 30);
        CHECK_NEAR(hh_motion_of(world.get(), hole).velocity[2], -4, 1e-9);
        hh_release(world.get(), hole);
        hh_defeat(world.get(), hole);
        QCOMPARE(hh_hole_of(world.get(), hole).open, 0);
        QCOMPARE(play(world.get(), 200, HH_EVENT_RESPAWNED).size(), 1U);
        QVERIFY(vectorOf(hh_pose_of(world.get(), hole).position) == Vec3(10, 0, 0));
    }

    /// The game's physics here is one ball in a vacuum, with the usual semi-implicit step.
    void aNetAloneSlowsTheGamesBallAsItSlowsOurs() {
        Scene scene = level();
        setAll(scene, worldId, {{"airDensity", 0.0}});
        for (const int rate : {50, 60, 120}) {
            std::vector<double> ratios;
            for (int shot = 0; shot < 21; ++shot) {
                const Vec3 velocity(0.03 * shot, -3 - 0.3 * shot, -1.5);
                const Vec3 start = Vec3(0, 3.05, 0) + velocity * (0.2 / velocity.y);
                const Handle whole = load(textOf(scene));
                hh_motion motion = motionAt(start, velocity);
                hh_throw(whole.get(), ball, &motion);
                while (hh_pose_of(whole.get(), ball).position[1] > 2.3) {
                    hh_world_step(whole.get());
                }
                const auto exitSpeed = [](const hh_motion& at) { // As it would be 0.6 m under the ring.
                    return std::sqrt(lengthSquared(vectorOf(at.velocity)) + 2 * 9.81 * (at.pose.position[1] - 2.45));
                };

                const Handle net = load(textOf(scene), "Hoop");
                hh_world_set_step_rate(net.get(), rate);
                const hh_pusher shape{.radius = 0.12, .mass = 0.6, .friction = 0.75};
                const hh_id pusher = hh_add_pusher(net.get(), &shape, &motion);
                std::size_t scores = 0;
                for (int step = 0; step < 3 * rate && motion.pose.position[1] > 2.3; ++step) {
                    hh_place_pusher(net.get(), pusher, &motion);
                    scores += play(net.get(), 1).size();
                    const hh_impulse impulse = hh_impulse_on(net.get(), pusher);
                    for (int axis = 0; axis < 3; ++axis) {
                        motion.velocity[axis] += impulse.linear[axis] / 0.6 - 9.81 * up[axis] / rate;
                        motion.spin[axis] += impulse.angular[axis] / (0.4 * squared(0.12));
                        motion.pose.position[axis] += motion.velocity[axis] / rate;
                    }
                }
                QVERIFY(scores == 1 && motion.pose.position[1] <= 2.3 && hh_is_present(net.get(), ground) == 0);
                ratios.push_back(exitSpeed(motion) / exitSpeed(hh_motion_of(whole.get(), ball)));
            }
            std::ranges::sort(ratios);
            qInfo("at %d Hz the ratio of exit speeds is %.2f to %.2f, with a median of %.3f", rate, ratios.front(),
                  ratios.back(), ratios[10]);
            CHECK_NEAR(ratios[10], 1, 0.1);
        }
    }

    void aCapsuleSweepsTheNetAsideAndNeverPassesThroughACord() {
        const Handle world = load(m_level, "Hoop");
        play(world.get(), 200);
        const std::vector<Vec3> atRest = knotsOf(world.get());
        // It lies along X, and only its far end is under the ring.
        hh_motion arm{.pose = {{0.35, 2.75, 0.4}, {0, 0, 0.707, 0.707}}};
        const hh_pusher shape{.radius = 0.05, .length = 1, .friction = 0.5};
        const hh_id pusher = hh_add_pusher(world.get(), &shape, &arm);
        Vec3 impulse(0);
        Vec3 twist(0);
        for (int step = 0; step < 50; ++step) {
            arm.pose.position[2] -= 0.01;
            hh_place_pusher(world.get(), pusher, &arm);
            QVERIFY(play(world.get(), 1).empty());
            const hh_impulse given = hh_impulse_on(world.get(), pusher);
            impulse += vectorOf(given.linear);
            twist += vectorOf(given.angular);
            for (const Vec3& knot : knotsOf(world.get())) {
                CHECK_AT_LEAST(std::hypot(knot.y - 2.75, knot.z - arm.pose.position[2]), knot.x > -0.15 ? 0.048 : 0);
            }
        }
        CHECK_AT_LEAST(furthestApart(knotsOf(world.get()), atRest), 0.15);
        CHECK_AT_LEAST(impulse.z, 0.02);
        CHECK_NEAR(twist.y / impulse.z, 0.35, 0.08); // Its lever.
        hh_remove(world.get(), pusher);
        play(world.get(), 300);
        CHECK_AT_MOST(furthestApart(knotsOf(world.get()), atRest), 0.01);
    }

    void aPusherThatIsLeftAtRestStaysAndARestingBallIsNoChange() {
        const Handle world = load(m_level);
        const hh_pusher shape{.radius = 0.12, .mass = 0.6};
        const hh_motion overTheRing = motionAt({0, 3.4, 0});
        const hh_pose onTheGround{{-8, 0.12, 8}, {}};
        hh_add_pusher(world.get(), &shape, &overTheRing);
        hh_teleport(world.get(), ball, &onTheGround);
        QVERIFY(play(world.get(), 1200).empty());
        takeChanges(world.get());
        hh_world_step(world.get());
        QVERIFY(takeChanges(world.get()).empty());
    }

    void aCityIsNotMovedOrRemovedInSilence() {
        const Handle world = load(m_level);
        const hh_id city = hh_find(world.get(), "City");
        const hh_pose aside{{1, 0, 0}, {}};
        QCOMPARE(hh_teleport(world.get(), city, &aside), HH_WRONG_KIND);
        QCOMPARE(hh_move_to(world.get(), city, &aside, 1), HH_WRONG_KIND);
        QCOMPARE(hh_remove(world.get(), city), HH_WRONG_KIND);
    }

    void aBadCallSaysWhyAndChangesNothing() {
        const Handle handle = load(m_level);
        hh_world* world = handle.get();
        hh_motion good = motionAt({0, 5, 0});
        const hh_motion notFinite = motionAt({0, nan, 0});
        const hh_pose tilted{{0, 0, 0}, {0.6, 0, 0, 0.8}};
        const hh_pose stretched{{0, 0, 0}, {0, 0, 0, 2}};
        const hh_pusher flat{};
        const hh_ball empty{};
        const std::array far{9000.0, 0.0, 0.0};
        const std::vector<std::tuple<std::function<void()>, hh_status, const char*>> cases{
            {[&] { hh_pose_of(world, 0); }, HH_UNKNOWN_ID, "there is no object 0"},
            {[&] { hh_remove(world, 4000000000U); }, HH_UNKNOWN_ID, "there is no object 4000000000"},
            {[&] { hh_find(world, "ball"); }, HH_UNKNOWN_ID, "no object is named \"ball\""},
            {[&] { hh_find(world, nullptr); }, HH_INVALID_VALUE, "name is null"},
            {[&] { hh_throw(world, ball, nullptr); }, HH_INVALID_VALUE, "motion is null"},
            {[&] { hh_throw(world, ball, &notFinite); }, HH_INVALID_VALUE, "position is nan"},
            {[&] { hh_throw(world, crate, &good); }, HH_WRONG_KIND, "\"Crate\" is not a ball"},
            {[&] { hh_spawn(world, city, &good); }, HH_WRONG_KIND, "is not a body"},
            {[&] { hh_add_ball(world, &empty, &good); }, HH_INVALID_VALUE, "ball.radius is 0"},
            {[&] { hh_teleport(world, hole, &tilted); }, HH_INVALID_VALUE, "must stay level"},
            {[&] { hh_teleport(world, hoop, &stretched); }, HH_INVALID_VALUE, "unit quaternion"},
            {[&] { hh_move_to(world, hoop, &tilted, nan); }, HH_INVALID_VALUE, "seconds must be finite"},
            {[&] { hh_move_to(world, ground, &good.pose, 1); }, HH_WRONG_KIND, "is not a hoop or a hole"},
            {[&] { hh_steer(world, hole, nan, 0); }, HH_INVALID_VALUE, "is not finite"},
            {[&] { hh_steer_to(world, ball, 0, 0); }, HH_WRONG_KIND, "is not a hole"},
            {[&] { hh_set_velocity(world, ball, notFinite.pose.position, good.spin); }, HH_INVALID_VALUE,
             "velocity is not finite"},
            {[&] { hh_aim(world, ball, &good, far.data(), 1); }, HH_NO_SOLUTION, "no throw"},
            {[&] { hh_knots(world, hoop, nullptr, 1); }, HH_INVALID_VALUE, "positions is null"},
            {[&] { hh_add_pusher(world, &flat, &good); }, HH_INVALID_VALUE, "radius is 0"},
            {[&] { hh_impulse_on(world, ball); }, HH_WRONG_KIND, "is not a pusher"},
            {[&] { hh_world_set_step_rate(world, 0); }, HH_INVALID_VALUE, "stepRate is 0"}};
        for (const auto& [call, code, message] : cases) {
            call();
            CHECK_MENTIONS(hh_world_error(world)->message, message);
            QCOMPARE(hh_world_error(world)->code, code);
            QVERIFY(takeChanges(world).empty() && hh_world_error(world)->code == HH_OK);
        }
        hh_remove(world, ball);
        QCOMPARE(hh_throw(world, ball, &good), HH_UNKNOWN_ID);
        hh_world_step(nullptr);
        QCOMPARE(hh_throw(nullptr, ball, &good), HH_INVALID_VALUE);
        QCOMPARE(hh_pose_of(nullptr, ball).rotation[3], 1.0);

        hh_find(world, QString(300, u'洞').toUtf8().constData());
        QVERIFY(QString::fromUtf8(hh_world_error(world)->message).endsWith(u'洞'));
    }

    void aCutOffDamagedOrNewerFileSaysSo() {
        const QTemporaryDir folder;
        Scene scene = level();
        must(scene.setExportSetting("clips", false));
        must(exportTo(scene, folder.filePath("level.glb")));
        const std::string glb = bytesOf(folder.filePath("level.glb"));
        const auto edited = [&](const std::string& from, const std::string& to) {
            return std::string(m_level).replace(m_level.find(from), from.size(), to);
        };
        const std::vector<std::tuple<std::string, hh_status, const char*>> cases{
            {"", HH_DAMAGED_FILE, "is not a glTF file"},
            {glb.substr(0, 11), HH_DAMAGED_FILE, "the file is cut off"},
            {glb.substr(0, 5000), HH_DAMAGED_FILE, "the file is cut off"},
            {glb.substr(0, glb.size() - 1), HH_DAMAGED_FILE, "the file is cut off"},
            {R"({"asset":{"version":"2.0"}})", HH_DAMAGED_FILE, "has no world definition"},
            {edited("\"mass\":0.6", "\"mass\":-1"), HH_DAMAGED_FILE, "ball.mass is -1"},
            {edited("\"world\":{\"version\":2", "\"world\":{\"version\":3"), HH_NEWER_FILE, "of version 3"}};
        hh_error error;
        for (const auto& [bytes, code, message] : cases) {
            QCOMPARE(hh_world_load(bytes.data(), bytes.size(), &error), nullptr);
            CHECK_MENTIONS(error.message, message);
            QCOMPARE(error.code, code);
        }
        QVERIFY(load(glb) && !load(glb, "Nothing"));
    }

    void runningOutOfMemoryIsAnErrorAndNotAnException() {
        const Handle world = load(m_level);
        const hh_motion above = motionAt({14, 1, 0});
        const long before = allocations;
        load(m_level);
        for (long place = allocations - before - 1; place >= 0; place -= 7) {
            failingAllocation = allocations + place;
            hh_error error;
            // A sort may do without the memory that it asks for.
            const Handle loaded(hh_world_load(m_level.data(), m_level.size(), &error), hh_world_free);
            QCOMPARE(error.code, loaded ? HH_OK : HH_OUT_OF_MEMORY);
            QVERIFY(!loaded || allocations > failingAllocation);
        }
        failingAllocation = allocations;
        QCOMPARE(hh_spawn(world.get(), crate, &above), 0U);
        QCOMPARE(hh_throw(world.get(), ball, &above), HH_OUT_OF_MEMORY);
    }

    void aStepOfBallsAndNetsAllocatesNothing() {
        const Handle world = load(textOf(must(loadExample("fiba"))));
        const hh_id rim = hh_find(world.get(), "Hoop");
        const hh_pusher shape{.radius = 0.05, .length = 0.3};
        const hh_motion inTheWay = motionAt(vectorOf(hh_pose_of(world.get(), rim).position) + Vec3(0.12, -0.5, 0));
        const hh_id pusher = hh_add_pusher(world.get(), &shape, &inTheWay);
        std::array<hh_event, 16> events{};
        std::array<hh_change, 16> changes{};
        std::array<double, 300> knots{};
        std::array<hh_pose, 100> poses{};
        std::size_t eventCount = 0;
        const long before = allocations;
        for (int step = 0; step < 240; ++step) {
            hh_place_pusher(world.get(), pusher, &inTheWay);
            hh_world_step(world.get());
            eventCount += hh_events(world.get(), events.data(), events.size());
            hh_take_changes(world.get(), changes.data(), changes.size());
            hh_knots(world.get(), rim, knots.data(), 100);
            hh_knot_poses(world.get(), rim, poses.data(), poses.size());
        }
        QCOMPARE(allocations - before, 0);
        QVERIFY(eventCount >= 4);
    }

    void worldsOnThreadsPlayAsOneDoesAlone() {
        const std::string bytes = textOf(must(loadExample("default")));
        const auto outcome = [&] {
            const Handle world = load(bytes);
            play(world.get(), 180);
            std::vector<Vec3> places;
            for (hh_id id = 1; id <= hh_object_count(world.get()); ++id) {
                places.push_back(vectorOf(hh_pose_of(world.get(), id).position));
            }
            return places;
        };
        std::array<std::vector<Vec3>, 4> outcomes;
        {
            std::vector<std::jthread> threads;
            threads.reserve(outcomes.size());
            for (std::vector<Vec3>& places : outcomes) {
                threads.emplace_back([&] { places = outcome(); });
            }
        }
        QCOMPARE(std::ranges::count(outcomes, outcome()), 4);
    }

private:
    std::string m_level = textOf(level());
};

} // namespace hoophole::test

QTEST_GUILESS_MAIN(hoophole::test::CLibraryTest)
#include "c_library_test.moc"
