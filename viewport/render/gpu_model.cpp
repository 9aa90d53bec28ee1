#include "viewport/render/gpu_model.h"

namespace hoophole {

GpuMesh::GpuMesh(const Mesh& mesh) : m_indexCount(static_cast<GLsizei>(mesh.indices.size())) {
    bind();
    upload(GL_ARRAY_BUFFER, m_vertices, mesh.vertices, GL_STATIC_DRAW);
    upload(GL_ELEMENT_ARRAY_BUFFER, m_indices, mesh.indices, GL_STATIC_DRAW);
    setAttribute(0, 3, sizeof(Mesh::Vertex), offsetof(Mesh::Vertex, position), 0);
    setAttribute(1, 3, sizeof(Mesh::Vertex), offsetof(Mesh::Vertex, normal), 0);
    setAttribute(2, 2, sizeof(Mesh::Vertex), offsetof(Mesh::Vertex, uv), 0);
}

void GpuMesh::draw(std::size_t instances) const {
    glDrawElementsInstanced(GL_TRIANGLES, m_indexCount, GL_UNSIGNED_INT, nullptr, static_cast<GLsizei>(instances));
}

GpuPart::GpuPart(const Part& part) : mesh(part.mesh) {
    const Image white(1, 1, {1, 1, 1});
    const Image& image = part.material.texture ? *part.material.texture : white;
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, image.width(), image.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels().data());
    glGenerateMipmap(GL_TEXTURE_2D);
    const GLint wrap = part.material.tiled ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    if (part.material.tiled) { // The ground is seen at a slant, where plain mipmaps blur its markings away.
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, -0.8F);
    }
}

const std::vector<GpuPart>& GpuModels::partsOf(const std::shared_ptr<const Prefab>& prefab) {
    const auto [entry, added] = m_entries.try_emplace(prefab);
    for (std::size_t part = 0; added && part < prefab->model.parts.size(); ++part) {
        entry->second.emplace_back(prefab->model.parts[part]);
    }
    return entry->second;
}

void GpuModels::dropUnused() {
    std::erase_if(m_entries, [](const auto& entry) { return entry.first.use_count() == 1; });
}

} // namespace hoophole
