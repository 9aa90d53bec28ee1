#pragma once

#include "viewport/render/draw_list.h"
#include "viewport/render/gpu_model.h"
#include "viewport/render/gpu_textures.h"
#include "viewport/render/programs.h"

namespace hoophole {

/// The uniform block of view.glsl, which gives each member's meaning.
struct ViewBlock {
    glm::mat4 viewProjection;
    std::array<glm::mat4, 2> shadowMatrices;
    glm::vec3 eye;
    float hazeDistance;
    glm::vec3 towardSun;
    float pixelSize;
    glm::vec3 sunlight;
    float exposure;
    glm::vec2 shadowTexels;
    glm::vec2 sunHeading;
    std::array<glm::vec4, 2> haze;
    std::array<glm::vec4, 6> ambient;
};

/// The draw calls that the passes share, and what those need on the GPU.
class Drawing {
public:
    Programs programs;
    ViewBlock view{};
    unsigned targetFeatures = 0; ///< `Fine` and `Hdr`, as the frame's target has them.

    void beginFrame(const DrawList& list, bool waitsForMaps);
    /// Returns whether the frame was free of drafts.
    bool endFrame();
    /// Sends `view` to the shaders, with these two of its members.
    void lookThrough(const glm::dmat4& viewProjection, double pixelSize);

    void drawDepth(const DrawList::Batch& batch);
    void drawSurface(const DrawList::Batch& batch, Shading shading);
    /// `ink` is linear.
    void drawFlat(const DrawList::Batch& batch, const glm::vec4& ink);
    void drawTubes(std::size_t first, std::size_t count);
    /// With the program in use.
    void fillScreen() const;

private:
    const Program& useMaterial(Shader shader, unsigned features, const DrawList::Batch& batch);
    void drawInstances(const DrawList::Batch& batch);

    GpuModels m_models;
    GpuTextures m_textures;
    std::optional<GpuMesh> m_unitTube;
    GlVertexArray m_noVertices;
    GlBuffer m_view;
    GlBuffer m_instances;
    GlBuffer m_colors;
    GlBuffer m_tubes;
    GlBuffer m_records;
    GlTexture m_recordTexture;
};

} // namespace hoophole
