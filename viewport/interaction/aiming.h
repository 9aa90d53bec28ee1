#pragma once

#include "viewport/camera/camera.h"

namespace hoophole {

/// A throw is shown as an arrow from the ball to where this many seconds at its starting velocity would take it.
constexpr double aimArrowTime = 0.2;

/// One drag that aims a ball: the pointer holds the tip of its arrow. The tip stays in the upright plane of the
/// throw, which for a ball at rest leads to the nearest hoop. Seen from along that plane, it moves across the view
/// instead, which turns the throw.
class AimDrag {
public:
    AimDrag(const Frame& frame, const ObjectState& ball, const Camera& camera);

    /// In whole cm/s. Empty when the ray misses the plane.
    [[nodiscard]] std::optional<Vec3> velocityFor(const Ray& pointer) const;

private:
    Vec3 m_ball;
    Vec3 m_planePoint;
    Vec3 m_planeNormal;
};

} // namespace hoophole
