#include "tests/library/game.h"

namespace hoophole::test {
namespace {

using Edits = Game;
using Ids = std::vector<long>;

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

TEST_F(Edits, AWorldBuiltFromDescriptionsPlaysWithTheExportsBits) {
    std::vector<std::pair<std::string, hh_motion>> objects;
    for (hh_id id = ground; id <= crate; ++id) {
        objects.emplace_back(describe(id), hh_motion_of(world, id));
        CHECK_MENTIONS(yardFile(), objects.back().first);
    }
    const std::string settings = describe(0);
    const auto outcome = [&] {
        hh_throw(world, ball, At({0.1, 4, 0.05}));
        hh_steer_to(world, hole, 14, 0);
        play(3);
        std::vector<Vec3> places = knotsOf(hoop);
        places.insert(places.end(), {positionOf(ball), Vec3(hh_radius_of(world, hole))});
        return places;
    };
    const std::vector<Vec3> expected = outcome();

    use(hh_world_new(&loadError));
    EXPECT_TRUE(hh_object_count(world) == 0 && describe(0) == settings);
    for (const auto& [json, motion] : objects) {
        const hh_id id = hh_add(world, json.c_str(), &motion);
        EXPECT_TRUE(describe(id) == json && hh_original_of(world, id) == 0);
    }
    EXPECT_EQ(outcome(), expected);
    EXPECT_TRUE(eventsOf(HH_EVENT_SCORE, ball).size() == 1 && eventsOf(HH_EVENT_CONSUMED, crate).size() == 1);
}

TEST_F(Edits, ADescriptionIsWrittenOnlyIfItFits) {
    const std::size_t length = describe(ball).size();
    std::string buffer(length + 2, '?');
    EXPECT_EQ(hh_describe(world, ball, buffer.data(), length), length);
    EXPECT_EQ(buffer, std::string(length + 2, '?'));
    hh_describe(world, ball, buffer.data(), length + 1);
    EXPECT_EQ(buffer, describe(ball) + '\0' + '?');
}

TEST_F(Edits, ACopyOfAnyObjectWorksAsItsOriginalDoes) {
    CHECK_OK(hh_feed(world, hole, 50));
    play(0.1);
    const hh_id floor = hh_spawn(world, ground, At({0, 10, 0}));
    const hh_id basket = hh_spawn(world, hoop, At({0, 13, 0}));
    const hh_id pit = hh_spawn(world, hole, At({0, 10, 0}));
    const hh_id wall = hh_spawn(world, shelf, At({5, 10.3, 0}));
    const hh_id first = hh_spawn(world, ball, At({0, 14, 0}));
    const hh_id second = hh_spawn(world, first, At({5, 11, 0}));
    EXPECT_TRUE(hh_radius_of(world, pit) == 1 && hh_hole_of(world, pit).consumed_count == 0);
    EXPECT_TRUE(hh_kind_of(world, floor) == HH_KIND_GROUND && hh_original_of(world, second) == ball);
    while (hh_is_present(world, first) != 0 && hh_world_time(world) < 5) {
        play(stepTime);
    }
    EXPECT_EQ(eventsOf(HH_EVENT_SCORE, first).at(0).other, basket);
    EXPECT_EQ(eventsOf(HH_EVENT_CONSUMED, first).at(0).other, pit);
    EXPECT_EQ(eventsOf(HH_EVENT_CONTACT, second).at(0).other, wall);

    // A game can ask about what an event names, until the next step.
    EXPECT_TRUE(hh_kind_of(world, first) == HH_KIND_BALL && hh_original_of(world, first) == ball);
    EXPECT_EQ(std::ranges::count(takeChanges(), -long{first}), 1);
    play(stepTime);
    CHECK_REFUSED(hh_kind_of(world, first), HH_UNKNOWN_ID, "there is no object");
}

TEST_F(Edits, APatchChangesOnlyWhatItNamesAndOnlyForItsObject) {
    const std::string before = describe(ball);
    const hh_id twin = hh_spawn(world, ball, At({3, 1, 3}));
    takeChanges();
    CHECK_OK(hh_modify(world, ball, R"({"ball": {"radius": 0.30000000000000004, "layer": 3.0}})"));
    EXPECT_EQ(describe(ball), replaced(replaced(before, "0.12", "0.30000000000000004"), "\"layer\":0", "\"layer\":3"));
    EXPECT_TRUE(describe(twin) == before && takeChanges() == Ids{ball});
    EXPECT_TRUE(has(ball, HH_MODIFIED) && !has(twin, HH_MODIFIED));

    hh_remove(world, ball);
    const hh_id copy = hh_spawn(world, ball, At({-3, 0.5, 3}));
    EXPECT_TRUE(hh_radius_of(world, copy) == 0.1 + 0.2 && has(copy, HH_MODIFIED));
    play(10);
    CHECK_NEAR(positionOf(copy).y, 0.3, 1e-3);
}

TEST_F(Edits, SettingsTakeEffectAndNullTakesARuleAway) {
    const std::string before = describe(0);
    CHECK_OK(hh_modify(world, 0, R"({"gravity": 1.6, "airDensity": 0, "timeLimit": 0.5})"));
    hh_throw(world, ball, At({5, 10, 5}));
    play(1);
    CHECK_NEAR(velocityOf(ball).y, -1.6, 1e-9);
    EXPECT_NE(hh_world_level(world).outcome, HH_LEVEL_PLAYING);
    CHECK_OK(hh_modify(world, 0, R"({"gravity": 9.81, "airDensity": 1.2, "timeLimit": null})"));
    EXPECT_EQ(describe(0), before);
}

TEST_F(Edits, AShapeIsMergedUnlessItsTypeChanges) {
    CHECK_OK(hh_modify(world, crate, R"({"prop": {"shape": {"size": [0.6, 0.2, 0.6]}}})"));
    play(2);
    CHECK_NEAR(positionOf(crate).y, 0.1, 0.003);
    // A pyramid, with a point inside it and no faces.
    CHECK_OK(hh_modify(world, crate, R"({"prop": {"shape": {"type": "hull", "size": null, "vertices":
        [[-1, -0.05, -1], [1, -0.05, -1], [1, -0.05, 1], [-1, -0.05, 1], [0, 0.4, 0], [0, 0.1, 0]]}}})"));
    play(2);
    CHECK_NEAR(positionOf(crate).y, 0.05, 0.003);
    const std::string pyramid = describe(crate);
    EXPECT_EQ(describe(hh_add(world, pyramid.c_str(), At({0, 1, 12}))), pyramid);
    CHECK_OK(hh_modify(world, crate, R"({"prop": {"shape": {"type": "hull"}, "friction": 0.5}})"));
    EXPECT_EQ(describe(crate), replaced(pyramid, "\"friction\":0.8", "\"friction\":0.5"));
}

