#pragma once

#include "exporters/engines/proxies.h"
#include "exporters/gltf/gltf_builder.h"

namespace hoophole {

/// One object, or one member, on its way into a glTF.
struct ColliderSubject {
    const ObjectState& object;
    std::span<const ExportSet::Piece> pieces;
    Proxies proxies;
    bool recorded = false; ///< A clip moves it.
    std::string lod;       ///< What ends the names of its finest meshes.
};

/// Writes colliders in the form that one profile's engine reads. By itself it writes none.
class ColliderWriter {
public:
    static std::unique_ptr<ColliderWriter> create(const ExportSet& set, GltfBuilder& gltf);
    virtual ~ColliderWriter() = default;

    /// The extensions of the object's own node.
    virtual Json bodyExtensions(const ColliderSubject& /*subject*/) { return {}; }
    /// What the engine reads at the end of the name of a ball's or prop's one mesh node. If there is nothing, it is
    /// empty; if its parts may be nodes of their own, there is none.
    [[nodiscard]] virtual std::optional<std::string> bodySuffix(const ColliderSubject& /*subject*/) const {
        return std::nullopt;
    }
    /// The extras of that mesh node.
    [[nodiscard]] virtual Json bodyNodeExtras(const ColliderSubject& /*subject*/) const { return {}; }
    /// Whether the engine pairs colliders with meshes by name, so that each object needs meshes named after it.
    [[nodiscard]] virtual bool pairsByName() const { return false; }

    /// Adds the solids and triggers as children of the object's node.
    virtual void addChildren(int /*parent*/, const ColliderSubject& /*subject*/) {}
    /// After the last object.
    virtual void finish() {}
};

/// Colliders as KHR_physics_rigid_bodies and as OMI_physics_body, on the same nodes.
std::unique_ptr<ColliderWriter> makeExtensionColliders(const ExportSet& set, GltfBuilder& gltf);

/// `name` with a number of at least two digits, from 1.
inline std::string numbered(const std::string& name, std::size_t index) {
    return fmt::format("{}_{:02}", name, index + 1);
}

/// For a node's `extras.hoophole`, since some engines drop physics materials.
inline Json surfaceExtras(const Surface& surface) {
    return {{"friction", surface.friction}, {"restitution", surface.restitution}};
}

/// The same for a ball or a prop, with its mass.
inline Json bodyExtras(const ProxyMotion& motion, const Surface& surface) {
    Json extras{{"mass", motion.mass}};
    extras.update(surfaceExtras(surface));
    return extras;
}

} // namespace hoophole
