#include "core/sim/props/convex.h"

#include <algorithm>
#include <numeric>
#include <utility>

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

Convex::Side sideOf(const Vec3& normal, double offset, const std::vector<Vec3>& outline) {
    Convex::Side side{normal, static_cast<float>(offset), {outline.begin(), outline.end()}};
    for (const Vec3* from = &outline.back(); const Vec3& to : outline) {
        side.outward.emplace_back(directionOr(glm::cross(to - *std::exchange(from, &to), normal), Vec3(0)));
    }
    return side;
}

/// Its place among the sides of a box.
std::size_t boxSideFacing(const glm::vec3& direction) {
    const glm::vec3 size = absolute(direction);
    const int axis = size.z > std::max(size.x, size.y) ? 2 : static_cast<int>(size.y > size.x);
    return static_cast<std::size_t>(2 * axis) + (direction[axis] > 0 ? 1 : 0);
}

} // namespace

Convex::Convex(const Polytope& inBody)
    : centre(std::accumulate(inBody.vertices.begin(), inBody.vertices.end(), Vec3(0)) /
             static_cast<double>(inBody.vertices.size())),
      polytope(inBody.transformed({-centre})), corners(polytope.vertices.begin(), polytope.vertices.end()) {
    const Bounds bounds = Bounds::of(polytope.vertices);
    middle = bounds.centre();
    halfSize = bounds.size() / 2.0;
    const double tolerance = flatWithin * glm::length(bounds.size());
    std::vector<Vec3> normals;
    for (const Polytope::Face& face : polytope.faces) {
        if (std::ranges::any_of(normals,
                                [&](const Vec3& normal) { return glm::dot(normal, face.normal) > 1 - 1e-7; })) {
            continue;
        }
        normals.push_back(face.normal);
        const auto heightOf = [&](const Vec3& vertex) { return glm::dot(vertex, face.normal); };
        const auto [lowest, highest] = std::ranges::minmax(polytope.vertices, {}, heightOf);
        const double depth = std::min(tolerance, heightOf(highest - lowest) / 4);
        std::vector<Vec3> points;
        for (std::size_t index = 0; index < polytope.vertices.size(); ++index) {
            if (const Vec3& vertex = polytope.vertices[index];
                heightOf(highest - vertex) <= depth || std::ranges::count(face.corners, index) > 0) {
                points.push_back(vertex);
            }
        }
        sides.push_back(sideOf(face.normal, heightOf(highest), outlineOf(std::move(points), face.normal)));
    }
    cornerCloud = PointCloud(corners);
    normalCloud = PointCloud(std::vector<glm::vec3>(normals.begin(), normals.end()));
}

Convex::Convex(const BoxShape& box) : Convex(Polytope::box(box.size)) {
    isBox = true;
    std::ranges::sort(sides, {}, [](const Side& side) { return boxSideFacing(side.normal); });
}

void Convex::resizeBox(const Vec3& size) {
    halfSize = size / 2.0;
    const auto resize = [&](glm::vec3& corner) { corner = glm::sign(corner) * halfSize; };
    std::ranges::for_each(polytope.vertices, [&](Vec3& corner) { corner = glm::sign(corner) * size / 2.0; });
    std::ranges::for_each(corners, resize);
    for (Side& side : sides) {
        side.offset = glm::dot(absolute(side.normal), halfSize);
        std::ranges::for_each(side.outline, resize);
    }
}

const Convex::Side& Convex::sideFacing(const glm::vec3& direction) const {
    return sides[isBox ? boxSideFacing(direction) : normalCloud.furthestAlong(direction)];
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
    const Vec3 reach = turnedHalfSize(axes, Vec3(convex->halfSize));
    const Vec3 middle = toWorld(convex->middle);
    return {middle - reach, middle + reach};
}

} // namespace hoophole
