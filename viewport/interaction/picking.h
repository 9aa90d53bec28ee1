#pragma once

#include "viewport/camera/view.h"

namespace hoophole {

// `locked` are objects, in rising order, that cannot be picked, and neither can anything inside them.

/// The first object, copy or member that the ray meets as the frame is drawn, so it passes through holes. A cord counts
/// when it is within the angle `slack` of the ray. Null for none.
const ObjectState* firstHit(const Frame& frame, const Ray& ray, double slack, std::span<const ObjectId> locked = {});

/// Where the ray first meets the top of a ground, cut or not.
std::optional<Vec3> groundHit(const Frame& frame, const Ray& ray);

/// The scene's object that a click there selects. A member stands for its city, and a copy for its array.
std::optional<ObjectId> pick(const Frame& frame, const Ray& ray, double slack, std::span<const ObjectId> locked = {});

/// The same for all whose centres are drawn in the box with these corners, in pixels. Grounds and cities, which lie
/// under everything, are left out, and so are groups.
std::vector<ObjectId> pickInBox(const Frame& frame, const View& view, const Vec2& from, const Vec2& to,
                                std::span<const ObjectId> locked = {});

} // namespace hoophole
