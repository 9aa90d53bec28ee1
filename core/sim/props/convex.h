#pragma once

#include "core/sim/math/shape.h"
#include "core/sim/props/point_cloud.h"

#include <cstdint>

namespace hoophole {

/// One convex piece of a body, prepared for collision detection. Its geometry is about its own centre.
struct Convex {
    /// A flat side. Faces of a hull that are all but coplanar make one.
    struct Side {
        glm::vec3 normal;
        float offset;                   ///< Of its plane from the centre.
        std::vector<glm::vec3> outline; ///< Counter-clockwise seen from outside.
        std::vector<glm::vec3> outward; ///< For each corner, the unit normal in its plane of the edge that ends there.
    };

    explicit Convex(const Polytope& inBody);
    explicit Convex(const BoxShape& box);

    Vec3 centre; ///< In the body's frame.
    Polytope polytope;
    std::vector<glm::vec3> corners; ///< The polytope's.
    std::vector<Side> sides;        ///< A box's face -X, +X, -Y, +Y, -Z and +Z.
    PointCloud cornerCloud;         ///< A box that is resized keeps these two, which still give the right index.
    PointCloud normalCloud;
    glm::vec3 middle; ///< Of its bounds.
    glm::vec3 halfSize;
    bool isBox = false; ///< It fills its bounds.

    [[nodiscard]] bool isTriangle() const { return sides.size() == 2; }
    /// Of a box. It allocates nothing.
    void resizeBox(const Vec3& size);

    [[nodiscard]] glm::vec3 furthestAlong(const glm::vec3& direction) const {
        return isBox ? glm::vec3(std::copysign(halfSize.x, direction.x), std::copysign(halfSize.y, direction.y),
                                 std::copysign(halfSize.z, direction.z))
                     : corners[cornerCloud.furthestAlong(direction)];
    }
    [[nodiscard]] const Side& sideFacing(const glm::vec3& direction) const;
};

std::vector<Convex> convexesOf(const Shape& shape);

/// Unlike `glm::abs`, it has no branches.
template <class Vector>
Vector absolute(const Vector& vector) {
    return {std::abs(vector.x), std::abs(vector.y), std::abs(vector.z)};
}

/// Half the size of the box that holds a box of this half size once it is turned.
template <class Axes, class Vector>
Vector turnedHalfSize(const Axes& axes, const Vector& half) {
    return absolute(axes[0]) * half.x + absolute(axes[1]) * half.y + absolute(axes[2]) * half.z;
}

/// A piece at one instant, in world axes.
struct PlacedConvex {
    PlacedConvex(const Convex& piece, const Vec3& bodyPosition, const glm::dmat3& bodyAxes);

    const Convex* convex;
    Vec3 centre;
    glm::dmat3 axes;

    [[nodiscard]] Vec3 toWorld(const Vec3& local) const { return centre + axes * local; }
    /// Its own bounds turned with it, so they may be larger than it needs.
    [[nodiscard]] Bounds bounds() const;
};

/// Two pieces, in the frame of the first.
struct PiecePair {
    const Convex& first;
    const Convex& second;
    const glm::mat3& axes; ///< The second's.
    glm::vec3 offset;      ///< The second's centre.

    [[nodiscard]] glm::vec3 secondsFurthestAlong(const glm::vec3& direction) const {
        return offset + axes * second.furthestAlong(direction * axes);
    }
    /// How far apart they lie along a unit direction from the second toward the first. Negative when they overlap on
    /// it.
    [[nodiscard]] float separationAlong(const glm::vec3& normal) const {
        return glm::dot(first.furthestAlong(-normal) - secondsFurthestAlong(normal), normal);
    }
};

/// What the last search of two pieces found, from which the next starts.
struct PieceHint {
    glm::vec3 normal{0}; ///< It is zero if there was none.
    float distance = std::numeric_limits<float>::max();
    /// The corners of each that made their closest points.
    std::array<std::array<std::uint16_t, 2>, 3> corners{};
    std::uint16_t cornerCount = 0;
};

/// Where two pieces touch, or will.
struct ConvexContact {
    glm::vec3 point;   ///< On the first.
    glm::vec3 normal;  ///< From the second toward the first.
    float distance;    ///< Negative when they overlap.
    float spacing = 0; ///< Scratch space for `thinOut`.
};

} // namespace hoophole
