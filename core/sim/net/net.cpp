#include "core/sim/net/net.h"

#include <algorithm>
#include <utility>

namespace hoophole {
namespace {

/// A ball is watched for this long before it can arrive, which gives the substeps time to shrink.
constexpr double warningTime = 0.012;

constexpr double stillSpeed = 0.003;
/// Rounding to single precision shakes a knot by up to this share of its distance from the origin in each substep.
constexpr double roundingNoise = 5e-6;
constexpr double stillTimeToSleep = 0.5;

constexpr double dampingPeriod = 1.0 / 50;
/// Internal damping and drag act slowly, so the short substeps of an impact share one application of them.
constexpr double dissipationPeriod = 1.0 / 600;

} // namespace

Net::Net(const NetDef& def, std::span<const Collider> colliders, const Pose& pose, NetSolverKind solver)
    : m_def(def), m_solver(solver == NetSolverKind::Vector ? makeVectorSolver(def) : makeScalarSolver(def)),
      m_cordCollider(def, colliders), m_obstacleCollider(def), m_chooser(def),
      m_meanKnotMass(def.mass / static_cast<double>(def.knots.size())),
      m_dampingRate(logarithm(std::max(1 - def.damping, 1e-30)) / dampingPeriod), m_pose(pose), m_knots(def.knots) {
    for (const Vec3& knot : def.knots) {
        m_extent = std::max(m_extent, glm::length(knot));
    }
    m_touching.reserve(8);
}

void Net::follow(const Motion& object) {
    moveTo(object.pose);
    m_objectVelocity = object.velocity;
    m_objectSpin = object.spin;
}

Vec3 Net::relativeVelocity(const Ball& ball) const {
    const Motion object{m_pose, m_objectVelocity, m_objectSpin};
    return m_def.carried && !object.isStill() ? ball.velocity - object.velocityAt(ball.pose.position) : ball.velocity;
}

void Net::moveTo(const Pose& pose) {
    if (pose == m_pose) {
        return;
    }
    if (!m_def.carried) {
        const Pose change = pose.inverse() * m_pose;
        for (std::size_t knot = 0; knot < m_knots.size(); ++knot) {
            m_solver->setVelocity(knot, change.orientation * m_solver->velocity(knot));
        }
        m_lag.add(change, m_def.knots);
        m_stillFor = 0;
    }
    m_pose = pose;
    m_axes = glm::mat3_cast(pose.orientation);
}

void Net::continueFrom(const Net& other) {
    if (other.m_def.knots == m_def.knots) {
        for (std::size_t knot = 0; knot < m_knots.size(); ++knot) {
            m_solver->setPosition(knot, other.m_solver->position(knot));
            m_solver->setVelocity(knot, other.m_solver->velocity(knot));
        }
        m_speed = other.m_speed;
        m_energy = other.m_energy;
        m_chooser.continueFrom(other.m_chooser);
        m_lag = other.m_lag;
        m_bounds.reset();
        moveTo(std::exchange(m_pose, other.m_pose));
    }
}

void Net::kick(const Vec3& velocity) {
    for (std::size_t knot = 0; knot < m_knots.size(); ++knot) {
        if (!m_def.pinned[knot]) {
            m_solver->setVelocity(knot, m_solver->velocity(knot) + m_pose.directionToLocal(velocity));
        }
    }
    m_speed += glm::length(velocity);
    m_stillFor = 0;
}

double Net::topSpeed(double stepTime) const {
    return m_speed + m_gravityStrength * stepTime + glm::length(m_objectVelocity) +
           glm::length(m_objectSpin) * m_extent;
}

bool Net::mayMeet(const Ball& ball, double stepTime) {
    const double speed = glm::length(ball.velocity) + ball.swingSpeed() + topSpeed(stepTime);
    return ball.body.layer != m_def.layer && distanceToBounds(ball) <= speed * (stepTime + warningTime);
}

double Net::gapTo(const Shape& shape, const Pose& pose) {
    return proximityTo(shape, pose.toLocal(m_pose.toWorld(bounds().centre()))).distance -
           glm::length(bounds().size()) / 2;
}

void Net::watch(Obstacle& obstacle, double stepTime) {
    const Vec3 centre = m_pose.toWorld(bounds().centre());
    const double radius = glm::length(bounds().size()) / 2;
    const Motion motion{obstacle.pose, obstacle.velocity, obstacle.spin};
    const double speed =
        glm::length(motion.velocityAt(centre)) + glm::length(motion.spin) * std::min(radius, 2 * obstacle.extent);
    const double gap = gapTo(*std::get<const Shape*>(obstacle.geometry), obstacle.pose);
    // A ball may fling the net out by about its own size within the step.
    if (gap <= radius + (speed + topSpeed(stepTime)) * (stepTime + warningTime)) {
        m_obstacleCollider.watch(obstacle, gap, speed);
        if (speed > 0 && gap <= speed * (stepTime + warningTime)) {
            wake();
        }
    }
}

bool Net::beginStep(double stepTime, const GravityAndAir& around, Balls balls) {
    const Vec3 felt = m_pose.directionToLocal(around.gravity);
    if (!balls.empty() || glm::distance(felt, m_gravity) > 1e-9) {
        m_stillFor = 0;
    }
    if (std::exchange(m_ballCount, balls.size()) != balls.size()) {
        m_gap.reset();
    }
    if (balls.empty() || m_lag.speed() > 0 ||
        m_obstacleCollider.topSpeed() > 0) { // It holds no more than if every knot were its fastest.
        m_energy = m_def.mass * squared(m_speed + m_lag.speed()) / 2;
    }
    m_gravity = felt;
    m_gravityStrength = glm::length(around.gravity);
    m_airDensity = around.airDensity;
    m_stepTime = stepTime;
    m_chooser.beginStep(m_gravityStrength, m_extent);
    return !asleep();
}

double Net::chooseSubstep(double remaining, Balls balls) {
    if (m_def.substeps > 0) {
        return std::min(m_stepTime / m_def.substeps, remaining);
    }
    double forBalls = m_obstacleCollider.topSpeed() > 0
                          ? m_chooser.longestNear(m_obstacleCollider.topSpeed(), m_obstacleCollider.gap())
                          : infinity;
    for (const Ball* ball : balls) {
        forBalls = std::min(forBalls, m_chooser.longestNear(glm::length(relativeVelocity(*ball)) + ball->swingSpeed(),
                                                            m_gap ? *m_gap : distanceToBounds(*ball)));
    }
    const double chosen = m_chooser.choose(remaining, m_speed + 2 * m_lag.speed(), forBalls);
    if (m_def.maxSubsteps == 0) {
        return chosen;
    }
    const double allowed = std::max(1.0, std::floor(m_def.maxSubsteps * remaining / m_stepTime + 1e-6));
    return std::max(chosen, remaining / allowed);
}

std::span<const Net::Touch> Net::substep(double duration, Balls balls) {
    trail(duration);
    dissipate(duration);
    const double loss = m_dampingRate * duration;
    m_solver->predict(duration, m_gravity, loss > -0.01 ? 1 + loss + loss * loss / 2 : exponential(loss));
    if (!m_def.springs.empty()) {
        m_solver->solveSprings(duration);
    }
    const double stretch = m_solver->solveCords(duration, false);
    // The rest of this substep's share of the step's passes.
    for (int pass = 1; pass * m_stepTime < m_def.passes * duration * (1 - 1e-6); ++pass) {
        m_solver->solveCords(duration, true);
    }

    m_touching.clear();
    m_gap.reset();
    m_bounds.reset();
    double fastest = m_speed + m_lag.speed();
    for (Ball* ball : balls) {
        if (const std::optional<Impulse> impulse =
                meet(*ball, duration, m_def.substeps == 0 && SubstepChooser::isOverstretched(stretch))) {
            m_touching.push_back({ball, *impulse});
            fastest = std::max(fastest, glm::length(relativeVelocity(*ball)) + ball->swingSpeed());
        }
    }
    if (!m_obstacleCollider.isEmpty()) {
        const double travel = (fastest + topSpeed(duration) - m_speed) * duration;
        fastest = std::max(fastest, m_obstacleCollider.keepOut(*m_solver, m_pose, duration, travel));
    }
    m_cordCollider.keepOut(*m_solver, (fastest + m_gravityStrength * duration) * duration);
    m_speed = m_solver->finish(duration);
    m_stillFor = m_speed < stillSpeed + roundingNoise * m_extent / duration ? m_stillFor + duration : 0;
    m_chooser.observe(stretch);
    if (afterSubstep) {
        afterSubstep();
    }
    return m_touching;
}

void Net::trail(double duration) {
    // The move starts gently, while automatic substeps shrink to suit its speed.
    if (const std::optional<Pose> part =
            m_lag.take(duration, m_def.substeps > 0 ? infinity : m_chooser.longestTravel())) {
        for (std::size_t knot = 0; knot < m_knots.size(); ++knot) {
            if (!m_def.pinned[knot]) {
                m_solver->setPosition(knot, part->toWorld(m_solver->position(knot)));
            }
        }
    }
}

void Net::dissipate(double duration) {
    m_undampedFor += duration;
    if (m_undampedFor >= dissipationPeriod && (m_def.cordDamping > 0 || m_def.dragCoefficient > 0)) {
        const double time = std::exchange(m_undampedFor, 0);
        m_solver->dissipate({.cords = m_def.cordDamping * time / m_meanKnotMass, .air = m_airDensity * time});
    }
}

std::optional<Impulse> Net::meet(Ball& ball, double duration, bool overstretched) {
    const Vec3 velocity = relativeVelocity(ball);
    const double lightness = m_meanKnotMass / ball.body.mass;
    const Vec3 halfAxis = ball.halfLength > 0 ? (ball.pose.orientation * up * ball.halfLength) * m_axes : Vec3(0);
    const NetPush push = m_solver->collide({.centre = (ball.pose.position - m_pose.position) * m_axes,
                                            .velocity = velocity * m_axes,
                                            .spin = ball.spin * m_axes,
                                            .radius = ball.body.radius,
                                            .lightness = lightness,
                                            .friction = m_def.friction * ball.body.surface.friction,
                                            .creepSpeed = m_def.creepSpeed,
                                            .halfAxis = halfAxis},
                                           duration);
    m_gap = std::min(m_gap.value_or(infinity), push.gap);
    if (push.gap >= 0) {
        return std::nullopt;
    }
    const Vec3 recoil = m_axes * push.shift * -lightness;
    ball.pose.position += recoil;
    const Vec3 velocityChange = recoil / duration;
    const Vec3 spinChange = m_axes * push.moment * (-m_meanKnotMass / (ball.inertia() * duration));

    // Shrinking the substep stiffens a cord that is at its stretch limit, which would catapult the ball. So a net gives
    // balls no more energy than it holds, and what they lose to an overstretched cord is gone.
    const double linear =
        ball.body.mass * glm::dot(velocity, velocityChange) + ball.inertia() * glm::dot(ball.spin, spinChange);
    const double quadratic =
        (ball.body.mass * lengthSquared(velocityChange) + ball.inertia() * lengthSquared(spinChange)) / 2;
    const double spare = overstretched ? 0 : m_energy;
    const double share = linear + quadratic <= spare
                             ? 1
                             : (std::sqrt(squared(linear) + 4 * quadratic * spare) - linear) / (2 * quadratic);
    ball.velocity += velocityChange * share;
    ball.spin += spinChange * share;
    m_energy = overstretched ? m_energy : std::max(0.0, m_energy - (linear + quadratic * share) * share);
    return Impulse{velocityChange * (share * ball.body.mass), spinChange * (share * ball.inertia())};
}

bool Net::asleep() const {
    return m_stillFor >= stillTimeToSleep;
}

std::vector<Vec3> Net::knots() const {
    std::vector<Vec3> knots(m_knots.size());
    readKnots(knots);
    return knots;
}

void Net::readKnots(std::span<Vec3> knots) const {
    m_solver->readPositions(knots);
    for (std::size_t knot = 0; knot < knots.size(); ++knot) {
        knots[knot] = m_pose.toWorld(m_def.pinned[knot] ? m_def.knots[knot] : knots[knot]);
    }
}

Vec3 Net::knotAt(std::size_t knot) const {
    return m_pose.toWorld(m_def.pinned[knot] ? m_def.knots[knot] : m_solver->position(knot));
}

const Bounds& Net::bounds() {
    if (!m_bounds) {
        m_solver->readPositions(m_knots);
        m_bounds = Bounds::of(m_knots).grown(std::max(m_def.knotRadius, m_def.cordRadius));
    }
    return *m_bounds;
}

double Net::distanceToBounds(const Ball& ball) {
    return bounds().distanceTo(m_pose.toLocal(ball.pose.position)) - ball.body.radius - ball.halfLength;
}

} // namespace hoophole
