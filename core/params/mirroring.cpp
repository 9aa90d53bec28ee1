#include "core/params/mirroring.h"

namespace hoophole {

Vec3 mirroredInX(const Vec3& vector, const ParamSpec& spec) {
    if (spec.unit == Unit::Degrees || spec.unit == Unit::TurnsPerSecond) {
        return vector * Vec3(1, -1, -1);
    }
    const bool isSize = spec.range.min >= 0;
    return isSize ? vector : vector * Vec3(-1, 1, 1);
}

ParamValue mirroredInX(ParamValue value, const ParamSpec& spec) {
    if (auto* vector = std::get_if<Vec3>(&value)) {
        *vector = mirroredInX(*vector, spec);
    } else if (auto* points = std::get_if<Points>(&value)) {
        for (Vec2& point : *points) {
            point = plan(mirroredInX(atHeight(point, 0), spec));
        }
    }
    return value;
}

} // namespace hoophole
