#include "core/document/placement.h"
#include "core/editing/grouping.h"
#include "core/editing/scene_rules.h"
#include "core/prefab/recipe.h"
#include "core/sim/math/random.h"
#include "core/stage/containment.h"
#include "tests/sim/expectations.h"
#include "tests/support/stacked_level.h"

namespace hoophole::test {
namespace {

/// Some of them are refused, as a user's would be.
void editAtRandom(Scene& scene, Random& random) {
    const auto any = [&] {
        return scene.objects()[static_cast<std::size_t>(random.below(std::ssize(scene.objects())))].id;
    };
    const ObjectId id = any();
    const std::array<std::function<void()>, 8> edits{
        [&] { std::ignore = addCopies(scene, Scene(scene), std::array{id}, Copying::Linked); },
        [&] { scene.remove(scene.objects().size() > 20 ? id : worldId); },
        [&] { std::ignore = reparent(scene, id, any()); },
        [&] { std::ignore = scene.set(id, "position", Vec3(random.between(-5, 5))); },
        [&] { std::ignore = scene.set(id, "tint", Color{random.between(0, 1), 0, 0}); },
        [&] { std::ignore = scene.set(id, "count", static_cast<int>(random.below(3)) + 1); },
        [&] { std::ignore = scene.set(id, "size", Vec3(random.between(0.1, 1))); },
        [&] { must(scene.set(worldId, "massSmall", random.between(1, 20))); }};
    edits[static_cast<std::size_t>(random.below(std::ssize(edits)))]();
}

} // namespace

TEST(StageRebuildTest, aStageThatFollowsRandomEditsEqualsAFreshOne) {
    Random random(5);
    Scene scene = stackedLevel(100);
    scene.remove(must(scene.idOf("Ground"))); // Its maps are slow to make.
    StageBuilder builder;
    Stage stage;
    for (int edit = 0; edit < 200; ++edit) {
        const Scene before = scene;
        editAtRandom(scene, random);
        std::ignore = applySceneRules(before, scene, builder);
        builder.rebuild(stage, scene);
        const Stage fresh = buildStage(scene);
        ASSERT_EQ(stage.start.objects.size(), fresh.start.objects.size());
        const std::vector chosen{scene.objects()[scene.objects().size() / 2].id};
        Containment isChosen(stage.start, chosen);
        for (const ObjectState& expected : fresh.start.objects) {
            const ObjectState& object = *stage.start.find(expected.id);
            ASSERT_TRUE(object.name == expected.name && object.pose == expected.pose &&
                        object.prefab->recipe->params == expected.prefab->recipe->params &&
                        object.prefab->automatic == expected.prefab->automatic)
                << edit << ' ' << object.name;
            ASSERT_EQ(isChosen(object), stage.start.isWithin(object, chosen));
        }
    }
}

TEST(StageRebuildTest, aCopyOfASceneSharesOnlyTheParametersThatAreUnchanged) {
    const Scene scene = stackedLevel(100);
    Scene edited = scene;
    const ObjectId item = must(scene.idOf("Item3"));
    must(edited.set(item, "friction", 0.1));
    must(edited.set(must(scene.idOf("Item4")), "position", up));
    EXPECT_TRUE(scene == stackedLevel(100));
    for (const SceneObject& object : scene.objects()) {
        EXPECT_EQ(edited.find(object.id)->params.isCopyOf(object.params), object.id != item);
    }
}

TEST(StageRebuildTest, whatTheRulesGenerateTheStageUses) {
    Scene scene;
    const ObjectId crate = addObject(scene, "prop", "Crate", up * 0.3, {{"size", Vec3(2)}});
    StageBuilder builder;
    const std::shared_ptr<const Prefab> measured = builder.prefabOf(*scene.find(crate));
    EXPECT_EQ(builder.build(scene).start.find(crate)->prefab, measured);
}

TEST(StageRebuildTest, aPresetThatFailsChangesNothing) {
    Scene scene;
    const ObjectId crate = addObject(scene, "prop", "Crate");
    const Scene before = scene;
    EXPECT_EQ(errorOf(scene.apply(crate, {.params = {{"friction", 0.1}, {"mass", -1.0}}})).find("Crate.mass"), 0U);
    EXPECT_FALSE(scene.apply(crate, {.params = {{"friction", 0.1}}, .world = {{"stepRate", 0.0}}}));
    EXPECT_TRUE(scene == before);
}

} // namespace hoophole::test
