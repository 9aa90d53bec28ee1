#pragma once

#include "core/mesh/mesh.h"

#include <map>

struct aiMesh;
struct aiNode;

namespace hoophole {

/// Where each of a scene's nodes stands. Assimp's own flattening ignores skins, and leaves a mirrored mesh inside out.
class AssimpHierarchy {
public:
    /// `axes` takes the root's axes and unit to the model's.
    AssimpHierarchy(const aiNode& root, const glm::dmat4& axes);

    /// Parents come first.
    [[nodiscard]] const std::vector<const aiNode*>& nodes() const { return m_nodes; }
    /// Moves the vertices that were read from `source`, a mesh of `node`, into the model's axes. Skinned ones take the
    /// pose that their bones are stored in.
    void place(Mesh& mesh, const aiMesh& source, const aiNode& node) const;

private:
    [[nodiscard]] std::vector<glm::dmat4> boneMatrices(const aiMesh& source, const glm::dmat4& placing) const;

    std::vector<const aiNode*> m_nodes;
    std::map<const aiNode*, glm::dmat4> m_placings;
};

} // namespace hoophole
