#include "core/analysis/hole_fit.h"
#include "tests/sim/expectations.h"
#include "tests/support/hole_trials.h"
#include "tests/support/scenes.h"

#include <algorithm>

namespace hoophole::test {
namespace {

PropFit fitOf(const Vec3& size, const Settings& hole = {}, const Settings& ground = {}) {
    Scene scene = groundWithHole(hole, ground);
    addBox(scene, {5, 5}, size, 20);
    return must(fitHoles(buildStage(scene), worldId)).props.at(0);
}

/// Cubes of 0.5 m and 3 kg, and one of 2 m, which needs a radius of 1.41 to 1.73 m.
Scene levelWith(int smallCubes, const Settings& hole) {
    Scene scene = groundWithHole(hole);
    for (int cube = 0; cube < smallCubes; ++cube) {
        addBox(scene, {3 + cube, 0}, Vec3(0.5));
    }
    addBox(scene, {-6, 0}, Vec3(2));
    return scene;
}

} // namespace

TEST(HoleFitTest, aCubeNeedsHalfItsDiagonalAndTimeToDrop) {
    const PropFit cube = fitOf(Vec3(0.5));
    CHECK_RANGE(must(cube.drivenRadius), must(cube.radius), 0.25 * std::numbers::sqrt3 + 0.02); // However it tips.
    CHECK_NEAR(must(cube.radius), 0.25 * std::numbers::sqrt2, 0.006);
    // It drops wholly clear below the first. Above the second it has not dropped to its middle when the edge
    // arrives.
    CHECK_RANGE(must(cube.speed), 1.5 / std::sqrt(2 * 0.5 / 9.81), 2 / std::sqrt(2 * 0.25 / 9.81));
    CHECK_AT_LEAST(must(fitOf(Vec3(0.5), {{"pull", 3 * 9.81}}).speed), 1.6 * must(cube.speed));
}

TEST(HoleFitTest, theFiguresHoldInAWholeScene) {
    const PropFit plank = fitOf({3, 0.1, 0.5}, {{"radius", 2.0}});
    CHECK_RANGE(must(plank.drivenRadius), std::hypot(1.5, 0.25) - 0.01, 1.6);
    CHECK_RANGE(must(plank.radius), 0.75, 1.2); // It must at least undermine half the length.
    const auto swallows = [](double radius) {
        return std::ranges::any_of(std::array{0.225, 0.45, 0.675}, [&](double offset) {
            Scene scene = groundWithHole({{"radius", radius}});
            addBox(scene, {-offset, 0}, {3, 0.1, 0.5});
            Simulation simulation(buildStage(scene));
            return countOf(run(simulation, 7), Event::Type::Consumed) == 1;
        });
    };
    ASSERT_TRUE(swallows(1.01 * must(plank.radius)) && !swallows(0.9 * must(plank.radius)));

    const double speed = must(fitOf(Vec3(0.5)).speed);
    Random random(1);
    ASSERT_TRUE(tryPass({.speed = 0.9 * speed}, random).swallowed &&
                !tryPass({.speed = 1.5 * speed}, random).swallowed);
}

TEST(HoleFitTest, aPostIsTriedAsItStands) {
    Scene scene = groundWithHole({{"radius", 0.4}});
    for (const Vec3& rotation : {Vec3(0, 0, 90), Vec3(0, 70, 90), Vec3(0)}) {
        addObject(scene, "prop", scene.freeName("Post"), {5, 1.5, 0},
                  {{"size", Vec3(3, 0.3, 0.3)}, {"rotation", rotation}});
    }
    const HoleFit fit = must(fitHoles(buildStage(scene), holeId));
    CHECK_NEAR(must(fit.props.at(0).radius), 0.15 * std::numbers::sqrt2, 0.005);
    ASSERT_TRUE(fit.props.size() == 2 && fit.clearings.at(0).swallowed == 2 && fit.clearings.at(0).left == 1);
}

TEST(HoleFitTest, cellsWidenTheOpeningAndWithoutGravityNothingFalls) {
    CHECK_AT_MOST(must(fitOf(Vec3(0.9), {}, {{"carveMode", "cells"}}).radius), 0.51);
    Scene weightless = levelWith(0, {});
    must(weightless.set(worldId, "gravity", 0.0));
    const HoleFit fit = must(fitHoles(buildStage(weightless), worldId));
    CHECK_MENTIONS(describe(fit.clearings.at(0), fit).text(), "no hole swallows");
}

TEST(HoleFitTest, aGrowingHoleClearsOrStallsAsABotFindsInPlay) {
    for (const int cubes : {3, 8}) {
        const Stage stage = buildStage(levelWith(cubes, {{"growthPerKg", 0.3}, {"control", "bot"}, {"speed", 2.0}}));
        const HoleFit fit = must(fitHoles(stage, holeId));
        ASSERT_EQ(fit.props.size(), 2U);
        ASSERT_EQ(fit.props[0].count, cubes);
        const Clearing& clearing = fit.clearings.at(0);
        ASSERT_EQ(clearing.left, cubes == 3 ? 1 : 0);
        CHECK_NEAR(clearing.radius, std::sqrt(1 + 0.9 * clearing.swallowed / pi), 1e-9);
        Simulation simulation(stage);
        ASSERT_EQ(countOf(run(simulation, 25), Event::Type::Consumed), clearing.swallowed);
        CHECK_NEAR(stateOf(simulation, holeId).holeRadius, clearing.radius, 1e-9);
    }
    const HoleFit capped = must(fitHoles(buildStage(levelWith(9, {{"growthPerKg", 0.3}, {"maxRadius", 1.2}})), holeId));
    CHECK_MENTIONS(describe(capped.clearings.at(0), capped).text(), "stalls at a radius of 1.20 m");
    ASSERT_TRUE(!capped.props[1].speed);
}

TEST(HoleFitTest, eachHolesVerdictOnABuildingIsWhatItsOwnPlayGives) {
    Scene scene = groundWithHole({{"position", Vec3(25, 0, 25)}});
    addObject(scene, "prop", "Building", {0, 4.75, 0}, {{"tier", "building"}, {"size", Vec3(4.5, 9.5, 4.5)}});
    const ObjectId id = addObject(scene, "hole", "Tried", {-10, 0, 0}, {{"speed", 3.2}});
    for (const auto& [control, radius, pull, clears] :
         {std::tuple("bot", 3.7, 25.0, true), {"bot", 3.1, 25.0, false}, {"player", 3.4, 100.0, false}}) {
        setAll(scene, id, {{"control", control}, {"radius", radius}, {"pull", pull}});
        const Stage stage = buildStage(scene);
        ASSERT_EQ(must(fitHoles(stage, holeId)).clearings.at(1).left == 0, clears);
        Simulation simulation(stage);
        simulation.world().steer({.target = Vec2(0)});
        ASSERT_EQ(countOf(run(simulation, 20), Event::Type::Consumed) == 1, clears);
    }
}

} // namespace hoophole::test
