// The calls that src/player/look/baked-light.ts makes. What they return lasts until the next bake.
#include "viewport/render/sky_map.h"

#include <glm/gtc/packing.hpp>

namespace hoophole {
namespace {

/// Plain floats, in the order in which the player reads them.
struct Uniforms {
    glm::vec3 towardSun;
    glm::vec2 sunHeading;
    glm::vec3 sunlight;
    float exposure;
    float isOutdoors;
    std::array<glm::vec4, 2> haze;
    std::array<glm::vec4, 6> ambient;
};
static_assert(sizeof(Uniforms) == 42 * sizeof(float));

struct Level {
    int size;
    std::vector<std::uint64_t> texels; ///< RGBA, as half floats.
};

struct Baked {
    Uniforms uniforms{};
    std::vector<Level> levels;
};

Baked& lastBaked() {
    static Baked baked;
    return baked;
}

double givenOr(double value, double otherwise) {
    return std::isfinite(value) ? value : otherwise;
}

} // namespace

extern "C" {

/// Takes the members of a Lighting. One that is NaN, or a backdrop of -1, has its default.
const void* bakeLighting(int backdrop, double sunHeading, double sunHeight, double sunStrength, double exposure) {
    const Lighting usual;
    const Lighting lighting{backdrop < 0 ? usual.backdrop : static_cast<Backdrop>(backdrop),
                            givenOr(sunHeading, usual.sunHeading), givenOr(sunHeight, usual.sunHeight),
                            givenOr(sunStrength, usual.sunStrength), givenOr(exposure, usual.exposure)};
    const Sky sky(lighting);
    const SkyMap map = bakeSky(sky);
    const SceneLight light = lightOf(lighting, map.ambient);
    Baked& baked = lastBaked();
    baked = {{light.towardSun, light.sunHeading, light.sunlight, light.exposure, sky.isOutdoors() ? 1.0F : 0.0F,
              light.haze, light.ambient}};
    for (const Cube& cube : map.levels) {
        baked.levels.push_back({cube.size});
        for (const glm::vec3& texel : cube.texels) {
            baked.levels.back().texels.push_back(glm::packHalf4x16({texel, 1}));
        }
    }
    return &baked.uniforms;
}

/// 0 after the last level.
int levelSize(std::size_t level) {
    return level < lastBaked().levels.size() ? lastBaked().levels[level].size : 0;
}

const void* levelTexels(std::size_t level) {
    return lastBaked().levels[level].texels.data();
}

double hazeDistanceAt(double cameraDistance) {
    return hazeDistance(cameraDistance);
}

} // extern "C"

} // namespace hoophole
