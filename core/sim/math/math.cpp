#include "core/sim/math/math.h"

namespace hoophole {

glm::dmat4 Pose::matrix() const {
    glm::dmat4 result = glm::mat4_cast(orientation);
    result[3] = glm::dvec4(position, 1);
    return result;
}

Vec3 turnBetween(const Quat& from, const Quat& to) {
    if (to == from) {
        return Vec3(0);
    }
    Quat turn = to * glm::conjugate(from);
    turn *= turn.w < 0 ? -1.0 : 1.0;
    const Vec3 axis(turn.x, turn.y, turn.z);
    return directionOr(axis, Vec3(0)) * (2 * angleOf(turn.w, glm::length(axis)));
}

Pose blend(const Pose& from, const Pose& to, double share) {
    const Vec3 turn = turnBetween(from.orientation, to.orientation);
    return {glm::mix(from.position, to.position, share),
            glm::normalize(turnAbout(directionOr(turn, up), glm::length(turn) * share) * from.orientation)};
}

Quat orientationFromDegrees(const Vec3& degrees) {
    const Vec3 angles = glm::radians(degrees);
    return turnAbout(up, angles.y) * turnAbout({1, 0, 0}, angles.x) * turnAbout({0, 0, 1}, angles.z);
}

Vec3 degreesFromOrientation(const Quat& orientation) {
    const glm::dmat3 m = glm::mat3_cast(orientation);
    const double level = glm::length(plan(m[2]));
    const double x = angleOf(level, -m[2][1]);
    if (level < 1e-9) { // Pitched by a right angle, Y and Z turn about one axis: give it all to Y.
        return glm::degrees(Vec3(x, angleOf(m[0][0], -m[0][2]), 0));
    }
    return glm::degrees(Vec3(x, angleOf(m[2][2], m[2][0]), angleOf(m[1][1], m[0][1])));
}

Bounds Bounds::placed(const Pose& pose) const {
    if (empty()) {
        return {};
    }
    const glm::dmat3 axes = glm::mat3_cast(pose.orientation);
    const Vec3 half = size() / 2.0;
    const Vec3 reach = glm::abs(axes[0]) * half.x + glm::abs(axes[1]) * half.y + glm::abs(axes[2]) * half.z;
    const Vec3 middle = pose.position + axes * centre();
    return {middle - reach, middle + reach};
}

} // namespace hoophole
