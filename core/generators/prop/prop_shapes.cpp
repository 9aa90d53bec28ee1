#include "core/generators/prop/prop_shapes.h"

#include "core/collision/convex_hull.h"
#include "core/mesh/rounding.h"

namespace hoophole {

namespace {

// As the looks are, each is built in a unit cube and then stretched.

std::vector<Polytope> trafficCone() {
    constexpr double foot = -0.44;
    return {Polytope::frustum({0.5, -0.5}, {0.5, foot}, 20), Polytope::frustum({0.38, foot}, {0.06, 0.5}, 10)};
}

/// The hull of horizontal rectangles, each centred on X and given as (half its width, height, back, front).
Polytope stacked(std::initializer_list<glm::dvec4> rectangles) {
    std::vector<Vec3> corners;
    for (const glm::dvec4& rectangle : rectangles) {
        for (const double x : {-rectangle.x, rectangle.x}) {
            corners.insert(corners.end(), {{x, rectangle.y, rectangle.z}, {x, rectangle.y, rectangle.w}});
        }
    }
    return exactHull(corners);
}

std::vector<Polytope> car(const Vec3& size) {
    std::vector<Polytope> pieces{
        stacked({{0.48, -0.34, -0.5, 0.5}, {0.48, 0.02, -0.5, 0.5}, {0.44, 0.11, -0.47, 0.44}}),
        stacked({{0.43, 0.11, -0.4, 0.22}, {0.37, 0.5, -0.31, 0.08}})};
    // A wheel is an octagon that stands on one of its sides.
    constexpr int sides = 8;
    const double radius = wheelRadiusOf(size);
    const double toCorner = 1 / directionAt(pi / sides).x;
    const Polytope wheel =
        Polytope::frustum({toCorner, -0.08}, {toCorner, 0.08}, sides)
            .transformed({.orientation = orientationFromDegrees({0, 0, 90}) * turnAbout(up, pi / sides)});
    for (const Vec2& place : {Vec2(-1, -1), Vec2(1, -1), Vec2(-1, 1), Vec2(1, 1)}) {
        pieces.push_back(wheel.transformed({{place.x * 0.42, radius / size.y - 0.5, place.y * 0.3}},
                                           {1, radius / size.y, radius / size.z}));
    }
    return pieces;
}

} // namespace

Shape shapeOf(Tier tier, const Vec3& size) {
    if (tier != Tier::Cone && tier != Tier::Car) {
        return BoxShape{size};
    }
    std::vector<Polytope> pieces = tier == Tier::Cone ? trafficCone() : car(size);
    for (Polytope& piece : pieces) {
        for (Vec3& vertex : piece.vertices) {
            vertex = rounded(vertex, 1e-12); // So that it fills its box exactly.
        }
        piece = piece.transformed({}, size);
    }
    return CompoundShape{std::make_shared<const std::vector<Polytope>>(std::move(pieces))};
}

} // namespace hoophole
