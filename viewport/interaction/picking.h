#pragma once

#include "viewport/interaction/camera.h"

namespace hoophole {

/// The first object that the ray meets as the frame is drawn, so it passes through holes. A cord counts when it is
/// within the angle `slack` of the ray. A member stands for its owner.
std::optional<ObjectId> pick(const Frame& frame, const Ray& ray, double slack);

} // namespace hoophole
