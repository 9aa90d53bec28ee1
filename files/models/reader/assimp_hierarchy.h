#pragma once

#include "core/mesh/mesh.h"

#include <map>
#include <string>

struct aiMesh;
struct aiNode;

namespace hoophole {

/// Where each of a scene's nodes stands. Assimp's own flattening ignores skins, and leaves a mirrored mesh inside out.
class AssimpHierarchy {
public:
    /// Whose skins need a correction, where any do.
    enum class Origin : std::uint8_t { Fbx, BlenderDae, Other };

    /// `axes` takes the root's axes and unit to the model's.
    AssimpHierarchy(const aiNode& root, const glm::dmat4& axes, Origin origin);

    /// Parents come first.
    [[nodiscard]] const std::vector<const aiNode*>& nodes() const { return m_nodes; }
    /// Moves the vertices that were read from `source`, a mesh of `node`, into the model's axes. Skinned ones take the
    /// pose that their bones are stored in.
    void place(Mesh& mesh, const aiMesh& source, const aiNode& node) const;

private:
    [[nodiscard]] std::vector<glm::dmat4> boneMatrices(const aiMesh& source, const aiNode& node) const;
    [[nodiscard]] glm::dmat4 offsetCorrection(const aiNode& node) const;

    std::vector<const aiNode*> m_nodes;
    std::map<const aiNode*, glm::dmat4> m_placings;
    std::map<std::string, std::vector<const aiNode*>> m_joints;
    Origin m_origin;
};

} // namespace hoophole
