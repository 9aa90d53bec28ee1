#include "core/mesh/outline.h"

#include <algorithm>

namespace hoophole {
namespace {

/// Appends a circular arc that is tangent to both sides of the corner.
template <class Point>
void addBend(std::vector<Point>& path, const Point& before, const Point& corner, const Point& after, double reach,
             int segments) {
    const Point from = directionOr(before - corner, Point(0));
    const Point to = directionOr(after - corner, Point(0));
    const double weight = std::sqrt(std::max(0.0, (1 - glm::dot(from, to)) / 2));
    for (int step = 0; step <= segments; ++step) {
        const double t = 1.0 * step / segments;
        const double start = squared(1 - t);
        const double end = squared(t);
        path.push_back(corner + (from * start + to * end) * (reach / (start + end + 2 * weight * t * (1 - t))));
    }
}

Vec2 outwardOf(const Points& outline, std::size_t side) {
    return -turnedLeft(directionOr(outline[(side + 1) % outline.size()] - outline[side], Vec2(0)));
}

} // namespace

Points roundedRectangle(const Vec2& size, double radius, int cornerSegments) {
    const Vec2 half = size / 2.0;
    return roundedOutline({-half, {half.x, -half.y}, half, {-half.x, half.y}}, radius, cornerSegments);
}

Points regularPolygon(double radius, int sides) {
    Points corners;
    for (int side = 0; side < sides; ++side) {
        corners.push_back(onCircle(side, sides) * radius);
    }
    return corners;
}

Points clipOutline(const Points& outline, const Vec2& normal, double limit) {
    Points kept;
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
        const Vec2& a = outline[corner];
        const Vec2& b = outline[(corner + 1) % outline.size()];
        const double overA = glm::dot(a, normal) - limit;
        const double overB = glm::dot(b, normal) - limit;
        if (overA <= 1e-9) {
            kept.push_back(a);
        }
        if (std::min(overA, overB) < -1e-9 && std::max(overA, overB) > 1e-9) {
            kept.push_back(glm::mix(a, b, overA / (overA - overB)));
        }
    }
    return kept.size() < 3 ? Points() : kept;
}

Points insetOutline(const Points& outline, double distance) {
    Points inset = outline;
    for (std::size_t side = 0; side < outline.size(); ++side) {
        const Vec2 outward = outwardOf(outline, side);
        inset = clipOutline(inset, outward, glm::dot(outline[side], outward) - distance);
    }
    return inset;
}

double depthInside(const Points& outline, const Vec2& point) {
    double depth = infinity;
    for (std::size_t side = 0; side < outline.size(); ++side) {
        depth = std::min(depth, glm::dot(outline[side] - point, outwardOf(outline, side)));
    }
    return depth;
}

std::vector<Vec3> roundedPath(std::span<const Vec3> corners, double reach, int segments) {
    std::vector<Vec3> path{corners.front()};
    for (std::size_t corner = 1; corner + 1 < corners.size(); ++corner) {
        const double before = glm::distance(corners[corner - 1], corners[corner]) * (corner == 1 ? 0.98 : 0.49);
        const double after =
            glm::distance(corners[corner + 1], corners[corner]) * (corner + 2 == corners.size() ? 0.98 : 0.49);
        addBend(path, corners[corner - 1], corners[corner], corners[corner + 1], std::min({reach, before, after}),
                segments);
    }
    path.push_back(corners.back());
    return path;
}

Points roundedOutline(const Points& corners, double reach, int segments) {
    if (segments < 1 || reach <= 0) {
        return corners;
    }
    Points outline;
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const Vec2& before = corners[(corner + corners.size() - 1) % corners.size()];
        const Vec2& here = corners[corner];
        const Vec2& after = corners[(corner + 1) % corners.size()];
        addBend(outline, before, here, after,
                std::min({reach, 0.49 * glm::distance(before, here), 0.49 * glm::distance(after, here)}), segments);
    }
    return outline;
}

} // namespace hoophole
