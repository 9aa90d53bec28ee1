#include "viewport/render/gpu_model.h"

#include "core/uv/tangents.h"

namespace hoophole {

GpuMesh::GpuMesh(const Mesh& source, const Material& material)
    : m_indexCount(static_cast<GLsizei>(source.indices.size())) {
    std::optional<Mesh> withTangents;
    if (material.normalMap) {
        addTangents(withTangents.emplace(source), material.normalMap.usesSecondUvs);
    }
    const Mesh& mesh = withTangents ? *withTangents : source;
    bind();
    upload(GL_ARRAY_BUFFER, m_vertices, mesh.vertices, GL_STATIC_DRAW);
    upload(GL_ELEMENT_ARRAY_BUFFER, m_indices, mesh.indices, GL_STATIC_DRAW);
    setAttribute(0, 3, sizeof(Mesh::Vertex), offsetof(Mesh::Vertex, position), 0);
    setAttribute(1, 3, sizeof(Mesh::Vertex), offsetof(Mesh::Vertex, normal), 0);
    setAttribute(2, 2, sizeof(Mesh::Vertex), offsetof(Mesh::Vertex, uv), 0);
    addAttribute(8, mesh.tangents);
    addAttribute(9, mesh.colors);
    addAttribute(10, mesh.secondUvs);
    std::vector<glm::vec4> joints;
    std::vector<glm::vec4> weights;
    for (const Mesh::Binding& binding : mesh.bindings) {
        joints.emplace_back(binding.joints);
        weights.push_back(binding.weights);
    }
    addAttribute(11, joints);
    addAttribute(12, weights);
}

template <class Vector>
void GpuMesh::addAttribute(GLuint location, const std::vector<Vector>& values) {
    if (!values.empty()) {
        upload(GL_ARRAY_BUFFER, m_furtherAttributes.emplace_back(), values, GL_STATIC_DRAW);
        setAttribute(location, Vector::length(), sizeof(Vector), 0, 0);
    }
}

void GpuMesh::draw(std::size_t instances) const {
    glVertexAttrib4f(9, 1, 1, 1, 1); // For a mesh with no colours.
    glDrawElementsInstanced(GL_TRIANGLES, m_indexCount, GL_UNSIGNED_INT, nullptr, static_cast<GLsizei>(instances));
}

const GpuMesh& GpuModels::meshOf(const std::shared_ptr<const Prefab>& prefab, const Part& part) {
    return m_entries[prefab].try_emplace(&part, part.mesh, part.material).first->second;
}

void GpuModels::dropUnused() {
    std::erase_if(m_entries, [](const auto& entry) { return entry.first.use_count() == 1; });
}

} // namespace hoophole
