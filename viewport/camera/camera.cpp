#include "viewport/camera/camera.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <utility>

namespace hoophole {
namespace {

constexpr double fieldOfView = 40 * pi / 180;
constexpr double nearestDistance = 0.05;
constexpr double furthestDistance = 20000;
/// The share of the picture that a framed box fills.
constexpr double framedShare = 0.9;
/// A floor this wide is where things will be put, and framing it would leave them specks.
constexpr double backdropWidth = 40;
/// In radians. It is steep enough to look down between a level's buildings or stacks.
constexpr double levelPitch = 0.62;

double halfHeight() {
    return std::tan(fieldOfView / 2);
}

} // namespace

Camera Camera::lookingFrom(const Vec3& eye, const Vec3& target) {
    const Vec3 back = eye - target;
    Camera camera;
    camera.m_target = target;
    camera.m_distance = glm::length(back);
    camera.m_yaw = std::atan2(back.x, back.z);
    camera.m_pitch = std::atan2(back.y, glm::length(plan(back)));
    return camera;
}

Camera Camera::overlooking(const Frame& frame, double aspect) {
    Camera camera;
    Bounds actors;
    Bounds props;
    Bounds grounds;
    bool facesHoop = false;
    bool hasCity = false;
    for (const ObjectState& object : frame.sceneObjects()) {
        const BodyDef& body = object.body();
        if (object.model().parts.empty() && object.prefab->members.empty() && !object.prefab->fault) { // A group.
            continue;
        }
        Bounds& things = body.prop || (!body.goal && !body.colliders.empty()) ? props : actors;
        if (const Bounds extent = extentOf(object).placed(object.pose); !body.ground) {
            things.include(extent);
        } else if (std::max(extent.size().x, extent.size().z) < backdropWidth) {
            grounds.include(extent);
        }
        if (!object.prefab->members.empty()) { // Look down into the streets.
            hasCity = true;
            camera.m_pitch = levelPitch;
        }
        if (body.goal) { // Face the first hoop, and show how high it hangs.
            const Vec3 front = object.pose.orientation * Vec3(0, 0, 1);
            camera.m_yaw += std::exchange(facesHoop, true) ? 0 : std::atan2(front.x, front.z);
            actors.include(atHeight(plan(object.pose.position), 0));
        }
    }
    const auto isHole = [](const ObjectState& object) { return object.body().hole.has_value(); };
    if (!facesHoop && !hasCity && !props.empty() && std::ranges::any_of(frame.sceneObjects(), isHole)) {
        actors.include(props); // A level of placed props. From close to its hole, the eye could be inside a stack.
        camera.m_pitch = levelPitch;
    }
    for (const Bounds& shown : {actors, props, grounds}) {
        if (!shown.empty()) {
            camera.frame(shown.grown(0.1), aspect);
            break;
        }
    }
    return camera;
}

void Camera::frame(const Bounds& bounds, double aspect) {
    m_target = bounds.centre();
    m_distance = nearestDistance;
    const Vec2 slope = Vec2(aspect, 1) * (halfHeight() * framedShare);
    for (const Vec3& corner : Polytope::box(glm::max(bounds.size(), 0.01)).vertices) {
        const Vec3 seen = glm::conjugate(orientation()) * corner;
        m_distance = std::max({m_distance, seen.z + std::abs(seen.x) / slope.x, seen.z + std::abs(seen.y) / slope.y});
    }
}

void Camera::follow(const ObjectState& hole, double zoom, double seconds) {
    constexpr double catchUpRate = 6;
    const double share = 1 - std::exp(-catchUpRate * seconds);
    m_target = glm::mix(m_target, hole.pose.position, share);
    m_distance = std::lerp(m_distance, zoom * (20 + 6 * hole.holeRadius), share / 2);
}

void Camera::orbit(double yaw, double pitch) {
    m_lens = m_lens == Lens::OrthographicUntilOrbit ? Lens::Perspective : m_lens;
    m_yaw += yaw;
    m_pitch = std::clamp(m_pitch + pitch, -pi / 2, pi / 2);
}

void Camera::pan(const Vec2& screenShift) {
    m_target -= orientation() * Vec3(screenShift * (m_distance * halfHeight()), 0);
}

void Camera::dolly(double factor) {
    m_distance = std::clamp(m_distance * factor, nearestDistance, furthestDistance);
}

void Camera::lookAlongAxis(double yaw, double pitch) {
    m_lens = m_lens == Lens::Perspective ? Lens::OrthographicUntilOrbit : m_lens;
    m_yaw = yaw;
    m_pitch = pitch;
}

void Camera::switchProjection() {
    m_lens = isOrthographic() ? Lens::Perspective : Lens::Orthographic;
}

Quat Camera::orientation() const {
    return glm::angleAxis(m_yaw, up) * glm::angleAxis(-m_pitch, Vec3(1, 0, 0));
}

glm::dmat4 Camera::perspective(double aspect) const {
    return glm::perspective(fieldOfView, aspect, m_distance / 50, 4000 + 4 * m_distance);
}

glm::dmat4 Camera::viewProjection(double aspect) const {
    const Vec2 half = Vec2(aspect, 1) * (halfHeight() * m_distance);
    const glm::dmat4 projection =
        isOrthographic() ? glm::ortho(-half.x, half.x, -half.y, half.y, 0.0, 1000 + 4 * m_distance) * m_distance
                         : perspective(aspect);
    return projection * Pose{eye(), orientation()}.inverse().matrix();
}

Ray Camera::rayThrough(const Vec2& screen, double aspect) const {
    const Vec2 slope = screen * Vec2(aspect, 1) * halfHeight();
    return isOrthographic() ? Ray{eye() + orientation() * Vec3(slope * m_distance, 0), orientation() * Vec3(0, 0, -1)}
                            : Ray{eye(), glm::normalize(orientation() * Vec3(slope, -1))};
}

double Camera::pixelSize(double pictureHeight) {
    return 2 * halfHeight() / pictureHeight;
}

Bounds extentOf(const ObjectState& object) {
    const Vec3 opening(object.holeRadius, 0, object.holeRadius);
    const Bounds extent = object.body().hole ? Bounds{-opening, opening} : object.prefab->bounds();
    return extent.empty() ? Bounds::around(Vec3(0), 0.5) : extent;
}

} // namespace hoophole