TEST_F(Edits, APatchThatChangesNothingWakesNothing) {
    play(6);
    takeChanges();
    CHECK_OK(hh_modify(world, crate, R"({"prop": {"mass": 3, "shape": {"type": "box", "size": [0.6, 0.6, 0.6]}}})"));
    CHECK_OK(hh_modify(world, hoop, "{}"));
    CHECK_OK(hh_scale(world, ball, 1));
    play(stepTime);
    EXPECT_TRUE(takeChanges().empty() && has(crate, HH_ASLEEP) && !has(crate, HH_MODIFIED));
}

TEST_F(Edits, PatchesInEveryStepLeaveAShotASwingAndAMealAsTheyWere) {
    const auto outcome = [&](bool isPatched) {
        load(yardFile());
        hh_throw(world, ball, At({0.2, 3.4, 0}, {-2, -3, 0}));
        hh_steer_to(world, hole, 14, 0);
        std::vector<Vec3> knots;
        play(3, [&](double time) {
            const std::string nudge = std::lround(time / stepTime) % 2 == 0 ? "000000001}}" : "}}";
            for (const auto& [id, patch] : {std::pair(ball, R"({"ball": {"friction": 0.75)"),
                                            {hoop, R"({"goal": {"depth": 0.45)"},
                                            {hole, R"({"hole": {"respawnDelay": 3.0)"},
                                            {crate, R"({"prop": {"friction": 0.8)"}}) {
                if (isPatched && hh_is_present(world, id) != 0) {
                    CHECK_OK(hh_modify(world, id, (patch + nudge).c_str()));
                }
            }
            knots = time < 0.4 ? knotsOf(hoop) : knots;
        });
        EXPECT_TRUE(eventsOf(HH_EVENT_SCORE, ball).size() == 1 && eventsOf(HH_EVENT_CONSUMED, crate).size() == 1);
        EXPECT_EQ(eventsOf(HH_EVENT_FALLING, crate).size(), 1U);
        EXPECT_NEAR(hh_radius_of(world, hole), std::sqrt(1 + 0.2 * 3 / pi), 1e-12);
        return knots;
    };
    const std::vector<Vec3> atRest = knotsOf(hoop);
    const std::vector<Vec3> plain = outcome(false);
    const std::vector<Vec3> patched = outcome(true);
    CHECK_AT_LEAST(displacement(plain, atRest), 0.1);
    CHECK_AT_MOST(displacement(patched, plain), 0.1 * displacement(plain, atRest));
}

