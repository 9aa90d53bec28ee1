// Which balls rest among props, and the corrections that they get from the props' solver.
#include "core/sim/ball/ball_world.h"

#include <algorithm>
#include <utility>

namespace hoophole {
namespace {

/// A surface that is further off, or that closes faster, is left to bounce the ball.
constexpr double widestGap = 0.004;
constexpr double fastestClosing = 0.3;
/// Slow balls are buried while props weigh on them by this share of a ball's own weight.
constexpr double leastLoad = 0.25;
/// So are this many or more, while one lies on another at a slope whose sine is at least this.
constexpr std::size_t smallestPile = 4;
constexpr double leastSlope = 0.3;

/// What counts as slow. It rises with the size of the island, as does the jitter of their own steps in a deep pile.
double fastestBuried(std::size_t count) {
    return 0.3 * std::clamp(std::sqrt(static_cast<double>(count) / 40), 1.0, 7.0);
}

} // namespace

bool BallWorld::isPile(const Island& island) const {
    return island.balls.size() >= smallestPile && std::ranges::any_of(island.pairs, [&](std::uint32_t pair) {
               const Ball& first = m_balls[m_pairs[pair][0]].ball;
               const Ball& second = m_balls[m_pairs[pair][1]].ball;
               const Vec3 between = first.pose.position - second.pose.position;
               const double touching = first.body.radius + second.body.radius;
               return std::abs(between.y) > leastSlope * touching && glm::length(between) < touching + widestGap;
           });
}

bool BallWorld::mayScore(const BallInPlay& play) const {
    return std::ranges::any_of(play.goals, [&](const WatchedGoal& watched) {
        const SceneryObject& hoop = *m_hoops[watched.hoop].object;
        const std::optional<Goal>& goal = hoop.body->goal;
        return watched.judge.isUndecided() || (goal && play.reach.distanceTo(hoop.motion.pose.position) < goal->radius);
    });
}

BallWorld::Pinch BallWorld::pinchOf(const Island& island) {
    bool isNearAProp = false;
    bool isLoaded = false;
    bool isCarried = true;
    bool isFree = !island.hoops.empty();
    bool maySleep = !m_wakesAll;
    double fastest = 0;
    for (const std::uint32_t index : island.balls) {
        BallInPlay& play = m_balls[index];
        for (const Obstacle* obstacle : play.ball.waits ? std::span<Obstacle* const>() : play.mover.obstacles()) {
            isNearAProp = isNearAProp || obstacle->givesWay();
            fastest = std::max(fastest, glm::length(obstacle->velocity)); // Only their own step sees a fast one coming.
        }
        isLoaded = std::exchange(play.isLoaded, false) || isLoaded;
        isCarried = std::exchange(play.isCarried, false) && isCarried;
        isFree = isFree || play.pusher || play.grip || mayScore(play);
        maySleep = maySleep && play.maySleep;
        fastest = std::max(fastest, glm::length(play.ball.velocity));
    }
    if (!isFree && fastest <= fastestBuried(island.balls.size())) {
        if (isLoaded && isCarried && maySleep && fastest < restingBallSpeed) {
            return Pinch::Settled;
        }
        if ((isLoaded && isNearAProp) || isPile(island)) {
            return maySleep && hasSettled(island) ? Pinch::Settled : Pinch::Buried;
        }
    }
    return isNearAProp ? Pinch::Touching : Pinch::None;
}

void BallWorld::listPinched(const Island& island, bool isBuried) {
    const double stepTime = m_settings.stepTime();
    const double reach =
        widestGap + (isBuried ? (fastestBuried(island.balls.size()) + m_settings.gravity * stepTime) * stepTime : 0);
    const auto isSupport = [&](double gap, double closing) {
        return gap < reach && (isBuried || gap < -widestGap || closing < fastestClosing);
    };
    for (const std::uint32_t index : island.balls) {
        BallInPlay& play = m_balls[index];
        Ball& ball = play.ball;
        if (play.pusher || play.grip || ball.waits) {
            continue;
        }
        play.pinchedIndex = static_cast<std::uint32_t>(m_pinched.balls.size());
        m_pinched.balls.push_back({ball.id, ball.pose.position, ball.body.radius, 1 / ball.body.mass,
                                   1 / ball.inertia(), isBuried, isBuried ? gravityAndAirOn(ball).gravity : Vec3(0),
                                   ball.velocity, ball.spin});
        for (Obstacle* obstacle : play.mover.obstacles()) {
            m_surfaces.clear();
            obstacle->probe(ball.pose.position, ball.body.radius, ball.body.radius + reach, 0, m_surfaces);
            for (const Proximity& surface : m_surfaces) {
                if (const Contact contact(ball, *obstacle, surface, 0);
                    isSupport(contact.gap(), contact.approachSpeed())) {
                    m_pinched.supports.push_back(
                        {play.pinchedIndex, obstacle->id, std::nullopt, surface.normal, contact.gap(),
                         ball.body.surface.friction * obstacle->surface.friction, contact.surfaceVelocity()});
                    // That wakes a prop, as the bounce of its own step would.
                    obstacle->pushed |= isBuried && obstacle->asleep && contact.approachSpeed() > slowestBounce;
                }
            }
        }
    }
    for (const std::uint32_t pair : island.pairs) {
        const BallInPlay& first = m_balls[m_pairs[pair][0]];
        const BallInPlay& second = m_balls[m_pairs[pair][1]];
        const Vec3 between = first.ball.pose.position - second.ball.pose.position;
        const Vec3 normal = directionOr(between, up);
        const double gap = glm::length(between) - first.ball.body.radius - second.ball.body.radius;
        if (!first.grip && !second.grip &&
            isSupport(gap, glm::dot(second.ball.velocity - first.ball.velocity, normal))) {
            m_pinched.supports.push_back({first.pinchedIndex, second.ball.id, second.pinchedIndex, normal, gap,
                                          first.ball.body.surface.friction * second.ball.body.surface.friction});
        }
    }
}

void BallWorld::measurePinched() {
    for (PinchedBalls::Ball& pinched : m_pinched.balls) {
        if (!pinched.isBuried) {
            const Ball& ball = *findBall(pinched.id);
            pinched.velocity = (ball.pose.position - pinched.start) / m_settings.stepTime();
            pinched.spin = ball.spin;
        }
    }
}

void BallWorld::pinchUnderRoused() {
    const auto isNewlyPinched = [&](std::uint32_t index) {
        const BallInPlay& play = m_balls[index];
        const bool isListed =
            play.pinchedIndex < m_pinched.balls.size() && m_pinched.balls[play.pinchedIndex].id == play.ball.id;
        return !isListed && !play.pusher && !play.grip && !play.ball.waits &&
               std::ranges::any_of(play.mover.obstacles(), &Obstacle::givesWay);
    };
    for (std::uint32_t index = 0; index < m_islandCount; ++index) {
        if (const Island island = islandAt(index); std::ranges::any_of(island.balls, isNewlyPinched)) {
            listPinched(island, m_balls[island.balls.front()].asleep);
            std::ranges::for_each(island.balls, [this](std::uint32_t ball) { wake(m_balls[ball]); });
        }
    }
}

void BallWorld::correctPinched() {
    const double stepTime = m_settings.stepTime();
    for (const PinchedBalls::Ball& pinched : m_pinched.balls) {
        BallInPlay& play = placeFor(pinched.id);
        Ball& ball = play.ball;
        play.isLoaded = pinched.propLoad > leastLoad * ball.body.mass * m_settings.gravity * stepTime;
        ball.velocity += pinched.velocityChange;
        ball.spin += pinched.spinChange;
        play.isCarried = pinched.isBuried && pinched.load > 0;
        const Vec3 travel = pinched.isBuried ? pinched.velocity * stepTime : Vec3(0);
        ball.pose.position +=
            capped(travel + pinched.shift, pinched.radius / 2); // It stays on its side of the scenery.
        if (pinched.isBuried) {
            ball.resistRolling(pinched.load);
            ball.turn(stepTime);
            play.rest.observe(ball, play.isCarried, stepTime);
            play.forgetPath();
            for (RecentTouch& touch : play.touches) { // They go on, and so are not new when it is free again.
                touch.time += stepTime;
            }
        }
        if (ball.pose != play.startPose) {
            m_changes.note(ball.id);
        }
    }
}

} // namespace hoophole
