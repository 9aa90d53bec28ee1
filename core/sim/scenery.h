#pragma once

#include "core/sim/defs/world_def.h"

#include <map>

namespace hoophole {

/// An object that nothing can push, such as a hoop or a ground. It is static, or kinematic while its host moves it.
struct SceneryObject {
    std::shared_ptr<const BodyDef> body;
    Motion motion; ///< The pose is at the start of the step, and the velocities hold through it.
};

using Scenery = std::map<ObjectId, SceneryObject>;

} // namespace hoophole
