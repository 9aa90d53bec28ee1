#pragma once

#include "viewport/camera/view.h"

namespace hoophole {

/// The first object that the ray meets as the frame is drawn, so it passes through holes. A cord counts when it is
/// within the angle `slack` of the ray. A member stands for its owner.
std::optional<ObjectId> pick(const Frame& frame, const Ray& ray, double slack);

/// The scene's objects whose centres are drawn in the box with these corners, in pixels. Ground and cities, which lie
/// under everything, are left out.
std::vector<ObjectId> pickInBox(const Frame& frame, const View& view, const Vec2& from, const Vec2& to);

} // namespace hoophole
