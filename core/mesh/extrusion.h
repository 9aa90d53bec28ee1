#pragma once

#include "core/mesh/mesh.h"

// Solids made from flat outlines in the XY plane. A corner of under 50 degrees is shaded smoothly, with normals that
// favour the longer side, so that a bevel catches the light and the faces beside it stay flat.
namespace hoophole {

/// Faces +Z at this height. The outline need not be convex.
Mesh plateMesh(const Points& outline, double z);

/// A cross-section carried along a path, with mitred corners. Each point of the section is (distance to the right of
/// the path, z), and it faces to its own right. For a counter-clockwise path, both of those are outward.
Mesh mouldingMesh(const Points& path, bool pathIsClosed, const Points& section, bool sectionIsClosed);

/// The outline from z = `back` to `front`, with its edges bevelled in this many steps, and closed at both ends.
Mesh slabMesh(const Points& outline, double back, double front, double bevel = 0, int bevelSegments = 1);

struct TubeStyle {
    double radius;
    int sides;
    bool capped = false;
    bool closed = false; ///< The path runs on from its last point to its first.
    Vec3 seam{1, 0, 0};  ///< The side on which the texture's seam starts.
};

/// A round tube along a path of at least two points. Each point has a ring of `sides` + 1 vertices, in order, and any
/// caps come last. u runs round it from 0 to 1, and v along it, by one for each circumference.
Mesh sweptTubeMesh(std::span<const Vec3> path, const TubeStyle& style);

/// At `from`, with +Z toward `to`, and +X as near to the frame's own as it can be.
Pose poseAlong(const Vec3& from, const Vec3& to);

} // namespace hoophole
