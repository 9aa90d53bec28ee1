#include "core/analysis/sticking.h"
#include "tests/sim/expectations.h"
#include "tests/support/scenes.h"

namespace hoophole::test {
namespace {

constexpr ObjectId hoopId = 1;
constexpr ObjectId ballId = 2;

Scene dropScene(const Settings& ball, const Settings& world = {}, const Settings& hoop = {}) {
    Scene scene;
    addObject(scene, "hoop", "Hoop", {0, 3.05, 0}, hoop);
    addObject(scene, "ball", "Ball", {0.02, 3.6, 0.03}, ball);
    setAll(scene, worldId, world);
    return scene;
}

bool isWarned(const Scene& scene, Patience patience = Patience::Interactive) {
    return !stickingWarnings(buildStage(scene), patience).empty();
}

bool hangsInPlay(const Scene& scene) {
    Simulation simulation(buildStage(scene));
    run(simulation, 8);
    const Ball* ball = simulation.world().findBall(ballId);
    return ball != nullptr && ball->pose.position.y > 2;
}

} // namespace

TEST(StickingTest, aLightOrLargeBallOrWeakGravityPassesOrIsWarnedOf) {
    for (const Scene& scene :
         {dropScene({{"mass", 0.15}}), dropScene({{"radius", 0.16}}), dropScene({}, {{"gravity", 1.62}})}) {
        const bool hangs = hangsInPlay(scene);
        ASSERT_EQ(isWarned(scene), hangs);
        ASSERT_EQ(isWarned(scene, Patience::Batch), hangs);
    }
}

TEST(StickingTest, everyBallThatHangsInPlayIsWarnedOf) {
    int hanging = 0;
    for (const double mass : {0.05, 0.1, 0.2, 0.3, 0.6, 1.5}) {
        for (const double radius : {0.08, 0.1, 0.12, 0.14, 0.17}) {
            if (const Scene scene = dropScene({{"mass", mass}, {"radius", radius}}); hangsInPlay(scene)) {
                ++hanging;
                ASSERT_TRUE(isWarned(scene)) << mass << " kg, " << radius << " m";
            }
        }
    }
    ASSERT_GE(hanging, 5);
}

TEST(StickingTest, noPresetHoldsARegulationBall) {
    for (const ParamPreset& hoop : must(findType("hoop"))->presets) {
        for (const ParamPreset& ball : must(findType("ball"))->presets) {
            Scene scene = dropScene({});
            must(scene.apply(hoopId, hoop));
            must(scene.apply(ballId, ball));
            EXPECT_FALSE(isWarned(scene, Patience::Batch)) << hoop.label.english << ", " << ball.label.english;
        }
    }
}

TEST(StickingTest, aBallThatNeverMeetsTheNetIsNotWarnedOf) {
    ASSERT_FALSE(isWarned(dropScene({{"mass", 0.05}, {"layer", 8}})));
    ASSERT_FALSE(isWarned(dropScene({{"mass", 0.05}, {"radius", 0.3}})));
    ASSERT_FALSE(isWarned(dropScene({{"mass", 0.05}}, {{"gravity", 0.0}})));
}

TEST(StickingTest, theWarningNamesBothAndIsShownForEither) {
    Scene scene = dropScene({{"mass", 0.05}});
    const ObjectId other = addObject(scene, "ball", "Other", {2, 1, 0});
    const Stage stage = buildStage(scene);
    for (const ObjectId id : {worldId, hoopId, ballId}) {
        const std::vector<Error> warnings = stickingWarnings(stage, Patience::Interactive, id);
        ASSERT_EQ(warnings.size(), 1U);
        CHECK_MENTIONS(warnings.front().text(), "Ball");
        CHECK_MENTIONS(warnings.front().text(), "Hoop");
    }
    ASSERT_TRUE(stickingWarnings(stage, Patience::Interactive, other).empty());
}

TEST(StickingTest, aNetTooLargeToTryInTimeGetsNoWarning) {
    ASSERT_FALSE(isWarned(dropScene({{"mass", 0.05}}, {}, {{"netColumns", 128}, {"netRows", 96}})));
}

} // namespace hoophole::test
