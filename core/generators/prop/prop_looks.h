#pragma once

#include "core/prefab/detail.h"
#include "core/prefab/model.h"

namespace hoophole {

enum class Tier : std::uint8_t { Cone, Tiny, Small, Car, Building };

/// The default hole swallows the first three. It must grow for a car, and more for a building.
Vec3 sizeOf(Tier tier);

/// Wheels stay round whatever the shape of the car's box.
double wheelRadiusOf(const Vec3& carSize);

/// What a prop of this tier looks like, filling a box of this size about the origin. `tint` multiplies its paint.
Model dressProp(Tier tier, const Vec3& size, const Color& tint, Detail detail);

} // namespace hoophole
