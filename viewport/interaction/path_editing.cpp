#include "viewport/interaction/path_editing.h"

#include "core/document/limits.h"
#include "core/mesh/rounding.h"
#include "core/sim/math/required.h"

namespace hoophole {
namespace {

constexpr Color pathColor{0.3, 0.9, 1};

} // namespace

EditablePath::EditablePath(ObjectId owner, const Vec3& start, Points points, bool loops)
    : m_owner(owner), m_start(start), m_points(std::move(points)), m_loops(loops) {}

std::vector<std::pair<Vec2, Vec2>> EditablePath::legs() const {
    std::vector<std::pair<Vec2, Vec2>> legs;
    for (const Vec2& point : m_points) {
        legs.emplace_back(legs.empty() ? plan(m_start) : legs.back().second, point);
    }
    if (m_loops && m_points.size() > 1) {
        legs.emplace_back(m_points.back(), m_points.front());
    }
    return legs;
}

std::vector<EditablePath::Handle> EditablePath::handles() const {
    std::vector<Handle> handles;
    for (const Vec2& point : m_points) {
        handles.push_back({handles.size(), false, point});
    }
    for (const auto& [from, to] : legs()) {
        handles.push_back({handles.size() - m_points.size(), true, (from + to) / 2.0});
    }
    return handles;
}

std::optional<EditablePath::Handle> EditablePath::handleAt(const Ray& ray, double slack) const {
    std::optional<Handle> nearest;
    std::pair best(true, slack);
    for (const Handle& handle : handles()) {
        const Vec3 toward = directionOr(atHeight(handle.position, m_start.y) - ray.origin, -ray.direction);
        if (const std::pair rank(handle.isMiddle, glm::distance(toward, ray.direction));
            rank.second < slack && rank < best) {
            best = rank;
            nearest = handle;
        }
    }
    return nearest;
}

std::optional<Points> EditablePath::dragged(const Handle& handle, const Ray& ray) const {
    const std::optional<Vec2> met = ray.meetLevel(m_start.y);
    if (!met) {
        return std::nullopt;
    }
    Points points = m_points;
    if (handle.isMiddle) {
        points.emplace(points.begin() + static_cast<std::ptrdiff_t>(handle.index));
    }
    points[handle.index] = rounded(glm::clamp(*met, -furthestPlace, furthestPlace), 0.01);
    return points;
}

std::optional<Points> EditablePath::toggled(const Ray& ray, double slack) const {
    const Handle handle = handleAt(ray, slack).value_or(Handle{m_points.size(), true, Vec2(0)});
    if (handle.isMiddle) {
        return dragged(handle, ray);
    }
    Points points = m_points;
    points.erase(points.begin() + static_cast<std::ptrdiff_t>(handle.index));
    return points;
}

void EditablePath::draw(Overlay& overlay, const View& view) const {
    const auto add = [&](const Vec2& from, const Vec2& to, const Color& color, double width) {
        overlay.seeThroughLines.push_back({atHeight(from, m_start.y), atHeight(to, m_start.y), color, 0.95, width});
    };
    const auto metresAPixel = [&](const Vec2& at) { return view.metresAPixel(atHeight(at, m_start.y)); };
    for (const auto& [from, to] : legs()) {
        add(from, to, pathColor, 2);
    }
    // A middle is an arrowhead that shows the way, and a point is a diamond.
    for (const auto& [from, to] : legs()) {
        const Vec2 middle = (from + to) / 2.0;
        const Vec2 ahead = directionOr(to - from, Vec2(0)) * (6 * metresAPixel(middle));
        for (const Vec2& side : {turnedLeft(ahead), -turnedLeft(ahead)}) {
            add(middle + ahead, middle - ahead + side, pathColor, 2.5);
        }
    }
    for (const Vec2& point : m_points) {
        Vec2 arm(7 * metresAPixel(point), 0);
        for (int side = 0; side < 4; ++side, arm = turnedLeft(arm)) {
            add(point + arm, point + turnedLeft(arm), {1, 1, 1}, 4);
        }
    }
}

} // namespace hoophole
