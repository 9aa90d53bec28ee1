#include "core/analysis/shot_range.h"
#include "tests/sim/expectations.h"
#include "tests/support/scenes.h"

namespace hoophole::test {

/// A throw is played with only the scenery that it comes near. Here the hoop is in a narrow alley, and the throws go
/// away from it, so a ball scores only off the end wall, and often off the side walls after that.
TEST(ShotRangeTest, aThrowMeetsEachWallThatItWouldInTheWholeScene) {
    Scene scene;
    addObject(scene, "ground", "Ground");
    const ObjectId hoop = addObject(scene, "hoop", "Hoop", {0, 3.05, 0});
    const ObjectId ball = addObject(scene, "ball", "Ball", {0, 3.5, 1.5});
    const auto addWall = [&](const std::string& name, const Vec3& position, const Vec3& size) {
        addObject(scene, "prop", name, position, {{"style", "block"}, {"size", size}, {"fixed", true}});
    };
    addWall("End", {0, 5, 3}, {4, 10, 0.2});
    for (int panel = 0; panel < 6; ++panel) {
        addWall("Left" + std::to_string(panel), {-1, 5, 0.5 * panel}, {0.2, 10, 0.5});
        addWall("Right" + std::to_string(panel), {1, 5, 0.5 * panel}, {0.2, 10, 0.5});
    }
    const ShotRange range(buildStage(scene), ball, hoop);
    int madeOffTheSides = 0;
    for (int sideways = 0; sideways < 16; ++sideways) {
        for (int away = 0; away < 10; ++away) {
            const Vec3 velocity(0.35 * sideways, 4.5, 7 + 0.3 * away);
            must(scene.set(ball, "velocity", velocity));
            Simulation simulation(buildStage(scene));
            const bool scores = countOf(run(simulation, 2.5), Event::Type::Score) > 0;
            ASSERT_EQ(isMade(range.playWithNets(velocity)), scores) << sideways << ", " << away;
            madeOffTheSides += scores && velocity.x > 1 ? 1 : 0;
        }
    }
    CHECK_AT_LEAST(madeOffTheSides, 3);
}

/// The ball scores off a bounce, at a place that a hole would reach first but for a fence, which no throw comes near.
TEST(ShotRangeTest, aFenceFarFromTheThrowStillStopsAHole) {
    for (const bool stopsHoles : {true, false}) {
        Scene scene;
        addObject(scene, "ground", "Ground");
        const ObjectId hoop = addObject(scene, "hoop", "Hoop", {0, 3.05, 0});
        const ObjectId ball = addObject(scene, "ball", "Ball", {0, 10, 6});
        addObject(scene, "hole", "Hole", {-12, 0, 3},
                  {{"radius", 2.0}, {"control", "path"}, {"speed", 20.0}, {"path", Points{{0, 3}}}});
        addObject(scene, "prop", "Fence", {-8, 0.5, 3},
                  {{"style", "block"}, {"size", Vec3(0.2, 1, 10)}, {"fixed", true}, {"stopsHoles", stopsHoles}});
        const ShotRange range(buildStage(scene), ball, hoop);
        int made = 0;
        for (int step = 0; step < 40; ++step) {
            const Vec3 velocity(0, 0, -2 - 0.04 * step);
            must(scene.set(ball, "velocity", velocity));
            Simulation simulation(buildStage(scene));
            const bool scores = countOf(run(simulation, 4), Event::Type::Score) > 0;
            ASSERT_EQ(isMade(range.playWithNets(velocity)), scores) << velocity.z;
            made += scores ? 1 : 0;
        }
        EXPECT_EQ(made > 0, stopsHoles);
    }
}

} // namespace hoophole::test
