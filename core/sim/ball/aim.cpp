#include "core/sim/ball/aim.h"

#include "core/sim/ball/ball_mover.h"

#include <algorithm>

namespace hoophole {
namespace {

/// Without gravity no arc sets the time of flight.
constexpr double weightlessSpeed = 6;
constexpr double fastestAim = 100;

Vec3 positionAfter(Ball ball, const GravityAndAir& around, double duration) {
    const int slices = static_cast<int>(std::ceil(duration / longestSlice));
    BallMover mover;
    mover.beginStep(around);
    for (int slice = 0; slice < slices; ++slice) {
        mover.advance(ball, 0, duration / slices);
    }
    return ball.pose.position;
}

/// The velocity with which it arrives after `duration`.
std::optional<Vec3> throwInTime(Ball ball, const GravityAndAir& around, const Vec3& target, double duration) {
    if (std::isnan(duration) || duration <= 0 || duration > longestShot) {
        return std::nullopt;
    }
    ball.velocity = (target - ball.pose.position) / duration - around.gravity * (duration / 2);
    for (int round = 0; round < 40 && glm::length(ball.velocity) < fastestAim; ++round) {
        const Vec3 error = target - positionAfter(ball, around, duration);
        if (glm::length(error) < 1e-4) {
            return ball.velocity;
        }
        ball.velocity += error / duration;
    }
    return std::nullopt;
}

} // namespace

std::optional<Vec3> throwThrough(const Ball& ball, const GravityAndAir& around, const Vec3& target, double rise) {
    const Vec3 start = ball.pose.position;
    const double gravity = -around.gravity.y;
    const double peak = std::max(start.y, target.y) + rise;
    const auto fallTime = [&](double height) { return std::sqrt(2 * (peak - height) / gravity); };
    const double duration =
        gravity > 0 ? fallTime(start.y) + fallTime(target.y) : glm::distance(start, target) / weightlessSpeed;
    return throwInTime(ball, around, target, duration);
}

/// A longer flight leaves more steeply. This starts from the parabola's time, and corrects that for the air.
std::optional<Vec3> throwAtAngle(const Ball& ball, const GravityAndAir& around, const Vec3& target, double angle) {
    const Vec2 direction = directionAt(angle);
    const auto shortfallOf = [&](const Vec3& way) {
        return glm::length(plan(way)) * direction.y / direction.x - way.y;
    };
    const double gravity = -around.gravity.y;
    double duration = std::sqrt(2 * shortfallOf(target - ball.pose.position) / gravity);
    for (int round = 0; round < 40; ++round) {
        const std::optional<Vec3> velocity = throwInTime(ball, around, target, duration);
        if (!velocity || std::abs(shortfallOf(*velocity)) * direction.x <= 1e-4 * glm::length(*velocity)) {
            return velocity;
        }
        duration += shortfallOf(*velocity) / gravity;
    }
    return std::nullopt;
}

} // namespace hoophole
