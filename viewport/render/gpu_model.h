#pragma once

#include "core/scene/prefab.h"
#include "viewport/render/gl.h"

#include <map>

namespace hoophole {

/// A mesh on the GPU, with position, normal and texture coordinates as attributes 0 to 2.
class GpuMesh {
public:
    explicit GpuMesh(const Mesh& mesh);

    /// Bind it, set the instances' attributes from 3 on, and then draw.
    void bind() const { glBindVertexArray(m_array); }
    void draw(std::size_t instances) const;

private:
    GlVertexArray m_array;
    GlBuffer m_vertices;
    GlBuffer m_indices;
    GLsizei m_indexCount;
};

struct GpuPart {
    explicit GpuPart(const Part& part);

    GpuMesh mesh;
    GlTexture texture; ///< White when the material has none.
};

/// Keeps the models that are being drawn on the GPU.
class GpuModels {
public:
    /// One for each of the model's parts.
    const std::vector<GpuPart>& partsOf(const std::shared_ptr<const Prefab>& prefab);
    /// Frees those that nothing else holds any more.
    void dropUnused();

private:
    std::map<std::shared_ptr<const Prefab>, std::vector<GpuPart>> m_entries;
};

} // namespace hoophole
