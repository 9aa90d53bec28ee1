#include "core/document/placement.h"
#include "core/document/scene_delta.h"
#include "core/editing/grouping.h"
#include "core/sim/math/random.h"
#include "tests/sim/expectations.h"
#include "tests/support/scenes.h"

#include <malloc.h>

namespace hoophole::test {
namespace {

double heapBytes() {
#ifdef _WIN32
    std::size_t used = 0;
    for (_HEAPINFO block{}; _heapwalk(&block) == _HEAPOK;) {
        used += block._useflag == _USEDENTRY ? block._size : 0;
    }
    return static_cast<double>(used);
#else
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd);
#endif
}

/// Some of them are refused, as a user's would be.
void editAtRandom(Scene& scene, Random& random) {
    const auto any = [&] {
        return scene.objects()[static_cast<std::size_t>(random.below(std::ssize(scene.objects())))].id;
    };
    const auto anyName = [&] { return "Name" + std::to_string(random.below(12)); };
    const ObjectId id = scene.objects().size() < 3 ? worldId : any();
    constexpr std::array types{"prop", "ball", "group"};
    const std::array<std::function<void()>, 12> edits{
        [&] { std::ignore = scene.add(*must(findType(types[static_cast<std::size_t>(random.below(3))])), anyName()); },
        [&] { std::ignore = addCopies(scene, Scene(scene), std::array{id}, Copying::Linked); },
        [&] { scene.remove(id); },
        [&] { std::ignore = scene.rename(id, anyName()); },
        [&] { std::ignore = reparent(scene, id, any()); },
        [&] { std::ignore = scene.set(id, "position", Vec3(random.between(-5, 5))); },
        [&] { std::ignore = scene.set(id, "rotation", up * random.between(-90, 90)); },
        [&] { std::ignore = scene.set(id, "mass", random.between(0.2, 1)); },
        [&] { scene.setHidden(id, random.below(2) == 0); },
        [&] { scene.setLocked(id, random.below(2) == 0); },
        [&] { std::ignore = scene.set(worldId, "gravity", random.between(1, 20)); },
        [&] { std::ignore = scene.setExportSetting("only", Names{scene.find(id)->name}); }};
    edits[id == worldId ? 0 : static_cast<std::size_t>(random.below(std::ssize(edits)))]();
}

/// Also in what `==` leaves out: the indexes of names and children, and the next id.
void expectAlike(Scene actual, Scene expected) {
    ASSERT_TRUE(actual == expected);
    for (int number = 0; number < 12; ++number) {
        const std::string name = "Name" + std::to_string(number);
        ASSERT_EQ(actual.hasName(name), expected.hasName(name));
    }
    for (const SceneObject& object : expected.objects()) {
        ASSERT_EQ(must(actual.idOf(object.name)), object.id);
        ASSERT_EQ(actual.childrenOf(object.id), expected.childrenOf(object.id));
    }
    for (Scene* scene : {&actual, &expected}) {
        const ObjectId original = addObject(*scene, "prop", "Last");
        must(scene->link(addObject(*scene, "prop", "Twin"), original));
    }
    ASSERT_TRUE(actual == expected);
}

} // namespace

TEST(SceneDeltaTest, aHistoryOfRandomEditsIsUndoneAndRedone) {
    Random random(3);
    std::vector<Scene> states(1);
    std::vector<SceneDelta> steps;
    for (int step = 0; step < 400; ++step) {
        Scene next = states.back();
        for (int edit = 0; edit <= step % 6; ++edit) {
            editAtRandom(next, random);
        }
        steps.emplace_back(next, states.back());
        states.push_back(std::move(next));
    }
    Scene scene = states.back();
    for (std::size_t step = steps.size(); step-- > 0;) {
        steps[step].applyAndInvert(scene);
        expectAlike(scene, states[step]);
    }
    for (std::size_t step = 0; step < steps.size(); ++step) {
        steps[step].applyAndInvert(scene);
        expectAlike(scene, states[step + 1]);
    }
}

/// As a reload does: the same ids then stand for objects of other types.
TEST(SceneDeltaTest, itLeadsBetweenUnrelatedScenes) {
    Random random(4);
    for (int trial = 0; trial < 50; ++trial) {
        std::array<Scene, 2> scenes;
        for (int edit = 0; edit < 80; ++edit) {
            editAtRandom(scenes[static_cast<std::size_t>(edit % 2)], random);
        }
        scenes[1].setSchemaUri("scene.schema.json");
        Scene scene = scenes[0];
        SceneDelta delta(scenes[0], scenes[1]);
        for (const std::size_t reached : {1U, 0U}) {
            delta.applyAndInvert(scene);
            expectAlike(scene, scenes[reached]);
            ASSERT_EQ(scene.schemaUri(), scenes[reached].schemaUri());
        }
    }
}

/// A reload that brings only a `$schema` makes no undo step of its own.
TEST(SceneDeltaTest, itLeavesASchemaThatItDidNotChange) {
    Scene scene;
    addObject(scene, "prop", "Crate");
    SceneDelta delta(scene, Scene());
    scene.setSchemaUri("scene.schema.json");
    delta.applyAndInvert(scene);
    EXPECT_EQ(scene.schemaUri(), "scene.schema.json");
}

TEST(SceneDeltaTest, itsMemoryFollowsWhatChanged) {
    Scene before;
    for (int index = 0; index < 10000; ++index) {
        addObject(before, "prop", "Prop" + std::to_string(index));
    }
    for (const ObjectId moved : {1U, 10000U}) {
        Scene after = before;
        for (ObjectId id = 1; id <= moved; ++id) {
            must(after.set(id, "position", up));
        }
        const double start = heapBytes();
        const SceneDelta delta(after, before);
        CHECK_AT_MOST(heapBytes() - start, 50000 + 64.0 * static_cast<double>(moved)); // The scene takes 8 MB.
    }
}

} // namespace hoophole::test
