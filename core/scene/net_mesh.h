#pragma once

#include "core/scene/model.h"
#include "core/sim/defs/net_def.h"

namespace hoophole {

Material cordMaterial(const NetLook& look);

/// One tube for each cord, at rest. Every tube has the same number of vertices, which alternate between its two knots.
Mesh cordMesh(const NetDef& net);

} // namespace hoophole
