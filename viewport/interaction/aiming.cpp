#include "viewport/interaction/aiming.h"

#include "core/analysis/shots.h"
#include "core/mesh/rounding.h"

namespace hoophole {
namespace {

constexpr double fastestAim = 40;
constexpr double usualLevelSpeed = 4;
/// The sine of the angle under which the plane of the throw is too edge-on to drag in.
constexpr double leastView = 0.25;

} // namespace

AimDrag::AimDrag(const Frame& frame, const ObjectState& ball, const Camera& camera)
    : m_ball(ball.pose.position), m_planePoint(m_ball) {
    const ObjectState* hoop = nearestHoop(frame, m_ball);
    const Vec2 acrossView = plan(camera.orientation() * Vec3(1, 0, 0));
    const Vec2 toHoop = hoop != nullptr ? directionOr(plan(hoop->pose.position - m_ball), acrossView) : acrossView;
    const Vec3 heading = atHeight(directionOr(plan(ball.velocity), toHoop), 0);
    const Vec3 view = directionOr(m_ball - camera.eye(), -up);
    m_planeNormal = glm::cross(heading, up);
    if (std::abs(glm::dot(m_planeNormal, view)) < leastView) {
        const Vec3 throwNow = ball.velocity == Vec3(0) ? (heading + up) * usualLevelSpeed : ball.velocity;
        m_planePoint += throwNow * aimArrowTime;
        m_planeNormal = std::abs(view.y) > std::abs(glm::dot(view, heading)) ? up : heading;
    }
}

std::optional<Vec3> AimDrag::velocityFor(const Ray& pointer) const {
    const std::optional<double> distance = pointer.distanceToPlane(m_planePoint, m_planeNormal);
    if (!distance) {
        return std::nullopt;
    }
    const Vec3 velocity = (pointer.at(*distance) - m_ball) / aimArrowTime;
    return rounded(capped(velocity, fastestAim), 0.01);
}

} // namespace hoophole
