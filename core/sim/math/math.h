#pragma once

#include "core/sim/math/elementary.h"

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <limits>
#include <numbers>
#include <span>
#include <vector>

// Metres, kilograms and seconds; right-handed, +Y up. Angles are radians unless a name says degrees.
namespace hoophole {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
using Quat = glm::dquat;
/// (x, z) points, in order.
using Points = std::vector<Vec2>;

constexpr double pi = std::numbers::pi;
constexpr double fullTurn = 2 * pi;
constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr Vec3 up{0, 1, 0};

constexpr double squared(double value) {
    return value * value;
}

inline double lengthSquared(const Vec3& vector) {
    return glm::dot(vector, vector);
}

/// The (x, z) of a point: where it is seen from above.
inline Vec2 plan(const Vec3& point) {
    return {point.x, point.z};
}

inline Vec3 atHeight(const Vec2& point, double y) {
    return {point.x, y, point.y};
}

inline Vec2 turnedLeft(const Vec2& direction) {
    return {-direction.y, direction.x};
}

/// On the unit circle. Step `count` gives exactly what step 0 gives, so that seams close.
inline Vec2 onCircle(int step, int count) {
    return directionAt(fullTurn * (step % count) / count);
}

/// `axis` is a unit vector.
inline Quat turnAbout(const Vec3& axis, double angle) {
    const Vec2 half = directionAt(angle / 2);
    return {half.x, axis * half.y};
}

/// The axis of the shortest turn from one orientation to another, in world axes, times its angle.
Vec3 turnBetween(const Quat& from, const Quat& to);

/// The unit vector along `vector`, or `fallback` when it is too short to have a direction.
template <class Vector>
Vector directionOr(const Vector& vector, const Vector& fallback) {
    const double length = glm::length(vector);
    return length > 1e-12 ? vector / length : fallback;
}

/// `vector`, shortened to `limit` if it is longer.
template <class Vector>
Vector capped(const Vector& vector, double limit) {
    const double length = glm::length(vector);
    return length > limit ? vector * (limit / length) : vector;
}

/// Where along the segment, from 0 to 1, the point nearest to `point` lies.
inline double nearestOnSegment(const Vec3& from, const Vec3& to, const Vec3& point) {
    const Vec3 along = to - from;
    return glm::clamp(glm::dot(point - from, along) / (lengthSquared(along) + 1e-30), 0.0, 1.0);
}

/// A rigid transform: a rotation, then a translation.
struct Pose {
    Vec3 position{0};
    Quat orientation{1, 0, 0, 0};

    [[nodiscard]] Vec3 toWorld(const Vec3& local) const { return position + orientation * local; }
    [[nodiscard]] Vec3 toLocal(const Vec3& world) const { return directionToLocal(world - position); }
    [[nodiscard]] Vec3 directionToLocal(const Vec3& world) const { return glm::conjugate(orientation) * world; }
    [[nodiscard]] Pose inverse() const { return {toLocal(Vec3(0)), glm::conjugate(orientation)}; }
    /// Whether it is turned about Y alone.
    [[nodiscard]] bool isLevel() const { return (orientation * up).y > 1 - 1e-9; }
    [[nodiscard]] glm::dmat4 matrix() const;
    Pose operator*(const Pose& child) const { return {toWorld(child.position), orientation * child.orientation}; }
    bool operator==(const Pose&) const = default;
};

Pose blend(const Pose& from, const Pose& to, double share);

/// Degrees about X, Y and Z, composed as Ry Rx Rz.
Quat orientationFromDegrees(const Vec3& degrees);
Vec3 degreesFromOrientation(const Quat& orientation);

/// An axis-aligned box; empty until it includes something.
struct Bounds {
    Vec3 min{infinity};
    Vec3 max{-infinity};

    static Bounds around(const Vec3& centre, double reach) { return {centre - reach, centre + reach}; }
    static Bounds of(std::span<const Vec3> points) {
        Bounds bounds;
        for (const Vec3& point : points) {
            bounds.include(point);
        }
        return bounds;
    }

    void include(const Vec3& point) {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }
    void include(const Bounds& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }
    [[nodiscard]] bool empty() const { return min.x > max.x; }
    [[nodiscard]] Vec3 centre() const { return (min + max) / 2.0; }
    [[nodiscard]] Vec3 size() const { return max - min; }
    [[nodiscard]] Bounds grown(double margin) const { return {min - margin, max + margin}; }
    [[nodiscard]] double distanceTo(const Vec3& point) const {
        return glm::distance(point, glm::clamp(point, min, max));
    }
    /// As seen from above.
    [[nodiscard]] double distanceInPlan(const Vec2& point) const {
        return glm::distance(point, glm::clamp(point, plan(min), plan(max)));
    }
    [[nodiscard]] bool overlaps(const Bounds& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y &&
               min.z <= other.max.z && other.min.z <= max.z;
    }
    /// The box that holds this one once it is placed at `pose`.
    [[nodiscard]] Bounds placed(const Pose& pose) const;
};

} // namespace hoophole
