#include "core/physics/net/net.h"

#include <algorithm>
#include <utility>

namespace hoophole {
namespace {

// Automatic substeps. A cord that snaps taut stretches by about the distance that its knot moves in one.
constexpr double longestSubstep = 1.0 / 480;
/// The most that gravity * substep² * net's length / cord's length² may be. It measures the sag of the top cords, and
/// at five times this the order of the passes feeds a shiver that never dies.
constexpr double mostSag = 4e-4;
constexpr double shortestSubstep = 1.0 / 200000;
/// A large net has longer ones still, so that a simulated second takes seconds and not minutes.
constexpr double mostCordSolvesASecond = 3e8;
/// The share of the shortest cord that a touching ball may travel in a substep,
constexpr double ballTravel = 0.01;
/// and likewise the fastest knot, which in a whipping net outruns the ball.
constexpr double knotTravel = 0.02;
/// The stretch, before a pass corrects it, that the substeps are steered toward.
constexpr double wantedStretch = 0.006;
/// A cord's sag turns into speed when the substep shrinks, so it shrinks by this share at a time,
constexpr double usualShrink = 0.2;
/// or by up to this one when the cords are already stretched too far.
constexpr double rescueShrink = 0.5;
constexpr double fastestGrowth = 0.01;
/// A ball is watched for this long before it can arrive, which gives the substeps time to shrink.
constexpr double warningTime = 0.012;

constexpr double stillSpeed = 0.003;
/// Rounding to single precision shakes a knot by up to this share of its distance from the origin in each substep.
constexpr double roundingNoise = 5e-6;
constexpr double stillTimeToSleep = 0.5;

/// A net that is not carried stays behind a move by at most this far; it is carried over the rest of a jump.
constexpr double longestLag = 0.15;
constexpr double lagDuration = 1.0 / 30;
constexpr double dampingPeriod = 1.0 / 50;

} // namespace

Net::Net(const NetRig& rig, std::span<const Collider> colliders, const Pose& pose, NetSolverKind solver)
    : m_rig(rig), m_solver(solver == NetSolverKind::Vector ? makeVectorSolver(rig) : makeScalarSolver(rig)),
      m_guard(rig, colliders), m_knotMass(rig.mass / static_cast<double>(rig.knots.size())),
      m_shortestSubstep(std::max(shortestSubstep, static_cast<double>(rig.cords.size()) / mostCordSolvesASecond)),
      m_dampingRate(std::log(std::max(1 - rig.damping, 1e-30)) / dampingPeriod), m_pose(pose), m_knots(rig.knots) {
    for (const NetRig::Link& cord : rig.cords) {
        m_shortestCord = std::min(m_shortestCord, rig.restLength(cord));
    }
    for (const Vec3& knot : rig.knots) {
        m_extent = std::max(m_extent, glm::length(knot));
    }
    m_touching.reserve(8);
}

void Net::moveTo(const Pose& pose) {
    if (pose == m_pose) {
        return;
    }
    if (!m_rig.carried) {
        const Pose change = pose.inverse() * m_pose;
        m_lag = change * m_lag;
        double furthest = 1e-12;
        for (std::size_t knot = 0; knot < m_knots.size(); ++knot) {
            m_solver->setVelocity(knot, change.orientation * m_solver->velocity(knot));
            furthest = std::max(furthest, glm::distance(m_lag.toWorld(m_rig.knots[knot]), m_rig.knots[knot]));
        }
        m_lagDistance = std::min(furthest, longestLag);
        m_lag = blend({}, m_lag, m_lagDistance / furthest);
        m_lagSpeed = m_lagDistance / lagDuration;
        m_stillFor = 0;
    }
    m_pose = pose;
}

void Net::continueFrom(const Net& other) {
    if (other.m_rig.knots == m_rig.knots) {
        for (std::size_t knot = 0; knot < m_knots.size(); ++knot) {
            m_solver->setPosition(knot, other.m_solver->position(knot));
            m_solver->setVelocity(knot, other.m_solver->velocity(knot));
        }
        m_speed = other.m_speed;
        m_energy = other.m_energy;
        m_wantedSubstep = other.m_wantedSubstep;
        m_bounds.reset();
    }
}

void Net::kick(const Vec3& velocity) {
    for (std::size_t knot = 0; knot < m_knots.size(); ++knot) {
        if (!m_rig.pinned[knot]) {
            m_solver->setVelocity(knot, m_solver->velocity(knot) + m_pose.directionToLocal(velocity));
        }
    }
    m_speed += glm::length(velocity);
    m_stillFor = 0;
}

bool Net::mayMeet(const Ball& ball, double stepTime) {
    const double speed = glm::length(ball.velocity) + m_speed + m_gravityStrength * stepTime;
    return ball.body.layer != m_rig.layer && distanceToBounds(ball) <= speed * (stepTime + warningTime);
}

bool Net::beginStep(double stepTime, double gravity, Balls balls) {
    const Vec3 felt = m_pose.directionToLocal(up * -gravity);
    if (!balls.empty() || glm::distance(felt, m_gravity) > 1e-9) {
        m_stillFor = 0;
    }
    if (std::exchange(m_ballCount, balls.size()) != balls.size()) {
        m_gap.reset();
    }
    if (balls.empty() || m_lagSpeed > 0) { // It holds no more than if every knot were its fastest.
        m_energy = m_rig.mass * squared(m_speed + m_lagSpeed) / 2;
    }
    m_gravity = felt;
    m_gravityStrength = gravity;
    m_stepTime = stepTime;
    m_longestSubstep = std::min(longestSubstep, m_shortestCord * std::sqrt(mostSag / (gravity * m_extent + 1e-12)));
    return !asleep();
}

double Net::longestSubstepNear(const Ball& ball) {
    const double speed = glm::length(ball.velocity) + 1e-9;
    const double gap = m_gap ? *m_gap : distanceToBounds(ball);
    return (ballTravel * m_shortestCord + usualShrink * std::max(gap, 0.0)) / speed;
}

double Net::chooseSubstep(double remaining, Balls balls) {
    if (m_rig.substeps > 0) {
        return std::min(m_stepTime / m_rig.substeps, remaining);
    }
    const double forKnots =
        std::max(knotTravel * m_shortestCord / (m_speed + 2 * m_lagSpeed + 1e-9), m_wantedSubstep * (1 - usualShrink));
    double wanted = std::min({m_wantedSubstep, m_longestSubstep, forKnots});
    for (const Ball* ball : balls) {
        wanted = std::min(wanted, longestSubstepNear(*ball));
    }
    m_wantedSubstep = std::max(wanted, m_shortestSubstep);
    return remaining / std::ceil(remaining / m_wantedSubstep - 1e-6);
}

Net::Balls Net::substep(double duration, Balls balls) {
    trail(duration);
    const double loss = m_dampingRate * duration;
    m_solver->predict(duration, m_gravity, loss > -0.01 ? 1 + loss + loss * loss / 2 : std::exp(loss));
    if (!m_rig.springs.empty()) { // The implicit step of a spring between two knots, so no stiffness is unstable.
        const double stiffness = 2 * m_rig.springStiffness * squared(duration) / m_knotMass;
        m_solver->solveSprings(stiffness / (1 + stiffness));
    }
    const double stretch = m_solver->solveCords();
    // The rest of this substep's share of the step's passes.
    for (int pass = 1; pass * m_stepTime < m_rig.passes * duration * (1 - 1e-6); ++pass) {
        m_solver->solveCords();
    }

    m_touching.clear();
    m_gap.reset();
    m_bounds.reset();
    double fastest = m_speed + m_lagSpeed;
    for (Ball* ball : balls) {
        if (meet(*ball, duration, m_rig.substeps == 0 && stretch > wantedStretch)) {
            m_touching.push_back(ball);
            fastest = std::max(fastest, glm::length(ball->velocity));
        }
    }
    m_guard.keepOut(*m_solver, (fastest + m_gravityStrength * duration) * duration);
    m_speed = m_solver->finish(duration);
    m_stillFor = m_speed < stillSpeed + roundingNoise * m_extent / duration ? m_stillFor + duration : 0;
    m_wantedSubstep *= std::clamp(wantedStretch / (stretch + 1e-12), 1 - rescueShrink, 1 + fastestGrowth);
    if (afterSubstep) {
        afterSubstep();
    }
    return m_touching;
}

void Net::trail(double duration) {
    if (m_lagDistance <= 0) {
        return;
    }
    // The move starts gently, while automatic substeps shrink to suit its speed.
    const double shift =
        std::min({m_lagDistance, m_lagSpeed * duration, m_rig.substeps > 0 ? infinity : ballTravel * m_shortestCord});
    const Pose part = blend({}, m_lag, shift / m_lagDistance);
    for (std::size_t knot = 0; knot < m_knots.size(); ++knot) {
        if (!m_rig.pinned[knot]) {
            m_solver->setPosition(knot, part.toWorld(m_solver->position(knot)));
        }
    }
    m_lagDistance -= shift;
    m_lag = m_lagDistance > 0 ? m_lag * part.inverse() : Pose{};
    m_lagSpeed = m_lagDistance > 0 ? m_lagSpeed : 0;
}

bool Net::meet(Ball& ball, double duration, bool overstretched) {
    const double lightness = m_knotMass / ball.body.mass;
    const NetPush push = m_solver->collide({.centre = m_pose.toLocal(ball.pose.position),
                                            .velocity = m_pose.directionToLocal(ball.velocity),
                                            .spin = m_pose.directionToLocal(ball.spin),
                                            .radius = ball.body.radius,
                                            .lightness = lightness,
                                            .friction = m_rig.friction * ball.body.surface.friction},
                                           duration);
    m_gap = std::min(m_gap.value_or(infinity), push.gap);
    if (push.gap >= 0) {
        return false;
    }
    const Vec3 recoil = m_pose.orientation * push.shift * -lightness;
    ball.pose.position += recoil;
    const Vec3 velocityChange = recoil / duration;
    const Vec3 spinChange = m_pose.orientation * push.moment * (-m_knotMass / (ball.inertia() * duration));

    // Shrinking the substep stiffens cords that are already loaded, which would catapult the ball. So a net gives
    // balls no more energy than it holds, and what they lose to an overstretched cord is gone.
    const double linear =
        ball.body.mass * glm::dot(ball.velocity, velocityChange) + ball.inertia() * glm::dot(ball.spin, spinChange);
    const double quadratic =
        (ball.body.mass * lengthSquared(velocityChange) + ball.inertia() * lengthSquared(spinChange)) / 2;
    const double spare = overstretched ? 0 : m_energy;
    const double share = linear + quadratic <= spare
                             ? 1
                             : (std::sqrt(squared(linear) + 4 * quadratic * spare) - linear) / (2 * quadratic);
    ball.velocity += velocityChange * share;
    ball.spin += spinChange * share;
    m_energy = overstretched ? m_energy : std::max(0.0, m_energy - (linear + quadratic * share) * share);
    return true;
}

void Net::step(double stepTime, double gravity) {
    if (beginStep(stepTime, gravity, {})) {
        for (double remaining = stepTime; remaining > 1e-12;) {
            const double duration = chooseSubstep(remaining, {});
            substep(duration, {});
            remaining -= duration;
        }
    }
}

bool Net::asleep() const {
    return m_stillFor >= stillTimeToSleep;
}

std::vector<Vec3> Net::knots() const {
    std::vector<Vec3> knots(m_knots.size());
    m_solver->readPositions(knots);
    for (std::size_t knot = 0; knot < knots.size(); ++knot) {
        knots[knot] = m_pose.toWorld(m_rig.pinned[knot] ? m_rig.knots[knot] : knots[knot]);
    }
    return knots;
}

double Net::distanceToBounds(const Ball& ball) {
    if (!m_bounds) {
        m_solver->readPositions(m_knots);
        Bounds bounds;
        for (const Vec3& knot : m_knots) {
            bounds.include(knot);
        }
        m_bounds = bounds.grown(std::max(m_rig.knotRadius, m_rig.cordRadius));
    }
    return m_bounds->distanceTo(m_pose.toLocal(ball.pose.position)) - ball.body.radius;
}

} // namespace hoophole
