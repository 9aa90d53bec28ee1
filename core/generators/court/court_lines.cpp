#include "core/generators/court/court_lines.h"

#include <algorithm>

namespace hoophole {
namespace {

using Contours = std::vector<Contour>;

constexpr double markLength = 0.15;
constexpr double markSpacing = 0.9;
constexpr double firstMark = 2.1;
constexpr double thinnestMargin = 0.001;

/// From +X toward +Z. It has a point at the middle of its sweep, and at full detail strays under 1 mm from the circle.
Contour arc(const Vec2& centre, double radius, double from, double to, Detail detail) {
    const double coarseness = exponential(detail.level * logarithm(1.45));
    const int segments =
        2 * std::max(static_cast<int>(std::ceil((to - from) * std::sqrt(radius / 0.008) / 2 / coarseness)), 3);
    Contour points;
    for (int point = 0; point <= segments; ++point) {
        const double angle = std::lerp(from, to, 1.0 * point / segments);
        points.push_back(centre + radius * directionAt(angle));
    }
    return points;
}

/// A line that runs just inside an arc.
Contour band(const Vec2& centre, double radius, double width, double from, double to, Detail detail) {
    Contour outline = arc(centre, radius, from, to, detail);
    const Contour inner = arc(centre, radius - width, from, to, detail);
    outline.insert(outline.end(), inner.rbegin(), inner.rend());
    return outline;
}

/// An arc about the origin, cut off at x = ±side and carried straight back to `end`.
Contour horseshoe(double radius, double side, double end, Detail detail) {
    const double angle = angleOf(side, std::sqrt(std::max(squared(radius) - squared(side), 0.0)));
    Contour outline = arc(Vec2(0), radius, angle, pi - angle, detail);
    outline.insert(outline.end(), {{-side, end}, {side, end}});
    return outline;
}

Contour reversed(const Contour& contour) {
    return {contour.rbegin(), contour.rend()};
}

Bounds boundsOf(const Contour& contour) {
    Bounds bounds;
    for (const Vec2& point : contour) {
        bounds.include(atHeight(point, 0));
    }
    return bounds;
}

/// The same, turned half round the middle of the court.
Contour atFarEnd(Contour contour, double middle) {
    for (Vec2& point : contour) {
        point = Vec2(0, 2 * middle) - point;
    }
    return contour;
}

/// The marks along the lane, the free-throw circle, and the arc under the basket.
void addLaneDetails(Contours& lines, const CourtRules& rules, const Bounds& lane, Detail detail) {
    for (int mark = 0; mark < (detail.keeps(4) ? 4 : 0); ++mark) {
        const double z = lane.min.z + firstMark + mark * markSpacing;
        for (const double x : {lane.min.x - markLength, lane.max.x - rules.line / 2}) {
            lines.push_back(rectangleContour({x, z}, {x + markLength + rules.line / 2, z + rules.line}));
        }
    }
    lines.push_back(band({0, lane.max.z - rules.line / 2}, rules.circleRadius, rules.line, 0, pi, detail));
    if (const double inner = rules.noCharge; inner > 0 && detail.keeps(5)) {
        const double board = rules.boardFromEnd - rules.basketFromEnd;
        lines.insert(lines.end(), {horseshoe(inner + rules.line, inner + rules.line, board, detail),
                                   reversed(horseshoe(inner, inner, board, detail))});
    }
}

} // namespace

CourtLines drawCourt(const CourtRules& rules, bool full, double margin, Detail detail) {
    const double line = rules.line;
    const double end = -rules.basketFromEnd;
    const double middle = end + rules.length / 2;
    const Vec2 min(-rules.width / 2, end);
    const Vec2 max(rules.width / 2, full ? end + rules.length : middle - line / 2);
    const double freeThrow = end + rules.boardFromEnd + rules.freeThrow;

    // A line is its outer shape, less its inner one.
    const Contour lane = rectangleContour({-rules.laneWidth / 2, end}, {rules.laneWidth / 2, freeThrow});
    const Contour laneInside =
        rectangleContour({line - rules.laneWidth / 2, end}, {rules.laneWidth / 2 - line, freeThrow - line});
    const Contour threePoint = horseshoe(rules.threePoint, rules.corner, end, detail);
    Contours lines{lane, reversed(laneInside), threePoint,
                   reversed(horseshoe(rules.threePoint - line, rules.corner - line, end, detail)),
                   band({0, middle}, rules.circleRadius, line, pi, fullTurn, detail)};
    addLaneDetails(lines, rules, boundsOf(lane), detail);
    Contours paint{laneInside, arc({0, middle}, rules.circleRadius - line / 2, pi, fullTurn, detail)};

    CourtLines court{.floor = {atHeight(min - line - margin, 0), atHeight(max + line + margin, 0)},
                     .markings = {{Marking::Kind::Half, {atHeight(min, 0), {max.x, 0, middle}}},
                                  {Marking::Kind::EndLine, {atHeight(min - line, 0), {max.x + line, 0, end}}},
                                  {Marking::Kind::Lane, boundsOf(lane)},
                                  {Marking::Kind::ThreePoint, boundsOf(threePoint)}}};
    if (full) {
        for (Contours* contours : {&lines, &paint}) {
            for (const Contour& contour : Contours(*contours)) {
                contours->push_back(atFarEnd(contour, middle));
            }
        }
        lines.push_back(rectangleContour({min.x - line / 2, middle - line / 2}, {max.x + line / 2, middle + line / 2}));
        court.markings.push_back({Marking::Kind::FarLane, boundsOf(atFarEnd(lane, middle))});
    }
    lines.insert(lines.end(), {rectangleContour(min - line, max + line), reversed(rectangleContour(min, max))});
    if (margin >= thinnestMargin) {
        paint.insert(paint.end(), {rectangleContour(plan(court.floor.min), plan(court.floor.max)),
                                   reversed(rectangleContour(min - line / 2, max + line / 2))});
    }
    court.lines = unite(lines);
    std::ranges::transform(court.lines, std::back_inserter(paint), reversed);
    court.paint = unite(paint);
    return court;
}

} // namespace hoophole
