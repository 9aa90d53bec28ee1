#pragma once

#include "core/sim/math/shape.h"

#include <optional>

namespace hoophole {

/// One convex piece of a body, prepared for collision detection. Its geometry is about its own centre.
struct Convex {
    /// A flat side. Faces of a hull that are all but coplanar make one.
    struct Side {
        Vec3 normal;
        double offset;             ///< Of its plane from the centre.
        std::vector<Vec3> outline; ///< Counter-clockwise seen from outside.
    };

    explicit Convex(const Polytope& inBody);
    explicit Convex(const BoxShape& box);

    Vec3 centre; ///< In the body's frame.
    Polytope polytope;
    std::vector<Side> sides;
    Bounds bounds;
    bool isBox = false; ///< It fills its bounds.

    /// Of a box. It allocates nothing.
    void resizeBox(const Vec3& size);

    /// How far it reaches from its centre along a unit direction.
    [[nodiscard]] double extentAlong(const Vec3& direction) const {
        return isBox ? glm::dot(glm::abs(direction), bounds.max) : glm::dot(direction, furthestAlong(direction));
    }
    [[nodiscard]] const Vec3& furthestAlong(const Vec3& direction) const;
    [[nodiscard]] const Side& sideFacing(const Vec3& direction) const;
};

std::vector<Convex> convexesOf(const Shape& shape);

/// A piece at one instant, in world axes.
struct PlacedConvex {
    PlacedConvex(const Convex& piece, const Vec3& bodyPosition, const glm::dmat3& bodyAxes);

    const Convex* convex;
    Vec3 centre;
    glm::dmat3 axes;

    [[nodiscard]] Vec3 toWorld(const Vec3& local) const { return centre + axes * local; }
    [[nodiscard]] Vec3 directionToLocal(const Vec3& world) const { return world * axes; }
    /// Its own bounds turned with it, so they may be larger than it needs.
    [[nodiscard]] Bounds bounds() const;
};

} // namespace hoophole
