// Which balls, nets and obstacles may meet in a step, and which of them sleep.
#include "core/sim/ball/ball_world.h"

#include <algorithm>
#include <utility>

namespace hoophole {

/// A bounce can turn spin into speed, and an impact from a collider can give up to twice that one's speed.
double BallWorld::topSpeedOf(const Ball& ball) const {
    const double own = glm::length(ball.velocity) + glm::length(ball.spin) * ball.body.radius +
                       glm::length(gravityAndAirOn(ball).gravity) * m_settings.stepTime();
    double fastest = 0; // Of those nearby only, so that what moves far away changes nothing here.
    for (const BoundsTree::Key collider : m_fastestCollider > 0 && !m_collidersAreStale
                                              ? m_colliderTree.find(reachAt(ball, own + 2 * m_fastestCollider))
                                              : std::span<const BoundsTree::Key>()) {
        const auto moving = m_colliderSpeeds.find(m_obstacles[static_cast<std::size_t>(collider)].id);
        fastest = std::max(fastest, moving != m_colliderSpeeds.end() ? moving->second : 0);
    }
    return own + 2 * fastest;
}

Bounds BallWorld::reachAt(const Ball& ball, double speed) const {
    return Bounds::around(ball.pose.position, ball.body.radius + speed * m_settings.stepTime() + reachMargin);
}

void BallWorld::beginStep() {
    refreshObstacles();
    for (BallInPlay& play : m_balls) {
        if (play.pusher && play.pusher->beginStep(play.ball, m_settings.stepTime())) {
            play.forgetPath();
        }
        if (play.grip && play.grip->hand.beginStep(play.ball, m_settings.stepTime())) {
            play.forgetPath();
            wakeIn(play.reach);
            m_changes.note(play.ball.id);
        }
        play.startPose = play.ball.pose;
        play.hardestHit = 0;
        play.topSpeed = topSpeedOf(play.ball);
        play.reach = reachAt(play.ball, play.topSpeed);
    }
    findPairs();
    bool reachesFurther = false; // An impact from another ball can give up to twice its speed too.
    for (const auto& [one, other] : m_pairs) {
        for (const auto& [hit, hitter] :
             {std::pair(&m_balls[one], &m_balls[other]), std::pair(&m_balls[other], &m_balls[one])}) {
            const double speed = glm::length(hitter->ball.velocity);
            const double gap = glm::distance(hit->ball.pose.position, hitter->ball.pose.position) -
                               hit->ball.body.radius - hitter->ball.body.radius;
            if (speed > hit->hardestHit && gap < (hit->topSpeed + speed) * m_settings.stepTime()) {
                hit->topSpeed += 2 * (speed - std::exchange(hit->hardestHit, speed));
                hit->reach = reachAt(hit->ball, hit->topSpeed);
                reachesFurther = true;
            }
        }
    }
    if (reachesFurther) {
        findPairs();
    }
}

void BallWorld::findPairs() {
    m_boxes.clear();
    m_boxedBalls.clear();
    for (std::uint32_t index = 0; index < m_balls.size(); ++index) {
        if (const BallInPlay& play = m_balls[index]; !play.pusher && !play.ball.waits) {
            m_boxes.push_back({play.reach.min, play.reach.max});
            m_boxedBalls.push_back(index);
        }
    }
    m_pairs.clear();
    for (const auto& [one, other] : m_pairFinder.find(m_boxes)) {
        const BallInPlay& first = m_balls[m_boxedBalls[one]];
        const BallInPlay& second = m_balls[m_boxedBalls[other]];
        if (!(first.grip && second.grip) && m_overrides.filter.meetsBody(first.ball.id, second.ball.id)) {
            m_pairs.push_back({m_boxedBalls[std::min(one, other)], m_boxedBalls[std::max(one, other)]});
        }
    }
    // By the second ball, and then by the first.
    m_unsortedPairs.resize(m_pairs.size());
    for (const std::size_t side : {0U, 1U}) {
        m_pairs.swap(m_unsortedPairs);
        countingSort(
            m_pairs.size(), m_balls.size(), m_pairEnds, [&](std::uint32_t pair) { return m_unsortedPairs[pair][side]; },
            [&](std::uint32_t pair, std::uint32_t rank) { m_pairs[rank] = m_unsortedPairs[pair]; });
    }
}

std::uint32_t BallWorld::findIslands(std::span<Obstacle> props) {
    m_propIndex.assign(0, props.size(), [&](std::size_t index) {
        const Bounds& bounds = props[index].bounds;
        return std::pair(plan(bounds.centre()), std::max(bounds.size().x, bounds.size().z) / 2);
    });
    m_islands.reset(m_balls.size() + m_hoops.size());
    for (Hoop& hoop : m_hoops) {
        hoop.balls.clear();
        watchGuests(hoop, props);
    }
    for (std::uint32_t index = 0; index < m_balls.size(); ++index) {
        if (!m_balls[index].ball.waits) {
            watchObstacles(m_balls[index], props);
            watchHoops(index);
        }
    }
    for (const auto& [one, other] : m_pairs) {
        m_islands.join(one, other);
    }
    const std::uint32_t count = m_islands.number();
    m_islandBalls.assign(m_balls.size(), count, [&](std::uint32_t ball) { return m_islands.setOf(ball); });
    m_islandHoops.assign(m_hoops.size(), count,
                         [&](std::uint32_t hoop) { return m_islands.setOf(m_balls.size() + hoop); });
    m_islandPairs.assign(m_pairs.size(), count, [&](std::uint32_t pair) { return m_islands.setOf(m_pairs[pair][0]); });
    return count;
}

void BallWorld::watchObstacles(BallInPlay& play, std::span<Obstacle> props) {
    if (const std::optional<Pusher>& pusher = play.pusher; pusher || play.grip) {
        play.mover.beginStep(
            {pusher && pusher->falls() ? m_overrides.gravityAndAirOf(play.ball.id, m_settings).gravity : Vec3(0)});
    } else {
        play.mover.beginStep(gravityAndAirOn(play.ball));
    }
    play.maySleep = !play.pusher && !play.grip && m_settings.sleepThreshold > 0;
    const auto watch = [&](Obstacle& obstacle) {
        if (obstacle.bounds.overlaps(play.reach) && meets(play, obstacle)) {
            play.mover.watch(obstacle);
            play.maySleep = play.maySleep && obstacle.staysAsItIs();
        }
    };
    for (const BoundsTree::Key collider : m_colliderTree.find(play.reach)) {
        watch(m_obstacles[static_cast<std::size_t>(collider)]);
    }
    const std::size_t groundCount = m_groundState->grounds.size();
    std::ranges::for_each(std::span(m_obstacles).subspan(m_colliderCount, groundCount), watch);
    m_groundState->holeIndex.forEachNear(
        play.reach, 0, [&](std::size_t hole) { watch(m_obstacles[m_colliderCount + groundCount + hole]); });
    m_propIndex.forEachNear(play.reach, 0, [&](std::size_t prop) { watch(props[prop]); });
}

bool BallWorld::meets(const BallInPlay& play, const Obstacle& obstacle) const {
    if (const std::optional<Pusher>& pusher = play.pusher) {
        return pusher->actsAsBall() && obstacle.role == Role::Rim &&
               m_overrides.filter.meetsScenery(play.ball.id, obstacle.id);
    }
    if (obstacle.role == Role::Body) { // A held ball may lie inside the guest that holds it.
        return !(play.grip && obstacle.isHosted) && m_overrides.filter.meetsBody(play.ball.id, obstacle.id);
    }
    return !play.grip && m_overrides.filter.meetsScenery(play.ball.id, obstacle.id);
}

void BallWorld::watchGuests(Hoop& hoop, std::span<Obstacle> props) {
    if (!hoop.net) {
        return;
    }
    hoop.net->forgetObstacles();
    const auto watch = [&](Obstacle& obstacle) {
        if (obstacle.meetsNets && obstacle.bounds.overlaps(hoop.range) &&
            m_overrides.filter.meetsScenery(obstacle.id, hoop.id)) {
            hoop.net->watch(obstacle, m_settings.stepTime());
        }
    };
    for (const BoundsTree::Key collider :
         m_guestColliders > 0 ? m_colliderTree.find(hoop.range) : std::span<const BoundsTree::Key>()) {
        watch(m_obstacles[static_cast<std::size_t>(collider)]);
    }
    m_propIndex.forEachNear(hoop.range, 0, [&](std::size_t prop) { watch(props[prop]); });
}

void BallWorld::watchHoops(std::uint32_t ball) {
    BallInPlay& play = m_balls[ball];
    std::erase_if(play.goals, [](const WatchedGoal& goal) { return !goal.judge.isUndecided(); });
    for (WatchedGoal& goal : play.goals) {
        goal.hoop = indexOfHoop(goal.id);
        play.maySleep = play.maySleep && !goal.judge.isPendingSince(infinity);
    }
    const double swing = play.ball.halfLength + play.ball.swingSpeed() * (m_settings.stepTime() + netWarningTime);
    for (const ObjectId id : m_hoopTree.find(play.reach.grown(play.topSpeed * netWarningTime + swing))) {
        const std::size_t index = indexOfHoop(id);
        if (const auto place = std::ranges::lower_bound(play.goals, id, {}, &WatchedGoal::id);
            place == play.goals.end() || place->id != id) {
            play.goals.insert(place, {id, index});
        }
        if (Hoop& hoop = m_hoops[index]; hoop.net && hoop.net->mayMeet(play.ball, m_settings.stepTime()) &&
                                         m_overrides.filter.meetsScenery(play.ball.id, id)) {
            hoop.balls.push_back(&play.ball);
            m_islands.join(ball, static_cast<std::uint32_t>(m_balls.size() + index));
            play.maySleep = false;
        }
    }
}

bool BallWorld::rouse(const Island& island) {
    const auto sleepsOn = [&](std::uint32_t index) {
        const BallInPlay& play = m_balls[index];
        return play.ball.waits || (play.asleep && play.maySleep && !m_wakesAll);
    };
    if (island.hoops.empty() && std::ranges::all_of(island.balls, sleepsOn)) {
        return false;
    }
    for (const std::uint32_t index : island.balls) {
        wake(m_balls[index]);
    }
    return true;
}

void BallWorld::wakeIn(const Bounds& region) {
    for (BallInPlay& other : m_balls) {
        if (other.asleep && other.reach.overlaps(region)) {
            wake(other);
        }
    }
}

/// What it rested on is not a new contact.
void BallWorld::wake(BallInPlay& play) const {
    if (std::exchange(play.asleep, false)) {
        play.rest = {};
        for (RecentTouch& touch : play.touches) {
            touch.time += m_stepStart - play.sleptAt;
        }
    }
}

bool BallWorld::hasSettled(const Island& island) const {
    return std::ranges::all_of(island.balls, [&](std::uint32_t index) { return m_balls[index].rest.hasSettled(); });
}

void BallWorld::putToSleep(const Island& island) {
    for (const std::uint32_t index : island.balls) {
        BallInPlay& play = m_balls[index];
        play.asleep = true;
        play.sleptAt = m_stepStart;
        play.ball.velocity = play.ball.spin = Vec3(0);
        m_changes.note(play.ball.id);
    }
}

} // namespace hoophole
