#pragma once

#include "core/mesh/mesh.h"

#include <span>

// Meshes about the origin. Round ones turn about Y, starting on +X and running toward +Z.
namespace hoophole {

/// A point of an outline to revolve, as (radius, height).
struct ProfilePoint {
    Vec2 position;
    Vec2 normal;
    double v = 0; ///< Texture coordinate; u runs round the axis.
};

/// The surface faces away from the axis where the profile runs upward. It has (segments + 1) vertices a point.
Mesh revolve(std::span<const ProfilePoint> profile, int segments);

Mesh torusMesh(double radius, double tubeRadius, int segments, int tubeSegments);
/// v runs from 0 at the top to 1 at the bottom.
Mesh sphereMesh(double radius, int segments, int rings);
/// The side of a cone or cylinder between two (radius, height) points, the lower first.
Mesh bandMesh(const Vec2& lower, const Vec2& upper, int segments);
/// Faces up.
Mesh discMesh(double radius, double height, int segments);
/// Closed at both ends.
Mesh cylinderMesh(double radius, double length, int segments);
Mesh boxMesh(const Vec3& size, const Vec3& centre = Vec3(0));
/// Open at both ends, with two vertices a side.
Mesh tubeMesh(const Vec3& from, const Vec3& to, double radius, int sides);

} // namespace hoophole
