#pragma once

#include "core/scene/frame.h"

namespace hoophole {

/// An open hole, in world axes.
struct Pit {
    ObjectId id = worldId;
    Pose pose;
    double radius = 0;
    Hole hole;

    [[nodiscard]] Vec2 centre() const { return plan(pose.position); }
    [[nodiscard]] double depthOf(const Vec3& point) const { return pose.position.y - point.y; }
    /// Under the opening, and above the foot of the wall.
    [[nodiscard]] bool holds(const Vec3& point) const;
};

/// A line where the ground ends: a side of its square, or the circle of a hole.
struct Brink {
    Vec2 origin;       ///< A point of the side, or the circle's centre.
    Vec2 outward;      ///< The side's normal.
    double radius = 0; ///< 0 for a side.

    /// How far the point lies on the solid side; negative over the void.
    [[nodiscard]] double depthOf(const Vec2& point) const {
        return radius > 0 ? glm::distance(point, origin) - radius : glm::dot(origin - point, outward);
    }
    /// The unit direction from the solid toward the void, at the brink's point nearest to this one.
    [[nodiscard]] Vec2 towardVoid(const Vec2& point) const {
        return radius > 0 ? directionOr(origin - point, Vec2(1, 0)) : outward;
    }
    [[nodiscard]] Vec2 nearest(const Vec2& point) const { return point + towardVoid(point) * depthOf(point); }
    /// The shares t at which `from + t * along` crosses it; infinity for each of the two that does not exist.
    [[nodiscard]] std::array<double, 2> crossings(const Vec2& from, const Vec2& along) const;
};

/// A ground with its holes cut out: a level sheet with no thickness.
struct Ground {
    ObjectId id = worldId;
    double height = 0;
    Surface surface;
    std::vector<Brink> brinks;
    std::vector<Vec2> corners; ///< Of what is solid, where two brinks meet.

    /// A point on a brink counts as solid.
    [[nodiscard]] bool isSolid(const Vec2& point) const;
};

/// The grounds and the open holes of a frame, as exact geometry.
struct Terrain {
    Terrain() = default;
    explicit Terrain(const Frame& frame);

    /// The first pit other than `except` that holds the point, or null.
    [[nodiscard]] const Pit* pitHolding(const Vec3& point, const Pit* except = nullptr) const;
    [[nodiscard]] const Pit* findPit(ObjectId id) const;

    std::vector<Ground> grounds;
    std::vector<Pit> pits;
};

} // namespace hoophole
