#include "core/generators/court/far_hoop.h"
#include "core/sim/net/knot_rotations.h"
#include "tests/support/scenes.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace hoophole::test {
namespace {

Scene styledHoop(std::string_view style, const Settings& settings = {}) {
    Scene scene;
    const ObjectId hoop = addObject(scene, "hoop", "Hoop", {0, 3.05, 0});
    must(scene.apply(hoop, presetNamed("hoop", style)));
    setAll(scene, hoop, settings);
    return scene;
}

Prefab prefabIn(const Scene& scene) {
    return *buildStage(scene).start.objects.front().prefab;
}

/// As glTF skins a vertex.
Vec3 skinned(const Mesh& mesh, std::size_t vertex, const NetDef& net, std::span<const Vec3> knots,
             const KnotRotations& turns) {
    Vec3 sum(0);
    for (int slot = 0; slot < 4; ++slot) {
        const std::size_t joint = mesh.bindings[vertex].joints[slot];
        sum += double{mesh.bindings[vertex].weights[slot]} *
               (knots[joint] + turns.of(joint, knots) * (Vec3(mesh.vertices[vertex].position) - net.knots[joint]));
    }
    return sum;
}

TEST(HoopDetails, ABallPassesTheCornerThatAShapedBoardLacks) {
    for (const auto& [shape, isHit] : {std::pair("rectangle", true), {"rounded", false}, {"fan", false}}) {
        for (const auto& [aim, hits] : {std::pair(Vec2(0.88, 0.88), isHit), {Vec2(0.3, 0.5), true}}) {
            Scene scene;
            setAll(scene, worldId, {{"gravity", 0.0}});
            addObject(scene, "hoop", "Hoop", Vec3(0), {{"backboardShape", shape}, {"backboardCornerRadius", 0.4}});
            addObject(scene, "ball", "Ball", {aim, 1}, {{"radius", 0.05}, {"velocity", Vec3(0, 0, -8)}});
            Simulation simulation(buildStage(scene));
            EXPECT_EQ(touched(run(simulation, 0.5), Role::Backboard), hits) << shape << " at " << aim.x;
        }
    }
}

TEST(HoopDetails, EdgePaddingDeadensABall) {
    const auto reboundOf = [](bool padded) {
        Scene scene;
        setAll(scene, worldId, {{"gravity", 0.0}, {"airDensity", 0.0}});
        addObject(scene, "hoop", "Hoop", Vec3(0), {{"edgePadding", padded}});
        const ObjectId ball = addObject(scene, "ball", "Ball", {0.6, -1, -0.3}, {{"velocity", Vec3(0, 4, 0)}});
        Simulation simulation(buildStage(scene));
        run(simulation, 0.5);
        return -stateOf(simulation, ball).velocity.y / 4;
    };
    EXPECT_NEAR(reboundOf(false), 0.88 * 0.8, 0.01);
    EXPECT_NEAR(reboundOf(true), 0.88 * 0.2, 0.01);
}

TEST(HoopDetails, EverySupportThatStandsReachesTheFloorWithOrWithoutItsPad) {
    for (const char* support : {"pole", "round", "gooseneck", "stanchion"}) {
        for (const double height : {2.2, 3.05, 5.0}) {
            const Prefab bare = prefabIn(styledHoop(
                "Plain style", {{"support", support}, {"supportPad", false}, {"position", Vec3(0, height, 0)}}));
            EXPECT_NEAR(partNamed(bare, "Support").mesh.bounds().min.y, -height, 1e-4) << support;
            EXPECT_EQ(std::ranges::count(bare.model.parts, "SupportPad", &Part::name), 0) << support;
        }
        EXPECT_GT(
            partNamed(prefabIn(styledHoop("Plain style", {{"support", support}})), "SupportPad").mesh.triangleCount(),
            0U);
    }
}

TEST(HoopDetails, ADroppedBallScoresOnEveryStyle) {
    for (const char* style : {"Arena style", "Street style", "Park style", "Barn style"}) {
        Scene scene = styledHoop(style);
        const ObjectId ball = addObject(scene, "ball", "Ball", {0.02, 4, 0.02});
        Simulation simulation(buildStage(scene));
        EXPECT_EQ(countOf(run(simulation, 2), Event::Type::Score), 1) << style;
        EXPECT_LT(stateOf(simulation, ball).pose.position.y, 2) << style;
    }
}

TEST(HoopDetails, TheNetsLookAndItsSimulationAreIndependent) {
    const Prefab usual = prefabIn(styledHoop("Arena style"));
    const Prefab coarseSimulation = prefabIn(styledHoop("Arena style", {{"netColumns", 7}, {"netRows", 4}}));
    const Prefab fineLook = prefabIn(styledHoop("Arena style", {{"netLookColumns", 20}, {"netStyle", "chain"}}));
    EXPECT_TRUE(must(usual.model.net).part.mesh.vertices == must(coarseSimulation.model.net).part.mesh.vertices);
    EXPECT_EQ(must(coarseSimulation.body.net).knots.size(), 28U);
    EXPECT_TRUE(must(usual.body.net).knots == must(fineLook.body.net).knots);

    // A shear is linear, so any blend of the knots round a vertex should carry it about as far as the shear does.
    for (const Prefab* hoop : {&coarseSimulation, &fineLook}) {
        const NetDef& net = must(hoop->body.net);
        const Mesh& mesh = must(hoop->model.net).part.mesh;
        const auto sheared = [](const Vec3& point) { return point + Vec3(0.3 * point.y, 0, 0); };
        std::vector<Vec3> knots;
        std::ranges::transform(net.knots, std::back_inserter(knots), sheared);
        const KnotRotations turns(net);
        for (std::size_t vertex = 0; vertex < mesh.vertices.size(); ++vertex) {
            ASSERT_LT(glm::distance(skinned(mesh, vertex, net, knots, turns), sheared(mesh.vertices[vertex].position)),
                      0.02);
        }
    }
}

TEST(HoopDetails, CordsKeepTheirThicknessWhenTheNetSwingsLevel) {
    const Prefab hoop = prefabOf("hoop");
    const NetDef& net = must(hoop.body.net);
    const Mesh& mesh = must(hoop.model.net).part.mesh;
    const Quat swing = turnAbout({1, 0, 0}, pi / 2);
    std::vector<Vec3> knots;
    std::ranges::transform(net.knots, std::back_inserter(knots), [&](const Vec3& knot) { return swing * knot; });
    const KnotRotations turns(net);
    int checked = 0;
    for (std::size_t vertex = 0; vertex < mesh.vertices.size(); ++vertex) {
        if (!net.pinned[mesh.bindings[vertex].joints[0]]) {
            ASSERT_LT(
                glm::distance(skinned(mesh, vertex, net, knots, turns), swing * Vec3(mesh.vertices[vertex].position)),
                1e-5);
            ++checked;
        }
    }
    EXPECT_GT(checked, 1000);
}

TEST(HoopDetails, WearIsPaintedOnlyWhenAskedForAndAnEditKeepsWhatItDoesNotChange) {
    Scene scene = styledHoop("Street style", {{"wearTextureSize", 128}});
    StageBuilder builder;
    const auto rimPaint = [&] { return partNamed(*builder.build(scene).start.objects.front().prefab, "Rim").material; };
    const Material first = rimPaint();
    EXPECT_FALSE(first.colorMap.bitmap->isPainted());
    must(scene.assign("Hoop.rimColor=0,0,1"));
    const Material blue = rimPaint();
    EXPECT_NE(blue.colorMap.bitmap, first.colorMap.bitmap);
    EXPECT_EQ(blue.normalMap.bitmap, first.normalMap.bitmap);

    const auto bareShare = [&](const char* chips) {
        must(scene.assign(std::string("Hoop.chips=") + chips));
        const SharedBitmap map = rimPaint().colorMap.bitmap;
        return static_cast<double>(std::ranges::count_if(
                   map->image().pixels(), [](const Image::Pixel& pixel) { return pixel.b < pixel.r + 40; })) /
               (128 * 128);
    };
    must(scene.assign("Hoop.rust=0"));
    EXPECT_EQ(bareShare("0"), 0);
    EXPECT_GT(bareShare("0.3"), 0.01);
    EXPECT_GT(bareShare("1"), 3 * bareShare("0.3"));
}

TEST(HoopDetails, ACourtThatIsMadeFullGetsItsSecondHoop) {
    Scene half;
    const ObjectId court = addObject(half, "court", "Court", {5, 0, 0}, {{"rotation", Vec3(0, 90, 0)}});
    addObject(half, "hoop", "Hoop", {5, 3.05, 0}, {{"rotation", Vec3(0, 90, 0)}, {"rimHooks", true}});
    Scene full = half;
    setAll(full, court, {{"extent", "full"}});
    must(keepFarHoops(half, full));
    ASSERT_EQ(full.objects().size(), 3U);
    const SceneObject& second = full.objects().back();
    EXPECT_LT(glm::distance(second.position, Vec3(5 + 28 - 2 * 1.575, 3.05, 0)), 1e-6);
    EXPECT_LT(glm::distance(second.pose().orientation * Vec3(0, 0, 1), Vec3(-1, 0, 0)), 1e-9);
    EXPECT_EQ(full.linkedTo(second.id).size(), 1U);
    EXPECT_TRUE(second.params == half.objects().back().params);

    for (const bool edited : {false, true}) { // A hoop that the user has made their own is never taken away.
        Scene before = full;
        before.unlink(second.id);
        setAll(before, second.id, {{"doubleRim", edited}});
        Scene after = before;
        setAll(after, court, {{"extent", "half"}});
        must(keepFarHoops(before, after));
        EXPECT_EQ(after.objects().size(), edited ? 3U : 2U);
    }
}

} // namespace
} // namespace hoophole::test
