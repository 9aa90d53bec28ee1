#include "files/models/reader/assimp_hierarchy.h"

#include "files/models/reader/mesh_transform.h"

#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace hoophole {
namespace {

glm::dmat4 matrixOf(const aiMatrix4x4& rows) {
    return glm::transpose(glm::make_mat4(rows[0]));
}

/// The node of this name that is the closest relative of `from`, or null.
const aiNode* relativeNamed(const aiString& name, const aiNode& from) {
    for (const aiNode* ancestor = &from; ancestor != nullptr; ancestor = ancestor->mParent) {
        if (const aiNode* found = ancestor->FindNode(name)) {
            return found;
        }
    }
    return nullptr;
}

double distanceBetween(const glm::dmat4& one, const glm::dmat4& other) {
    double sum = 0;
    for (int column = 0; column < 4; ++column) {
        sum += glm::distance(one[column], other[column]);
    }
    return sum;
}

} // namespace

AssimpHierarchy::AssimpHierarchy(const aiNode& root, const glm::dmat4& axes) : m_nodes{&root} {
    m_placings[&root] = axes * matrixOf(root.mTransformation);
    for (std::size_t at = 0; at < m_nodes.size(); ++at) {
        const aiNode* parent = m_nodes[at];
        for (const aiNode* child : std::span(parent->mChildren, parent->mNumChildren)) {
            m_placings[child] = m_placings.at(parent) * matrixOf(child->mTransformation);
            m_nodes.push_back(child);
        }
    }
}

void AssimpHierarchy::place(Mesh& mesh, const aiMesh& source, const aiNode& node) const {
    const glm::dmat4& placing = m_placings.at(&node);
    const std::vector<glm::dmat4> bones = boneMatrices(source, placing);
    std::vector<glm::dmat4> sums(bones.empty() ? 0 : mesh.vertices.size(), glm::dmat4(0));
    for (std::size_t bone = 0; bone < bones.size(); ++bone) {
        for (const auto& [vertex, weight] :
             std::span(source.mBones[bone]->mWeights, source.mBones[bone]->mNumWeights)) {
            sums[vertex] += bones[bone] * double{weight};
        }
    }
    transformVertices(mesh,
                      [&](std::size_t vertex) { return sums.empty() ? placing : skinMatrix(sums[vertex], placing); });
}

// Assimp knows a bone's node only by its name, and two rigs in one file often have the same names. The mesh's own rig
// is taken to be the one that moves it least.
std::vector<glm::dmat4> AssimpHierarchy::boneMatrices(const aiMesh& source, const glm::dmat4& placing) const {
    std::vector<glm::dmat4> best;
    if (!source.HasBones()) {
        return best;
    }
    double leastMovement = infinity;
    for (const aiNode* firstJoint : m_nodes) {
        if (firstJoint->mName != source.mBones[0]->mName) {
            continue;
        }
        std::vector<glm::dmat4> matrices;
        double movement = 0;
        for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
            const aiNode* joint = relativeNamed(bone->mName, *firstJoint);
            matrices.push_back(joint != nullptr ? m_placings.at(joint) * matrixOf(bone->mOffsetMatrix) : placing);
            movement += distanceBetween(matrices.back(), placing);
        }
        if (movement < leastMovement) {
            leastMovement = movement;
            best = std::move(matrices);
        }
    }
    return best;
}

} // namespace hoophole
