#pragma once

#include "core/stage/frame.h"

namespace hoophole {

struct Ray {
    Vec3 origin;
    Vec3 direction; ///< Of unit length.

    [[nodiscard]] Vec3 at(double distance) const { return origin + direction * distance; }
    /// How far along it meets a plane, if it does.
    [[nodiscard]] std::optional<double> distanceToPlane(const Vec3& point, const Vec3& normal) const {
        const double distance = glm::dot(point - origin, normal) / glm::dot(direction, normal);
        return std::isfinite(distance) && distance > 0 ? std::optional(distance) : std::nullopt;
    }
    /// Where it meets the level plane at this height, if it does.
    [[nodiscard]] std::optional<Vec2> meetLevel(double height) const {
        const std::optional<double> distance = distanceToPlane(up * height, up);
        return distance ? std::optional(plan(at(*distance))) : std::nullopt;
    }
};

/// A camera that orbits a target and never rolls. Screen points run from -1 to 1, with +y up.
class Camera {
public:
    /// `eye` and `target` differ.
    static Camera lookingFrom(const Vec3& eye, const Vec3& target);
    /// Shows what matters in the frame: its hoops, balls, holes and cities, or else its props, or else a small floor.
    /// In a frame that has a hole but no hoop or city, it shows all the props as well.
    static Camera overlooking(const Frame& frame, double aspect);

    /// Keeps its direction, and moves so that the box fills the picture.
    void frame(const Bounds& bounds, double aspect);
    /// Eases toward a view of the hole, from further off the larger it is, over this much time. `zoom` scales that.
    void follow(const ObjectState& hole, double zoom, double seconds);
    void orbit(double yaw, double pitch);
    /// Slides the view so that the target's surroundings move by this many half-heights of the picture.
    void pan(const Vec2& screenShift);
    /// A factor under 1 moves closer.
    void dolly(double factor);
    /// An orthographic view from this side, until the next orbit.
    void lookAlongAxis(double yaw, double pitch);
    /// Between perspective and orthographic. What is as far off as the target keeps its size.
    void switchProjection();

    [[nodiscard]] Vec3 eye() const { return m_target + orientation() * Vec3(0, 0, m_distance); }
    [[nodiscard]] Vec3 target() const { return m_target; }
    [[nodiscard]] double distance() const { return m_distance; }
    /// How far it looks down.
    [[nodiscard]] double pitch() const { return m_pitch; }
    [[nodiscard]] Quat orientation() const;
    [[nodiscard]] bool isOrthographic() const { return m_lens != Lens::Perspective; }
    /// The projection as it is in perspective, whichever is in use.
    [[nodiscard]] glm::dmat4 perspective(double aspect) const;
    /// Clip space's w is the distance that sets a point's size: its own, or in an orthographic view the target's.
    [[nodiscard]] glm::dmat4 viewProjection(double aspect) const;
    [[nodiscard]] Ray rayThrough(const Vec2& screen, double aspect) const;
    /// Metres across one pixel, a metre in front of the eye.
    [[nodiscard]] static double pixelSize(double pictureHeight);

private:
    enum class Lens : std::uint8_t { Perspective, Orthographic, OrthographicUntilOrbit };

    Lens m_lens = Lens::Perspective;
    Vec3 m_target{0, 1, 0};
    double m_distance = 10;
    double m_yaw = 0.45;
    double m_pitch = 0.27; // Positive looks down.
};

/// What a user thinks of as the object's extent, in its own frame: for a hole, just its opening.
Bounds extentOf(const ObjectState& object);

} // namespace hoophole
