#pragma once

#include "viewport/camera/camera.h"

namespace hoophole {

/// A camera with the size of its picture. Pixels count from the top left.
struct View {
    Camera camera;
    Vec2 size;

    [[nodiscard]] double aspect() const { return size.x / size.y; }

    [[nodiscard]] Ray rayAt(const Vec2& pixel) const {
        return camera.rayThrough((2.0 * pixel / size - 1.0) * Vec2(1, -1), aspect());
    }

    /// Empty for a point behind the camera.
    [[nodiscard]] std::optional<Vec2> project(const Vec3& point) const {
        const glm::dvec4 clip = camera.viewProjection(aspect()) * glm::dvec4(point, 1);
        const bool isAhead = camera.isOrthographic() ? clip.z >= -clip.w : clip.w > 0;
        return isAhead ? std::optional((Vec2(clip.x, -clip.y) / clip.w + 1.0) * size / 2.0) : std::nullopt;
    }

    [[nodiscard]] double metresAPixel(const Vec3& point) const {
        return Camera::pixelSize(size.y) * (camera.viewProjection(aspect()) * glm::dvec4(point, 1)).w;
    }
};

} // namespace hoophole
