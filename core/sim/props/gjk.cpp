#include "core/sim/props/gjk.h"

#include <algorithm>
#include <array>
#include <utility>

namespace hoophole {
namespace {

constexpr int mostSteps = 32;
/// Of the distance: it stops when no more than this can be gained.
constexpr double closeEnough = 1e-4;
/// That share grows by 1 for each metre of distance, up to this: a contact that is still far off need not be exact.
constexpr double roughest = 0.02;
constexpr double touching = 1e-6;

/// A corner of the set of all differences between the two pieces' points.
struct Vertex {
    Vec3 difference;
    std::array<std::uint16_t, 2> corners;
};

/// The point of a simplex that is nearest to the origin, as a mix of some of its vertices.
struct Nearest {
    std::array<std::size_t, 3> vertices;
    std::array<double, 3> weights;
    std::size_t count = 0; ///< 0 if the origin is inside.
    Vec3 point{0};
    double distanceSquared = infinity;
};

/// Each step adds a vertex as the first, and the nearest point always involves that one.
using Simplex = std::array<Vertex, 4>;

Nearest onSegment(const Simplex& simplex, std::size_t other, std::size_t start = 0) {
    const Vec3& from = simplex[start].difference;
    const double share = nearestOnSegment(from, simplex[other].difference, Vec3(0));
    const Vec3 point = from + (simplex[other].difference - from) * share;
    return {{start, other}, {1 - share, share}, share > 0 ? 2U : 1U, point, lengthSquared(point)};
}

Nearest onTriangle(const Simplex& simplex, std::size_t second, std::size_t third) {
    const Vec3& from = simplex[0].difference;
    const Vec3 u = simplex[second].difference - from;
    const Vec3 v = simplex[third].difference - from;
    const Vec3 normal = glm::cross(u, v);
    const Vec3 across = glm::cross(normal, from);
    const double area = lengthSquared(normal);
    const double alongU = -glm::dot(across, v);
    const double alongV = glm::dot(across, u);
    if (alongU > 0 && alongV > 0 && alongU + alongV < area) {
        const double scale = 1 / area;
        const Vec3 point = normal * (glm::dot(normal, from) * scale);
        return {{0, second, third},
                {1 - (alongU + alongV) * scale, alongU * scale, alongV * scale},
                3,
                point,
                lengthSquared(point)};
    }
    const Nearest one = onSegment(simplex, second);
    const Nearest other = onSegment(simplex, third);
    return one.distanceSquared <= other.distanceSquared ? one : other;
}

Nearest onTetrahedron(const Simplex& simplex) {
    const Vec3& from = simplex[0].difference;
    Nearest best;
    for (const auto& [second, third, fourth] : {std::array<std::size_t, 3>{1, 2, 3}, {2, 3, 1}, {3, 1, 2}}) {
        const Vec3 normal = glm::cross(simplex[second].difference - from, simplex[third].difference - from);
        if (glm::dot(normal, from) * glm::dot(normal, simplex[fourth].difference - from) >= 0) {
            const Nearest found = onTriangle(simplex, second, third);
            best = found.distanceSquared < best.distanceSquared ? found : best;
        }
    }
    return best;
}

/// For a simplex of up to three that was not built step by step.
Nearest onAnyOf(const Simplex& simplex, std::size_t count) {
    if (count < 3) {
        return count == 2 ? onSegment(simplex, 1)
                          : Nearest{{0}, {1}, 1, simplex[0].difference, lengthSquared(simplex[0].difference)};
    }
    const Nearest found = onTriangle(simplex, 1, 2);
    const Nearest opposite = found.count < 3 ? onSegment(simplex, 2, 1) : found;
    return opposite.distanceSquared < found.distanceSquared ? opposite : found;
}

} // namespace

[[gnu::flatten]] std::optional<ConvexContact> closestPoints(const PiecePair& pair, const glm::vec3& lift,
                                                            PieceHint& hint, const Closing& closing) {
    const auto vertexOf = [&](const std::array<std::uint16_t, 2>& corners) {
        const glm::vec3 onSecond = pair.offset + pair.axes * pair.second.corners[corners[1]];
        return Vertex{Vec3(pair.first.corners[corners[0]]) + Vec3(lift) - Vec3(onSecond), corners};
    };
    const auto lowestAlong = [&](const glm::vec3& direction) {
        return vertexOf({static_cast<std::uint16_t>(pair.first.cornerCloud.furthestAlong(-direction)),
                         static_cast<std::uint16_t>(pair.second.cornerCloud.furthestAlong(direction * pair.axes))});
    };
    Simplex kept{hint.cornerCount == 0 ? lowestAlong(-pair.offset) : Vertex()};
    std::transform(hint.corners.begin(), hint.corners.begin() + hint.cornerCount, kept.begin(), vertexOf);
    Nearest nearest = onAnyOf(kept, std::exchange(hint.cornerCount, 0));
    double separation = 0; // Times the distance.
    for (int step = 0; step < mostSteps && nearest.distanceSquared > squared(touching); ++step) {
        Simplex simplex{lowestAlong(nearest.point)};
        separation = glm::dot(simplex[0].difference, nearest.point);
        const double distance = std::sqrt(nearest.distanceSquared);
        const glm::vec3 normal = nearest.point / distance;
        if (separation > (1 - std::min(closeEnough + distance, roughest)) * nearest.distanceSquared ||
            separation > (closing.marginAlong(normal) + glm::dot(lift, normal)) * distance) {
            break;
        }
        for (std::size_t index = 0; index < nearest.count; ++index) {
            simplex[index + 1] = kept[nearest.vertices[index]];
        }
        const Nearest next = nearest.count == 1   ? onSegment(simplex, 1)
                             : nearest.count == 2 ? onTriangle(simplex, 1, 2)
                                                  : onTetrahedron(simplex);
        if (next.count == 0) {
            return std::nullopt;
        }
        if (next.distanceSquared >= nearest.distanceSquared) { // Rounding has stopped it.
            break;
        }
        kept = simplex;
        nearest = next;
    }
    if (nearest.distanceSquared <= squared(touching)) {
        return std::nullopt;
    }
    const double distance = std::sqrt(nearest.distanceSquared);
    ConvexContact contact{glm::vec3(0), nearest.point / distance, static_cast<float>(separation / distance)};
    for (std::size_t index = 0; index < nearest.count; ++index) {
        hint.corners[hint.cornerCount++] = kept[nearest.vertices[index]].corners;
        contact.point += pair.first.corners[hint.corners[index][0]] * static_cast<float>(nearest.weights[index]);
    }
    return contact;
}

} // namespace hoophole
