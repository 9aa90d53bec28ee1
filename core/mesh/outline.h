#pragma once

#include "core/sim/math/math.h"

// Flat shapes. A closed outline runs counter-clockwise, and does not repeat its first point.
namespace hoophole {

/// About the origin. With no segments the corners are sharp, and with one they are chamfered.
Points roundedRectangle(const Vec2& size, double radius, int cornerSegments);

/// About the origin, with a corner on +X.
Points regularPolygon(double radius, int sides);

/// The part of a convex outline for which the dot product with `normal` is at most `limit`.
Points clipOutline(const Points& outline, const Vec2& normal, double limit);

/// A convex outline with each side moved in by this distance. It is empty when nothing is left.
Points insetOutline(const Points& outline, double distance);

/// How far inside a convex outline the point lies; negative outside it.
double depthInside(const Points& outline, const Vec2& point);

/// The path with each inner corner replaced by a curve that starts up to `reach` before it, and ends as far after.
std::vector<Vec3> roundedPath(std::span<const Vec3> corners, double reach, int segments);

/// The same for the corners of a closed outline.
Points roundedOutline(const Points& corners, double reach, int segments);

} // namespace hoophole
