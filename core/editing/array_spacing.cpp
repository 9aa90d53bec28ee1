#include "core/editing/array_spacing.h"

#include "core/editing/conversion.h"
#include "core/mesh/rounding.h"
#include "core/stage/layout.h"

#include <algorithm>
#include <ranges>

HOOPHOLE_TEXT_CONTEXT(Scene)

namespace hoophole {
namespace {

bool isArray(const SceneObject* object) {
    return object != nullptr && object->type->slotsFor != nullptr;
}

/// The nearest array that the object is inside, or `worldId`.
ObjectId arrayOver(const Scene& scene, const SceneObject& object) {
    const SceneObject* above = scene.find(object.parent);
    while (above != nullptr && !isArray(above)) {
        above = scene.find(above->parent);
    }
    return above != nullptr ? above->id : worldId;
}

/// Whether something in an array has a new parent or was converted to objects, while nothing entered or left one.
bool isRegrouping(const Scene& before, const Scene& after) {
    bool regrouped = false;
    for (const SceneObject& old : before.objects()) {
        const SceneObject* now = after.find(old.id);
        const bool hasNewParent = now != nullptr && now->parent != old.parent;
        if (hasNewParent && arrayOver(before, old) != arrayOver(after, *now)) {
            return false;
        }
        const bool wasConverted = now == nullptr && generatesObjects(old) && after.hasName(old.name);
        regrouped = regrouped || ((hasNewParent || wasConverted) && arrayOver(before, old) != worldId);
    }
    return regrouped;
}

/// The origins of each array's slots, in world axes.
using Slots = std::map<ObjectId, std::vector<Vec3>>;

Slots slotsIn(const Scene& scene, StageBuilder& builder) {
    const Frame start = builder.build(scene).start;
    Slots slots;
    std::map<ObjectId, ObjectId> firstChildren;
    for (const ObjectState& object : start.sceneObjects()) {
        if (isArray(scene.find(object.parent)) &&
            firstChildren.try_emplace(object.parent, object.source).first->second == object.source) {
            slots[object.parent].push_back(frameOf(object, scene).position);
        }
    }
    return slots;
}

/// False for anything but an array that has children in both.
bool hasShifted(ObjectId array, const Slots& was, const Slots& is) {
    const auto isNear = [](const Vec3& a, const Vec3& b) { return glm::distance(a, b) < 1e-5; };
    return was.contains(array) && is.contains(array) && !std::ranges::equal(was.at(array), is.at(array), isNear);
}

/// From an array's first slot to its second, without the jitter.
Result<double> spacingOf(Scene scene, ObjectId array, StageBuilder& builder) {
    return scene.set(array, "jitter", 0.0).map([&] {
        const std::vector<Vec3> slots = slotsIn(scene, builder).at(array);
        return slots.size() > 1 ? rounded(glm::distance(slots[0], slots[1]), 1e-9) : 0;
    });
}

} // namespace

Result<> keepArraySpacing(const Scene& before, Scene& after, StageBuilder& builder) {
    if (!isRegrouping(before, after)) {
        return {};
    }
    const Slots was = slotsIn(before, builder);
    Slots is = slotsIn(after, builder);
    const auto pin = [&](ObjectId id) {
        if (!hasShifted(id, was, is)) {
            return Result<>();
        }
        return spacingOf(before, id, builder)
            .and_then([&](double spacing) { return after.set(id, "spacing", spacing); })
            .map([&] { is = slotsIn(after, builder); });
    };
    const auto check = [&](ObjectId id) -> Result<> {
        return hasShifted(id, was, is)
                   ? fail("the copies in {0} would move, so give it a spacing other than 0 first", after.find(id)->name)
                   : Result<>();
    };
    // Inner arrays come first, since their spacing is part of an outer one's. Pinning one also changes those that are
    // linked to it, so all are checked at the end.
    const std::vector<ObjectId> ids = after.withDescendants(after.childrenOf(worldId));
    return tryEach(std::views::reverse(ids), pin).and_then([&] { return tryEach(std::views::reverse(ids), check); });
}

} // namespace hoophole
