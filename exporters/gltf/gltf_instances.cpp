#include "exporters/gltf/gltf_instances.h"

#include "exporters/detail/lod_distances.h"

#include <algorithm>

HOOPHOLE_TEXT_CONTEXT(Export)

namespace hoophole {

GltfInstances::GltfInstances(const ExportSet& set, const std::function<bool(ObjectId)>& moves) : m_set(set) {
    std::map<const Prefab*, std::size_t> groupOf;
    for (const ObjectState* owner : set.settings().instancing ? set.objects() : std::vector<const ObjectState*>()) {
        for (const ObjectState& object : owner->body().prop ? std::span(owner, 1) : set.membersOf(*owner)) {
            if (!moves(object.id)) {
                const std::size_t group = groupOf.try_emplace(object.prefab.get(), m_groups.size()).first->second;
                m_groups.resize(groupOf.size());
                m_groups[group].push_back(&object);
            }
        }
    }
    std::erase_if(m_groups, [](const auto& group) { return group.size() < 2; });
    for (const auto& group : m_groups) {
        std::ranges::transform(group, std::inserter(m_held, m_held.end()), &ObjectState::id);
    }
}

bool GltfInstances::holds(const ObjectState& object) const {
    return m_held.contains(object.id);
}

void GltfInstances::write(GltfBuilder& gltf, const std::function<const ObjectState*(const ObjectState&)>& holderOf,
                          ExportProduct& product) const {
    for (const auto& group : m_groups) {
        const ObjectState& first = *group.front();
        gltf.setSubject(first.name);
        std::vector<Pose> poses;
        std::ranges::transform(group, std::back_inserter(poses), &ObjectState::pose);
        const Json instances = gltf.addInstances(poses);
        const std::vector<const Model*> levels = m_set.levelsOf(first);
        Json extras;
        for (const ObjectState* prop : group) {
            const ObjectState* holder = holderOf(*prop);
            extras["props"].push_back(prop->name);
            extras["parents"].push_back(holder != nullptr ? holder->name : "");
        }
        if (levels.size() > 1) {
            extras["lodDistances"] = lodDistancesOf(first, levels.size());
        }
        for (std::size_t level = 0; level < levels.size(); ++level) {
            std::vector<GltfBuilder::Piece> pieces;
            for (const Part& part : levels[level]->parts) {
                if (!part.mesh.indices.empty()) {
                    pieces.push_back({&part.mesh, &part.material});
                }
            }
            const GltfName name{first.name, "Instances" + lodSuffix(level, levels.size())};
            gltf.addNode(GltfBuilder::none, {.name = name,
                                             .mesh = gltf.addMesh(name, pieces),
                                             .extras = level == 0 ? Json{{"hoophole", extras}} : Json(),
                                             .extensions = instances});
        }
        product.triangles += group.size() * first.model().triangleCount();
    }
    if (!m_held.empty()) {
        product.warnings.push_back({.cause = say("{0} props are instances, which have no colliders", m_held.size())});
    }
}

} // namespace hoophole
