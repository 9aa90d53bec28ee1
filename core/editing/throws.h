#pragma once

#include "core/document/placement.h"
#include "core/mesh/rounding.h"
#include "core/stage/layout.h"

namespace hoophole {

/// Gives a ball a velocity in world axes. For an array's copy it is the original's that changes, and so that of all.
inline Result<> setThrow(Scene& scene, const ObjectState& ball, const Vec3& velocity) {
    return scene.set(ball.source, "velocity",
                     ball.parent == worldId ? velocity
                                            : rounded(frameOf(ball, scene).directionToLocal(velocity), 1e-9));
}

} // namespace hoophole
