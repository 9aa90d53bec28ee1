#pragma once

#include "core/sim/math/math.h"

#include <array>
#include <memory>
#include <variant>
#include <vector>

// Solid shapes about the origin, as physics sees them.
namespace hoophole {

/// A convex solid with flat faces.
struct Polytope {
    struct Face {
        Vec3 normal;
        std::vector<std::size_t> corners; ///< Counter-clockwise seen from outside.
    };

    Polytope(std::vector<Vec3> points, const std::vector<std::vector<std::size_t>>& faceCorners);

    static Polytope box(const Vec3& size);
    /// About Y, with flat sides and this many corners on each of two circles. Each is given as (radius, height).
    static Polytope frustum(const Vec2& bottom, const Vec2& top, int sides);
    /// It has two faces, and no thickness.
    static Polytope triangle(const std::array<Vec3, 3>& corners);

    /// With each vertex v moved to `pose.toWorld(v * scale)`. The scale is positive.
    [[nodiscard]] Polytope transformed(const Pose& pose, const Vec3& scale = Vec3(1)) const;
    /// Negative inside the face's plane.
    [[nodiscard]] double heightOver(const Face& face, const Vec3& point) const {
        return glm::dot(point - vertices[face.corners.front()], face.normal);
    }

    std::vector<Vec3> vertices;
    std::vector<Face> faces;
    std::vector<std::array<std::size_t, 2>> edges;
};

/// Lies flat in XZ.
struct TorusShape {
    double radius; ///< Of the tube's centre line.
    double tubeRadius;
};

struct BoxShape {
    Vec3 size;
};

struct HullShape {
    std::shared_ptr<const Polytope> polytope;
};

/// The union of convex pieces, which may overlap.
struct CompoundShape {
    std::shared_ptr<const std::vector<Polytope>> pieces;
};

/// All that lies within `radius` of a segment. It is a sphere if the two ends are one.
struct CapsuleShape {
    Vec3 from;
    Vec3 to;
    double radius;
};

class TriangleMesh;

/// Triangles with no thickness, each solid from both sides.
struct MeshShape {
    std::shared_ptr<const TriangleMesh> mesh;
};

/// Only a guest has a capsule or a mesh, so no world definition holds one.
using Shape = std::variant<TorusShape, BoxShape, HullShape, CompoundShape, CapsuleShape, MeshShape>;

/// How a point lies to a surface.
struct Proximity {
    double distance = infinity; ///< Negative inside the solid.
    Vec3 normal = up;           ///< The way out.
    /// How fast the surface can close in on a point that moves along it, in 1/m: zero for a convex solid.
    double concavity = 0;
    bool isEdge = false; ///< The nearest point is on a sharp edge or a corner, and not within a face.
};

struct ContactPoint {
    Vec3 position;
    Vec3 normal;
};

Proximity proximityTo(const Shape& shape, const Vec3& point);
Proximity proximityTo(const Polytope& polytope, const Vec3& point);
/// To the torus's cross-section that lies in the direction `outward` from its axis.
Proximity proximityToSection(const TorusShape& torus, const Vec2& outward, const Vec3& point);

Bounds boundsOf(const Shape& shape);
/// Convex pieces whose union is the shape. For a torus or a capsule they are a close approximation.
std::vector<Polytope> piecesOf(const Shape& shape);
/// Those of all its pieces.
std::vector<Vec3> cornersOf(const Shape& shape);
/// With each point v moved to v * factor. The factor is positive, and the shape is not a mesh.
Shape scaled(const Shape& shape, double factor);
/// The principal moments of inertia of a solid box.
Vec3 boxInertia(const Vec3& size, double mass);

} // namespace hoophole
