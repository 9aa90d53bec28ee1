#pragma once

#include "core/prefab/material.h"

#include <optional>

namespace hoophole {

/// A material at one point, with its factors and maps multiplied out.
struct MaterialSample {
    glm::vec4 color{0};    ///< Linear.
    glm::vec3 normal{0};   ///< In tangent space.
    glm::vec3 finish{0};   ///< Occlusion, roughness and metalness.
    glm::vec3 emission{0}; ///< Linear.

    void add(const MaterialSample& other, float weight);
};

/// Reads a material as a renderer would. It leaves out any map that uses the second texture coordinates.
class MaterialSampler {
public:
    /// `spacing` is the distance between samples, in texture coordinates. Finer maps are averaged down to it.
    MaterialSampler(const Material& material, const Vec2& spacing);

    [[nodiscard]] MaterialSample at(const Vec2& uv) const;

private:
    class Map {
    public:
        Map(const Texture& texture, const Vec2& spacing, bool isSrgb);
        [[nodiscard]] glm::vec4 at(const Vec2& uv) const;

    private:
        Texture m_texture;
        glm::dmat2 m_transform;
        glm::ivec2 m_size;
        std::vector<glm::vec4> m_texels;
    };

    Material m_material;
    glm::vec4 m_color;
    std::array<std::optional<Map>, Material::maps.size()> m_maps;
};

} // namespace hoophole
