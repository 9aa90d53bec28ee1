#include "core/sim/math/footprint.h"

#include <algorithm>
#include <iterator>

namespace hoophole {

// Andrew's monotone chain.
Points footprintOf(std::span<const Vec3> points) {
    Points sorted;
    std::ranges::transform(points, std::back_inserter(sorted), plan);
    std::ranges::sort(sorted, {}, [](const Vec2& point) { return std::pair(point.x, point.y); });
    Points outline;
    for (int chain = 0; chain < 2 && !sorted.empty(); ++chain) {
        const std::size_t start = outline.size();
        for (const Vec2& point : sorted) {
            while (outline.size() >= start + 2 && glm::dot(turnedLeft(outline.back() - outline[outline.size() - 2]),
                                                           point - outline.back()) <= 1e-12) {
                outline.pop_back();
            }
            outline.push_back(point);
        }
        outline.pop_back();
        std::ranges::reverse(sorted);
    }
    return outline;
}

Proximity proximityTo(const Points& outline, const Vec2& point) {
    Proximity outside;
    Proximity inside{-infinity};
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
        const Vec3 from = atHeight(outline[corner], 0);
        const Vec3 to = atHeight(outline[(corner + 1) % outline.size()], 0);
        const Vec3 outward = atHeight(-turnedLeft(directionOr(plan(to - from), Vec2(1, 0))), 0);
        const Vec3 at = atHeight(point, 0);
        if (const double height = glm::dot(at - from, outward); height > inside.distance) {
            inside = {height, outward};
        }
        if (const Vec3 way = at - glm::mix(from, to, nearestOnSegment(from, to, at));
            glm::length(way) < outside.distance) {
            outside = {glm::length(way), directionOr(way, outward)};
        }
    }
    return inside.distance < 0 && outline.size() > 2 ? inside : outside;
}

} // namespace hoophole
