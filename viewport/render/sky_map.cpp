#include "viewport/render/sky_map.h"

#include <algorithm>

namespace hoophole {
namespace {

constexpr int sharpestSize = 256;
constexpr int levelCount = 7;
constexpr int firstBlurredLevel = 4;

/// Calls `visit` with the point of the unit cube at each texel, in order.
template <class Visit>
void eachPoint(int size, Visit visit) {
    for (int side = 0; side < 6; ++side) {
        for (int texel = 0; texel < size * size; ++texel) {
            const glm::vec2 at =
                (glm::vec2(texel % size, texel / size) + 0.5F) * (2.0F / static_cast<float>(size)) - 1.0F;
            const std::array<glm::vec3, 6> points{{{1, -at.y, -at.x},
                                                   {-1, -at.y, at.x},
                                                   {at.x, 1, at.y},
                                                   {at.x, -1, -at.y},
                                                   {at.x, -at.y, 1},
                                                   {-at.x, -at.y, -1}}};
            visit(points[static_cast<std::size_t>(side)]);
        }
    }
}

template <class Light>
Cube painted(int size, Light lightFrom) {
    Cube cube{size};
    eachPoint(size, [&](const glm::vec3& point) { cube.texels.push_back(lightFrom(glm::normalize(point))); });
    return cube;
}

Cube halved(const Cube& cube) {
    const int size = cube.size;
    Cube half{size / 2};
    for (auto row = cube.texels.begin(); row != cube.texels.end(); row += std::ptrdiff_t{2} * size) {
        for (int x = 0; x < size; x += 2) {
            half.texels.push_back((row[x] + row[x + 1] + row[size + x] + row[size + x + 1]) / 4.0F);
        }
    }
    return half;
}

/// A coarse cube as lamps to add up.
class Lamps {
public:
    explicit Lamps(const Cube& cube) : m_light(cube.texels) {
        eachPoint(cube.size, [&](const glm::vec3& point) {
            const float nearness = 1 / glm::length(point);
            m_directions.emplace_back(point * nearness, nearness * nearness * nearness);
        });
    }

    /// The mean light round a direction, weighted by the cosine squared this many times.
    [[nodiscard]] glm::vec3 around(const glm::vec3& direction, int squarings) const {
        glm::vec4 sum(0);
        for (std::size_t lamp = 0; lamp < m_light.size(); ++lamp) {
            if (float weight = glm::dot(direction, glm::vec3(m_directions[lamp]));
                weight > 0.1F * static_cast<float>(squarings)) {
                for (int squaring = 0; squaring < squarings; ++squaring) {
                    weight *= weight;
                }
                sum += glm::vec4(m_light[lamp], 1) * (weight * m_directions[lamp].w);
            }
        }
        return sum / sum.w;
    }

private:
    std::vector<glm::vec3> m_light;
    std::vector<glm::vec4> m_directions; // w is in proportion to the solid angle.
};

} // namespace

SkyMap bakeSky(const Sky& sky) {
    SkyMap map{};
    map.levels.push_back(painted(sharpestSize, [&](const glm::vec3& direction) { return sky.lightFrom(direction); }));
    Cube cube = halved(map.levels.front());
    auto texel = cube.texels.begin();
    eachPoint(cube.size, [&](const glm::vec3& point) { *texel++ += sky.bounceFrom(glm::normalize(point)); });
    for (int level = 1; level < firstBlurredLevel; ++level, cube = halved(cube)) {
        map.levels.push_back(cube);
    }
    const Lamps lamps(cube);
    for (int level = firstBlurredLevel; level < levelCount; ++level) {
        const int squarings = 5 - 2 * (level - firstBlurredLevel);
        map.levels.push_back(painted(sharpestSize >> level,
                                     [&](const glm::vec3& direction) { return lamps.around(direction, squarings); }));
    }
    std::ranges::copy(painted(1, [&](const glm::vec3& direction) { return lamps.around(direction, 0); }).texels,
                      map.ambient.begin());
    return map;
}

SceneLight lightOf(const Lighting& lighting, const std::array<glm::vec3, 6>& ambient) {
    const Sky sky(lighting);
    const Vec2 heading(std::sin(glm::radians(lighting.sunHeading)), std::cos(glm::radians(lighting.sunHeading)));
    const auto exposure = static_cast<float>(std::exp2(lighting.exposure));
    const auto exposed = [&](const glm::vec3& light) { return glm::vec4(light * exposure, 0); };
    SceneLight light{.towardSun = atHeight(heading * std::cos(sky.sunHeight()), std::sin(sky.sunHeight())),
                     .sunHeading = heading,
                     .sunlight = sky.sunlight() * exposure * static_cast<float>(lighting.sunStrength),
                     .exposure = exposure,
                     .haze = {exposed(sky.horizonAt(-1)), exposed(sky.horizonAt(1))}};
    std::ranges::transform(ambient, light.ambient.begin(), exposed);
    return light;
}

} // namespace hoophole
