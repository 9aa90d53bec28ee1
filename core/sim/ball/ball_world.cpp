#include "core/sim/ball/ball_world.h"
#include "core/sim/host/host_motion.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace hoophole {
namespace {

/// Touches of one object and role that follow each other within this time are one contact.
constexpr double contactMemory = 0.1;
/// Two balls may overlap by this much before their bounce is seen.
constexpr double ballOverlap = 0.001;
/// The fastest pair sets the substep of a whole island. So in one of more balls than this, the overlap may grow with
/// their number, up to a share of the radius.
constexpr double fewBalls = 12;
constexpr double crowdedOverlapShare = 0.3;
constexpr double sameInstant = 1e-12;
constexpr std::size_t usualTouches = 8;

constexpr auto idOf = [](const auto& play) { return play.ball.id; };

} // namespace

BallWorld::BallWorld(const WorldSettings& settings, NetSolverKind solver, ChangeList& changes,
                     const Overrides& overrides)
    : m_settings(settings), m_solver(solver), m_changes(changes), m_overrides(overrides) {}

void BallWorld::setSettings(const WorldSettings& settings) {
    m_settings = settings;
    m_collidersAreStale = true; // Their bounds depend on the length of a step.
    m_wakesAll = true;
}

void BallWorld::BallInPlay::forgetPath() {
    goals.clear();
    judgedAt.reset();
}

void BallWorld::BallInPlay::limitShove() {
    const Vec3 moved = judgedAt.value_or(ball.pose.position);
    if (const Vec3 shove = ball.pose.position - moved; glm::length(shove) > ball.body.radius / 2) {
        ball.pose.position = moved + capped(shove, ball.body.radius / 2);
    }
}

BallWorld::BallInPlay& BallWorld::placeFor(ObjectId id) {
    auto place = std::ranges::lower_bound(m_balls, id, {}, idOf);
    if (place == m_balls.end() || place->ball.id != id) {
        place = m_balls.emplace(place);
        place->touches.reserve(usualTouches);
        place->goals.reserve(usualTouches);
        reserveScratch();
    }
    return *place;
}

void BallWorld::reserveScratch() {
    const std::size_t room = std::bit_ceil(m_balls.size() + m_hoops.size());
    m_boxes.reserve(room);
    m_boxedBalls.reserve(room);
    m_pairs.reserve(room * usualTouches);
    m_unsortedPairs.reserve(room * usualTouches);
    m_pairEnds.reserve(room + 1);
    m_islands.reserve(room);
    m_islandBalls.reserve(room, room);
    m_islandHoops.reserve(room, room);
    m_islandPairs.reserve(room * usualTouches, room);
}

void BallWorld::put(const Ball& ball) {
    BallInPlay& play = placeFor(ball.id);
    if (play.ball.pose != ball.pose) {
        play.forgetPath();
    }
    if (play.ball.id == ball.id && (ball.body.radius < play.ball.body.radius ||
                                    glm::distance(ball.pose.position, play.ball.pose.position) > reachMargin)) {
        wakeIn(reachAt(play.ball, 0));
    }
    play.ball = ball;
    if (std::optional<Grip>& grip = play.grip) {
        grip->mass = std::exchange(play.ball.body.mass, immovableMass);
    }
    play.rest = {};
    wake(play);
    m_changes.note(ball.id);
}

void BallWorld::addPusher(ObjectId id, const Pusher& pusher) {
    BallInPlay& play = placeFor(id);
    play.ball = pusher.standIn(id);
    play.pusher = pusher;
    play.forgetPath();
}

void BallWorld::hold(ObjectId id, const Motion& motion) {
    BallInPlay& play = placeFor(id);
    if (std::optional<Grip>& grip = play.grip) {
        grip->hand.place(motion);
        return;
    }
    play.grip.emplace(Grip{Pusher({}, motion), 0});
    put({id, play.ball.body, motion.pose, motion.velocity, motion.spin});
    play.reach = reachAt(play.ball, 0);
    play.sleptAt = 0;
}

