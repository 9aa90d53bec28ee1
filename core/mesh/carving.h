#pragma once

#include "core/mesh/mesh.h"

#include <span>

namespace hoophole {

/// A closed outline of (x, z) points. It runs from +X toward +Z round what it holds, and the other way round a gap.
using Contour = std::vector<Vec2>;

/// A level area that faces up.
struct Sheet {
    std::vector<Contour> contours; ///< They do not overlap: see `unite`.
    double height = 0;
    Vec2 textureSize{1};   ///< Metres covered by one repeat of a texture.
    Vec2 textureOrigin{0}; ///< Where its top left corner lies.
};

Contour rectangleContour(const Vec2& min, const Vec2& max);

/// The outline of all that any of the contours holds.
std::vector<Contour> unite(std::span<const Contour> contours);

/// Welded triangles for the sheet less the cuts, which may overlap, touch, nest or cross its edge.
Mesh carveSheet(const Sheet& sheet, std::span<const Contour> cuts);

/// What is left of upright walls outside the cuts, which are convex. Triangles that are not upright stay whole.
Mesh carveWalls(const Mesh& walls, std::span<const Contour> cuts);

/// A polygon that lies just outside a circle: never narrower, and at most 2 mm wider.
struct CirclePolygon {
    explicit CirclePolygon(double radius);
    /// With this many segments, however much wider that makes it.
    CirclePolygon(double radius, int segmentCount);

    int segments;
    double cornerRadius;

    /// Its corners, with the first on the +X axis of `pose`, which is level.
    [[nodiscard]] Contour contour(const Pose& pose) const;
};

} // namespace hoophole
