#include "core/physics/net/net.h"

#include <algorithm>
#include <utility>

namespace hoophole {
namespace {

// Automatic substeps. A cord that snaps taut stretches by about the distance that its knot moves in a substep.
double tune(const char* name, double usual) { const char* v = getenv(name); return v ? atof(v) : usual; }
constexpr double longestSubstep = 1.0 / 480;
constexpr double shortestSubstep = 1.0 / 200000;
/// The share of the shortest cord that a touching ball may travel in a substep.
const double ballTravel = tune("TRAVEL", 0.014);
/// The stretch, before a pass corrects it, that the substeps are steered toward.
const double wantedStretch = tune("STRETCH", 0.012);
/// A cord's sag is turned into speed when the substep shrinks, so it shrinks by no more than this share at a time.
const double fastestShrink = tune("SHRINK", 0.2);
const double fastestGrowth = tune("GROW", 0.02);
/// A ball is watched for this long before it can arrive, which gives the substeps time to shrink.
constexpr double warningTime = 0.012;

constexpr double stillSpeed = 0.003;
constexpr double stillTimeToSleep = 0.5;

/// A net that is not carried stays behind a move by at most this far; it is carried over the rest of a jump.
constexpr double longestLag = 0.15;
constexpr double lagDuration = 1.0 / 30;
constexpr double dampingPeriod = 1.0 / 50;

} // namespace

Net::Net(const NetRig& rig, std::span<const Collider> colliders, const Pose& pose, NetSolverKind solver)
    : m_rig(rig), m_solver(solver == NetSolverKind::Vector ? makeVectorSolver(rig) : makeScalarSolver(rig)),
      m_guard(rig, colliders), m_knotMass(rig.mass / static_cast<double>(rig.knots.size())),
      m_dampingRate(std::log(std::max(1 - rig.damping, 1e-30)) / dampingPeriod), m_pose(pose), m_knots(rig.knots) {
    for (const NetRig::Link& cord : rig.cords) {
        m_shortestCord = std::min(m_shortestCord, rig.restLength(cord));
    }
    m_touching.reserve(8);
    measureBounds();
}

void Net::moveTo(const Pose& pose) {
    if (pose == m_pose) {
        return;
    }
    if (!m_rig.carried) {
        const Pose change = pose.inverse() * m_pose;
        m_lag = change * m_lag;
        double furthest = longestLag;
        for (std::size_t knot = 0; knot < m_knots.size(); ++knot) {
            m_solver->setVelocity(knot, change.orientation * m_solver->velocity(knot));
            furthest = std::max(furthest, glm::distance(m_lag.toWorld(m_knots[knot]), m_knots[knot]));
        }
        m_lag = blend({}, m_lag, longestLag / furthest);
        m_lagTime = lagDuration;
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
        m_wantedSubstep = other.m_wantedSubstep;
        measureBounds();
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

bool Net::mayMeet(const Ball& ball, double stepTime) const {
    const double speed = glm::length(ball.velocity) + m_speed + glm::length(m_gravity) * stepTime;
    const double reach = ball.body.radius + m_rig.knotRadius + m_rig.cordRadius + speed * (stepTime + warningTime);
    return ball.body.layer != m_rig.layer && m_bounds.distanceTo(m_pose.toLocal(ball.pose.position)) < reach;
}

bool Net::beginStep(double stepTime, double gravity, Balls balls) {
    const Vec3 felt = m_pose.directionToLocal(up * -gravity);
    if (!balls.empty() || glm::distance(felt, m_gravity) > 1e-9) {
        m_stillFor = 0;
    }
    if (std::exchange(m_ballCount, balls.size()) != balls.size()) {
        m_gap = 0;
    }
    m_gravity = felt;
    m_stepTime = stepTime;
    return !asleep();
}

double Net::longestSubstepNear(const Ball& ball) const {
    const double speed = glm::length(ball.velocity) + 1e-9;
    double gap = m_gap;
    if (gap == 0) {
        gap = m_bounds.distanceTo(m_pose.toLocal(ball.pose.position)) - ball.body.radius - m_rig.knotRadius;
    }
    return (ballTravel * m_shortestCord + fastestShrink * std::max(gap, 0.0)) / speed;
}

double Net::chooseSubstep(double remaining, Balls balls) {
    if (m_rig.substeps > 0) {
        return remaining / std::max(1.0, std::round(remaining / m_stepTime * m_rig.substeps));
    }
    double wanted = std::min(m_wantedSubstep, longestSubstep);
    for (const Ball* ball : balls) {
        wanted = std::min(wanted, longestSubstepNear(*ball));
    }
    m_wantedSubstep = std::min(std::max(wanted, shortestSubstep), m_stepTime / m_rig.passes);
    return remaining / std::ceil(remaining / m_wantedSubstep - 1e-6);
}

Net::Balls Net::substep(double duration, Balls balls) {
    trail(duration);
    m_solver->predict(duration, m_gravity, std::exp(m_dampingRate * duration));
    if (!m_rig.springs.empty()) { // The implicit step of a spring between two knots, so no stiffness is unstable.
        const double stiffness = 2 * m_rig.springStiffness * squared(duration) / m_knotMass;
        m_solver->solveSprings(stiffness / (1 + stiffness));
    }
    const double stretch = m_solver->solveCords();
    for (int pass = 1; m_rig.substeps > 0 && pass * m_rig.substeps < m_rig.passes; ++pass) {
        m_solver->solveCords();
    }

    m_touching.clear();
    m_gap = infinity;
    double fastest = m_speed;
    for (Ball* ball : balls) {
        if (meet(*ball, duration)) {
            m_touching.push_back(ball);
            fastest = std::max(fastest, glm::length(ball->velocity));
        }
    }
    m_guard.keepOut(*m_solver, (fastest + glm::length(m_gravity) * duration) * duration);
    m_speed = m_solver->finish(duration);
    m_stillFor = m_speed < stillSpeed ? m_stillFor + duration : 0;
    m_wantedSubstep *= std::clamp(std::sqrt(wantedStretch / (stretch + 1e-12)), 1 - fastestShrink, 1 + fastestGrowth);
    if (afterSubstep) {
        afterSubstep(duration);
    }
    return m_touching;
}

void Net::trail(double duration) {
    if (m_lagTime <= 0) {
        return;
    }
    const Pose part = blend({}, m_lag, std::min(1.0, duration / m_lagTime));
    for (std::size_t knot = 0; knot < m_knots.size(); ++knot) {
        if (!m_rig.pinned[knot]) {
            m_solver->setPosition(knot, part.toWorld(m_solver->position(knot)));
        }
    }
    m_lagTime -= duration;
    m_lag = m_lagTime > 0 ? m_lag * part.inverse() : Pose{};
    m_speed += longestLag / lagDuration; // The guard must allow for this move too.
}

bool Net::meet(Ball& ball, double duration) {
    const double lightness = m_knotMass / ball.body.mass;
    const NetPush push = m_solver->collide({.centre = m_pose.toLocal(ball.pose.position),
                                            .velocity = m_pose.directionToLocal(ball.velocity),
                                            .spin = m_pose.directionToLocal(ball.spin),
                                            .radius = ball.body.radius,
                                            .lightness = lightness,
                                            .friction = m_rig.friction * ball.body.surface.friction},
                                           duration);
    m_gap = std::min(m_gap, push.gap);
    if (push.gap >= 0) {
        return false;
    }
    const Vec3 recoil = m_pose.orientation * push.shift * -lightness;
    ball.pose.position += recoil;
    ball.velocity += recoil / duration;
    ball.spin -= m_pose.orientation * push.moment * (m_knotMass / (ball.inertia() * duration));
    return true;
}

void Net::endStep() {
    measureBounds();
}

void Net::step(double stepTime, double gravity) {
    if (beginStep(stepTime, gravity, {})) {
        for (double remaining = stepTime; remaining > 1e-12;) {
            const double duration = chooseSubstep(remaining, {});
            substep(duration, {});
            remaining -= duration;
        }
        endStep();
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

void Net::measureBounds() {
    m_solver->readPositions(m_knots);
    m_bounds = {};
    for (const Vec3& knot : m_knots) {
        m_bounds.include(knot);
    }
}

} // namespace hoophole
