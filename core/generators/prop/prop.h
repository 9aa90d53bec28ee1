#pragma once

#include "core/generators/prop/prop_looks.h"
#include "core/scene/object_type.h"

namespace hoophole {

struct PropParams {
    Tier tier = Tier::Small;
    Vec3 size{0}; ///< A zero takes the tier's.
    Color tint{1, 1, 1};
    double mass = 0; ///< 0 takes the tier's.
    double friction = 0.8;
};

/// Its first part has its main paint.
Model makeProp(const PropParams& prop, const WorldSettings& world);

/// Something that a hole can swallow. The origin is the centre of its box, and its centre of mass.
const ObjectType& propType();

} // namespace hoophole
