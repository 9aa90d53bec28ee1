#include "core/document/scene_delta.h"

#include <algorithm>
#include <utility>

namespace hoophole {
namespace {

constexpr int positionRow = -1;
constexpr int rotationRow = -2;

template <class T>
std::optional<T> ifChanged(const T& from, const T& to) {
    return from != to ? std::optional(to) : std::nullopt;
}

/// The object of `scene` with the same id and type, or null.
const SceneObject* counterpartOf(const SceneObject& object, const Scene& scene) {
    const SceneObject* other = scene.find(object.id);
    return other != nullptr && other->type == object.type ? other : nullptr;
}

} // namespace

SceneDelta::SceneDelta(const Scene& from, const Scene& to)
    : m_world(ifChanged(from.m_world, to.m_world)), m_export(ifChanged(from.m_export, to.m_export)),
      m_schemaUri(ifChanged(from.m_schemaUri, to.m_schemaUri)), m_lastId(to.m_lastId), m_lastLink(to.m_lastLink) {
    for (const SceneObject& object : from.m_objects) {
        const SceneObject* next = counterpartOf(object, to);
        next != nullptr ? compare(object, *next) : m_removed.push_back(object.id);
    }
    std::ranges::copy_if(to.m_objects, std::back_inserter(m_added),
                         [&](const SceneObject& object) { return counterpartOf(object, from) == nullptr; });
    m_values.shrink_to_fit();
    m_attributes.shrink_to_fit();
}

void SceneDelta::applyAndInvert(Scene& scene) {
    swapValues(scene);
    // Every old name goes before any new one comes, since a name can pass from one object to another.
    for (const Attributes& attributes : m_attributes) {
        scene.m_ids.erase(scene.find(attributes.id)->name);
    }
    const bool changesHierarchy = !m_attributes.empty() || !m_removed.empty() || !m_added.empty();
    swapObjects(scene);
    swapAttributes(scene);
    if (changesHierarchy) {
        scene.m_children.clear();
        for (const SceneObject& object : scene.m_objects) {
            if (object.parent != worldId) {
                scene.m_children.emplace_back(object.parent, object.id);
            }
        }
        std::ranges::sort(scene.m_children);
    }
    if (m_world) {
        std::swap(*m_world, scene.m_world);
    }
    if (m_export) {
        std::swap(*m_export, scene.m_export);
    }
    if (m_schemaUri) {
        std::swap(*m_schemaUri, scene.m_schemaUri);
    }
    std::swap(m_lastId, scene.m_lastId);
    std::swap(m_lastLink, scene.m_lastLink);
}

SceneDelta::Attributes SceneDelta::attributesOf(const SceneObject& object) {
    return {object.id, object.name, object.hidden, object.locked, object.parent, object.link};
}

void SceneDelta::compare(const SceneObject& from, const SceneObject& to) {
    if (from.position != to.position) {
        m_values.push_back({to.id, positionRow, to.position});
    }
    if (from.rotation != to.rotation) {
        m_values.push_back({to.id, rotationRow, to.rotation});
    }
    for (std::size_t row = 0; row < to.params.size() && !to.params.isCopyOf(from.params); ++row) {
        if (from.params[row] != to.params[row]) {
            m_values.push_back({to.id, static_cast<int>(row), to.params[row]});
        }
    }
    if (Attributes attributes = attributesOf(to); attributes != attributesOf(from)) {
        m_attributes.push_back(std::move(attributes));
    }
}

void SceneDelta::swapValues(Scene& scene) {
    for (auto& [id, row, value] : m_values) {
        SceneObject& object = scene.objectWith(id);
        if (row >= 0) {
            const auto index = static_cast<std::size_t>(row);
            object.params.set(index, std::exchange(value, object.params[index]));
        } else {
            std::swap(std::get<Vec3>(value), row == positionRow ? object.position : object.rotation);
        }
    }
}

void SceneDelta::swapAttributes(Scene& scene) {
    for (Attributes& attributes : m_attributes) {
        SceneObject& object = scene.objectWith(attributes.id);
        std::swap(attributes.name, object.name);
        std::swap(attributes.hidden, object.hidden);
        std::swap(attributes.locked, object.locked);
        std::swap(attributes.parent, object.parent);
        std::swap(attributes.link, object.link);
        scene.m_ids[object.name] = object.id;
    }
}

void SceneDelta::swapObjects(Scene& scene) {
    std::vector<SceneObject> taken;
    taken.reserve(m_removed.size());
    for (const ObjectId id : m_removed) {
        scene.m_ids.erase(taken.emplace_back(std::move(scene.objectWith(id))).name);
    }
    std::vector<SceneObject>& objects = scene.m_objects;
    std::erase_if(objects, [&](const SceneObject& object) { return std::ranges::binary_search(m_removed, object.id); });

    std::vector<ObjectId> given;
    for (SceneObject& object : m_added) {
        scene.m_ids[object.name] = given.emplace_back(object.id);
        objects.push_back(std::move(object));
    }
    std::ranges::inplace_merge(objects, objects.end() - std::ssize(given), {}, &SceneObject::id);
    m_removed = std::move(given);
    m_added = std::move(taken);
}

} // namespace hoophole
