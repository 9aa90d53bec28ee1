#pragma once

#include "core/sim/defs/hole_def.h"
#include "core/sim/defs/object_id.h"
#include "core/sim/ground/cell_grid.h"
#include "core/sim/search/circle_index.h"

#include <array>
#include <memory>

namespace hoophole {

/// A line where the ground ends: one of its four sides, or the circle of a hole.
struct Boundary {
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
    /// The unit direction from the solid toward the void, at the boundary's point nearest to this one.
    [[nodiscard]] Vec2 towardVoid(const Vec2& point) const {
        return radius > 0 ? directionOr(origin - point, Vec2(1, 0)) : outward;
    }
    [[nodiscard]] Vec2 nearest(const Vec2& point) const { return point + towardVoid(point) * depthOf(point); }
    /// The parameters t at which `from + t * along` crosses it; infinity for each of the two that does not exist.
    [[nodiscard]] std::array<double, 2> crossings(const Vec2& from, const Vec2& along) const;
    /// Where it crosses another; infinity for each of the two points that does not exist. It is a side if either is.
    [[nodiscard]] std::array<Vec2, 2> meetings(const Boundary& other) const;
};

/// An open hole, in world axes.
struct Hole {
    ObjectId id = worldId;
    Pose pose;
    double radius = 0;
    std::shared_ptr<const HoleDef> def;
    Vec2 velocity{0};

    [[nodiscard]] Vec2 centre() const { return plan(pose.position); }
    [[nodiscard]] Boundary boundary() const { return {centre(), Vec2(0), radius, velocity}; }
    [[nodiscard]] double depthOf(const Vec3& point) const { return pose.position.y - point.y; }
    /// Whether the point is inside the wall: under the opening, and above the wall's bottom.
    [[nodiscard]] bool holds(const Vec3& point) const;
};

/// A solid point where two boundaries meet.
struct Corner {
    Vec2 point;
    Vec2 velocity;
};

/// The vertical edge where the walls of two holes meet, between two heights.
struct Seam {
    Corner corner;
    double top;
    double bottom;
};

/// A ground with its holes cut out: a horizontal sheet with no thickness.
struct Ground {
    static constexpr std::size_t sideCount = 4;

    ObjectId id = worldId;
    double height = 0;
    Surface surface;
    std::vector<Boundary> boundaries; ///< Its sides, and then the circles of its holes.
    std::vector<Corner> corners;
    std::shared_ptr<const CellGrid> cells; ///< If it is carved in cells; it then has no circles and no corners.
    CircleIndex circleIndex;               ///< Into `boundaries`.
    CircleIndex cornerIndex;

    /// Calls `visit` with its sides, and with every circle that may come within `reach` of the point.
    template <class Visit>
    void forBoundariesNear(const Vec2& point, double reach, Visit visit) const {
        std::ranges::for_each(std::span(boundaries).first(sideCount), visit);
        circleIndex.forEachNear(point, reach, [&](std::size_t index) { visit(boundaries[index]); });
    }
    /// A point on a boundary counts as solid.
    [[nodiscard]] bool isSolid(const Vec2& point) const;
    /// Whether all of the box lies over solid ground. It is conservative: it may say no when the answer is yes.
    [[nodiscard]] bool isSolidUnder(const Bounds& box) const;
    /// The nearest point within its sides, cut or not.
    [[nodiscard]] Vec2 clampToSides(Vec2 point) const;
};

/// The grounds and the open holes at one instant, as exact geometry.
struct GroundState {
    /// The first hole other than `except` that holds the point, or null.
    [[nodiscard]] const Hole* holeHolding(const Vec3& point, const Hole* except = nullptr) const;
    [[nodiscard]] const Hole* findHole(ObjectId id) const;
    /// The extra downward acceleration at a point: that of the strongest hole whose opening it is over or in.
    [[nodiscard]] double pullAt(const Vec3& point) const;

    std::vector<Ground> grounds;
    std::vector<Hole> holes; ///< In rising order of id.
    std::vector<Seam> seams;
    CircleIndex holeIndex;
    CircleIndex seamIndex;
    double topHoleSpeed = 0;
    double highestOpening = -infinity; ///< Of the grounds and the holes.
};

} // namespace hoophole
