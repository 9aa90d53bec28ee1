#pragma once

#include "core/params/spec.h"

namespace hoophole {

/// A parameter's value as seen in a mirror at X = 0. A position, a velocity and a path have their X negated, a rotation
/// and a spin their Y and Z, and a size or any other value is unchanged. It also converts between our axes and Unity's,
/// in either direction, since Unity's importers negate X.
ParamValue mirroredInX(ParamValue value, const ParamSpec& spec);
Vec3 mirroredInX(const Vec3& vector, const ParamSpec& spec);

} // namespace hoophole
