#pragma once

#include "core/sim/math/math.h"

#include <algorithm>
#include <array>

namespace hoophole {

/// What one pass of the renderer can show.
class Frustum {
public:
    /// `pixelSize` is in metres, where clip space has w = 1.
    Frustum(const glm::dmat4& viewProjection, double pixelSize)
        : m_rows(glm::transpose(viewProjection)), m_pixelSize(pixelSize) {
        for (std::size_t side = 0; side < m_planes.size(); ++side) {
            const glm::dvec4 plane = m_rows[3] + m_rows[static_cast<int>(side / 2)] * (side % 2 == 0 ? 1.0 : -1.0);
            m_planes[side] = plane / glm::length(Vec3(plane));
        }
    }

    /// False for a sphere that lies outside, or is under half a pixel across.
    [[nodiscard]] bool shows(const Vec3& centre, double radius) const {
        const glm::dvec4 point(centre, 1);
        return 4 * radius >= m_pixelSize * glm::dot(m_rows[3], point) &&
               std::ranges::all_of(m_planes,
                                   [&](const glm::dvec4& plane) { return glm::dot(plane, point) >= -radius; });
    }

private:
    glm::dmat4 m_rows;
    double m_pixelSize;
    std::array<glm::dvec4, 6> m_planes{};
};

} // namespace hoophole
