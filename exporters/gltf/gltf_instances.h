#pragma once

#include "exporters/export_product.h"
#include "exporters/export_set.h"
#include "exporters/gltf/gltf_builder.h"

#include <functional>
#include <set>

namespace hoophole {

/// The props that are written with EXT_mesh_gpu_instancing: each set of two or more that share a prefab and stand
/// still.
class GltfInstances {
public:
    /// It is empty unless the settings ask for instancing. `moves` tells which props a clip moves.
    GltfInstances(const ExportSet& set, const std::function<bool(ObjectId)>& moves);

    [[nodiscard]] bool holds(const ObjectState& object) const;
    /// Adds a root node for each set, named after its first prop. Its extras name the props, and the object that
    /// `holderOf` gives as each one's parent, which is null for the root.
    void write(GltfBuilder& gltf, const std::function<const ObjectState*(const ObjectState&)>& holderOf,
               ExportProduct& product) const;

private:
    const ExportSet& m_set;
    std::vector<std::vector<const ObjectState*>> m_groups;
    std::set<ObjectId> m_held;
};

} // namespace hoophole
