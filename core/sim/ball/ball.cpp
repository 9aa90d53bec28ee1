#include "core/sim/ball/ball.h"

namespace hoophole {

void Ball::turn(double duration) {
    if (const double rate = glm::length(spin); rate > 1e-12) {
        pose.orientation = glm::normalize(turnAbout(spin / rate, rate * duration) * pose.orientation);
    }
}

Vec3 flightAcceleration(const Ball& ball, const GravityAndAir& around, double duration) {
    const auto& [fall, airDensity] = around;
    const Vec3 coasting = ball.velocity + fall * (duration / 2);
    double speed = glm::length(coasting);
    if (airDensity == 0 || speed == 0) {
        return fall;
    }
    const double radius = ball.body.radius;
    const double air = 0.5 * airDensity * pi * squared(radius) / ball.body.mass;
    speed /= 1 + air * ball.body.dragCoefficient * speed * duration / 2; // As it is halfway.
    const double drag = air * ball.body.dragCoefficient * speed; // Under 2 / duration, so it cannot reverse the motion.
    // The lift coefficient is liftCoefficient * S / (1 + S), for S the ratio of surface speed to speed.
    const Vec3 turn =
        ball.spin * (air * ball.body.liftCoefficient * radius * speed / (speed + radius * glm::length(ball.spin)));

    // The implicit midpoint rule: s * middle - b x middle = coasting.
    const double s = 1 + drag * duration / 2;
    const Vec3 b = turn * (duration / 2);
    const Vec3 middle =
        (s * s * coasting + s * glm::cross(b, coasting) + glm::dot(b, coasting) * b) / (s * (s * s + lengthSquared(b)));
    return fall - drag * middle + glm::cross(turn, middle);
}

} // namespace hoophole
