#pragma once

#include "core/sim/defs/body_def.h"

namespace hoophole {

/// Whether a prop that is painted or imported must keep off this body: a prop, a hole or a wall.
inline bool takesFloorSpace(const BodyDef& body) {
    return body.prop || body.hole || (!body.ground && !body.goal && !body.colliders.empty());
}

} // namespace hoophole
