#include "tests/library/game.h"

namespace hoophole::test {
namespace {

constexpr hh_guest collider{.restitution = 0.5, .friction = 1};

hh_shape box(const Vec3& size) {
    return {.size = {size.x, size.y, size.z}, .type = HH_SHAPE_BOX};
}

class Guests : public Game {
protected:
    hh_id add(const hh_guest& guest, const hh_shape& shape, const hh_motion* motion, std::vector<Vec3> points = {}) {
        const hh_id id =
            hh_add_guest(world, &guest, &shape, 1, points.empty() ? nullptr : &points[0].x, points.size(), motion);
        EXPECT_NE(id, 0U) << hh_world_error(world)->message;
        return id;
    }

    /// A square of 20 m about the guest's origin, in 200 triangles.
    hh_id addSheet(const hh_motion* motion) {
        std::vector<Vec3> points;
        for (int cell = 0; cell < 100; ++cell) {
            for (const auto& [x, z] : {std::pair(0, 0), {0, 1}, {1, 0}, {1, 0}, {0, 1}, {1, 1}}) {
                points.emplace_back(2 * (cell % 10 + x) - 10, 0, 2 * (cell / 10 + z) - 10);
            }
        }
        return add(collider, {.type = HH_SHAPE_MESH, .point_count = 600}, motion, points);
    }

    /// The game's own physics, for a body that nothing turns. It returns the body's motion after that long.
    At playWith(hh_id guest, double mass, At body, double seconds) {
        for (long step = 0; step < std::lround(seconds / stepTime); ++step) {
            hh_place_guest(world, guest, body);
            play(stepTime);
            const Vec3 velocity = vectorOf(body.velocity) + vectorOf(hh_impulse_on(world, guest).linear) / mass;
            body = At(vectorOf(body.pose.position) + velocity * stepTime, velocity);
        }
        return body;
    }

