#include "core/document/placement.h"
#include "core/editing/arranging.h"
#include "core/editing/brush.h"
#include "core/editing/conversion.h"
#include "core/editing/grouping.h"
#include "core/editing/locks.h"
#include "core/editing/model_rows.h"
#include "core/editing/scene_rules.h"
#include "core/generators/prop/prop.h"
#include "tests/sim/expectations.h"
#include "tests/support/scenes.h"

// What an edit must leave alone: locked objects, the places of regrouped objects, and what a preset does not name.
namespace hoophole::test {
namespace {

ObjectId addIn(Scene& scene, ObjectId parent, const char* type, const char* name, const Vec3& position,
               const Settings& settings = {}) {
    const ObjectId id = addObject(scene, type, name, position, settings);
    must(scene.setParent(id, parent));
    return id;
}

/// The furthest that a corner of any prop, or of a copy of one, is from where it was.
double largestMove(const Scene& before, const Scene& after) {
    const Frame now = buildStage(after).start;
    double largest = 0;
    for (const ObjectState& old : buildStage(before).start.objects) {
        const auto twin = std::ranges::find(now.objects, old.name, &ObjectState::name);
        if (old.body().prop) {
            largest = std::max(largest, twin == now.objects.end()
                                            ? infinity
                                            : glm::distance(old.pose.toWorld(Vec3(1)), twin->pose.toWorld(Vec3(1))));
        }
    }
    return largest;
}

std::string lockBrokenBy(const Scene& before, const std::function<void(Scene&)>& edit) {
    Scene after = before;
    edit(after);
    return errorOf(checkLockedUnmoved(before, after).and_then([&] { return checkLockedKept(before, after); }));
}

/// An array with automatic spacing, of a turned group of two props.
Scene arrayOfTurnedGroup(const char* pattern) {
    Scene scene;
    const ObjectId array =
        addObject(scene, "array", "Array", {1, 0, 2}, {{"pattern", pattern}, {"jitter", 0.2}, {"rotation", up * 20.0}});
    const ObjectId group = addIn(scene, array, "group", "Group", {0.5, 0, 0}, {{"rotation", up * 35.0}});
    addIn(scene, group, "prop", "Near", {0, 0.3, 0});
    addIn(scene, group, "prop", "Far", {2, 0.3, -1});
    return scene;
}

Result<Scene> editedWithRules(const Scene& before, const std::function<void(Scene&)>& edit) {
    Scene after = before;
    edit(after);
    StageBuilder builder;
    return applySceneRules(before, after, builder).map([&] { return after; });
}

void ungroupGroup(Scene& scene) {
    must(ungroup(scene, must(scene.idOf("Group"))));
}

double spacingOfArray(const Scene& scene) {
    const ObjectId array = must(scene.idOf("Array"));
    return std::get<double>(scene.value(array, *must(scene.spec(array, "spacing"))));
}

} // namespace

TEST(EditingRulesTest, regroupingInsideAnArrayMovesNothing) {
    for (const char* pattern : {"ring", "row", "grid", "stack", "pyramid", "path"}) {
        SCOPED_TRACE(pattern);
        Scene scene;
        const ObjectId array = addObject(scene, "array", "Array", {1, 0, 2},
                                         {{"pattern", pattern},
                                          {"radius", 3.0},
                                          {"spacing", 4.0},
                                          {"path", Points{{3, 4}, {0, 9}}},
                                          {"jitter", 0.2},
                                          {"rotation", up * 20.0}});
        const ObjectId outer = addIn(scene, array, "group", "Outer", {0.5, 0, 0}, {{"rotation", up * 35.0}});
        const ObjectId inner = addIn(scene, outer, "group", "Inner", {0, 0, 0.5});
        const ObjectId deep = addIn(scene, inner, "prop", "Deep", {0, 0.3, 1});
        const ObjectId shallow = addIn(scene, array, "prop", "Shallow", {-1, 0.3, 0});
        const std::array<std::function<void(Scene&)>, 4> edits{
            [&](Scene& edited) { must(ungroup(edited, outer)); }, [&](Scene& edited) { must(ungroup(edited, inner)); },
            [&](Scene& edited) { must(reparent(edited, deep, array)); },
            [&](Scene& edited) { must(enclose(edited, std::array{deep, shallow}, *must(findType("group")))); }};
        for (const auto& edit : edits) {
            Scene edited = scene;
            edit(edited);
            CHECK_AT_MOST(largestMove(scene, edited), 1e-6);
        }
    }
}

TEST(EditingRulesTest, regroupingKeepsAnAutomaticSpacing) {
    for (const auto& [pattern, isPinned] :
         {std::pair("row", true), {"pyramid", true}, {"stack", false}, {"ring", false}}) {
        for (const bool isNested : {false, true}) {
            SCOPED_TRACE(fmt::format("{}, nested: {}", pattern, isNested));
            Scene scene = arrayOfTurnedGroup(pattern);
            const ObjectId array = must(scene.idOf("Array"));
            if (isNested) {
                must(scene.setParent(array, addObject(scene, "array", "Outer")));
            }
            const auto dragOut = [&](Scene& edited) { must(reparent(edited, must(edited.idOf("Far")), array)); };
            const Scene ungrouped = must(editedWithRules(scene, ungroupGroup));
            CHECK_AT_MOST(largestMove(scene, ungrouped), 1e-6);
            CHECK_AT_MOST(largestMove(scene, must(editedWithRules(scene, dragOut))), 1e-6);
            EXPECT_EQ(spacingOfArray(ungrouped) > 0, isPinned);
        }
    }
}

TEST(EditingRulesTest, convertingAnInnerArrayKeepsTheOuterOnesSpacing) {
    Scene scene = arrayOfTurnedGroup("ring");
    const ObjectId ring = must(scene.idOf("Array"));
    must(scene.setParent(ring, addObject(scene, "array", "Outer")));
    const Scene converted = must(
        editedWithRules(scene, [&](Scene& edited) { must(convertToObjects(edited, buildStage(scene).start, ring)); }));
    const Frame now = buildStage(converted).start;
    for (const ObjectState& old : buildStage(scene).start.objects) { // The copies' names change.
        EXPECT_TRUE(std::ranges::any_of(now.objects, [&](const ObjectState& object) {
            return glm::distance(object.pose.position, old.pose.position) < 1e-5;
        })) << old.name;
    }
}

TEST(EditingRulesTest, aRegroupingThatNoSpacingCanHoldIsRefused) {
    EXPECT_TRUE(errorOf(editedWithRules(arrayOfTurnedGroup("grid"), ungroupGroup))
                    .starts_with("the copies in Array would move"));
}

TEST(EditingRulesTest, anAutomaticSpacingFollowsWhatLeavesTheArray) {
    const Scene scene = arrayOfTurnedGroup("row");
    const ObjectId far = must(scene.idOf("Far"));
    EXPECT_EQ(spacingOfArray(must(editedWithRules(scene, [&](Scene& edited) { edited.remove(far); }))), 0);
    EXPECT_EQ(
        spacingOfArray(must(editedWithRules(scene, [&](Scene& edited) { must(reparent(edited, far, worldId)); }))), 0);
}

TEST(EditingRulesTest, whatIsUngroupedIsStillExported) {
    Scene scene;
    addObject(scene, "ball", "Ball");
    const ObjectId group = addObject(scene, "group", "Group");
    addIn(scene, group, "prop", "Crate", Vec3(0));
    must(scene.setExportSetting("only", Names{"Ball", "Group"}));
    must(ungroup(scene, group));
    EXPECT_EQ(readExportSettings(scene.exportSettings()).only, (Names{"Ball", "Crate"}));
}

TEST(EditingRulesTest, aLockStopsEveryMoveAndRemovalAndNothingElse) {
    Scene scene;
    const ObjectId yard = addObject(scene, "group", "Yard", {900, 0, 40}, {{"rotation", up * 33.0}});
    const ObjectId statue = addIn(scene, yard, "prop", "Statue", {7, 0.3, 2}, {{"rotation", Vec3(10, 20, 30)}});
    const ObjectId loose = addIn(scene, yard, "prop", "Loose", {0, 0.3, 0});
    const ObjectId ring = addObject(scene, "array", "Ring", Vec3(0), {{"pattern", "ring"}});
    const ObjectId cone = addIn(scene, ring, "prop", "Cone", Vec3(0));
    scene.setLocked(statue, true);
    scene.setLocked(ring, true);
    const auto expect = [&](const char* text, const std::function<void(Scene&)>& edit) {
        EXPECT_TRUE(lockBrokenBy(scene, edit).starts_with(text)) << lockBrokenBy(scene, edit);
    };
    for (const ObjectId id : {statue, yard}) {
        expect("Statue is locked", [&](Scene& edited) { edited.remove(id); });
        expect("Statue is locked", [&](Scene& edited) { must(carry(edited, id, {up * 0.001})); });
        expect("Statue is locked", [&](Scene& edited) { must(edited.set(id, "rotation", up * 5.0)); });
        EXPECT_TRUE(errorOf(Locks(scene).checkFree(id)).starts_with("Statue is locked"));
    }
    expect("Statue is locked", [&](Scene& edited) { must(reparent(edited, statue, ring)); });
    expect("Ring is locked", [&](Scene& edited) { edited.remove(ring); });
    expect("Cone is inside Ring", [&](Scene& edited) { edited.remove(cone); });
    expect("Cone is inside Ring", [&](Scene& edited) { must(carry(edited, cone, {up})); });

    EXPECT_TRUE(Locks(scene).checkFree(loose));
    expect("no error", [&](Scene& edited) { edited.remove(loose); });
    expect("no error", [&](Scene& edited) { must(ungroup(edited, yard)); });
    expect("no error", [&](Scene& edited) { must(edited.set(statue, "mass", 9.0)); });
    expect("no error", [&](Scene& edited) { must(edited.set(ring, "radius", 9.0)); });
}

TEST(EditingRulesTest, theEraserSparesALockedProp) {
    Scene scene;
    const ObjectId painted = addObject(scene, "group", "Painted");
    const ObjectId kept = addIn(scene, painted, "prop", "Kept", Vec3(0));
    addIn(scene, painted, "prop", "Erased", {1, 0, 0});
    scene.setLocked(kept, true);
    BrushStroke::erase(scene, buildStage(scene).start, Vec3(0), 5);
    EXPECT_EQ(scene.childrenOf(painted), std::vector{kept});
}

TEST(EditingRulesTest, aHoopsStylesRulebooksAndFeelsLeaveEachOtherAlone) {
    const ObjectType& hoop = *must(findType("hoop"));
    std::map<std::string, ParamPreset::Section> sectionOfKey;
    for (const ParamPreset& preset : hoop.presets) {
        const bool isFeel = preset.section == ParamPreset::Section::Feel;
        for (const auto& [key, value] : preset.params) {
            SCOPED_TRACE(std::string(preset.label.english) + ": " + key);
            EXPECT_EQ(sectionOfKey.try_emplace(key, preset.section).first->second, preset.section);
            EXPECT_EQ(hoop.specs[must(findParam(hoop.specs, key))].aspect == Aspect::Physics, isFeel);
        }
    }
}

TEST(EditingRulesTest, aModelsMassRisesWithItsSizeThroughThoseOfTheTiers) {
    const WorldParams world{.massSmall = 4};
    for (const auto& [tier, mass] :
         {std::pair(Tier::Tiny, 1.5), {Tier::Small, 4.0}, {Tier::Car, 8.0}, {Tier::Building, 30.0}}) {
        EXPECT_EQ(massForSize(sizeOf(tier), world), mass);
    }
    for (int doublings = -5; doublings < 7; ++doublings) {
        const Vec3 size(std::pow(2, doublings));
        EXPECT_LT(massForSize(size, world), massForSize(size * 2.0, world));
    }
}

TEST(EditingRulesTest, importedModelsStandApartOnTheGround) {
    Scene scene;
    addObject(scene, "ground", "Ground", up * 2.0, {{"size", 80.0}});
    addObject(scene, "prop", "InTheWay", up * 2.3);
    Random random(8);
    std::vector<MeasuredModel> models(23, {.name = "world", .file = {"/kit/model.glb"}});
    for (MeasuredModel& model : models) {
        model.size = {random.between(0.1, 3), random.between(0.1, 3), random.between(0.1, 3)};
    }
    std::vector<Bounds> boxes{Bounds::around(up * 2.3, 0.3)};
    for (const std::span<const MeasuredModel> batch : {std::span(models).first(22), std::span(models).last(1)}) {
        const std::vector<ObjectId> ids = must(addModelRows(scene, buildStage(scene).start, batch, up * 2.0));
        ASSERT_EQ(ids.size(), batch.size());
        for (std::size_t index = 0; index < ids.size(); ++index) {
            const Vec3 centre = scene.find(ids[index])->position;
            const Bounds box{centre - batch[index].size / 2.0, centre + batch[index].size / 2.0};
            CHECK_NEAR(box.min.y, 2, 1e-8);
            EXPECT_TRUE(std::ranges::none_of(boxes, [&](const Bounds& other) { return other.overlaps(box); }));
            boxes.push_back(box);
            must(scene.set(ids[index], "size", batch[index].size)); // No file is read here.
        }
    }
}

} // namespace hoophole::test
