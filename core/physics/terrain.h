#pragma once

#include "core/physics/cell_grid.h"
#include "core/scene/frame.h"

namespace hoophole {

/// A line where the ground ends: one of its four sides, or the circle of a hole.
struct Brink {
    Vec2 origin;       ///< A point of the side, or the circle's centre.
    Vec2 outward;      ///< The side's normal.
    double radius = 0; ///< 0 for a side.
    Vec2 velocity{0};  ///< Of the line. The ground itself never moves.

    /// How far the point lies on the solid side; negative over the void.
    [[nodiscard]] double depthOf(const Vec2& point) const {
        return radius > 0 ? glm::distance(point, origin) - radius : glm::dot(origin - point, outward);
    }
    /// Whether all of the box lies on the solid side, as seen from above.
    [[nodiscard]] bool isClearOf(const Bounds& box) const;
    /// The unit direction from the solid toward the void, at the brink's point nearest to this one.
    [[nodiscard]] Vec2 towardVoid(const Vec2& point) const {
        return radius > 0 ? directionOr(origin - point, Vec2(1, 0)) : outward;
    }
    [[nodiscard]] Vec2 nearest(const Vec2& point) const { return point + towardVoid(point) * depthOf(point); }
    /// The shares t at which `from + t * along` crosses it; infinity for each of the two that does not exist.
    [[nodiscard]] std::array<double, 2> crossings(const Vec2& from, const Vec2& along) const;
    /// Where it crosses another; infinity for each of the two points that does not exist. It is a side if either is.
    [[nodiscard]] std::array<Vec2, 2> meetings(const Brink& other) const;
};

/// An open hole, in world axes.
struct Pit {
    ObjectId id = worldId;
    Pose pose;
    double radius = 0;
    Hole hole;
    Vec2 velocity{0};

    [[nodiscard]] Vec2 centre() const { return plan(pose.position); }
    [[nodiscard]] Brink brink() const { return {centre(), Vec2(0), radius, velocity}; }
    [[nodiscard]] double depthOf(const Vec3& point) const { return pose.position.y - point.y; }
    /// Under the opening, and above the foot of the wall.
    [[nodiscard]] bool holds(const Vec3& point) const;
};

/// A solid point where two brinks meet.
struct Corner {
    Vec2 point;
    Vec2 velocity;
};

/// The upright edge where the walls of two pits meet, between two heights.
struct Seam {
    Corner corner;
    double top;
    double bottom;
};

/// A ground with its holes cut out: a level sheet with no thickness.
struct Ground {
    ObjectId id = worldId;
    double height = 0;
    Surface surface;
    std::vector<Brink> brinks; ///< Its sides, and then the circles of its holes.
    std::vector<Corner> corners;
    std::shared_ptr<const CellGrid> cells; ///< If it is carved in cells; it then has no circles and no corners.

    /// A point on a brink counts as solid.
    [[nodiscard]] bool isSolid(const Vec2& point) const;
    /// Whether all of the box lies over solid ground. It errs toward no.
    [[nodiscard]] bool isSolidUnder(const Bounds& box) const;
    /// The nearest point within its sides, cut or not.
    [[nodiscard]] Vec2 clampToSides(Vec2 point) const;
};

/// The grounds and the open holes at one instant, as exact geometry.
struct Terrain {
    /// The first pit other than `except` that holds the point, or null.
    [[nodiscard]] const Pit* pitHolding(const Vec3& point, const Pit* except = nullptr) const;
    [[nodiscard]] const Pit* findPit(ObjectId id) const;
    /// The extra downward acceleration at a point: that of the strongest pit whose opening it is over or in.
    [[nodiscard]] double pullAt(const Vec3& point) const;
    [[nodiscard]] double fastestPit() const;

    std::vector<Ground> grounds;
    std::vector<Pit> pits; ///< In rising order of id.
    std::vector<Seam> seams;
};

} // namespace hoophole
