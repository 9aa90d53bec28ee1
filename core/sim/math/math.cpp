#include "core/sim/math/math.h"

namespace hoophole {

glm::dmat4 Pose::matrix() const {
    glm::dmat4 result = glm::mat4_cast(orientation);
    result[3] = glm::dvec4(position, 1);
    return result;
}

Pose blend(const Pose& from, const Pose& to, double share) {
    return {glm::mix(from.position, to.position, share),
            glm::normalize(glm::slerp(from.orientation, to.orientation, share))};
}

Quat orientationFromDegrees(const Vec3& degrees) {
    const Vec3 angles = glm::radians(degrees);
    return glm::angleAxis(angles.y, up) * glm::angleAxis(angles.x, Vec3(1, 0, 0)) *
           glm::angleAxis(angles.z, Vec3(0, 0, 1));
}

Vec3 degreesFromOrientation(const Quat& orientation) {
    const glm::dmat3 m = glm::mat3_cast(orientation);
    const double level = std::hypot(m[2][0], m[2][2]);
    const double x = std::atan2(-m[2][1], level);
    if (level < 1e-9) { // Pitched by a right angle, Y and Z turn about one axis: give it all to Y.
        return glm::degrees(Vec3(x, std::atan2(-m[0][2], m[0][0]), 0));
    }
    return glm::degrees(Vec3(x, std::atan2(m[2][0], m[2][2]), std::atan2(m[0][1], m[1][1])));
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