    void enterSpace() { CHECK_OK(hh_modify(world, 0, R"({"gravity": 0, "airDensity": 0})")); }
};

TEST_F(Guests, ABallAndAGuestOfAnyShapeKeepTheirMomentumAndReboundByTheirRestitutions) {
    const std::vector<Vec3> wedge{
        {-0.3, -0.3, -0.3}, {-0.3, 0.3, -0.3}, {-0.3, 0.3, 0.3}, {-0.3, -0.3, 0.3}, {1, 0, 0}};
    for (const hh_shape& shape :
         {box(Vec3(0.6)), hh_shape{.size = {0.3}, .type = HH_SHAPE_SPHERE},
          hh_shape{.size = {0.3, 1.8}, .type = HH_SHAPE_CAPSULE}, hh_shape{.size = {0.3, 1}, .type = HH_SHAPE_CYLINDER},
          hh_shape{.type = HH_SHAPE_HULL, .point_count = 5}}) {
        for (const double mass : {0.6, 5.0, 80.0}) {
            SCOPED_TRACE(testing::Message() << "shape " << shape.type << " of " << mass << " kg");
            load(yardFile());
            enterSpace();
            const At start({0, 10, 0}, {-1, 0, 0});
            const hh_id guest = add({.mass = mass, .restitution = 0.5}, shape, start, wedge);
            hh_throw(world, ball, At({-2.03, 10, 0}, {4, 0, 0}));
            const double guestSpeed = playWith(guest, mass, start, 1).velocity[0];
            EXPECT_NEAR(mass * guestSpeed + 0.6 * velocityOf(ball).x, -mass + 0.6 * 4, 1e-6);
            EXPECT_NEAR(guestSpeed - velocityOf(ball).x, 0.5 * 0.88 * 5, 0.1);
            ASSERT_EQ(eventsOf(HH_EVENT_CONTACT, ball).size(), 1U);
            const hh_event contact = eventsOf(HH_EVENT_CONTACT, ball)[0];
            EXPECT_TRUE(contact.other == guest && contact.role == HH_ROLE_BODY);
        }
    }
}

TEST_F(Guests, APropAndAGuestKeepTheirMomentum) {
    enterSpace();
    const At start({0, 10, 0}, {3, 0, 0});
    const hh_id guest = add({.mass = 6, .flags = HH_GUEST_UPRIGHT}, box(Vec3(1)), start);
    hh_teleport(world, crate, At({2, 10, 0}));
    const double guestSpeed = playWith(guest, 6, start, 1).velocity[0];
    CHECK_NEAR(6 * guestSpeed + 3 * velocityOf(crate).x, 18, 1e-3);
    CHECK_NEAR(velocityOf(crate).x, 2, 0.1); // With no restitution, they move on together.
}

TEST_F(Guests, ABallRollsDownAMeshRampAsAThinShellDoes) {
    CHECK_OK(hh_modify(world, 0, R"({"airDensity": 0})"));
    constexpr double slope = 0.3;
    const Quat tilt = glm::angleAxis(-slope, Vec3(0, 0, 1));
    const hh_id ramp = addSheet(At({0, 20, 0}, Vec3(0), tilt));
    hh_throw(world, ball, At(Vec3(0, 20, 0) + tilt * Vec3(-7, 0.12, 0.3)));
    play(3);
    const double acceleration = 3.0 / 5 * gravity * (std::sin(slope) - 0.02 * std::cos(slope));
    CHECK_SAME_VECTOR(velocityOf(ball), tilt * Vec3(3 * acceleration, 0, 0), 0.03);
    CHECK_NEAR(hh_motion_of(world, ball).spin[2] * 0.12, -3 * acceleration, 0.03);
    for (const hh_event& contact : eventsOf(HH_EVENT_CONTACT, ball)) {
        EXPECT_TRUE(contact.other == ramp && contact.role == HH_ROLE_WALL && contact.time < 0.1);
    }
}

TEST_F(Guests, ACrateHoldsOnAGentleMeshRampAndSlidesDownASteepOne) {
    for (const double slope : {0.2, 0.6}) {
        load(yardFile());
        CHECK_OK(hh_modify(world, crate, R"({"prop": {"friction": 0.3}})"));
        const Quat tilt = glm::angleAxis(-slope, Vec3(0, 0, 1));
        addSheet(At({0, 20, 0}, Vec3(0), tilt));
        hh_teleport(world, crate, At(Vec3(0, 20, 0) + tilt * Vec3(-7, 0.3, 0.1), Vec3(0), tilt));
        play(2);
        const double acceleration = std::max(0.0, gravity * (std::sin(slope) - 0.3 * std::cos(slope)));
        CHECK_SAME_VECTOR(velocityOf(crate), tilt * Vec3(2 * acceleration, 0, 0), 0.1);
    }
}

TEST_F(Guests, APlatformCarriesWhatSleepsOnItAndDropsItWhenItGoes) {
    const hh_id platform = add(collider, box({4, 0.2, 4}), At({0, 1.9, 10}));
    hh_teleport(world, crate, At({1, 2.3, 10}));
    hh_teleport(world, ball, At({-1, 2.12, 10}));
    play(3);
    EXPECT_TRUE(has(crate, HH_ASLEEP) && has(ball, HH_ASLEEP));
    takeChanges();
    play(2, [&](double time) { hh_place_guest(world, platform, At({0, 1.9 + time / 2, 10}, {0, 0.5, 0})); });
    CHECK_SAME_VECTOR(positionOf(crate), Vec3(1, 3.3, 10), 0.02);
    CHECK_SAME_VECTOR(positionOf(ball), Vec3(-1, 3.12, 10), 0.02);
    EXPECT_EQ(std::ranges::count(takeChanges(), platform), 0);
    hh_place_guest(world, platform, At({0, 2.9, 10}));
    play(3);
    CHECK_OK(hh_remove(world, platform));
    play(1.5);
    EXPECT_TRUE(hh_is_present(world, platform) == 0 && positionOf(ball).y < 2.5);
    CHECK_NEAR(positionOf(crate).y, 0.3, 0.05);
}

TEST_F(Guests, AWalkerFallsIntoAHoleFeedsItAndCounts) {
    const hh_guest person{.mass = 70, .friction = 0.5, .flags = HH_GUEST_UPRIGHT | HH_GUEST_COUNTS};
    const hh_id walker = add(person, {.size = {0.3, 1.8}, .type = HH_SHAPE_CAPSULE}, At({7, 0.9, 0}));
    EXPECT_TRUE(hh_kind_of(world, walker) == HH_KIND_GUEST && hh_is_present(world, walker) == 1);
    long changes = 0;
    play(5, [&](double time) {
        changes += std::ranges::count(takeChanges(), walker);
        if (eventsOf(HH_EVENT_TAKEN_OVER, walker).empty()) {
            ASSERT_TRUE(changes == 0 && !has(walker, HH_TAKEN_OVER));
            CHECK_OK(hh_place_guest(world, walker, At({7 + 1.5 * time, 0.9, 0}, {1.5, 0, 0})));
        }
    });
    const hh_event taken = eventsOf(HH_EVENT_TAKEN_OVER, walker).at(0);
    CHECK_RANGE(taken.point[0], 8.9, 9.5);
    EXPECT_TRUE(taken.other == hole && eventsOf(HH_EVENT_FALLING, walker).size() == 1 && changes > 30);
    EXPECT_TRUE(eventsOf(HH_EVENT_CONSUMED, walker).size() == 1 && hh_is_present(world, walker) == 0);
    EXPECT_EQ(eventsOf(HH_EVENT_GROWN, hole).size(), 1U);
    CHECK_NEAR(hh_radius_of(world, hole), std::sqrt(1 + 0.2 * 70 / pi), 1e-12);
    CHECK_NEAR(hh_world_level(world).share_eaten, 70.0 / (70 + 4 * 3), 1e-12);
    CHECK_REFUSED(hh_place_guest(world, walker, At({0, 1, 0})), HH_UNKNOWN_ID, "there is no object");
}

TEST_F(Guests, OneThatAvoidsHolesStaysAndOneThatIsTeleportedIsHandedBack) {
    hh_guest traits{.mass = 5, .friction = 0.5, .flags = HH_GUEST_AVOIDS_HOLES};
    const hh_id guest = add(traits, box(Vec3(0.5)), At({10, 0.25, 0}));
    play(1);
    EXPECT_TRUE(!has(guest, HH_TAKEN_OVER) && positionOf(guest) == Vec3(10, 0.25, 0));
    traits.flags = 0;
    CHECK_OK(hh_set_guest(world, guest, &traits));
    play(0.5);
    EXPECT_TRUE(has(guest, HH_TAKEN_OVER) && has(guest, HH_FALLING));
    CHECK_OK(hh_place_guest(world, guest, At({0, 9, 0})));
    CHECK_NEAR(positionOf(guest).y, 0.25 - gravity * squared(0.5) / 2, 0.15);
    CHECK_OK(hh_teleport(world, guest, At({5, 0.25, 0})));
    play(2);
    EXPECT_TRUE(!has(guest, HH_TAKEN_OVER | HH_FALLING) && positionOf(guest) == Vec3(5, 0.25, 0));
    EXPECT_EQ(hh_hole_of(world, hole).consumed_count, 0U);
}

TEST_F(Guests, ACarThatBridgesAHoleIsItsGamesAgainOnceTheHoleHasPassed) {
    const hh_id car = add({.mass = 900, .friction = 0.8, .clearance = 0.3}, box({4, 1, 1.8}), At({10, 0.8, 3}));
    hh_steer(world, hole, 0, 1);
    play(5);
    EXPECT_EQ(eventsOf(HH_EVENT_TAKEN_OVER, car).size(), eventsOf(HH_EVENT_HANDED_BACK, car).size());
    EXPECT_FALSE(has(car, HH_TAKEN_OVER));
    CHECK_SAME_VECTOR(positionOf(car), Vec3(10, 0.8, 3), 0.05);
}

TEST_F(Guests, AColliderCanStopASteeredHole) {
    add({.flags = HH_GUEST_STOPS_HOLES}, box({20, 1, 1}), At({10, 0.5, 5.5}));
    hh_steer(world, hole, 0, 1);
    play(3);
    CHECK_NEAR(positionOf(hole).z, 4, 0.02);
}

TEST_F(Guests, TheGamesOwnBallIsSlowedByTheNetAndScores) {
    const At start({0.02, 3.3, 0}, {0, -5, 0});
    const hh_id own = add({.mass = 0.6, .friction = 0.75}, {.size = {0.12}, .type = HH_SHAPE_SPHERE}, start);
    CHECK_RANGE(playWith(own, 0.6, start, 0.6).velocity[1], -4.9, -1);
    EXPECT_EQ(eventsOf(HH_EVENT_SCORE, own).size(), 1U);
    EXPECT_EQ(eventsOf(HH_EVENT_CONTACT, own).at(0).role, HH_ROLE_NET);
}

TEST_F(Guests, LayersAndExceptionsLetThingsThrough) {
    const hh_id table = add(collider, box({8, 0.2, 8}), At({0, 1.9, 10}));
    const auto heightsAfterADrop = [&] {
        hh_teleport(world, crate, At({1, 2.31, 10}));
        hh_teleport(world, ball, At({-1, 2.13, 10}));
        play(0.5);
        return std::pair(positionOf(crate).y > 2, positionOf(ball).y > 2);
    };
    CHECK_OK(hh_set_layers(world, table, 2, 0));
    EXPECT_EQ(heightsAfterADrop(), std::pair(true, true));
    CHECK_OK(hh_set_layers(world, ball, 1, 1));
    EXPECT_EQ(heightsAfterADrop(), std::pair(true, false));
    const hh_id copy = hh_spawn(world, ball, At({-3, 2.13, 10}));
    CHECK_OK(hh_set_exception(world, table, crate, 1));
    EXPECT_EQ(heightsAfterADrop(), std::pair(false, false));
    CHECK_AT_MOST(positionOf(copy).y, 2);
    CHECK_OK(hh_set_exception(world, crate, table, 0));
    CHECK_OK(hh_set_layers(world, ball, 1, 3));
    EXPECT_EQ(heightsAfterADrop(), std::pair(true, true));
}

TEST_F(Guests, TheActiveRegionsHoldWhatMovesThroughTheNextStepAndNotWhatSleeps) {
    play(6);
    std::vector<hh_box> boxes;
    const auto isActive = [&](const Vec3& point) {
        return std::ranges::any_of(boxes, [&](const hh_box& region) {
            return Bounds{vectorOf(region.min), vectorOf(region.max)}.distanceTo(point) == 0;
        });
    };
    hh_throw(world, ball, At({-15, 1, 15}, {25, 3, 0}));
    for (int step = 0; step < 60; ++step) {
        boxes.resize(hh_active_regions(world, nullptr, 0));
        hh_active_regions(world, boxes.data(), boxes.size());
        play(stepTime);
        ASSERT_TRUE(isActive(positionOf(ball) + Vec3(0.12, 0, 0)) && isActive({10.9, 0, 0}));
        ASSERT_FALSE(isActive(positionOf(shelf)));
    }
}

TEST_F(Guests, ABadGuestSaysWhy) {
    const At here({0, 5, 0});
    const std::array<double, 12> flat{0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, notANumber};
    const hh_guest body{.mass = 1};
    const std::vector<std::tuple<hh_guest, hh_shape, const char*>> cases{
        {{.mass = -1}, box(Vec3(1)), "mass is -1"},
        {{.flags = 64}, box(Vec3(1)), "flags must be"},
        {{.flags = HH_GUEST_COUNTS}, box(Vec3(1)), "must have a mass"},
        {body, box({1, 0, 1}), "size is 0"},
        {body, {.type = 262}, "shapes[0].type"},
        {body, {.size = {0.5, 0.6}, .type = HH_SHAPE_CAPSULE}, "height is 0.6"},
        {body, {.type = HH_SHAPE_HULL, .first_point = 0xFFFFFFFF, .point_count = 2}, "runs past the end of points"},
        {body, {.type = HH_SHAPE_HULL, .point_count = 4}, "points is nan"},
        {collider, {.type = HH_SHAPE_MESH, .point_count = 2}, "three for each triangle"}};
    for (const auto& [guest, shape, message] : cases) {
        CHECK_REFUSED(hh_add_guest(world, &guest, &shape, 1, flat.data(), 4, here), HH_INVALID_VALUE, message);
    }
    const hh_shape cube = box(Vec3(1));
    CHECK_REFUSED(hh_add_guest(world, &body, nullptr, 0, nullptr, 0, here), HH_INVALID_VALUE, "shape_count is 0");
    CHECK_REFUSED(hh_add_guest(world, &body, nullptr, 1, nullptr, 0, here), HH_INVALID_VALUE, "shapes is null");
    CHECK_REFUSED(hh_add_guest(world, &body, &cube, 1, nullptr, 3, here), HH_INVALID_VALUE, "points is null");
    CHECK_REFUSED(hh_add_guest(world, nullptr, &cube, 1, nullptr, 0, here), HH_INVALID_VALUE, "guest is null");

    const hh_id guest = add(body, cube, here);
    EXPECT_EQ(guest, hh_object_count(world) + 1);
    CHECK_REFUSED(hh_set_guest(world, guest, &collider), HH_WRONG_KIND, "must keep a mass");
    CHECK_REFUSED(hh_set_guest(world, crate, &body), HH_WRONG_KIND, "\"Crate\" is not a guest");
    CHECK_REFUSED(hh_place_guest(world, crate, here), HH_WRONG_KIND, "\"Crate\" is not a guest");
    CHECK_REFUSED(hh_place_guest(world, guest, At({0, notANumber, 0})), HH_INVALID_VALUE, "position is nan");
    CHECK_REFUSED(hh_describe(world, guest, nullptr, 0), HH_WRONG_KIND, "is a guest");
    CHECK_REFUSED(hh_modify(world, guest, "{}"), HH_WRONG_KIND, "is a guest");
    CHECK_REFUSED(hh_spawn(world, guest, here), HH_WRONG_KIND, "is a guest");
    CHECK_REFUSED(hh_scale(world, guest, 2), HH_WRONG_KIND, "is a guest");
    CHECK_REFUSED(hh_hold(world, guest, here), HH_WRONG_KIND, "is a guest");
    CHECK_REFUSED(hh_move_to(world, guest, here, 1), HH_WRONG_KIND, "is a guest");
    CHECK_REFUSED(hh_radius_of(world, guest), HH_WRONG_KIND, "is not a ball");
    CHECK_REFUSED(hh_set_exception(world, guest, 999, 1), HH_UNKNOWN_ID, "there is no object 999");
    CHECK_REFUSED(hh_set_exception(world, guest, guest, 1), HH_INVALID_VALUE, "must differ");
    CHECK_REFUSED(hh_set_layers(world, stall, 1, 1), HH_WRONG_KIND, "is not a body");
    CHECK_REFUSED(hh_active_regions(world, nullptr, 1), HH_INVALID_VALUE, "boxes is null");
    EXPECT_TRUE(takeChanges().empty());
}

} // namespace
} // namespace hoophole::test
