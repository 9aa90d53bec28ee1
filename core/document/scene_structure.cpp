#include "core/document/scene.h"

#include <algorithm>

HOOPHOLE_TEXT_CONTEXT(Scene)

namespace hoophole {

std::vector<ObjectId> Scene::childrenOf(ObjectId id) const {
    std::vector<ObjectId> children;
    if (id == worldId) {
        for (const SceneObject& object : m_objects) {
            if (object.parent == worldId) {
                children.push_back(object.id);
            }
        }
    }
    for (auto pair = std::ranges::lower_bound(m_children, std::pair(id, worldId));
         pair != m_children.end() && pair->first == id; ++pair) {
        children.push_back(pair->second);
    }
    return children;
}

std::vector<ObjectId> Scene::withDescendants(std::span<const ObjectId> ids) const {
    std::vector<ObjectId> all = outermost(ids);
    for (std::size_t index = 0; index < all.size(); ++index) {
        std::ranges::copy(childrenOf(all[index]), std::back_inserter(all));
    }
    return all;
}

std::vector<ObjectId> Scene::outermost(std::span<const ObjectId> ids) const {
    std::vector<ObjectId> sorted(ids.begin(), ids.end());
    std::ranges::sort(sorted);
    std::vector<ObjectId> kept;
    std::ranges::copy_if(ids, std::back_inserter(kept), [&](ObjectId id) {
        const SceneObject* object = find(id);
        while (object != nullptr && object->parent != worldId) {
            object = std::ranges::binary_search(sorted, object->parent) ? nullptr : find(object->parent);
        }
        return object != nullptr;
    });
    return kept;
}

bool Scene::inherits(ObjectId id, bool SceneObject::* flag) const {
    const SceneObject* object = find(id);
    while (object != nullptr && !(object->*flag)) {
        object = find(object->parent);
    }
    return object != nullptr;
}

Pose Scene::frameInside(ObjectId id) const {
    std::vector<const SceneObject*> chain;
    for (const SceneObject* object = find(id); object != nullptr; object = find(object->parent)) {
        chain.push_back(object);
    }
    Pose frame;
    for (; !chain.empty(); chain.pop_back()) {
        const SceneObject& object = *chain.back();
        frame = object.parent == worldId ? object.pose() : frame * object.pose();
        if (object.type->slotsFor != nullptr) {
            frame = frame * object.type->slotsFor(object.params, {}, 1).front().pose;
        }
    }
    return frame;
}

Pose Scene::worldPose(ObjectId id) const {
    const SceneObject& object = *find(id);
    return object.parent == worldId ? object.pose() : frameInside(object.parent) * object.pose();
}

Result<> Scene::setParent(ObjectId id, ObjectId parent) {
    const auto refused = [&](const Failure& failure) {
        return inObject(atKey(failure.value(), "parent").value(), nameOf(id));
    };
    int depth = 0;
    std::string cycle = nameOf(id);
    for (const SceneObject* above = find(parent); above != nullptr; above = find(above->parent), ++depth) {
        cycle += " > " + above->name;
        if (above->id == id) {
            return refused(fail("it would be inside itself: {0}", cycle));
        }
        if (const Result<> level = plan(above->rotation) != Vec2(0) ? checkTilt(id, *above) : Result<>(); !level) {
            return refused(Failure(level.error()));
        }
    }
    for (std::vector<ObjectId> below = childrenOf(id); !below.empty(); ++depth) {
        for (const ObjectId child : std::exchange(below, {})) {
            std::ranges::copy(childrenOf(child), std::back_inserter(below));
        }
    }
    if (depth > deepestNesting) {
        return refused(fail("objects can be nested at most {0} deep", deepestNesting));
    }
    if (const ObjectId before = std::exchange(objectWith(id).parent, parent); before != worldId) {
        m_children.erase(std::ranges::lower_bound(m_children, std::pair(before, id)));
    }
    if (parent != worldId) {
        m_children.emplace(std::ranges::lower_bound(m_children, std::pair(parent, id)), parent, id);
    }
    return {};
}

Result<> Scene::checkTilt(ObjectId id, const SceneObject& tilted) const {
    return tryEach(withDescendants(std::span(&id, 1)), [&](ObjectId inside) -> Result<> {
        const SceneObject& object = *find(inside);
        if (!object.type->staysLevel) {
            return {};
        }
        return inside == tilted.id
                   ? fail("a {0} stays level, so it turns about Y only", object.type->key)
                   : fail("{0} stays level, so {1}, which holds it, turns about Y only", object.name, tilted.name);
    });
}

Result<> Scene::link(ObjectId id, ObjectId original) {
    SceneObject& copy = objectWith(id);
    SceneObject& source = objectWith(original);
    if (copy.type != source.type) {
        return inObject(
            fail("a {0} cannot be linked to {1}, which is a {2}", copy.type->key, source.name, source.type->key)
                .value(),
            copy.name);
    }
    if (source.link == worldId) {
        source.link = ++m_lastLink;
    }
    copy.link = source.link;
    for (std::size_t row = 0; row < copy.params.size(); ++row) {
        if (!copy.type->specs[row].isPlacement) {
            copy.params.set(row, source.params[row]);
        }
    }
    return {};
}

std::vector<ObjectId> Scene::linkedTo(ObjectId id) const {
    const ObjectId link = find(id)->link;
    std::vector<ObjectId> others;
    for (const SceneObject& object : link != worldId ? std::span(m_objects) : std::span<const SceneObject>()) {
        if (object.link == link && object.id != id) {
            others.push_back(object.id);
        }
    }
    return others;
}

void Scene::setParam(SceneObject& object, std::size_t row, const ParamValue& value) {
    if (object.params.set(row, value) && !object.type->specs[row].isPlacement) {
        for (const ObjectId other : linkedTo(object.id)) {
            objectWith(other).params.set(row, value);
        }
    }
}

} // namespace hoophole
