#include "core/baking/clips.h"
#include "tests/sim/expectations.h"
#include "tests/support/net_trials.h"

// How a net looks in motion: the default one, its clips and its presets.
namespace hoophole::test {
namespace {

struct Feel {
    Summary passages;
    WhipSummary motion;
};

Feel feelOf(const char* label) {
    const ParamPreset& preset = presetNamed("hoop", label);
    const NetTrials trials({preset.params.begin(), preset.params.end()});
    return {trials.summarise(40, 5), trials.summariseWhip(30, 5)};
}

} // namespace

TEST(NetMotionTest, itStaysUnderTheRingYetSnapsAndSwingsAndThenRests) {
    const WhipSummary summary = NetTrials().summariseWhip(200, 11);
    ASSERT_LE(summary.overTheRing, 2);
    CHECK_AT_LEAST(summary.medianHemLift, 0.05);
    CHECK_AT_LEAST(summary.medianHemSwing, 0.08);
    ASSERT_GE(summary.medianSwings, 1);
    CHECK_AT_MOST(summary.longestRestTime, 3);
    CHECK_AT_MOST(summary.worstRestError, 0.005);
}

TEST(NetMotionTest, aSideHitSwingsItAndLeavesNoTangle) {
    const NetTrials trials;
    for (const double height : {-0.2, -0.3, -0.4}) {
        for (const double aside : {0.0, 0.06}) {
            const Aftermath aftermath = trials.follow({.position = {-0.6, height, aside}, .velocity = {5, 0.5, 0}});
            SCOPED_TRACE(testing::Message() << height << ", " << aside);
            CHECK_AT_MOST(aftermath.highestKnot, 0.05); // The ball sweeps the net up flat against the ring.
            CHECK_AT_LEAST(aftermath.hemSwing, 0.08);
            CHECK_AT_MOST(aftermath.restTime, 3);
            CHECK_AT_MOST(aftermath.restError, 0.005);
        }
    }
}

TEST(NetMotionTest, theBakedClipsMoveAndStayUnderTheRing) {
    for (const char* label : {"Accurate net", "NBA", "FIBA"}) {
        Scene scene;
        const ObjectId hoop = addObject(scene, "hoop", "Hoop", {0, 3.05, 0});
        must(scene.apply(hoop, presetNamed("hoop", label)));
        const Stage stage = buildStage(scene);
        const NetDef& net = must(stage.start.find(hoop)->body().net);
        const std::vector<Clip> clips = must(bakeNetClips(stage, hoop, {})).clips;
        ASSERT_EQ(clips.size(), 4U);
        for (const Clip& clip : std::span(clips).subspan(1)) {
            SCOPED_TRACE(testing::Message() << label << ", " << clip.name);
            double furthest = 0;
            for (const Track& track : clip.tracks) {
                for (const Key<Vec3>& key : track.positions) {
                    CHECK_AT_MOST(key.value.y, 0.03);
                    furthest = std::max(furthest, glm::distance(key.value, net.knots[must(track.knot)]));
                }
            }
            CHECK_AT_LEAST(furthest, 0.08);
        }
    }
}

TEST(NetMotionTest, thePresetsPassBallsAndDiffer) {
    const Feel nylon = feelOf("Competition nylon");
    const Feel soft = feelOf("Soft net");
    const Feel whippy = feelOf("Whippy net");
    const Feel chain = feelOf("Chain net");
    for (const Feel& feel : {nylon, soft, whippy, chain}) {
        ASSERT_EQ(feel.passages.leftElsewhere + feel.passages.stuck + feel.passages.notScoredOnce, 0);
        CHECK_AT_MOST(feel.motion.worstRestError, 0.005);
    }
    CHECK_AT_LEAST(soft.passages.worstStretch, 4 * nylon.passages.worstStretch);
    CHECK_AT_LEAST(soft.passages.medianSpeedShare, nylon.passages.medianSpeedShare + 0.15);
    CHECK_AT_LEAST(whippy.motion.medianHemLift, 1.5 * std::max(nylon.motion.medianHemLift, soft.motion.medianHemLift));
    CHECK_AT_LEAST(whippy.motion.highestKnot, 0.1);
    CHECK_AT_MOST(nylon.motion.highestKnot, 0.03);
    CHECK_AT_MOST(chain.motion.medianHemLift, 0.6 * nylon.motion.medianHemLift);
    ASSERT_GT(chain.motion.medianSwings, nylon.motion.medianSwings);
}

TEST(NetMotionTest, rigidCordsKeepTheirMaterialUnlessThatIsSwitchedOff) {
    const NetDef rigid = must(prefabOf("hoop", {{"cordsResistCompression", true}}).body.net);
    ASSERT_TRUE(rigid.resistsCompression);
    ASSERT_EQ(rigid.cordDamping, must(prefabOf("hoop").body.net).cordDamping);
    const Prefab hoop = prefabOf("hoop", {{"cordMaterial", false}});
    const NetDef& net = must(hoop.body.net);
    ASSERT_TRUE(net.knotWeights.empty());
    ASSERT_EQ(net.cordCompliance + net.cordDamping + net.dragCoefficient + net.creepSpeed, 0);
}

} // namespace hoophole::test
