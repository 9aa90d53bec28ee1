#include "core/sim/net/net_lag.h"

#include <algorithm>

namespace hoophole {
namespace {

/// A net stays behind a move by at most this far; it is carried over the rest of a jump.
constexpr double longestLag = 0.15;
constexpr double lagDuration = 1.0 / 30;

} // namespace

void NetLag::add(const Pose& change, std::span<const Vec3> knots) {
    m_left = change * m_left;
    double furthest = 1e-12;
    for (const Vec3& knot : knots) {
        furthest = std::max(furthest, glm::distance(m_left.toWorld(knot), knot));
    }
    m_distance = std::min(furthest, longestLag);
    m_left = blend({}, m_left, m_distance / furthest);
    m_speed = m_distance / lagDuration;
}

std::optional<Pose> NetLag::take(double duration, double longestShift) {
    if (m_distance <= 0) {
        return std::nullopt;
    }
    const double shift = std::min({m_distance, m_speed * duration, longestShift});
    const Pose part = blend({}, m_left, shift / m_distance);
    m_distance -= shift;
    m_left = m_distance > 0 ? m_left * part.inverse() : Pose{};
    m_speed = m_distance > 0 ? m_speed : 0;
    return part;
}

} // namespace hoophole
