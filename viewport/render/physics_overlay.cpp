#include "viewport/render/physics_overlay.h"

#include <algorithm>

namespace hoophole {
namespace {

constexpr std::size_t mostProps = 1000;
constexpr std::size_t mostCells = 10000;
constexpr int circleSegments = 32;
/// Keeps an outline from sinking into the surface that it lies on.
constexpr Vec3 lift{0, 0.012, 0};

using Lines = std::vector<Overlay::Line>;

void addLoop(Lines& lines, std::span<const Vec3> points, const Color& color, double opacity = 1) {
    for (std::size_t point = 0; point < points.size(); ++point) {
        lines.push_back({points[point], points[(point + 1) % points.size()], color, opacity, 1.5});
    }
}

/// The corners of a regular polygon in the pose's XZ plane, from the angle `phase` in steps.
std::vector<Vec3> ring(const Pose& pose, double radius, int corners, double phase = 0) {
    std::vector<Vec3> points;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = fullTurn * (corner + phase) / corners;
        points.push_back(pose.toWorld(Vec3(std::cos(angle), 0, std::sin(angle)) * radius));
    }
    return points;
}

void addShape(Lines& lines, const Shape& shape, const Pose& pose, const Color& color) {
    if (const auto* torus = std::get_if<TorusShape>(&shape)) {
        for (const Vec2& side : {Vec2(1, 0), Vec2(0, 1), Vec2(-1, 0), Vec2(0, -1)}) {
            const Vec2 offset = side * torus->tubeRadius;
            addLoop(lines, ring(pose * Pose{up * offset.y}, torus->radius + offset.x, circleSegments), color);
        }
        return;
    }
    for (const Polytope& piece : piecesOf(shape)) {
        for (const auto& [from, to] : piece.edges) {
            lines.push_back({pose.toWorld(piece.vertices[from]), pose.toWorld(piece.vertices[to]), color, 1, 1.5});
        }
    }
}

void addWall(Overlay& overlay, const ObjectState& object, const HoleDef& hole) {
    const int segments = hole.wallSegments(object.holeRadius);
    const auto ringAt = [&](double depth) {
        return ring(object.pose * Pose{up * -depth}, object.holeRadius / std::cos(pi / segments), segments, 0.5);
    };
    const std::vector<Vec3> top = ringAt(hole.wallHoldDepth());
    const std::vector<Vec3> bottom = ringAt(hole.wallBottomDepth());
    addLoop(overlay.seeThroughLines, top, physics_color::wall);
    addLoop(overlay.seeThroughLines, bottom, physics_color::wall, 0.35);
    for (std::size_t corner = 0; corner < top.size(); ++corner) {
        overlay.seeThroughLines.push_back({top[corner], bottom[corner], physics_color::wall, 0.35, 1.2});
    }
}

void addObject(Overlay& overlay, const ObjectState& object) {
    const BodyDef& body = object.body();
    for (const Collider& collider : body.colliders) {
        addShape(overlay.lines, collider.shape, object.pose * collider.pose, physics_color::fixed);
    }
    if (const std::optional<BallDef>& ball = body.ball) {
        for (const Vec3& degrees : {Vec3(0), Vec3(90, 0, 0), Vec3(0, 0, 90)}) {
            const Pose plane = object.pose * Pose{.orientation = orientationFromDegrees(degrees)};
            addLoop(overlay.lines, ring(plane, ball->radius, circleSegments), physics_color::awake);
        }
    }
    if (const std::optional<GroundDef>& ground = body.ground) {
        std::vector<Vec3> corners;
        for (const Vec2& corner : rectangleContour(ground->size / -2.0, ground->size / 2.0)) {
            corners.push_back(object.pose.toWorld(atHeight(ground->centre + corner, 0) + lift));
        }
        addLoop(overlay.lines, corners, physics_color::fixed);
    }
    if (const std::optional<HoleDef>& hole = body.hole; hole && object.holeOpen) {
        addWall(overlay, object, *hole);
    }
}

void addProps(Lines& lines, const Frame& frame, const Vec3& focus) {
    std::vector<std::pair<double, const ObjectState*>> props;
    for (const ObjectState& object : frame.objects) {
        if (object.body().prop) {
            props.emplace_back(lengthSquared(object.pose.position - focus), &object);
        }
    }
    const std::span shown = std::span(props).first(std::min(props.size(), mostProps));
    std::ranges::nth_element(props, props.begin() + std::ssize(shown));
    for (const auto& [distance, object] : shown) {
        if (const std::optional<PropDef>& prop = object->body().prop) {
            addShape(lines, prop->shape, object->pose, object->asleep ? physics_color::asleep : physics_color::awake);
        }
    }
}

} // namespace

void addPhysics(Overlay& overlay, const Frame& frame, const PhysicsView& view, const Vec3& focus) {
    for (const ObjectState& object : frame.sceneObjects()) {
        addObject(overlay, object);
    }
    addProps(overlay.lines, frame, focus);
    for (const std::shared_ptr<const CellGrid>& grid : view.cellGrids) {
        using Cell = CellGrid::Cell;
        for (const Cell& cell : std::span(grid->dropped()).first(std::min(grid->dropped().size(), mostCells))) {
            const auto corner = [&](int x, int z) { return grid->corner(cell + Cell(x, z)) + lift; };
            addLoop(overlay.lines, std::array{corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)},
                    physics_color::droppedCell);
        }
    }
    for (const auto& [position, normal] : view.contacts) {
        overlay.seeThroughLines.push_back({position, position + normal * 0.15, physics_color::contact, 1, 3});
    }
}

} // namespace hoophole
