#include "viewport/interaction/gizmo.h"

#include "core/mesh/rounding.h"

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

constexpr Color sharedColor{1, 0.85, 0.3}; // Of a handle for more than one axis.

Vec3 axisOf(int index) {
    return glm::dmat3(1)[index % 3];
}

/// The gizmo's centre, or else a point on the screen far enough above what it must not cover.
Vec3 anchorOf(const Gizmo& gizmo, const View& view) {
    const Vec2 centre = view.project(gizmo.centre).value_or(Vec2(infinity));
    double rise = 0;
    for (const Vec3& point : gizmo.keptInView) {
        if (const std::optional<Vec2> pixel = view.project(point);
            pixel && glm::distance(*pixel, centre) < arrowLength + slack) {
            rise = std::max(rise, centre.y - pixel->y + arrowLength + slack);
        }
    }
    return gizmo.centre + view.camera.orientation() * up * (rise * view.metresAPixel(gizmo.centre));
}

} // namespace

GizmoHandles::GizmoHandles(const Gizmo& gizmo, const View& view) : m_view(view), m_pivot(gizmo.centre) {
    const Vec3 centre = anchorOf(gizmo, view);
    const double pixel = view.metresAPixel(centre);
    if (pixel <= 0) {
        return;
    }
    m_centre = view.project(centre).value_or(Vec2(0));
    for (const Gizmo::Size& size : gizmo.sizes) {
        const Vec3 half = view.camera.orientation() * up * (4.5 * view.metresAPixel(size.position));
        if (seesLine(size.direction)) {
            m_handles.push_back({Kind::Size,
                                 size.position,
                                 size.direction,
                                 {1, 0.3, 0.85},
                                 {size.position - half, size.position + half},
                                 size});
        }
    }
    switch (gizmo.tool) {
    case Gizmo::Tool::Move:
        addMoveHandles(centre, pixel);
        break;
    case Gizmo::Tool::Rotate:
        addRings(centre, pixel, gizmo.staysLevel);
        break;
    case Gizmo::Tool::Scale:
        addStretchHandles(centre, pixel, gizmo.scaleAxes);
        break;
    }
}

bool GizmoHandles::seesLine(const Vec3& direction) const {
    return glm::length(glm::cross(direction, m_view.rayAt(m_centre).direction)) > leastView;
}

bool GizmoHandles::seesPlane(const Vec3& normal) const {
    return std::abs(glm::dot(normal, m_view.rayAt(m_centre).direction)) >= leastView;
}

void GizmoHandles::addMoveHandles(const Vec3& centre, double pixel) {
    for (int index = 0; index < 3; ++index) {
        if (const Vec3 axis = axisOf(index); seesLine(axis)) {
            m_handles.push_back({Kind::Arrow,
                                 centre,
                                 axis,
                                 axisColors[static_cast<std::size_t>(index)],
                                 {centre + axis * (arrowStart * pixel), centre + axis * (arrowLength * pixel)}});
        }
    }
    if (seesPlane(up)) {
        const auto at = [&](double x, double z) { return centre + Vec3(x, 0, z) * pixel; };
        m_handles.push_back(
            {Kind::Square, centre, up, sharedColor, {at(22, 22), at(40, 22), at(40, 40), at(22, 40), at(22, 22)}});
    }
}

void GizmoHandles::addRings(const Vec3& centre, double pixel, bool staysLevel) {
    for (int index = 0; index < 3; ++index) {
        if (const Vec3 axis = axisOf(index); seesPlane(axis) && (axis == up || !staysLevel)) {
            Handle& ring =
                m_handles.emplace_back(Handle{Kind::Ring, centre, axis, axisColors[static_cast<std::size_t>(index)]});
            for (int step = 0; step <= 48; ++step) {
                const Vec2 point = onCircle(step, 48) * (ringRadius * pixel);
                ring.line.push_back(centre + axisOf(index + 1) * point.x + axisOf(index + 2) * point.y);
            }
        }
    }
}

void GizmoHandles::addStretchHandles(const Vec3& centre, double pixel, const std::optional<Quat>& axes) {
    const auto add = [&](const Vec3& direction, double length, const Color& color, const Vec3& stretched) {
        if (seesLine(direction)) {
            m_handles.push_back({Kind::Stretch,
                                 centre,
                                 direction,
                                 color,
                                 {centre + direction * (arrowStart * pixel), centre + direction * (length * pixel)},
                                 {},
                                 stretched});
        }
    };
    add(m_view.camera.orientation() * glm::normalize(Vec3(1, 1, 0)), ringRadius, sharedColor, Vec3(1));
    for (int index = 0; axes && index < 3; ++index) {
        add(*axes * axisOf(index), arrowLength, axisColors[static_cast<std::size_t>(index)], axisOf(index));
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
        const double width = handle.kind == Kind::Size ? 10 : 3;
        for (std::size_t point = 1; point < handle.line.size(); ++point) {
            overlay.seeThroughLines.push_back({handle.line[point - 1], handle.line[point], color, 1, width});
        }
        const Vec3 step = handle.direction * (2 * m_view.metresAPixel(handle.origin));
        if (handle.kind == Kind::Stretch) {
            overlay.seeThroughLines.push_back({handle.line.back() - step * 5.0, handle.line.back(), color, 1, 11});
        }
        for (int slice = 0; handle.kind == Kind::Arrow && slice < 8; ++slice) { // Its head.
            const Vec3 from = handle.line.back() - step * (slice + 1.0);
            overlay.seeThroughLines.push_back({from, from + step, color, 1, 3 + 1.3 * slice});
        }
    }
}

std::optional<Vec3> GizmoHandles::pointUnder(const Handle& handle, const Vec2& pixel) const {
    const Ray ray = m_view.rayAt(pixel);
    const bool slides = handle.kind != Kind::Square && handle.kind != Kind::Ring;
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
    if (held.kind == Kind::Stretch) {
        const double reach = glm::distance(held.origin, held.line.back());
        const double factor = std::max(rounded(1 + glm::dot(moved, held.direction) / reach, snaps ? 0.1 : 0.01), 0.01);
        return GizmoChange{.factors = 1.0 + held.stretched * (factor - 1)};
    }
    if (held.kind == Kind::Ring) {
        const double angle = std::atan2(glm::dot(glm::cross(*start, *now), held.direction), glm::dot(*start, *now));
        return GizmoChange{.degrees = rounded(glm::degrees(angle), snaps ? 15 : 0.1), .axis = held.direction};
    }
    const double coarse = m_view.metresAPixel(held.origin) > 0.04 ? 1 : 0.1;
    GizmoChange change;
    for (int axis = 0; axis < 3; ++axis) {
        if ((held.direction[axis] != 0) == (held.kind == Kind::Arrow)) {
            change.shift[axis] = rounded(m_pivot[axis] + moved[axis], snaps ? coarse : 0.001) - m_pivot[axis];
        }
    }
    return change;
}

} // namespace hoophole
