#include "files/models/reader/assimp_hierarchy.h"

#include "files/models/reader/mesh_transform.h"

#include <assimp/ColladaMetaData.h>
#include <assimp/scene.h>
#include <assimp/version.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <climits>

namespace hoophole {
namespace {

glm::dmat4 matrixOf(const aiMatrix4x4& rows) {
    return glm::transpose(glm::make_mat4(rows[0]));
}

/// The name by which a skin knows this node, which is unique only within its rig.
std::string jointNameOf(const aiNode& node) {
    aiString name = node.mName;
    if (node.mMetaData != nullptr) {
        node.mMetaData->Get(AI_METADATA_COLLADA_SID, name);
    }
    return name.C_Str();
}

int generationsToCommonAncestor(const aiNode& from, const aiNode& other) {
    int generations = 0;
    for (const aiNode* ancestor = &from; ancestor != nullptr; ancestor = ancestor->mParent, ++generations) {
        for (const aiNode* theirs = &other; theirs != nullptr; theirs = theirs->mParent) {
            if (theirs == ancestor) {
                return generations;
            }
        }
    }
    return generations;
}

double distanceBetween(const glm::dmat4& one, const glm::dmat4& other) {
    double sum = 0;
    for (int column = 0; column < 4; ++column) {
        sum += glm::distance(one[column], other[column]);
    }
    return sum;
}

/// The product of the helper nodes with this prefix that Assimp has put above a node of an FBX, and the node above
/// them.
std::pair<glm::dmat4, const aiNode*> helpersOf(const aiNode& node, const char* prefix) {
    const std::string start = node.mName.C_Str() + std::string("_$AssimpFbx$_") + prefix;
    glm::dmat4 product(1);
    const aiNode* above = node.mParent;
    for (; above != nullptr && std::string_view(above->mName.C_Str()).starts_with(start); above = above->mParent) {
        product = matrixOf(above->mTransformation) * product;
    }
    return {product, above};
}

} // namespace

AssimpHierarchy::AssimpHierarchy(const aiNode& root, const glm::dmat4& axes, Origin origin)
    : m_nodes{&root}, m_origin(origin) {
    m_placings[&root] = axes * matrixOf(root.mTransformation);
    for (std::size_t at = 0; at < m_nodes.size(); ++at) {
        const aiNode* parent = m_nodes[at];
        m_joints[jointNameOf(*parent)].push_back(parent);
        for (const aiNode* child : std::span(parent->mChildren, parent->mNumChildren)) {
            m_placings[child] = m_placings.at(parent) * matrixOf(child->mTransformation);
            m_nodes.push_back(child);
        }
    }
}

void AssimpHierarchy::place(Mesh& mesh, const aiMesh& source, const aiNode& node) const {
    const glm::dmat4& placing = m_placings.at(&node);
    const std::vector<glm::dmat4> bones = boneMatrices(source, node);
    std::vector<glm::dmat4> sums(bones.empty() ? 0 : mesh.vertices.size(), glm::dmat4(0));
    for (std::size_t index = 0; index < bones.size(); ++index) {
        const aiBone& bone = *source.mBones[index];
        for (const auto& [vertex, weight] : std::span(bone.mWeights, bone.mNumWeights)) {
            sums[vertex] += bones[index] * double{weight};
        }
    }
    transformVertices(mesh,
                      [&](std::size_t vertex) { return sums.empty() ? placing : skinMatrix(sums[vertex], placing); });
}

// A bone's offset should take the mesh's vertices into that bone's axes. For an FBX, Assimp 5.2 leaves the mesh's
// geometric transform out of it, and 5.3 and 5.4 put the local transform of the mesh's parent where the mesh's global
// one belongs.
glm::dmat4 AssimpHierarchy::offsetCorrection(const aiNode& node) const {
    if (m_origin != Origin::Fbx || aiGetVersionMajor() > 5 || node.mParent == nullptr) {
        return glm::dmat4(1);
    }
    if (aiGetVersionMinor() < 3) {
        return helpersOf(node, "Geometric").first;
    }
    const glm::dmat4 global = glm::inverse(m_placings.at(m_nodes.front())) * m_placings.at(&node);
    return glm::inverse(matrixOf(helpersOf(node, "").second->mTransformation)) * global;
}

// Assimp knows a bone's node only by its name, and two rigs in one file often have the same names. The mesh's own rig
// is taken to be its closest relative, or among equals the one that moves it least.
std::vector<glm::dmat4> AssimpHierarchy::boneMatrices(const aiMesh& source, const aiNode& node) const {
    std::vector<const std::vector<const aiNode*>*> candidates;
    for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
        const aiNode* named = m_nodes.front()->FindNode(bone->mName);
        if (named == nullptr) { // The file has the skin without its skeleton, so it stores no pose.
            return {};
        }
        candidates.push_back(&m_joints.at(jointNameOf(*named)));
    }
    if (candidates.empty()) {
        return {};
    }
    const glm::dmat4 correction = offsetCorrection(node);
    // Blender writes a DAE's bind shape relative to the mesh's parent, where the format means the world.
    const glm::dmat4 parent = m_origin == Origin::BlenderDae
                                  ? m_placings.at(&node) * glm::inverse(m_placings.at(m_nodes.front()))
                                  : glm::dmat4(1);
    std::vector<glm::dmat4> best;
    std::pair<int, double> bestRank(INT_MAX, 0);
    for (const aiNode* firstJoint : *candidates.front()) {
        std::vector<glm::dmat4> matrices;
        double movement = 0;
        for (std::size_t bone = 0; bone < candidates.size(); ++bone) {
            const aiNode* joint = std::ranges::min(*candidates[bone], {}, [&](const aiNode* candidate) {
                return generationsToCommonAncestor(*firstJoint, *candidate);
            });
            matrices.push_back(parent * m_placings.at(joint) * matrixOf(source.mBones[bone]->mOffsetMatrix) *
                               correction);
            movement += distanceBetween(matrices.back(), m_placings.at(&node));
        }
        if (const std::pair rank(generationsToCommonAncestor(node, *firstJoint), movement); rank < bestRank) {
            bestRank = rank;
            best = std::move(matrices);
        }
    }
    return best;
}

} // namespace hoophole
