#include "core/sim/ball/aim.h"
#include "runtime/c/call_guards.h"

using namespace hoophole;
using namespace hoophole::capi;

namespace {

/// `arc` is the last argument of `solve`.
Answer<> aim(const hh_world& world, const Entry& ball, hh_motion* motion, const double* target,
             decltype(throwThrough)* solve, double arc) {
    const Answer<Motion> start = motionFrom(motion);
    const Answer<Vec3> point = vectorFrom(target, "target");
    if (!start || !point) {
        return tl::unexpected(start ? point.error() : start.error());
    }
    const std::optional<BallDef> def = ball.body ? ball.body->ball : std::nullopt;
    if (!def) {
        return refuseKind(world, ball, "a ball");
    }
    const GravityAndAir around = world.simulation->overrides().gravityAndAirOf(ball.id, world.simulation->settings());
    const std::optional<Vec3> velocity =
        solve({.body = *def, .pose = start->pose, .spin = start->spin}, around, *point, arc);
    if (!velocity) {
        return refuse(HH_NO_SOLUTION, "no throw of under 100 m/s reaches the target on that arc within 8 s");
    }
    write(*velocity, motion->velocity);
    return {};
}

} // namespace

hh_ball hh_basketball() {
    return {.radius = 0.12,
            .mass = 0.6,
            .restitution = 0.88,
            .friction = 0.75,
            .drag_coefficient = 0.5,
            .lift_coefficient = 0.6,
            .rolling_resistance = 0.02};
}

hh_id hh_add_ball(hh_world* world, const hh_ball* ball, const hh_motion* motion) {
    return ask<hh_id>(world, 0, [&]() -> Answer<hh_id> {
        if (ball == nullptr) {
            return refuseNull("ball");
        }
        const BallDef def{.radius = ball->radius,
                          .mass = ball->mass,
                          .surface = {.restitution = ball->restitution, .friction = ball->friction},
                          .dragCoefficient = ball->drag_coefficient,
                          .liftCoefficient = ball->lift_coefficient,
                          .rollingResistance = ball->rolling_resistance};
        return addObject(*world, std::make_shared<const BodyDef>(BodyDef{.ball = def}), motion);
    });
}

hh_status hh_throw(hh_world* world, hh_id ball, const hh_motion* motion) {
    return hh_throw_after(world, ball, motion, 0);
}

hh_status hh_throw_after(hh_world* world, hh_id ball, const hh_motion* motion, double seconds) {
    return command(world, ball, [&](const Entry& entry) {
        return motionFrom(motion).and_then([&](const Motion& start) {
            return answer(world->simulation->throwBall(entry.id, start, seconds), *world, entry, "a ball",
                          "seconds must be from 0 to 1e9");
        });
    });
}

hh_status hh_aim(const hh_world* world, hh_id ball, hh_motion* motion, const double target[3], double rise) {
    return command(world, ball, [&](const Entry& entry) {
        return std::isfinite(rise) && rise >= 0 ? aim(*world, entry, motion, target, throwThrough, rise)
                                                : refuse(HH_INVALID_VALUE, "rise must be finite, and not negative");
    });
}

hh_status hh_aim_at_angle(const hh_world* world, hh_id ball, hh_motion* motion, const double target[3], double angle) {
    return command(world, ball, [&](const Entry& entry) {
        return std::abs(angle) < pi / 2 ? aim(*world, entry, motion, target, throwAtAngle, angle)
                                        : refuse(HH_INVALID_VALUE, "angle must be in radians, between -pi/2 and pi/2");
    });
}

hh_status hh_set_velocity(hh_world* world, hh_id body, const double velocity[3], const double spin[3]) {
    return command(world, body, [&](const Entry& entry) {
        return vectorFrom(velocity, "velocity").and_then([&](const Vec3& linear) {
            return vectorFrom(spin, "spin").and_then([&](const Vec3& angular) {
                return answer(world->simulation->setVelocity(entry.id, linear, angular), *world, entry,
                              "a ball or a prop", "velocity and spin must be from -10000 to 10000");
            });
        });
    });
}

hh_status hh_apply_impulse(hh_world* world, hh_id body, const hh_impulse* impulse) {
    return commandOwn(world, body, [&](const Entry& entry) -> Answer<> {
        if (impulse == nullptr) {
            return refuseNull("impulse");
        }
        return vectorFrom(impulse->linear, "impulse.linear").and_then([&](const Vec3& linear) {
            return vectorFrom(impulse->angular, "impulse.angular").and_then([&](const Vec3& angular) {
                return answer(world->simulation->applyImpulse(entry.id, {linear, angular}), *world, entry,
                              "a ball or a prop", "the impulse would give a velocity or a spin of over 10000");
            });
        });
    });
}

hh_status hh_hold(hh_world* world, hh_id body, const hh_motion* motion) {
    return commandOwn(world, body, [&](const Entry& entry) {
        return motionFrom(motion).and_then([&](const Motion& now) {
            return answer(world->simulation->hold(entry.id, now), *world, entry, "a ball or a prop");
        });
    });
}

hh_status hh_release(hh_world* world, hh_id object) {
    return commandOwn(world, object, [&](const Entry& entry) {
        return answer(world->simulation->release(entry.id), *world, entry, "a hole, a ball or a prop");
    });
}