void BallWorld::release(ObjectId id) {
    BallInPlay& play = placeFor(id);
    if (const std::optional<Grip> grip = std::exchange(play.grip, std::nullopt)) {
        const Motion& placed = grip->hand.placed();
        Ball& ball = play.ball;
        if (glm::distance(ball.pose.position, placed.pose.position) > fastestPlaced * m_settings.stepTime()) {
            play.forgetPath();
        }
        ball.body.mass = grip->mass;
        ball.pose = placed.pose;
        if (!placed.isStill()) { // Otherwise it has the velocity at which it followed the hand.
            ball.velocity = placed.velocity;
            ball.spin = placed.spin;
        }
        m_changes.note(id);
    }
}

void BallWorld::remove(ObjectId id) {
    const auto found = std::ranges::lower_bound(m_balls, id, {}, idOf);
    if (found == m_balls.end() || found->ball.id != id) {
        return;
    }
    wakeIn(reachAt(found->ball, 0));
    m_balls.erase(found);
}

const BallWorld::BallInPlay* BallWorld::findPlay(ObjectId id) const {
    const auto found = std::ranges::lower_bound(m_balls, id, {}, idOf);
    return found != m_balls.end() && found->ball.id == id ? &*found : nullptr;
}

const Ball* BallWorld::findBall(ObjectId id) const {
    const BallInPlay* play = findPlay(id);
    return play != nullptr && !play->pusher ? &play->ball : nullptr;
}

bool BallWorld::isHeld(ObjectId id) const {
    const BallInPlay* play = findPlay(id);
    return play != nullptr && play->grip;
}

bool BallWorld::isAsleep(ObjectId id) const {
    const BallInPlay* play = findPlay(id);
    return play != nullptr && play->asleep;
}

Pusher* BallWorld::findPusher(ObjectId id) {
    const auto found = std::ranges::lower_bound(m_balls, id, {}, idOf);
    if (found == m_balls.end() || found->ball.id != id) {
        return nullptr;
    }
    std::optional<Pusher>& pusher = found->pusher;
    return pusher ? &*pusher : nullptr;
}

Net* BallWorld::findNet(ObjectId id) const {
    const std::size_t index = indexOfHoop(id);
    return index < m_hoops.size() ? m_hoops[index].net.get() : nullptr;
}

void BallWorld::listContacts(std::vector<ContactPoint>& contacts) const {
    for (const BallInPlay& play : m_balls) {
        for (const BallMover::Touch& touch : play.mover.touches()) {
            contacts.push_back(touch.point);
        }
    }
}

GravityAndAir BallWorld::gravityAndAirOn(const Ball& ball) const {
    GravityAndAir around = m_overrides.gravityAndAirOf(ball.id, m_settings);
    around.gravity.y -= m_groundState->pullAt(ball.pose.position);
    return around;
}

std::size_t BallWorld::awakeBalls() const {
    std::size_t count = 0;
    forEachBall([&](const Ball& /*ball*/) { ++count; });
    return count;
}

void BallWorld::step(double time, std::span<Obstacle> props, std::vector<Event>& events) {
    m_stepStart = time;
    m_events = &events;
    m_pinched.balls.clear();
    m_pinched.supports.clear();
    m_islandCount = findIslands(props);
    for (std::uint32_t index = 0; index < m_islandCount; ++index) {
        const Island island = islandAt(index);
        if (!rouse(island)) {
            continue;
        }
        const Pinch pinch = pinchOf(island);
        if (pinch == Pinch::Touching || pinch == Pinch::Buried) {
            listPinched(island, pinch == Pinch::Buried);
        }
        if (pinch == Pinch::None || pinch == Pinch::Touching) {
            stepIsland(island);
        }
        if (pinch == Pinch::Settled || (pinch == Pinch::None && hasSettled(island))) {
            putToSleep(island);
        }
    }
    measurePinched();
    m_wakesAll = false;
    m_events = nullptr;
}

