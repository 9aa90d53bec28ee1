#pragma once

#include "core/document/lighting.h"
#include "core/sim/math/math.h"

namespace hoophole {

/// A backdrop as light from every direction, with its sun toward +Z. Light is linear, in units where a white wall in
/// the sun is near 1.
class Sky {
public:
    explicit Sky(const Lighting& lighting);

    [[nodiscard]] double sunHeight() const { return m_sunHeight; }
    [[nodiscard]] glm::vec3 sunlight() const;
    [[nodiscard]] bool isOutdoors() const { return m_backdrop == Backdrop::Day || m_backdrop == Backdrop::Dusk; }
    /// Without the sun's own disc. `direction` is a unit vector.
    [[nodiscard]] glm::vec3 lightFrom(const glm::vec3& direction) const;
    /// Further light, which is not seen as the backdrop: that from an arena's lit floor.
    [[nodiscard]] glm::vec3 bounceFrom(const glm::vec3& direction) const;
    /// The colour into which far things fade. `toward` is the z of a level unit vector.
    [[nodiscard]] glm::vec3 horizonAt(float toward) const;

private:
    [[nodiscard]] glm::vec3 openAir(const glm::vec3& direction) const;
    [[nodiscard]] glm::vec3 arena(const glm::vec3& direction) const;
    [[nodiscard]] glm::vec3 studio(const glm::vec3& direction) const;

    Backdrop m_backdrop;
    double m_sunHeight; // In radians.
    glm::vec3 m_towardSun;
};

} // namespace hoophole
