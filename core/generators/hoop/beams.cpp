#include "core/generators/hoop/beams.h"

#include "core/collision/convex_hull.h"
#include "core/mesh/extrusion.h"
#include "core/mesh/outline.h"
#include "core/mesh/primitives.h"

namespace hoophole {
namespace {

void addRodCollider(Beams& beams, const Vec3& from, const Vec3& to, double radius) {
    const double length = glm::distance(from, to);
    if (length > 1e-3) {
        const auto rod =
            std::make_shared<const Polytope>(Polytope::frustum({radius, 0}, {radius, length}, radius > 0.03 ? 12 : 6));
        beams.build.prefab.body.colliders.push_back(
            {Role::Support, HullShape{rod}, poseAlong(from, to) * Pose{.orientation = turnAbout({1, 0, 0}, pi / 2)},
             beams.surface});
    }
}

} // namespace

void Beams::addBox(const Vec3& size, const Pose& pose) {
    mesh.append(edgeRadius > 0 ? softBoxMesh(size, edgeRadius, build.detail()) : boxMesh(size), pose);
    build.prefab.body.colliders.push_back({Role::Support, BoxShape{size}, pose, surface});
}

void Beams::addArm(const Vec3& from, const Vec3& to, double side) {
    const Vec3 along = from - to;
    addBox({side, side, glm::length(along)}, {(from + to) / 2.0, turnAbout({1, 0, 0}, angleOf(along.z, -along.y))});
}

void Beams::addTube(std::span<const Vec3> corners, double radius, double bendReach) {
    const Detail detail = build.detail();
    const int sides = radius > 0.03 ? detail.segments(20, 5) : detail.segments(10, 3);
    mesh.append(
        sweptTubeMesh(roundedPath(corners, bendReach, detail.segments(14, 3)), {radius, sides, detail.keeps(3)}));
    const std::vector<Vec3> coarse = roundedPath(corners, bendReach, 4);
    for (std::size_t point = 0; point + 1 < coarse.size(); ++point) {
        addRodCollider(*this, coarse[point], coarse[point + 1], radius);
    }
}

void Beams::addDrum(const Vec3& foot, double radius, double height) {
    const Detail detail = build.detail();
    mesh.append(slabMesh(regularPolygon(radius, detail.segments(24, 8)), 0, height, std::min(edgeRadius, 0.3 * radius),
                         std::max(3 - detail.level, 0)),
                poseAlong(foot, foot + up));
    addRodCollider(*this, foot, foot + up * height, radius);
}

void Beams::addBlock(const Points& side, double width) {
    const int segments = std::max(3 - build.detail().level, 0);
    mesh.append(
        slabMesh(roundedOutline(side, 1.5 * edgeRadius, segments), -width / 2, width / 2, 0.7 * edgeRadius, segments),
        {.orientation = orientationFromDegrees({0, -90, 0})});
    std::vector<Vec3> corners;
    for (const Vec2& point : side) {
        corners.insert(corners.end(), {{-width / 2, point.y, point.x}, {width / 2, point.y, point.x}});
    }
    build.prefab.body.colliders.push_back(
        {Role::Support, HullShape{std::make_shared<const Polytope>(convexHull(corners))}, {}, surface});
}

} // namespace hoophole