void BallWorld::stepIsland(const Island& island) {
    const double stepTime = m_settings.stepTime();
    stepInLockstep(island);
    for (const std::uint32_t index : island.balls) {
        BallInPlay& play = m_balls[index];
        if (const std::optional<Grip>& grip = play.grip) {
            play.ball.pose.orientation = grip->hand.placed().pose.orientation;
        } else if (play.ball.halfLength == 0) { // A capsule has turned as it went.
            play.ball.turn(stepTime);
        }
        bool isSupported = m_stepStart - play.metBallAt < contactMemory;
        for (RecentTouch& touch : play.touches) {
            touch.event.reset();
            isSupported = isSupported || m_stepStart - touch.time < contactMemory;
        }
        play.rest.observe(play.ball, isSupported && play.maySleep, stepTime);
        if (!play.pusher && play.ball.pose != play.startPose) {
            m_changes.note(play.ball.id);
        }
    }
}

void BallWorld::advance(BallInPlay& play, double from, double to) {
    const int slices = static_cast<int>(std::ceil((to - from) / longestSlice - 1e-9));
    for (int slice = 0; slice < slices; ++slice) {
        const double duration = (to - from) / slices;
        const double start = from + slice * duration;
        const Vec3 before = play.judgedAt.value_or(play.ball.pose.position);
        play.mover.advance(play.ball, start, duration);
        if (!play.pusher) {
            for (const BallMover::Touch& touch : play.mover.touches()) {
                noteTouch(play, touch.obstacle->id, touch.obstacle->role, touch.time, {touch.point, touch.impulse});
            }
        } else if (!play.pusher->actsAsBall()) {
            play.ball.turn(play.ball.halfLength > 0 ? duration : 0);
            continue;
        }
        judge(play, start, start + duration, before);
    }
}

/// Nets and balls push a ball between its moves, so each move is judged from where the last one ended.
void BallWorld::judge(BallInPlay& play, double from, double to, const Vec3& before) {
    const Vec3 after = play.judgedAt.emplace(play.ball.pose.position);
    for (WatchedGoal& watched : play.goals) {
        const Hoop& hoop = m_hoops[watched.hoop];
        const Motion& motion = hoop.object->motion;
        const auto inHoop = [&](const Vec3& point, double time) {
            return hoop.isStill ? (point - motion.pose.position) * hoop.axes : motion.poseAfter(time).toLocal(point);
        };
        if (const std::optional<Goal>& goal = hoop.object->body->goal) {
            if (const std::optional<double> scoredAt = watched.judge.observe(
                    *goal, play.ball.body.radius, inHoop(before, from), inHoop(after, to), m_stepStart + to)) {
                m_events->push_back({*scoredAt, Event::Type::Score, play.ball.id, hoop.id, after});
            }
        }
    }
}

int BallWorld::scoresPendingSince(double time) const {
    std::ptrdiff_t count = 0;
    for (const BallInPlay& play : m_balls) {
        count +=
            std::ranges::count_if(play.goals, [&](const WatchedGoal& goal) { return goal.judge.isPendingSince(time); });
    }
    return static_cast<int>(count);
}

/// Each net chooses its own substeps. The balls near them are advanced from one substep's end to the next.
void BallWorld::stepInLockstep(const Island& island) {
    const double stepTime = m_settings.stepTime();
    for (const std::uint32_t index : island.hoops) {
        Hoop& hoop = m_hoops[index];
        const bool moves =
            hoop.net && hoop.net->beginStep(stepTime, m_overrides.gravityAndAirOf(hoop.id, m_settings), hoop.balls);
        if (moves) {
            m_changes.note(hoop.id);
        }
        hoop.substepStart = 0;
        hoop.substepEnd = moves ? hoop.net->chooseSubstep(stepTime, hoop.balls) : infinity;
    }
    for (double now = 0; now < stepTime - sameInstant;) {
        double next = std::min(stepTime, now + timeUntilBallsMeet(island));
        for (const std::uint32_t hoop : island.hoops) {
            next = std::min(next, m_hoops[hoop].substepEnd);
        }
        for (const std::uint32_t ball : island.balls) {
            advance(m_balls[ball], now, next);
        }
        now = next;
        collidePairs(island, now);
        for (const std::uint32_t hoop : island.hoops) {
            if (m_hoops[hoop].substepEnd <= now + sameInstant) {
                stepNet(m_hoops[hoop], now);
            }
        }
    }
}

