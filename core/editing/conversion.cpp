#include "core/editing/conversion.h"

#include "core/document/placement.h"
#include "core/generators/group/group.h"
#include "core/mesh/rounding.h"
#include "core/prefab/recipe.h"

namespace hoophole {
namespace {

using Numbers = std::map<std::string, int>;

const Member& memberOf(const Frame& start, ObjectId member) {
    const ObjectId owner = ownerOf(member);
    return start.find(owner)->prefab->members[member - memberId(owner, 0)];
}

Result<ObjectId> addProp(Scene& scene, const Member& member, const std::string& name, ObjectId parent,
                         Numbers& numbers) {
    const Recipe& recipe = *member.prefab->recipe;
    return scene.addCopyIn(parent,
                           {.name = name,
                            .type = recipe.type,
                            .position = rounded(member.pose.position, 1e-9),
                            .rotation = rounded(degreesFromOrientation(member.pose.orientation), 1e-6),
                            .params = recipe.params},
                           &numbers);
}

/// Builds the objects that stand for one array or city beside it, and then lets them take its place and its names.
class Converter {
public:
    Converter(Scene& scene, const Frame& start, ObjectId id) : m_scene(scene), m_start(start), m_id(id) {}

    Result<ObjectId> convert() {
        const Names exported = readExportSettings(m_scene.exportSettings()).only;
        const bool isCity = m_scene.find(m_id)->type->hasMembers;
        std::vector<const ObjectState*> states;
        for (const ObjectState& object : m_start.sceneObjects()) {
            if (isCity ? object.id == m_id : isInside(&object)) {
                states.push_back(&object);
            }
        }
        return tryEach(states, [this](const ObjectState* object) { return add(*object); })
            .and_then([&] { return tryEach(states, [this](const ObjectState* object) { return place(*object); }); })
            .and_then([&] { return isCity ? takeOverCity() : Result<>(); })
            .and_then([&] {
                m_scene.remove(m_id);
                return tryEach(m_names, [this](const auto& entry) {
                    return m_scene.hasName(entry.second) ? Result<>() : m_scene.rename(entry.first, entry.second);
                });
            })
            .and_then([&] {
                // The list may instead be of objects that were deleted, and has then stayed as it was.
                const auto exists = [this](const std::string& name) { return m_scene.hasName(name); };
                return std::ranges::all_of(exported, exists) ? m_scene.setExportSetting("only", exported) : Result<>();
            })
            .map([&] { return m_made.at(m_id); });
    }

private:
    /// By instance, since the array may itself be repeated.
    [[nodiscard]] bool isInside(const ObjectState* object) const {
        while (object != nullptr && object->id != m_id) {
            object = m_start.find(object->parent);
        }
        return object != nullptr;
    }

    Result<> add(const ObjectState& object) {
        SceneObject copy = *m_scene.find(object.source);
        const bool becomesGroup = object.id == m_id || copy.type->slotsFor != nullptr;
        const bool isLinked = copy.link != worldId && !becomesGroup;
        if (becomesGroup) {
            copy.type = &groupType();
            copy.params = Recipe::of(groupType(), {{"keepClear", object.prefab->keepsClear}}).params;
        }
        copy.name = "Converted";
        return m_scene.addCopy(copy, &m_numbers).and_then([&](ObjectId id) {
            m_made[object.id] = id;
            m_names.emplace_back(id, object.name);
            return isLinked ? m_scene.link(id, object.source) : Result<>();
        });
    }

    Result<> place(const ObjectState& object) {
        const ObjectId id = m_made.at(object.id);
        if (object.id == m_id) {
            return m_scene.setParent(id, m_scene.find(m_id)->parent);
        }
        const Pose slot =
            m_start.find(object.parent)->pose.inverse() * object.pose * m_scene.find(id)->pose().inverse();
        return m_scene.setParent(id, m_made.at(object.parent))
            .and_then([&] { return carry(m_scene, id, slot); })
            .and_then([&] {
                return object.body().ball ? m_scene.set(id, "launchDelay", rounded(object.launchDelay, 1e-9))
                                          : Result<>();
            });
    }

    Result<> takeOverCity() {
        const ObjectState& city = *m_start.find(m_id);
        const ObjectId group = m_made.at(m_id);
        int number = 0;
        const auto addMember = [&](const Member& member) {
            return addProp(m_scene, member, "Converted", group, m_numbers).map([&](ObjectId id) {
                m_names.emplace_back(id, city.name + '_' + std::to_string(++number));
            });
        };
        return tryEach(m_scene.childrenOf(m_id), [&](ObjectId child) { return m_scene.setParent(child, group); })
            .and_then([&] { return tryEach(city.prefab->members, addMember); });
    }

    Scene& m_scene;
    const Frame& m_start;
    ObjectId m_id;
    std::map<ObjectId, ObjectId> m_made; // By the id in the frame.
    std::vector<std::pair<ObjectId, std::string>> m_names;
    Numbers m_numbers;
};

} // namespace

bool generatesObjects(const SceneObject& object) {
    return object.type->hasMembers || object.type->slotsFor != nullptr;
}

Result<ObjectId> convertToObjects(Scene& scene, const Frame& start, ObjectId id) {
    if (const std::optional<Error>& fault = start.find(id)->prefab->fault) {
        return inObject(*fault, scene.find(id)->name);
    }
    return Converter(scene, start, id).convert();
}

Result<> removeMember(Scene& scene, const Frame& start, ObjectId member) {
    const ObjectId city = start.find(member)->source;
    auto removed = std::get<Points>(scene.value(city, **scene.spec(city, "removed")));
    removed.push_back(rounded(plan(memberOf(start, member).pose.position), 0.001));
    return scene.set(city, "removed", removed);
}

Result<ObjectId> detachMember(Scene& scene, const Frame& start, ObjectId member) {
    Numbers numbers;
    return removeMember(scene, start, member).and_then([&] {
        return addProp(scene, memberOf(start, member), "Prop", start.find(member)->source, numbers);
    });
}

} // namespace hoophole
