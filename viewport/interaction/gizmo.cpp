#include "viewport/interaction/gizmo.h"

#include "core/geometry/rounding.h"

#include <algorithm>

namespace hoophole {
namespace {

// In pixels.
constexpr double arrowStart = 20;
constexpr double arrowLength = 105;
constexpr double ringRadius = 72;
constexpr double slack = 8;
constexpr double freeRadius = 10; // Round the centre, where a drag aims a ball.
/// The sine of the least angle at which a line or plane can be dragged.
constexpr double leastView = 0.12;

Vec3 axisOf(int index) {
    return glm::dmat3(1)[index % 3];
}

} // namespace

GizmoHandles::GizmoHandles(const Gizmo& gizmo, const View& view)
    : m_view(view), m_centre(view.project(gizmo.centre).value_or(Vec2(0))) {
    const Vec3& centre = gizmo.centre;
    const double pixel = view.metresAPixel(centre);
    if (pixel <= 0) {
        return;
    }
    const Vec3 sight = view.rayAt(m_centre).direction;
    const auto isAcross = [&](const Vec3& direction) { return glm::length(glm::cross(direction, sight)) > leastView; };
    for (const Gizmo::Size& size : gizmo.sizes) {
        const Vec3 half = view.camera.orientation() * up * (4.5 * view.metresAPixel(size.position));
        if (isAcross(size.direction)) {
            m_handles.push_back({Kind::Size,
                                 size.position,
                                 size.direction,
                                 {1, 0.3, 0.85},
                                 {size.position - half, size.position + half},
                                 size});
        }
    }
    for (int index = 0; index < 3; ++index) {
        const Vec3 axis = axisOf(index);
        const Color& color = axisColors[static_cast<std::size_t>(index)];
        if (isAcross(axis)) {
            m_handles.push_back({Kind::Arrow,
                                 centre,
                                 axis,
                                 color,
                                 {centre + axis * (arrowStart * pixel), centre + axis * (arrowLength * pixel)}});
        }
        if (std::abs(glm::dot(axis, sight)) < leastView) {
            continue;
        }
        const auto inPlane = [&](double a, double b) {
            return centre + (axisOf(index + 1) * a + axisOf(index + 2) * b) * pixel;
        };
        if (axis == up) {
            m_handles.push_back(
                {Kind::Square,
                 centre,
                 axis,
                 {1, 0.85, 0.3},
                 {inPlane(22, 22), inPlane(40, 22), inPlane(40, 40), inPlane(22, 40), inPlane(22, 22)}});
        }
        if (axis == up || !gizmo.staysLevel) {
            Handle& ring = m_handles.emplace_back(Handle{Kind::Ring, centre, axis, color});
            for (int step = 0; step <= 48; ++step) {
                const Vec2 point = onCircle(step, 48) * ringRadius;
                ring.line.push_back(inPlane(point.x, point.y));
            }
        }
    }
}

std::optional<std::size_t> GizmoHandles::handleAt(const Vec2& pixel) const {
    std::optional<std::size_t> nearest;
    std::pair best(Kind::Ring, infinity);
    const auto onScreen = [&](const Vec3& point) { return Vec3(m_view.project(point).value_or(Vec2(-1e9)), 0); };
    for (std::size_t index = 0; index < m_handles.size(); ++index) {
        const std::vector<Vec3>& line = m_handles[index].line;
        for (std::size_t point = 1; point < line.size(); ++point) {
            const Vec3 from = onScreen(line[point - 1]);
            const Vec3 to = onScreen(line[point]);
            const double distance =
                glm::distance(Vec3(pixel, 0), glm::mix(from, to, nearestOnSegment(from, to, Vec3(pixel, 0))));
            if (const std::pair rank(m_handles[index].kind, distance); distance < slack && rank < best) {
                best = rank;
                nearest = index;
            }
        }
    }
    return best.first == Kind::Size || glm::distance(pixel, m_centre) > freeRadius ? nearest : std::nullopt;
}

void GizmoHandles::draw(Overlay& overlay, std::optional<std::size_t> lit) const {
    for (std::size_t index = m_handles.size(); index-- > 0;) {
        const Handle& handle = m_handles[index];
        const Color color = index == lit ? Color{1, 0.95, 0.45} : handle.color;
        const bool faint = handle.kind == Kind::Ring && index != lit;
        const double width = handle.kind == Kind::Size ? 10 : 3;
        for (std::size_t point = 1; point < handle.line.size(); ++point) {
            overlay.seeThroughLines.push_back(
                {handle.line[point - 1], handle.line[point], color, faint ? 0.65 : 1, faint ? 2 : width});
        }
        const Vec3 step = handle.direction * (2 * m_view.metresAPixel(handle.origin));
        for (int slice = 0; handle.kind == Kind::Arrow && slice < 8; ++slice) { // Its head.
            const Vec3 from = handle.line.back() - step * (slice + 1.0);
            overlay.seeThroughLines.push_back({from, from + step, color, 1, 3 + 1.3 * slice});
        }
    }
}

std::optional<Vec3> GizmoHandles::pointUnder(const Handle& handle, const Vec2& pixel) const {
    const Ray ray = m_view.rayAt(pixel);
    const bool slides = handle.kind == Kind::Arrow || handle.kind == Kind::Size;
    // For a line: the plane through it that faces the ray most squarely.
    const Vec3 normal =
        slides ? ray.direction - handle.direction * glm::dot(ray.direction, handle.direction) : handle.direction;
    const std::optional<double> distance = ray.distanceToPlane(handle.origin, normal);
    if (!distance || *distance > 100 * m_view.camera.distance()) {
        return std::nullopt;
    }
    const Vec3 offset = ray.at(*distance) - handle.origin;
    return slides ? handle.direction * glm::dot(offset, handle.direction) : offset;
}

std::optional<GizmoChange> GizmoHandles::drag(std::size_t handle, const Vec2& from, const Vec2& to, bool snaps) const {
    const Handle& held = m_handles[handle];
    const std::optional<Vec3> start = pointUnder(held, from);
    const std::optional<Vec3> now = pointUnder(held, to);
    if (!start || !now) {
        return std::nullopt;
    }
    const Vec3 moved = *now - *start;
    if (held.kind == Kind::Size) {
        return GizmoChange{.key = held.size.key,
                           .value = rounded(held.size.value + glm::dot(moved, held.direction), snaps ? 0.01 : 0.001)};
    }
    if (held.kind == Kind::Ring) {
        const double angle = std::atan2(glm::dot(glm::cross(*start, *now), held.direction), glm::dot(*start, *now));
        return GizmoChange{.degrees = rounded(glm::degrees(angle), snaps ? 15 : 0.1), .axis = held.direction};
    }
    const double coarse = m_view.metresAPixel(held.origin) > 0.04 ? 1 : 0.1;
    GizmoChange change;
    for (int axis = 0; axis < 3; ++axis) {
        if ((held.direction[axis] != 0) == (held.kind == Kind::Arrow)) {
            change.shift[axis] = rounded(held.origin[axis] + moved[axis], snaps ? coarse : 0.001) - held.origin[axis];
        }
    }
    return change;
}

} // namespace hoophole