void BallWorld::collidePairs(const Island& island, double now) {
    for (const std::uint32_t pair : island.pairs) {
        BallInPlay& first = m_balls[m_pairs[pair][0]];
        BallInPlay& second = m_balls[m_pairs[pair][1]];
        if (const std::optional<BallTouch> touch = collideBalls(first.ball, second.ball)) {
            noteTouch(first, second.ball.id, Role::Body, now, *touch);
            second.metBallAt = m_stepStart + now;
            first.limitShove();
            second.limitShove();
        }
    }
}

void BallWorld::stepNet(Hoop& hoop, double now) {
    if (const Motion& motion = hoop.object->motion; !motion.isStill()) {
        hoop.net->follow({motion.poseAfter(now), motion.velocity, motion.spin});
    }
    for (const auto& [ball, impulse] : hoop.net->substep(now - hoop.substepStart, hoop.balls)) {
        BallInPlay& play = *std::ranges::lower_bound(m_balls, ball->id, {}, idOf);
        const Vec3 normal = directionOr(impulse.linear, up);
        noteTouch(play, hoop.id, Role::Net, now,
                  {{ball->pose.position - normal * ball->body.radius, normal}, impulse.linear});
        if (std::optional<Pusher>& pusher = play.pusher) {
            pusher->impulse.linear += impulse.linear;
            pusher->impulse.angular += impulse.angular;
        }
    }
    const double remaining = m_settings.stepTime() - now;
    hoop.substepStart = now;
    hoop.substepEnd = remaining > sameInstant ? now + hoop.net->chooseSubstep(remaining, hoop.balls) : infinity;
}

double BallWorld::timeUntilBallsMeet(const Island& island) const {
    double soonest = island.pairs.empty() ? infinity : longestSlice;
    const double crowded = ballOverlap * squared(static_cast<double>(island.balls.size()) / fewBalls);
    for (const std::uint32_t pair : island.pairs) {
        const Ball& a = m_balls[m_pairs[pair][0]].ball;
        const Ball& b = m_balls[m_pairs[pair][1]].ball;
        const double gap = glm::distance(a.pose.position, b.pose.position) - a.body.radius - b.body.radius;
        const double speed = glm::length(a.velocity) + glm::length(b.velocity) + 2 * m_settings.gravity * longestSlice;
        const double overlap =
            std::max(ballOverlap, std::min(crowded, crowdedOverlapShare * std::min(a.body.radius, b.body.radius)));
        soonest = std::min(soonest, (std::max(gap, 0.0) + overlap) / (speed + 1e-12));
    }
    return soonest;
}

void BallWorld::noteTouch(BallInPlay& play, ObjectId other, Role role, double time, const BallTouch& touch) {
    const double now = m_stepStart + time;
    std::erase_if(play.touches, [&](const RecentTouch& recent) { return now - recent.time > contactMemory; });
    const auto known = std::ranges::find_if(
        play.touches, [&](const RecentTouch& recent) { return recent.other == other && recent.role == role; });
    if (known == play.touches.end()) {
        play.touches.push_back({other, role, now, m_events->size()});
        m_events->push_back({now, Event::Type::Contact, play.ball.id, other, touch.point.position, role,
                             touch.point.normal, touch.impulse});
        return;
    }
    known->time = now;
    if (const std::optional<std::size_t>& event = known->event) {
        (*m_events)[*event].impulse += touch.impulse;
    }
}

} // namespace hoophole
