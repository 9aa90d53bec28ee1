#pragma once

#include "viewport/render/sky.h"

#include <array>

// The web player is compiled from this and from Sky too, so they use neither Qt nor OpenGL.
namespace hoophole {

/// The six sides of a cube map, one after another in OpenGL's order.
struct Cube {
    int size; ///< Texels along one edge.
    std::vector<glm::vec3> texels;
};

/// A sky, prefiltered for image-based lighting.
struct SkyMap {
    /// The first is the backdrop as it is seen. Each later one is half as wide, and is for a rougher surface.
    std::vector<Cube> levels;
    /// The light on a surface that faces each of the cube's sides.
    std::array<glm::vec3, 6> ambient;
};

SkyMap bakeSky(const Sky& sky);

/// What resources/shaders/lighting.glsl reads of a scene's lighting. All light is already exposed.
struct SceneLight {
    Vec3 towardSun;
    Vec2 sunHeading; ///< As (x, z).
    glm::vec3 sunlight;
    float exposure;                   ///< As a factor.
    std::array<glm::vec4, 2> haze;    ///< Away from the sun, and toward it.
    std::array<glm::vec4, 6> ambient; ///< As in a SkyMap.
};

/// `ambient` is that of the lighting's SkyMap.
SceneLight lightOf(const Lighting& lighting, const std::array<glm::vec3, 6>& ambient);

/// How far off things have mostly faded into the haze, for a camera that is this far from its target.
constexpr double hazeDistance(double cameraDistance) {
    return 70 + 5 * cameraDistance;
}

} // namespace hoophole
