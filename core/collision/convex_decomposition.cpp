#include "core/collision/convex_decomposition.h"

#include "core/collision/convex_hull.h"
#include "core/collision/empty_space.h"
#include "core/collision/mass_properties.h"

#include <algorithm>
#include <optional>

// HACD, the one decomposer that Debian packages, groups surface patches and not volumes. On kit models up to half of
// its pieces are flat, which gives no usable centre of mass.

namespace hoophole {
namespace {

constexpr std::size_t mostPieces = 32;
/// Voxels of air that a piece may fill.
constexpr int negligibleAir = 8;
/// A thin model is stretched by at most this much, so that it does not get a piece for each wrinkle.
constexpr double mostStretch = 8;
constexpr double onThePlane = 1e-6;
/// Cuts are compared on the largest triangles, and on a sample of the rest.
constexpr std::size_t sampledTriangles = 400;
constexpr std::size_t mostHullPoints = 4000;

using Triangles = std::vector<Triangle>;

struct Plane {
    int axis;
    double at;
};

struct Piece {
    Triangles triangles; ///< The largest first.
    Polytope hull;
    int air;
};

Vec3 areaOf(const Triangle& triangle) {
    return glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
}

std::vector<Vec3> cornersOf(const Triangles& triangles) {
    std::vector<Vec3> corners;
    for (const Triangle& triangle : triangles) {
        corners.insert(corners.end(), triangle.begin(), triangle.end());
    }
    return corners;
}

/// Of very many points, the lowest and highest of each thin column, which are all that a hull needs.
std::vector<Vec3> thinned(std::vector<Vec3> points) {
    if (points.size() <= mostHullPoints) {
        return points;
    }
    constexpr std::size_t columns = 48;
    const Bounds bounds = Bounds::of(points);
    std::vector<std::pair<const Vec3*, const Vec3*>> ends(columns * columns);
    for (const Vec3& point : points) {
        const Vec2 place = plan(point - bounds.min) / (plan(bounds.size()) + 1e-9) * (1.0 * columns);
        auto& [lowest, highest] = ends[static_cast<std::size_t>(place.y) * columns + static_cast<std::size_t>(place.x)];
        lowest = lowest == nullptr || point.y < lowest->y ? &point : lowest;
        highest = highest == nullptr || point.y > highest->y ? &point : highest;
    }
    std::vector<Vec3> kept = extremesOf(points);
    for (const auto& [lowest, highest] : ends) {
        if (lowest != nullptr) {
            kept.insert(kept.end(), {*lowest, *highest});
        }
    }
    return kept;
}

Piece pieceOf(Triangles triangles, const EmptySpace& space) {
    Polytope hull = exactHull(thinned(cornersOf(triangles)));
    const int air = space.voxelsInside(hull);
    return {std::move(triangles), std::move(hull), air};
}

/// Adds the part of a triangle whose heights are not positive.
void addPartBelow(const Triangle& triangle, const Vec3& heights, Triangles& triangles) {
    std::array<Vec3, 4> polygon{};
    std::size_t count = 0;
    for (int corner = 0; corner < 3; ++corner) {
        const int next = (corner + 1) % 3;
        const Vec3& from = triangle[static_cast<std::size_t>(corner)];
        if (heights[corner] <= 0) {
            polygon[count++] = from;
        }
        if (heights[corner] * heights[next] < 0) {
            polygon[count++] = glm::mix(from, triangle[static_cast<std::size_t>(next)],
                                        heights[corner] / (heights[corner] - heights[next]));
        }
    }
    for (std::size_t corner = 2; corner < count; ++corner) {
        triangles.push_back({polygon[0], polygon[corner - 1], polygon[corner]});
    }
}

/// What lies below the plane, and what above. A triangle in the plane goes with the solid behind it.
std::array<Triangles, 2> cut(const Triangles& triangles, const Plane& plane) {
    std::array<Triangles, 2> halves;
    for (const Triangle& triangle : triangles) {
        Vec3 heights = Vec3(triangle[0][plane.axis], triangle[1][plane.axis], triangle[2][plane.axis]) - plane.at;
        heights *= Vec3(glm::greaterThan(glm::abs(heights), Vec3(onThePlane)));
        if (heights == Vec3(0)) {
            halves[areaOf(triangle)[plane.axis] > 0 ? 0 : 1].push_back(triangle);
        } else {
            addPartBelow(triangle, heights, halves[0]);
            addPartBelow(triangle, -heights, halves[1]);
        }
    }
    return halves;
}

/// Across each axis: the planes of the largest flat faces, the middle, and the corners nearest to even steps.
std::vector<Plane> planesToTry(const Triangles& triangles, const Bounds& bounds) {
    constexpr std::size_t mostFaces = 6;
    constexpr int steps = 6;
    const std::vector<Vec3> corners = cornersOf(triangles);
    std::vector<Plane> planes;
    for (int axis = 0; axis < 3; ++axis) {
        std::vector<double> places;
        const auto add = [&](double at) {
            const auto isApart = [&](double other) { return std::abs(other - at) > 10 * onThePlane; };
            if (isApart(bounds.min[axis]) && isApart(bounds.max[axis]) && std::ranges::all_of(places, isApart)) {
                planes.push_back({axis, places.emplace_back(at)});
            }
        };
        for (const auto& [a, b, c] : triangles) {
            if (places.size() < mostFaces && std::abs(a[axis] - b[axis]) + std::abs(a[axis] - c[axis]) < onThePlane) {
                add(a[axis]);
            }
        }
        add(bounds.centre()[axis]);
        for (int step = 1; step < steps; ++step) {
            const double even = bounds.min[axis] + bounds.size()[axis] * step / steps;
            add(std::ranges::min(corners, {}, [&](const Vec3& corner) { return std::abs(corner[axis] - even); })[axis]);
        }
    }
    return planes;
}

std::optional<Plane> bestCut(const Piece& piece) {
    const Triangles& all = piece.triangles;
    Triangles sample;
    for (std::size_t index = 0; index < all.size();
         index += index < sampledTriangles ? 1 : 1 + all.size() / sampledTriangles) {
        sample.push_back(all[index]);
    }
    const Bounds bounds = Bounds::of(piece.hull.vertices);
    const double volume = volumeOf(piece.hull);
    std::optional<Plane> best;
    double least = infinity;
    for (const Plane& plane : planesToTry(sample, bounds)) {
        // No one cut shrinks a ring or a cup, so then the most even one across the longest side is taken.
        const double longerSide = std::max(plane.at - bounds.min[plane.axis], bounds.max[plane.axis] - plane.at);
        double cost = -0.1 * volume * (bounds.size()[plane.axis] - longerSide) / glm::length(bounds.size());
        for (const Triangles& half : cut(sample, plane)) {
            cost += half.empty() ? infinity : volumeOf(exactHull(extremesOf(cornersOf(half))));
        }
        if (cost < least) {
            least = cost;
            best = plane;
        }
    }
    return best;
}

void cutUntilConvex(std::vector<Piece>& pieces, const EmptySpace& space) {
    while (pieces.size() < mostPieces) {
        Piece& worst = *std::ranges::max_element(pieces, {}, &Piece::air);
        if (worst.air <= negligibleAir) {
            return;
        }
        const std::optional<Plane> plane = bestCut(worst);
        if (!plane) {
            worst.air = 0;
            continue;
        }
        auto [below, above] = cut(worst.triangles, *plane);
        worst = pieceOf(std::move(below), space);
        pieces.push_back(pieceOf(std::move(above), space));
    }
}

void mergeWhereConvex(std::vector<Piece>& pieces, const EmptySpace& space) {
    constexpr double mostGrowth = 1.1;
    for (std::size_t first = 0; first < pieces.size(); ++first) {
        for (std::size_t second = first + 1; second < pieces.size(); ++second) {
            Piece& kept = pieces[first];
            const Piece& other = pieces[second];
            if (!Bounds::of(kept.hull.vertices).grown(0.01).overlaps(Bounds::of(other.hull.vertices))) {
                continue;
            }
            std::vector<Vec3> corners = kept.hull.vertices;
            corners.insert(corners.end(), other.hull.vertices.begin(), other.hull.vertices.end());
            Polytope hull = exactHull(corners);
            if (volumeOf(hull) > mostGrowth * (volumeOf(kept.hull) + volumeOf(other.hull))) {
                continue;
            }
            if (const int air = space.voxelsInside(hull); air <= std::max(negligibleAir, kept.air + other.air)) {
                kept = {{}, std::move(hull), air};
                pieces.erase(pieces.begin() + static_cast<std::ptrdiff_t>(second));
                second = first;
            }
        }
    }
}

} // namespace

std::vector<std::vector<Vec3>> decompose(std::span<const Mesh* const> meshes) {
    Bounds bounds;
    for (const Mesh* mesh : meshes) {
        bounds.include(mesh->bounds());
    }
    const Vec3 size = bounds.size();
    const Vec3 scale = glm::max(size, std::max({size.x, size.y, size.z, 1e-30}) / mostStretch);
    Triangles triangles;
    for (const Mesh* mesh : meshes) {
        for (std::size_t index = 0; index < mesh->indices.size(); ++index) {
            Triangle& triangle = index % 3 == 0 ? triangles.emplace_back() : triangles.back();
            triangle[index % 3] = (Vec3(mesh->vertices[mesh->indices[index]].position) - bounds.min) / scale;
        }
    }
    std::ranges::sort(triangles, std::greater(),
                      [](const Triangle& triangle) { return lengthSquared(areaOf(triangle)); });

    const EmptySpace space(triangles);
    std::vector<Piece> pieces;
    pieces.push_back(pieceOf(std::move(triangles), space));
    cutUntilConvex(pieces, space);
    mergeWhereConvex(pieces, space);

    std::vector<std::vector<Vec3>> result;
    for (Piece& piece : pieces) {
        for (Vec3& corner : result.emplace_back(std::move(piece.hull.vertices))) {
            corner = bounds.min + corner * scale;
        }
    }
    return result;
}

} // namespace hoophole
