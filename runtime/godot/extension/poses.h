#pragma once

#include "godot_values.h"

#include <hoophole.h>

// Vectors and poses in double precision, between Godot's types and the C library's.
namespace hoophole::godot {

struct Vec {
    double x = 0, y = 0, z = 0;

    Vec() = default;
    Vec(double x, double y, double z) : x(x), y(y), z(z) {}
    Vec(const Vector3& vector) : x(vector.x), y(vector.y), z(vector.z) {}
    Vec(const double (&vector)[3]) : x(vector[0]), y(vector[1]), z(vector[2]) {}

    [[nodiscard]] Vector3 single() const;
    void copyTo(double (&vector)[3]) const;
    [[nodiscard]] double length() const;

    bool operator==(const Vec&) const = default;
    Vec operator+(const Vec& other) const { return {x + other.x, y + other.y, z + other.z}; }
    Vec operator-(const Vec& other) const { return {x - other.x, y - other.y, z - other.z}; }
    Vec operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
};

/// A unit quaternion.
struct Rotation {
    Vec axis; ///< Times the sine of half the angle.
    double w = 1;

    [[nodiscard]] Rotation inverse() const { return {axis * -1, w}; }
    bool operator==(const Rotation&) const = default;
    Rotation operator*(const Rotation& other) const;
    Vec operator*(const Vec& vector) const;
};

struct Pose {
    Vec position;
    Rotation rotation;

    /// Without its scale.
    static Pose of(const Transform3d& transform);
    static Pose of(const hh_pose& pose);
    [[nodiscard]] Transform3d transform() const;
    [[nodiscard]] hh_pose forLibrary() const;
    [[nodiscard]] hh_motion moving(const Vec& velocity = {}, const Vec& spin = {}) const;

    [[nodiscard]] Pose inverse() const;
    /// With only its turn about Y.
    [[nodiscard]] Pose levelled() const;
    bool operator==(const Pose&) const = default;
    Pose operator*(const Pose& other) const;
    Vec operator*(const Vec& point) const { return position + rotation * point; }
};

/// It is exactly `to` for a weight of 1.
Pose blend(const Pose& from, const Pose& to, double weight);

/// The turn from one rotation to another, as its axis times its angle. It is accurate for a small turn.
Vec turnBetween(const Rotation& from, const Rotation& to);

/// Whether two transforms differ by more than single precision loses on the way down a tree of nodes.
bool differs(const Transform3d& a, const Transform3d& b);

} // namespace hoophole::godot
