#include "viewport/render/sky.h"

#include "core/image/noise.h"

#include <array>

namespace hoophole {
namespace {

struct Palette {
    double sunHeight; ///< In degrees.
    glm::vec3 sunlight;
    glm::vec3 zenith;
    glm::vec3 horizonAway;
    glm::vec3 horizonToward;
    glm::vec3 floor;
};

const Palette& paletteOf(Backdrop backdrop) {
    // clang-format off
    static constexpr std::array<Palette, 4> palettes{{
        {49, {1.0, 0.91, 0.75}, {0.19, 0.38, 0.82}, {0.72, 0.82, 0.94}, {0.86, 0.9, 0.94}, {0.3, 0.3, 0.27}},
        {17, {1.15, 0.82, 0.54}, {0.3, 0.4, 0.66}, {0.62, 0.56, 0.66}, {1.4, 0.82, 0.42}, {0.22, 0.19, 0.17}},
        {62, {0.66, 0.66, 0.66}, {0.05, 0.055, 0.07}, {0.05, 0.053, 0.066}, {0.05, 0.053, 0.066}, {0.06, 0.06, 0.068}},
        {45, {0.66, 0.66, 0.66}, {0.46, 0.46, 0.46}, {0.36, 0.36, 0.36}, {0.36, 0.36, 0.36}, {0.33, 0.33, 0.33}}}};
    // clang-format on
    return palettes[static_cast<std::size_t>(backdrop)];
}

/// 1 between two values, and 0 from `soft` outside them.
float within(float value, float from, float to, float soft) {
    return glm::smoothstep(from - soft, from, value) * (1 - glm::smoothstep(to, to + soft, value));
}

} // namespace

Sky::Sky(const Lighting& lighting)
    : m_backdrop(lighting.backdrop),
      m_sunHeight(
          glm::radians(std::min(lighting.sunHeight > 0 ? lighting.sunHeight : paletteOf(m_backdrop).sunHeight, 89.5))),
      m_towardSun(0, std::sin(m_sunHeight), std::cos(m_sunHeight)) {}

glm::vec3 Sky::sunlight() const {
    return paletteOf(m_backdrop).sunlight;
}

glm::vec3 Sky::horizonAt(float toward) const {
    const Palette& palette = paletteOf(m_backdrop);
    const float facing = 0.5F + 0.5F * toward;
    return glm::mix(palette.horizonAway, palette.horizonToward, facing * facing * facing);
}

glm::vec3 Sky::lightFrom(const glm::vec3& direction) const {
    if (direction.y < 0) {
        return glm::mix(horizonAt(direction.z), paletteOf(m_backdrop).floor,
                        glm::smoothstep(0.02F, 0.4F, -direction.y));
    }
    if (isOutdoors()) {
        return openAir(direction);
    }
    return m_backdrop == Backdrop::Arena ? arena(direction) : studio(direction);
}

glm::vec3 Sky::bounceFrom(const glm::vec3& direction) const {
    return m_backdrop == Backdrop::Arena
               ? glm::mix(glm::vec3(0.1F), glm::vec3(0.52F, 0.45F, 0.36F), glm::smoothstep(-0.1F, 0.3F, -direction.y))
               : glm::vec3(0);
}

glm::vec3 Sky::openAir(const glm::vec3& direction) const {
    const Palette& palette = paletteOf(m_backdrop);
    const float low = (1 - direction.y) * (1 - direction.y);
    const float nearSun = 0.02F / (1.03F - glm::dot(direction, m_towardSun));
    const glm::vec3 clear = glm::mix(palette.zenith, horizonAt(direction.z), low * low) +
                            palette.sunlight * (0.6F * nearSun * (1 - low * low * low));
    // A flat layer of cloud, which thins out toward the horizon.
    const glm::vec3 place(glm::vec2(direction.x, direction.z) / (direction.y + 0.22F) * 1.3F + 20.0F, 0.5F);
    const float density = noiseAt(place) + 0.5F * noiseAt(place * 2.3F) + 0.28F * noiseAt(place * 5.1F);
    const float cover = glm::smoothstep(0.05F, 0.75F, density) * glm::smoothstep(0.0F, 0.2F, direction.y);
    const glm::vec3 cloud =
        0.62F * horizonAt(direction.z) + palette.sunlight * (m_backdrop == Backdrop::Day ? 0.5F : 0.2F);
    return glm::mix(clear, cloud, 0.85F * cover);
}

/// Dim stands with a ribbon board, under rows of lamps.
glm::vec3 Sky::arena(const glm::vec3& direction) const {
    const Palette& palette = paletteOf(m_backdrop);
    const float turn = std::atan2(direction.x, direction.z) / static_cast<float>(fullTurn) + 0.5F;
    const float height = direction.y;
    const glm::vec3 seats = direction * 70.0F;
    const float shade = 0.5F + noiseAt(seats);
    const glm::vec3 crowd =
        (glm::vec3(0.045F, 0.04F, 0.045F) * shade + glm::vec3(0.02F, 0, -0.02F) * noiseAt(seats + 9.5F)) *
        within(glm::fract(turn * 28), 0.06F, 0.94F, 0.05F);
    glm::vec3 light = glm::mix(horizonAt(0), palette.zenith, height);
    light += glm::max(crowd, 0.0F) * (within(height, 0.04F, 0.2F, 0.03F) + 0.55F * within(height, 0.27F, 0.42F, 0.02F));
    light += glm::mix(glm::vec3(0.1F, 0.25F, 0.9F), glm::vec3(0.9F, 0.75F, 0.6F),
                      within(glm::fract(turn * 9), 0.3F, 0.55F, 0.03F)) *
             (0.6F * within(height, 0.229F, 0.239F, 0.012F));
    const float lamps = within(height, 0.52F, 0.55F, 0.012F) * within(glm::fract(turn * 24), 0.35F, 0.65F, 0.05F) +
                        within(height, 0.8F, 0.83F, 0.01F) * within(glm::fract(turn * 12), 0.3F, 0.7F, 0.05F);
    return light + glm::vec3(1, 0.98F, 0.94F) * (11 * lamps);
}

/// Even grey, with three soft boxes high up.
glm::vec3 Sky::studio(const glm::vec3& direction) const {
    const float turn = std::atan2(direction.x, direction.z) / static_cast<float>(fullTurn) + 0.5F;
    const float boxes = within(direction.y, 0.55F, 0.8F, 0.05F) * within(glm::fract(turn * 3), 0.4F, 0.6F, 0.04F);
    return glm::mix(horizonAt(0), paletteOf(m_backdrop).zenith, direction.y) + 1.6F * boxes;
}

} // namespace hoophole
