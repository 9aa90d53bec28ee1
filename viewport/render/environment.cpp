#include "viewport/render/environment.h"

#include "viewport/render/sky_map.h"

#include <utility>

namespace hoophole {

void Environment::update(const Lighting& lighting) {
    const Sky sky(lighting);
    if (const std::pair wanted(lighting.backdrop, sky.isOutdoors() ? sky.sunHeight() : 0);
        std::exchange(m_painted, wanted) == wanted) {
        return;
    }
    glBindTexture(GL_TEXTURE_CUBE_MAP, m_cubeMap);
    const SkyMap map = bakeSky(sky);
    int level = 0;
    for (const Cube& cube : map.levels) {
        for (GLenum side = 0; side < 6; ++side) {
            glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + side, level, GL_RGBA16F, cube.size, cube.size, 0, GL_RGB,
                         GL_FLOAT, &cube.texels[side * cube.texels.size() / 6]);
        }
        ++level;
    }
    m_ambient = map.ambient;
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MAX_LEVEL, level - 1);
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

} // namespace hoophole
