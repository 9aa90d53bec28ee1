#pragma once

#include "core/prefab/prefab.h"
#include "viewport/render/gl.h"

#include <map>

namespace hoophole {

/// A mesh on the GPU, with the attributes of mesh.vert.
class GpuMesh {
public:
    explicit GpuMesh(const Mesh& source, const Material& material = {});

    /// Bind it, set the instances' attributes from 3 to 7 and 13, and then draw.
    void bind() const { glBindVertexArray(m_array); }
    void draw(std::size_t instances) const;

private:
    template <class Vector>
    void addAttribute(GLuint location, const std::vector<Vector>& values);

    GlVertexArray m_array;
    GlBuffer m_vertices;
    GlBuffer m_indices;
    std::vector<GlBuffer> m_furtherAttributes;
    GLsizei m_indexCount;
};

/// Keeps the models that are being drawn on the GPU.
class GpuModels {
public:
    /// `part` is one of the prefab's.
    const GpuMesh& meshOf(const std::shared_ptr<const Prefab>& prefab, const Part& part);
    /// Frees those that nothing else holds any more.
    void dropUnused();

private:
    std::map<std::shared_ptr<const Prefab>, std::map<const Part*, GpuMesh>> m_entries;
};

} // namespace hoophole
