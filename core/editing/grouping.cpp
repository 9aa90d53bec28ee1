#include "core/editing/grouping.h"

#include "core/document/placement.h"
#include "core/generators/group/group.h"
#include "core/generators/prop/prop.h"
#include "core/mesh/rounding.h"

namespace hoophole {

Result<ObjectId> addNew(Scene& scene, const ObjectType& type, const std::string& stem, const ParamSettings& settings) {
    return scene.add(type, scene.freeName(stem)).and_then([&](ObjectId id) {
        const auto set = [&](const auto& setting) { return scene.set(id, setting.first, setting.second); };
        return tryEach(settings, set).map([&] { return id; });
    });
}

Result<ObjectId> enclose(Scene& scene, std::span<const ObjectId> ids, const ObjectType& holder, double floor) {
    std::vector<ObjectId> children = scene.outermost(ids);
    std::ranges::sort(children);
    ObjectId parent = scene.find(children.front())->parent;
    while (!std::ranges::all_of(children, [&](ObjectId id) { return isInside(scene, id, parent); })) {
        parent = scene.find(parent)->parent;
    }
    const Pose frame = scene.frameInside(parent);
    Bounds origins;
    for (const ObjectId id : children) {
        origins.include(scene.worldPose(id).position);
    }
    const Vec3 place = rounded(frame.toLocal(atHeight(plan(origins.centre()), floor)), 0.001);
    return addNew(scene, holder, holder.label.english, {{"position", place}}).and_then([&](ObjectId added) {
        return scene.setParent(added, parent)
            .and_then([&] { return tryEach(children, [&](ObjectId id) { return reparent(scene, id, added); }); })
            .map([&] { return added; });
    });
}

Result<std::vector<ObjectId>> ungroup(Scene& scene, ObjectId group) {
    std::vector<ObjectId> children = scene.childrenOf(group);
    Names exported = readExportSettings(scene.exportSettings()).only;
    const bool isExported = std::ranges::count(exported, scene.find(group)->name) > 0;
    for (const ObjectId child : children) {
        exported.push_back(scene.find(child)->name);
    }
    return tryEach(children, [&](ObjectId id) { return reparent(scene, id, scene.find(group)->parent); })
        .and_then([&] { return isExported ? scene.setExportSetting("only", exported) : Result<>(); })
        .map([&] {
            scene.remove(group);
            return children;
        });
}

Result<std::vector<ObjectId>> addCopies(Scene& scene, const Scene& from, std::span<const ObjectId> ids, Copying how) {
    std::vector<ObjectId> originals = from.withDescendants(ids);
    std::ranges::sort(originals);
    std::map<ObjectId, ObjectId> copies;
    std::map<ObjectId, ObjectId> firstOfLink;
    std::map<std::string, int> numbers;
    std::vector<ObjectId> outermost;
    const auto add = [&](ObjectId id) {
        SceneObject original = *from.find(id);
        original.locked = original.locked && how == Copying::Across; // Or it could not be moved off its original.
        return scene.addCopy(std::move(original), &numbers).map([&](ObjectId copy) { copies[id] = copy; });
    };
    const auto place = [&](const SceneObject& original, ObjectId copy) {
        if (const auto parent = copies.find(original.parent); parent != copies.end()) {
            return scene.setParent(copy, parent->second);
        }
        outermost.push_back(copy);
        if (original.parent == worldId) {
            return Result<>();
        }
        return how == Copying::Across ? carry(scene, copy, from.frameInside(original.parent))
                                      : scene.setParent(copy, original.parent);
    };
    const auto relate = [&](ObjectId id) {
        const SceneObject& original = *from.find(id);
        const ObjectId copy = copies.at(id);
        const ObjectId twin = how == Copying::Linked ? id : firstOfLink.try_emplace(original.link, copy).first->second;
        const bool links = how == Copying::Linked || (original.link != worldId && twin != copy);
        return place(original, copy).and_then([&] { return links ? scene.link(copy, twin) : Result<>(); });
    };
    return tryEach(originals, add).and_then([&] { return tryEach(originals, relate); }).map([&] { return outermost; });
}

Result<ObjectId> wallIn(Scene& scene, ObjectId ground, const GroundDef& area) {
    constexpr double height = usualWallSize.y;
    constexpr double thickness = usualWallSize.z;
    return addNew(scene, groupType(), "Walls", {{"position", atHeight(area.centre, 0)}}).and_then([&](ObjectId walls) {
        const auto addSide = [&](int side) {
            const double length = area.size[side % 2] - (side % 2) * 2 * thickness;
            const int count = static_cast<int>(std::ceil(length / largestProp));
            const Pose frame{.orientation = orientationFromDegrees(up * (90.0 * side))};
            Result<> done;
            for (int piece = 0; done && piece < count; ++piece) {
                const Vec3 place{length * ((piece + 0.5) / count - 0.5), height / 2,
                                 (area.size[1 - side % 2] - thickness) / 2};
                done =
                    addNew(scene, propType(), "Wall", wallSettings({rounded(length / count, 1e-6), height, thickness}))
                        .and_then([&](ObjectId wall) {
                            return scene.setParent(wall, walls).and_then([&] {
                                return carry(scene, wall, frame * Pose{place});
                            });
                        });
            }
            return done;
        };
        return scene.setParent(walls, ground)
            .and_then([&] { return tryEach(std::array{0, 1, 2, 3}, addSide); })
            .map([&] { return walls; });
    });
}

} // namespace hoophole