TEST_F(Edits, AScaledCubeHasTheInertiaOfItsNewSize) {
    CHECK_OK(hh_teleport(world, crate, At({0, 20, 10})));
    CHECK_OK(hh_scale(world, crate, 2));
    const hh_impulse impulse{{6, 0, 0}, {0, 0.36, 0}};
    CHECK_OK(hh_apply_impulse(world, crate, &impulse));
    CHECK_NEAR(velocityOf(crate).x, 6.0 / 3, 1e-12);
    CHECK_NEAR(hh_motion_of(world, crate).spin[1], 0.36 / (3 * squared(1.2) / 6), 1e-12);
    CHECK_OK(hh_teleport(world, crate, At({0, 1, 10})));
    CHECK_OK(hh_scale(world, ball, 0.5));
    play(5);
    CHECK_NEAR(positionOf(crate).y, 0.6, 0.003);
    CHECK_NEAR(positionOf(ball).y, 0.06, 1e-3);
}

TEST_F(Edits, ABallWaitsForALaterThrow) {
    CHECK_OK(hh_throw_after(world, ball, At({5, 2, 5}, {3, 0, 0}), 0.5));
    play(0.5);
    EXPECT_TRUE(has(ball, HH_WAITING) && positionOf(ball) == Vec3(5, 2, 5));
    play(stepTime);
    EXPECT_FALSE(has(ball, HH_WAITING));
    CHECK_NEAR(positionOf(ball).x, 5 + 3 * stepTime, 1e-3);
}

TEST_F(Edits, LoadingOnlyAGroupLoadsAllThatIsInIt) {
    const auto namesIn = [&](const std::string& file, const char* only) {
        load(file, only);
        std::string names;
        for (hh_id id = 1; id <= hh_object_count(world); ++id) {
            names += hh_is_present(world, id) != 0 ? hh_name_of(world, id) + std::string(" ") : "";
        }
        return names;
    };
    EXPECT_EQ(namesIn(yardFile(), "Stall"), "Stall Shelf Jar Row Tin Tin_2 ");
    EXPECT_EQ(namesIn(yardFile(), "Row"), "Row Tin Tin_2 ");
    EXPECT_EQ(namesIn(yardFile(), "Hoop"), "Hoop "); // Though the ball Spare is its child.
    const std::string instanced =
        replaced(yardFile(), R"({"name":"Hole")",
                 R"({"extras":{"hoophole":{"props":["Crate","Ball"],"parents":["Row",""]}},"name":"Hole")");
    EXPECT_EQ(namesIn(instanced, "Stall"), "Crate Stall Shelf Jar Row Tin Tin_2 ");
    load(replaced(yardFile(), "\"nodes\"", "\"others\""), "Stall");
    EXPECT_TRUE(world == nullptr && loadError.code == HH_DAMAGED_FILE);
    CHECK_MENTIONS(loadError.message, "has no node \"Stall\"");
}

TEST_F(Edits, KnotsTurnWithTheirCordsAndTheirHoop) {
    const Quat heading = glm::angleAxis(2.0, up);
    const std::vector<Vec3> atRest = knotsOf(hoop);
    hh_teleport(world, hoop, At({0, 3.05, 0}, Vec3(0), heading));
    std::vector<hh_pose> poses(atRest.size() + 1);
    ASSERT_EQ(hh_knot_poses(world, hoop, poses.data(), poses.size()), atRest.size());
    for (std::size_t knot = 0; knot < atRest.size(); ++knot) {
        CHECK_NEAR(glm::dot(rotationOf(poses[knot]), heading), 1, 1e-9);
    }
    hh_throw(world, ball, At({0.2, 3.3, 0}, {-4, -4, 0}));
    double furthestTurn = 0;
    play(1, [&](double /*time*/) {
        const std::vector<Vec3> knots = knotsOf(hoop);
        hh_knot_poses(world, hoop, poses.data(), poses.size());
        for (std::size_t knot = 0; knot < knots.size(); ++knot) {
            ASSERT_EQ(vectorOf(poses[knot].position), knots[knot]);
            CHECK_NEAR(glm::length(rotationOf(poses[knot])), 1, 1e-12);
            furthestTurn = std::max(furthestTurn, glm::angle(glm::conjugate(heading) * rotationOf(poses[knot])));
        }
        ASSERT_EQ(rotationOf(poses.front()), heading); // A pin.
    });
    CHECK_AT_LEAST(furthestTurn, 0.5);
    EXPECT_EQ(rotationOf(poses.back()), Quat(0, 0, 0, 0));
}

