#include "viewport/render/shared_shapes.h"

#include <algorithm>
#include <string_view>
#include <unordered_set>

namespace hoophole {
namespace {

std::size_t hashOfVertices(const Model& model) {
    std::size_t hash = 0;
    for (const Part& part : model.parts) {
        const std::span bytes = std::as_bytes(std::span(part.mesh.vertices));
        hash = hash * 31 + std::hash<std::string_view>()({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    }
    return hash;
}

/// What holes cut is never shared, since it is drawn one at a time anyway.
bool drawsAlike(const Part& a, const Part& b) {
    Material recolored = b.material;
    recolored.color = a.material.color;
    return !a.sheet && !b.sheet && a.linesHole == b.linesHole && a.decal == b.decal && a.role == b.role &&
           a.material == recolored && a.mesh == b.mesh;
}

} // namespace

const std::shared_ptr<const Prefab>& SharedShapes::of(const std::shared_ptr<const Prefab>& prefab) {
    const auto [found, isNew] = m_entries.try_emplace(prefab.get());
    Entry& entry = found->second;
    if (isNew) {
        const std::size_t hash = hashOfVertices(prefab->model);
        const auto [first, last] = m_representatives.equal_range(hash);
        const auto alike = std::find_if(first, last, [&](const auto& known) {
            return std::ranges::equal(known.second->model.parts, prefab->model.parts, drawsAlike);
        });
        entry = {prefab, (alike != last ? alike : m_representatives.emplace(hash, prefab))->second};
    }
    entry.isUsed = true;
    return entry.representative;
}

void SharedShapes::dropUnused() {
    const std::size_t dropped = std::erase_if(m_entries, [](const auto& entry) { return !entry.second.isUsed; });
    std::unordered_set<const Prefab*> needed;
    for (auto& [prefab, entry] : m_entries) {
        entry.isUsed = false;
        if (dropped > 0) {
            needed.insert(entry.representative.get());
        }
    }
    if (dropped > 0) {
        std::erase_if(m_representatives, [&](const auto& entry) { return !needed.contains(entry.second.get()); });
    }
}

} // namespace hoophole
