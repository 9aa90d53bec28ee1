#pragma once

#include "core/scene/model.h"
#include "exporters/json_text.h"

#include <tiny_gltf.h>

namespace hoophole {

/// Collects meshes, materials and nodes into one self-contained glTF scene. Equal materials and images are stored once.
class GltfBuilder {
public:
    GltfBuilder();

    /// These return the index of what they add. The mesh has at least one triangle.
    int addMesh(const std::string& name, const Mesh& mesh, const Material& material);
    int addRoot(const std::string& name, const Pose& pose, const Json& extras);
    int addChild(int parent, const std::string& name, int mesh, const Pose& pose = {});

    void setSceneExtras(const Json& extras);

    /// The bytes of a .glb, or of a .gltf with its data embedded.
    [[nodiscard]] std::string write(bool binary) const;

private:
    int addView(const void* data, std::size_t size, int target);
    template <class Value>
    int addAttribute(const Mesh& mesh, Value Mesh::Vertex::* member);
    int addIndices(const Mesh& mesh);
    int addMaterial(const Material& material);
    int addTexture(const Material& material);

    tinygltf::Model m_gltf;
    std::vector<std::pair<std::shared_ptr<const Image>, bool>> m_textures; // With whether it is tiled.
};

} // namespace hoophole
