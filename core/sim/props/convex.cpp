#include "core/sim/props/convex.h"

#include <algorithm>
#include <numeric>

namespace hoophole {

namespace {

/// Of a piece's size: vertices this near a face's plane are part of its side.
constexpr double flatWithin = 3e-4;

/// The convex outline of points that lie in one plane, by Andrew's monotone chain.
std::vector<Vec3> outlineOf(std::vector<Vec3> points, const Vec3& normal) {
    const Vec3 along =
        glm::normalize(glm::cross(normal, std::abs(normal.x) < 0.6 ? Vec3(1, 0.3, 0.1) : Vec3(0.1, 1, 0.3)));
    std::ranges::stable_sort(points, {}, [&](const Vec3& point) { return glm::dot(point, along); });
    std::vector<Vec3> outline;
    for (int half = 0; half < 2; ++half, std::ranges::reverse(points)) {
        const std::size_t first = outline.size();
        for (const Vec3& point : points) {
            while (outline.size() >= first + 2 &&
                   glm::dot(glm::cross(outline.back() - outline[outline.size() - 2], point - outline.back()), normal) <=
                       0) {
                outline.pop_back();
            }
            outline.push_back(point);
        }
        outline.pop_back();
    }
    return outline;
}

} // namespace

Convex::Convex(const Polytope& inBody)
    : centre(std::accumulate(inBody.vertices.begin(), inBody.vertices.end(), Vec3(0)) /
             static_cast<double>(inBody.vertices.size())),
      polytope(inBody.transformed({-centre})), bounds(Bounds::of(polytope.vertices)) {
    const double tolerance = flatWithin * glm::length(bounds.size());
    for (const Polytope::Face& face : polytope.faces) {
        if (std::ranges::any_of(sides,
                                [&](const Side& side) { return glm::dot(side.normal, face.normal) > 1 - 1e-7; })) {
            continue;
        }
        const double offset = glm::dot(furthestAlong(face.normal), face.normal);
        const double depth = std::min(tolerance, (offset - glm::dot(furthestAlong(-face.normal), face.normal)) / 4);
        std::vector<Vec3> points;
        for (std::size_t index = 0; index < polytope.vertices.size(); ++index) {
            if (const Vec3& vertex = polytope.vertices[index];
                offset - glm::dot(vertex, face.normal) <= depth || std::ranges::count(face.corners, index) > 0) {
                points.push_back(vertex);
            }
        }
        sides.push_back({face.normal, offset, outlineOf(std::move(points), face.normal)});
    }
}

Convex::Convex(const BoxShape& box) : Convex(Polytope::box(box.size)) {
    isBox = true;
}

void Convex::resizeBox(const Vec3& size) {
    bounds = {size / -2.0, size / 2.0};
    const auto resize = [&](Vec3& corner) { corner = glm::sign(corner) * bounds.max; };
    std::ranges::for_each(polytope.vertices, resize);
    for (Side& side : sides) {
        side.offset = extentAlong(side.normal);
        std::ranges::for_each(side.outline, resize);
    }
}

const Vec3& Convex::furthestAlong(const Vec3& direction) const {
    const Vec3* furthest = &polytope.vertices.front();
    double most = -infinity;
    for (const Vec3& vertex : polytope.vertices) {
        if (const double reach = glm::dot(vertex, direction); reach > most) {
            most = reach;
            furthest = &vertex;
        }
    }
    return *furthest;
}

const Convex::Side& Convex::sideFacing(const Vec3& direction) const {
    const Side* best = &sides.front();
    double most = -infinity;
    for (const Side& side : sides) {
        if (const double facing = glm::dot(side.normal, direction); facing > most) {
            most = facing;
            best = &side;
        }
    }
    return *best;
}

std::vector<Convex> convexesOf(const Shape& shape) {
    if (const auto* box = std::get_if<BoxShape>(&shape)) {
        return {Convex(*box)};
    }
    std::vector<Convex> convexes;
    for (const Polytope& piece : piecesOf(shape)) {
        convexes.emplace_back(piece);
    }
    return convexes;
}

PlacedConvex::PlacedConvex(const Convex& piece, const Vec3& bodyPosition, const glm::dmat3& bodyAxes)
    : convex(&piece), centre(bodyPosition + bodyAxes * piece.centre), axes(bodyAxes) {}

Bounds PlacedConvex::bounds() const {
    const Vec3 half = convex->bounds.size() / 2.0;
    const Vec3 reach = glm::abs(axes[0]) * half.x + glm::abs(axes[1]) * half.y + glm::abs(axes[2]) * half.z;
    const Vec3 middle = toWorld(convex->bounds.centre());
    return {middle - reach, middle + reach};
}

} // namespace hoophole
