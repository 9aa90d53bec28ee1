#include "core/sim/ball/obstacle.h"

#include "core/sim/math/overloaded.h"
#include "core/sim/math/triangle_mesh.h"

namespace hoophole {
namespace {

/// A ball too large for a ring sits on all of it. With the nearest point, these two more hold it still.
std::array<Vec2, 2> thirdsRound(const Vec2& direction) {
    const Vec2 across = turnedLeft(direction) * (std::numbers::sqrt3 / 2);
    return {direction * -0.5 + across, direction * -0.5 - across};
}

template <class Report>
void probeShape(const Shape& shape, const Vec3& point, double ballRadius, double reach, Report report) {
    if (const auto* triangles = std::get_if<MeshShape>(&shape)) {
        const TriangleMesh& mesh = *triangles->mesh;
        mesh.forEachIn(Bounds::around(point, reach),
                       [&](std::uint32_t index) { report(proximityTo(mesh.triangles()[index], point)); });
        return;
    }
    if (const auto* compound = std::get_if<CompoundShape>(&shape)) {
        for (const Polytope& piece : *compound->pieces) {
            report(proximityTo(piece, point));
        }
        return;
    }
    report(proximityTo(shape, point));
    if (const auto* torus = std::get_if<TorusShape>(&shape);
        torus != nullptr && ballRadius + torus->tubeRadius > torus->radius) {
        for (const Vec2& outward : thirdsRound(directionOr(plan(point), Vec2(1, 0)))) {
            report(proximityToSection(*torus, outward, point));
        }
    }
}

template <class Report>
void probeGround(const Ground& ground, const Vec3& point, double ballRadius, double reach, Report report) {
    const double height = point.y - ground.height;
    if (ground.isSolid(plan(point))) {
        // A ball that was placed partly sunk is lifted out. One that comes from below is stopped before that depth.
        report(height > -0.9 * ballRadius ? Proximity{height, up} : Proximity{-height, -up});
        return;
    }
    const auto reportPoint = [&](const Vec2& edge, double bend) {
        const Vec3 offset = point - atHeight(edge, ground.height);
        const double distance = std::max(glm::length(offset), 1e-12);
        report({distance, directionOr(offset, up), bend / distance, true});
    };
    if (const CellGrid* cells = ground.cells.get()) {
        cells->forCellsUnder({plan(point), reach}, [&](const CellGrid::Cell& cell) {
            if (cells->isSolid(cell)) {
                reportPoint(cells->nearestIn(cell, plan(point)), 0);
            }
        });
        return;
    }
    const auto reportEdge = [&](const Vec2& edge, double bend) {
        if (ground.isSolid(edge)) {
            reportPoint(edge, bend);
        }
    };
    ground.forBoundariesNear(plan(point), 0, [&](const Boundary& boundary) {
        const double depth = boundary.depthOf(plan(point));
        if (depth >= 0) {
            return;
        }
        reportEdge(boundary.nearest(plan(point)),
                   boundary.radius > 0 ? -depth / std::max(boundary.radius + depth, 1e-12) : 0);
        if (boundary.radius > 0 && boundary.radius < ballRadius) {
            for (const Vec2& outward : thirdsRound(-boundary.towardVoid(plan(point)))) {
                reportEdge(boundary.origin + outward * boundary.radius, 0);
            }
        }
    });
    ground.cornerIndex.forEachNear(plan(point), reach,
                                   [&](std::size_t index) { reportPoint(ground.corners[index].point, 0); });
}

template <class Report>
void probeWall(const HoleWall& wall, const Vec3& point, double ballRadius, Report report) {
    const Hole& hole = *wall.hole;
    const Vec2 offset = plan(point) - hole.centre();
    const double fromAxis = glm::length(offset);
    if (fromAxis > hole.radius + ballRadius ||
        (fromAxis > hole.radius && wall.groundState->holeHolding(point) != nullptr)) {
        return;
    }
    const double height = glm::clamp(point.y, hole.pose.position.y - hole.def->wallBottomDepth(),
                                     hole.pose.position.y - hole.def->wallTopDepth);
    const Vec2 outward = directionOr(offset, Vec2(1, 0));
    const Vec3 nearest = atHeight(hole.centre() + outward * hole.radius, height);
    if (wall.groundState->holeHolding(nearest, &hole) != nullptr) {
        return;
    }
    const double concavity = 1 / std::max(fromAxis, 1e-12);
    if (height == point.y) {
        report({hole.radius - fromAxis, atHeight(-outward, 0), concavity});
    } else {
        report({glm::distance(point, nearest), glm::normalize(point - nearest), concavity});
    }
}

} // namespace

bool Obstacle::staysAsItIs() const {
    const auto* ground = std::get_if<const Ground*>(&geometry);
    return !mayMove() && !std::holds_alternative<HoleWall>(geometry) && (ground == nullptr || !(*ground)->cells);
}

bool Obstacle::isMesh() const {
    const auto* shape = std::get_if<const Shape*>(&geometry);
    return shape != nullptr && std::holds_alternative<MeshShape>(**shape);
}

void Obstacle::probe(const Vec3& centre, double ballRadius, double reach, double time,
                     std::vector<Proximity>& found) const {
    if (lengthSquared(centre - centreAt(time)) > squared(reach + extent) || bounds.distanceTo(centre) > reach) {
        return;
    }
    const auto report = [&](const Proximity& proximity) {
        if (proximity.distance <= reach) {
            found.push_back(proximity);
        }
    };
    std::visit(Overloaded{[&](const Shape* shape) {
                              const Vec3 local = pose.directionToLocal(centre - centreAt(time));
                              probeShape(*shape, local, ballRadius, reach, [&](Proximity proximity) {
                                  proximity.normal = pose.orientation * proximity.normal;
                                  report(proximity);
                              });
                          },
                          [&](const Ground* ground) { probeGround(*ground, centre, ballRadius, reach, report); },
                          [&](const HoleWall& wall) { probeWall(wall, centre, ballRadius, report); }},
               geometry);
}

} // namespace hoophole
