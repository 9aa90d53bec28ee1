#include "poses.h"

#include <cmath>

namespace hoophole::godot {
namespace {

double dot(const Vec& a, const Vec& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

Vec cross(const Vec& a, const Vec& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

Vec unit(const Vec& vector) {
    return vector * (1 / vector.length());
}

Rotation normalised(const Vec& axis, double w) {
    const double length = std::sqrt(dot(axis, axis) + w * w);
    return length > 0 ? Rotation{axis * (1 / length), w / length} : Rotation{};
}

} // namespace

Vector3 Vec::single() const {
    return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)};
}

void Vec::copyTo(double (&vector)[3]) const {
    vector[0] = x;
    vector[1] = y;
    vector[2] = z;
}

double Vec::length() const {
    return std::sqrt(dot(*this, *this));
}

Rotation Rotation::operator*(const Rotation& other) const {
    return {other.axis * w + axis * other.w + cross(axis, other.axis), w * other.w - dot(axis, other.axis)};
}

Vec Rotation::operator*(const Vec& vector) const {
    return vector + cross(axis, cross(axis, vector) + vector * w) * 2;
}

Pose Pose::of(const Transform3d& transform) {
    const auto& rows = transform.rows;
    const Vec x = unit({rows[0].x, rows[1].x, rows[2].x});
    const Vec y = unit({rows[0].y, rows[1].y, rows[2].y});
    const Vec z = cross(x, y);
    // Shepperd's method, which divides by the quaternion's largest component.
    if (x.x + y.y + z.z > 0) {
        return {transform.origin, normalised({y.z - z.y, z.x - x.z, x.y - y.x}, 1 + x.x + y.y + z.z)};
    }
    if (x.x > y.y && x.x > z.z) {
        return {transform.origin, normalised({1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z}, y.z - z.y)};
    }
    if (y.y > z.z) {
        return {transform.origin, normalised({x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y}, z.x - x.z)};
    }
    return {transform.origin, normalised({z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z}, x.y - y.x)};
}

Pose Pose::of(const hh_pose& pose) {
    return {pose.position, {{pose.rotation[0], pose.rotation[1], pose.rotation[2]}, pose.rotation[3]}};
}

Transform3d Pose::transform() const {
    const Rotation back = rotation.inverse();
    return {{(back * Vec(1, 0, 0)).single(), (back * Vec(0, 1, 0)).single(), (back * Vec(0, 0, 1)).single()},
            position.single()};
}

hh_pose Pose::forLibrary() const {
    return {{position.x, position.y, position.z}, {rotation.axis.x, rotation.axis.y, rotation.axis.z, rotation.w}};
}

hh_motion Pose::moving(const Vec& velocity, const Vec& spin) const {
    return {forLibrary(), {velocity.x, velocity.y, velocity.z}, {spin.x, spin.y, spin.z}};
}

Pose Pose::inverse() const {
    return {rotation.inverse() * (position * -1), rotation.inverse()};
}

Pose Pose::levelled() const {
    return {position, normalised({0, rotation.axis.y, 0}, rotation.w)};
}

Pose Pose::operator*(const Pose& other) const {
    return {*this * other.position, rotation * other.rotation};
}

Pose blend(const Pose& from, const Pose& to, double weight) {
    if (weight >= 1 || from == to) {
        return to;
    }
    const Rotation& a = from.rotation;
    const Rotation& b = to.rotation;
    const double rest = dot(a.axis, b.axis) + a.w * b.w < 0 ? weight - 1 : 1 - weight;
    return {from.position + (to.position - from.position) * weight,
            normalised(a.axis * rest + b.axis * weight, a.w * rest + b.w * weight)};
}

Vec turnBetween(const Rotation& from, const Rotation& to) {
    const Rotation turn = to * from.inverse();
    // With s and c of half the angle, 6s / (2 + c) is the angle to its fifth order.
    return turn.axis * ((turn.w < 0 ? -6 : 6) / (2 + std::abs(turn.w)));
}

bool differs(const Transform3d& a, const Transform3d& b) {
    constexpr double tolerance = 1e-4;
    constexpr double relativeTolerance = 1e-6;
    if (a == b) {
        return false;
    }
    for (int row = 0; row < 3; ++row) {
        if ((Vec(a.rows[row]) - b.rows[row]).length() > tolerance) {
            return true;
        }
    }
    return (Vec(a.origin) - b.origin).length() > tolerance + relativeTolerance * Vec(a.origin).length();
}

} // namespace hoophole::godot
