#include "core/collision/convex_hull.h"
#include "core/sim/search/hull.h"

#include <algorithm>
#include <numeric>

namespace hoophole {
namespace {

/// Of the whole size. Bullet rounds points to a ten-thousandth of it.
constexpr double closeEnough = 0.002;
/// Of the whole size. Points that are nearer than this to a plane are off it only by rounding.
constexpr double roundingError = 1e-6;

/// Axes in which the points are longest along X and thinnest along Z, to within a small factor.
Pose fittedFrameOf(std::span<const Vec3> points) {
    const auto furthestBy = [&](const auto& offsetOf) {
        return std::ranges::max(points, {}, [&](const Vec3& point) { return lengthSquared(offsetOf(point)); });
    };
    const Vec3 end = furthestBy([&](const Vec3& point) { return point - points.front(); });
    const Vec3 x = directionOr(furthestBy([&](const Vec3& point) { return point - end; }) - end, Vec3(1, 0, 0));
    const auto normalThrough = [&](const Vec3& point) { return glm::cross(x, point - end); };
    const Vec3 anyNormal = glm::normalize(glm::cross(x, std::abs(x.y) < 0.9 ? up : Vec3(1, 0, 0)));
    const Vec3 y = glm::normalize(glm::cross(directionOr(normalThrough(furthestBy(normalThrough)), anyNormal), x));
    return {end, glm::quat_cast(glm::dmat3(x, y, glm::cross(x, y)))};
}

Vec3 fittedSizeOf(std::span<const Vec3> points) {
    const Pose frame = fittedFrameOf(points);
    Bounds bounds;
    for (const Vec3& point : points) {
        bounds.include(frame.toLocal(point));
    }
    return bounds.size();
}

/// Engines cannot make a hull of points that are much thinner than this.
double leastThicknessOf(const Polytope& hull) {
    return std::max(0.01, 0.002 * fittedSizeOf(hull.vertices).x);
}

bool isThin(const Polytope& hull, double thinnest) {
    const auto isShallow = [&](const Polytope::Face& face) {
        return std::ranges::none_of(hull.vertices,
                                    [&](const Vec3& corner) { return hull.heightOver(face, corner) < -thinnest / 2; });
    };
    return hull.faces.size() < 4 || std::ranges::any_of(hull.faces, isShallow);
}

/// Leaves out each corner that is nearly on the line between two others. It would make a sliver of a face, whose normal
/// rounding can turn anywhere. Distances are in shares of each side of the bounds, as Bullet's grid is.
Polytope withoutSlivers(const Polytope& hull) {
    std::vector<Vec3> corners = hull.vertices;
    const Vec3 scale = 1.0 / glm::max(Bounds::of(corners).size(), 1e-12);
    const auto isOnAnEdge = [&](const Vec3& corner) {
        for (const Vec3& from : corners) {
            for (const Vec3& to : corners) {
                const Vec3 a = (from - corner) * scale;
                const Vec3 b = (to - corner) * scale;
                if (&from != &corner && &to != &corner &&
                    glm::length(glm::mix(a, b, nearestOnSegment(a, b, Vec3(0)))) < closeEnough / 2) {
                    return true;
                }
            }
        }
        return false;
    };
    for (auto corner = corners.begin(); corner != corners.end();) {
        corner = isOnAnEdge(*corner) ? corners.erase(corner) : corner + 1;
    }
    return corners.size() < hull.vertices.size() ? exactHull(corners) : hull;
}

/// Bullet's grid can still tilt a narrow face so that its plane cuts through the solid. Such a face loses the corner
/// that adds least to it, which is the one across from its longest side.
Polytope withoutTiltedFaces(Polytope hull) {
    const double tolerance = closeEnough * glm::length(Bounds::of(hull.vertices).size());
    const auto isTilted = [&](const Polytope::Face& face) {
        return std::ranges::any_of(hull.vertices,
                                   [&](const Vec3& corner) { return hull.heightOver(face, corner) > tolerance; });
    };
    for (auto face = std::ranges::find_if(hull.faces, isTilted); face != hull.faces.end();
         face = std::ranges::find_if(hull.faces, isTilted)) {
        const auto cornerAt = [&](std::size_t index) { return face->corners[index % face->corners.size()]; };
        std::pair longest(0.0, cornerAt(0));
        for (std::size_t index = 0; index < face->corners.size(); ++index) {
            const double side = glm::distance(hull.vertices[cornerAt(index)], hull.vertices[cornerAt(index + 2)]);
            longest = std::max(longest, {side, cornerAt(index + 1)});
        }
        hull.vertices.erase(hull.vertices.begin() + static_cast<std::ptrdiff_t>(longest.second));
        hull = exactHull(hull.vertices);
    }
    return hull;
}

/// Starts from the extremes, and adds the corner that lies furthest outside until there are enough.
Polytope simplified(const Polytope& full, std::size_t most) {
    const Bounds bounds = Bounds::of(full.vertices);
    std::vector<Vec3> kept = extremesOf(full.vertices);
    Polytope hull = exactHull(kept);
    if (hull.faces.size() < 4 && full.faces.size() >= 4) { // Its extremes lie in one plane, and the rest does not.
        const Pose frame = fittedFrameOf(kept);
        kept.push_back(
            std::ranges::max(full.vertices, {}, [&](const Vec3& corner) { return std::abs(frame.toLocal(corner).z); }));
        hull = exactHull(kept);
    }
    if (hull.faces.size() < 4) {
        return full;
    }
    for (std::size_t round = 0; round < most && hull.vertices.size() < most; ++round) {
        std::pair furthest(closeEnough * glm::length(bounds.size()), static_cast<const Vec3*>(nullptr));
        for (const Vec3& corner : full.vertices) {
            for (const Polytope::Face& face : hull.faces) {
                if (const double height = hull.heightOver(face, corner); height > furthest.first) {
                    furthest = {height, &corner};
                }
            }
        }
        if (furthest.second == nullptr) {
            break;
        }
        kept.push_back(*furthest.second);
        hull = exactHull(kept);
    }
    return withoutTiltedFaces(withoutSlivers(hull));
}

} // namespace

Polytope exactHull(std::span<const Vec3> points) {
    Polytope hull = hullOf(points);
    // Bullet stretches each axis to its own grid, and so makes a solid even of points that only rounding has parted.
    const Vec3 size = fittedSizeOf(hull.vertices);
    return size.z <= roundingError * size.x ? Polytope(hull.vertices, {}) : hull;
}

std::vector<Vec3> extremesOf(std::span<const Vec3> points) {
    std::vector<Vec3> extremes;
    for (int index = 0; index < 13; ++index) {
        const Vec3 direction = Vec3(index % 3, index / 3 % 3, index / 9) - 1.0;
        const auto [least, most] =
            std::ranges::minmax_element(points, {}, [&](const Vec3& point) { return glm::dot(point, direction); });
        extremes.insert(extremes.end(), {*least, *most});
    }
    return extremes;
}

Polytope convexHull(std::span<const Vec3> points, std::size_t mostCorners, const Bounds& within) {
    Polytope hull = simplified(exactHull(points), mostCorners);
    const double thinnest = leastThicknessOf(hull);
    if (!isThin(hull, thinnest)) {
        return hull;
    }
    const Vec3 room = glm::max(within.size(), thinnest) / 2.0;
    const Pose frame = fittedFrameOf(hull.vertices); // In these axes, Bullet's grid is finest where the hull is thin.
    std::vector<Vec3> swollen;
    for (const Vec3& corner : hull.vertices) {
        for (const Vec3& offset : Polytope::box(Vec3(thinnest)).vertices) {
            const Vec3 point = corner + offset;
            swollen.push_back(frame.toLocal(
                within.empty() ? point : glm::clamp(point, within.centre() - room, within.centre() + room)));
        }
    }
    return simplified(exactHull(swollen), mostCorners).transformed(frame);
}

} // namespace hoophole
