#include "core/sim/ball/aim.h"

#include "core/sim/ball/ball_mover.h"

#include <algorithm>

namespace hoophole {
namespace {

/// Without gravity no arc sets the time of flight.
constexpr double weightlessSpeed = 6;
constexpr double fastestAim = 100;

Vec3 positionAfter(Ball ball, const WorldSettings& world, double duration) {
    const int slices = static_cast<int>(std::ceil(duration / longestSlice));
    BallMover mover;
    mover.beginStep(world.gravityAndAir());
    for (int slice = 0; slice < slices; ++slice) {
        mover.advance(ball, 0, duration / slices);
    }
    return ball.pose.position;
}

} // namespace

std::optional<Vec3> throwThrough(Ball ball, const WorldSettings& world, const Vec3& target, double rise) {
    const Vec3 start = ball.pose.position;
    const double peak = std::max(start.y, target.y) + rise;
    const auto fallTime = [&](double height) { return std::sqrt(2 * (peak - height) / world.gravity); };
    const double duration =
        world.gravity > 0 ? fallTime(start.y) + fallTime(target.y) : glm::distance(start, target) / weightlessSpeed;
    if (std::isnan(duration) || duration <= 0 || duration > longestShot) {
        return std::nullopt;
    }
    ball.velocity = (target - start) / duration + up * (world.gravity * duration / 2);
    for (int round = 0; round < 40 && glm::length(ball.velocity) < fastestAim; ++round) {
        const Vec3 error = target - positionAfter(ball, world, duration);
        if (glm::length(error) < 1e-4) {
            return ball.velocity;
        }
        ball.velocity += error / duration;
    }
    return std::nullopt;
}

} // namespace hoophole