TEST_F(Edits, ABadEditSaysWhyAndChangesNothing) {
    const auto everything = [&] { return describe(0) + describe(ball) + describe(crate) + describe(hoop); };
    const std::string before = everything();
    const At here({0, 5, 0});
    const std::vector<std::tuple<hh_id, const char*, const char*>> patches{
        {ball, nullptr, "json is null"},
        {ball, R"({"ball": )", "is not valid JSON"},
        {ball, "[]", "must be an object"},
        {ball, R"({"ball": {"mass": 1, "radius": -1}})", "ball.radius is -1"},
        {ball, R"({"ball": {"radus": 1}})", "ball: it has the unknown key \"radus\""},
        {ball, R"({"ball": {"mass": null}})", "ball.mass must be a number"},
        {ball, R"({"ball": {"layer": 0.5}})", "ball.layer must be a whole number"},
        {ball, R"({"goal": {"radius": 1}})", "goal.barRadius is missing"},
        {crate, R"({"prop": {"shape": {"type": "hull"}}})", "prop.shape.vertices is missing"},
        {crate, R"({"prop": {"shape": {"type": "ball"}}})", "prop.shape.type must be torus, box, hull or compound"},
        {crate, R"({"prop": {"shape": {"type": "hull", "vertices": [[0,0,0], [1,0,0], [0,1,0], [1,1,0]]}}})",
         "not in one plane"},
        {hoop, R"({"net": {"pinned": [true]}})", "net.pinned must have one entry for each knot"},
        {hoop, R"({"colliders": [{"friction": 1}]})", "colliders[0].role is missing"},
        {0, R"({"gravity": 1, "stepRate": 0})", "stepRate is 0"}};
    for (const auto& [id, patch, message] : patches) {
        CHECK_REFUSED(hh_modify(world, id, patch), HH_INVALID_VALUE, message);
    }
    CHECK_REFUSED(hh_modify(world, hoop, R"({"net": null, "goal": null})"), HH_WRONG_KIND, "another kind");
    CHECK_REFUSED(hh_modify(world, stall, "{}"), HH_WRONG_KIND, "\"Stall\" is not a body");
    CHECK_REFUSED(hh_add(world, "{}", here), HH_INVALID_VALUE, "the body has no collider");
    CHECK_REFUSED(hh_add(world, R"({"ball": {"radius": 1}})", here), HH_INVALID_VALUE, "ball.mass is missing");
    CHECK_REFUSED(hh_spawn(world, hoop, At({0, 5, 0}, up)), HH_INVALID_VALUE, "only a ball or a prop can start");
    CHECK_REFUSED(hh_spawn(world, hole, At({0, 5, 0}, Vec3(0), {0.8, 0.6, 0, 0})), HH_INVALID_VALUE, "about Y alone");
    CHECK_REFUSED(hh_scale(world, ball, 0), HH_INVALID_VALUE, "factor must be");
    CHECK_REFUSED(hh_scale(world, ball, 1e4), HH_INVALID_VALUE, "ball.radius is 1200");
    CHECK_REFUSED(hh_scale(world, hoop, 2), HH_WRONG_KIND, "is not a ball, a prop or a wall");
    CHECK_REFUSED(hh_throw_after(world, ball, here, -1), HH_INVALID_VALUE, "seconds must be");
    CHECK_REFUSED(hh_describe(world, ball, nullptr, 9), HH_INVALID_VALUE, "json is null");
    CHECK_REFUSED(hh_knot_poses(world, ball, nullptr, 0), HH_WRONG_KIND, "is not a hoop");
    EXPECT_TRUE(everything() == before && takeChanges().empty());
    hh_remove(world, ball);
    CHECK_REFUSED(hh_modify(world, ball, "{}"), HH_UNKNOWN_ID, "\"Ball\" is not in the world");
}

} // namespace
} // namespace hoophole::test
