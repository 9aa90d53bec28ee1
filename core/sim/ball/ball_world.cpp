#include "core/sim/ball/ball_world.h"

#include <algorithm>

namespace hoophole {
namespace {

/// Touches of one object and role that follow each other within this time are one contact.
constexpr double contactMemory = 0.1;
/// Two balls may overlap by this much before their bounce is seen.
constexpr double ballOverlap = 0.001;
constexpr double sameInstant = 1e-12;
constexpr std::size_t usualTouches = 8;

constexpr auto idOf = [](const auto& play) { return play.ball.id; };

} // namespace

BallWorld::BallWorld(const WorldSettings& settings, NetSolverKind solver, ChangeList& changes)
    : m_settings(settings), m_solver(solver), m_changes(changes) {}

void BallWorld::BallInPlay::forgetPath() {
    std::ranges::fill(judges, GoalJudge());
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
        place = m_balls.insert(place, {.judges = std::vector<GoalJudge>(m_hoops.size())});
        place->touches.reserve(usualTouches);
        m_pairs.reserve(m_balls.size() * usualTouches);
    }
    return *place;
}

void BallWorld::put(const Ball& ball) {
    BallInPlay& play = placeFor(ball.id);
    if (play.ball.pose != ball.pose) {
        play.forgetPath();
    }
    play.ball = ball;
    m_changes.note(ball.id);
}

void BallWorld::addPusher(ObjectId id, const Pusher& pusher) {
    BallInPlay& play = placeFor(id);
    play.ball = pusher.standIn(id);
    play.pusher = pusher;
}

void BallWorld::remove(ObjectId id) {
    std::erase_if(m_balls, [&](const BallInPlay& play) { return play.ball.id == id; });
}

const Ball* BallWorld::findBall(ObjectId id) const {
    const auto found = std::ranges::lower_bound(m_balls, id, {}, idOf);
    return found != m_balls.end() && found->ball.id == id && !found->pusher ? &found->ball : nullptr;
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
    const auto found = std::ranges::find(m_hoops, id, &Hoop::id);
    return found == m_hoops.end() ? nullptr : found->net.get();
}

void BallWorld::listContacts(std::vector<ContactPoint>& contacts) const {
    for (const BallInPlay& play : m_balls) {
        for (const BallMover::Touch& touch : play.mover.touches()) {
            contacts.push_back(touch.point);
        }
    }
}

double BallWorld::gravityOn(const Ball& ball) const {
    return m_settings.gravity + m_groundState->pullAt(ball.pose.position);
}

Bounds BallWorld::reachOf(const Ball& ball) const {
    const double stepTime = m_settings.stepTime();
    // A bounce can turn spin into speed, and an impact from a ball or a collider can give up to twice that one's speed.
    double speed = glm::length(ball.velocity) + glm::length(ball.spin) * ball.body.radius + gravityOn(ball) * stepTime +
                   2 * m_fastestCollider;
    for (const BallInPlay& other : m_balls) {
        const double otherSpeed = glm::length(other.ball.velocity);
        const double gap =
            glm::distance(ball.pose.position, other.ball.pose.position) - ball.body.radius - other.ball.body.radius;
        speed += other.ball.id != ball.id && gap < (speed + otherSpeed) * stepTime ? 2 * otherSpeed : 0;
    }
    return Bounds::around(ball.pose.position, ball.body.radius + speed * stepTime + 0.01);
}

void BallWorld::step(double time, std::span<Obstacle> props, std::vector<Event>& events) {
    m_stepStart = time;
    m_events = &events;
    findNeighbours(props);
    stepInLockstep();
    for (BallInPlay& play : m_balls) {
        if (play.ball.waits) {
            continue;
        }
        if (!play.inLockstep) {
            advance(play, 0, m_settings.stepTime());
        }
        if (play.ball.halfLength == 0) { // A capsule has turned as it went.
            play.ball.turn(m_settings.stepTime());
        }
        for (RecentTouch& touch : play.touches) {
            touch.event.reset();
        }
        if (!play.pusher && play.ball.pose != play.startPose) {
            m_changes.note(play.ball.id);
        }
    }
    m_events = nullptr;
}

void BallWorld::findNeighbours(std::span<Obstacle> props) {
    m_pairs.clear();
    for (Hoop& hoop : m_hoops) {
        hoop.balls.clear();
    }
    for (BallInPlay& play : m_balls) {
        if (play.pusher && play.pusher->beginStep(play.ball, m_settings.stepTime())) {
            play.forgetPath();
        }
        play.startPose = play.ball.pose;
        play.inLockstep = false;
        if (play.ball.waits) {
            continue;
        }
        play.reach = reachOf(play.ball);
        watchObstacles(play, props);
        for (Hoop& hoop : m_hoops) {
            if (hoop.net && hoop.net->mayMeet(play.ball, m_settings.stepTime())) {
                hoop.balls.push_back(&play.ball);
                play.inLockstep = true;
            }
        }
        for (BallInPlay& earlier : std::span(m_balls.data(), &play)) {
            if (earlier.reach.overlaps(play.reach) && !play.pusher && !earlier.pusher && !earlier.ball.waits) {
                m_pairs.emplace_back(&earlier, &play);
                earlier.inLockstep = play.inLockstep = true;
            }
        }
    }
}

void BallWorld::watchObstacles(BallInPlay& play, std::span<Obstacle> props) {
    const std::optional<Pusher>& pusher = play.pusher;
    play.mover.beginStep(!pusher           ? gravityOn(play.ball)
                         : pusher->falls() ? m_settings.gravity
                                           : 0,
                         pusher ? 0 : m_settings.airDensity);
    for (const std::span<Obstacle> group : {std::span(m_obstacles), props}) {
        for (Obstacle& obstacle : group) {
            if (obstacle.bounds.overlaps(play.reach) &&
                (!pusher || (pusher->actsAsBall() && obstacle.role == Role::Rim))) {
                play.mover.watch(obstacle);
            }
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
    for (std::size_t index = 0; index < m_hoops.size(); ++index) {
        const Hoop& hoop = m_hoops[index];
        const Motion& motion = hoop.object->motion;
        const auto inHoop = [&](const Vec3& point, double time) {
            return hoop.isStill ? (point - motion.pose.position) * hoop.axes : motion.poseAfter(time).toLocal(point);
        };
        if (const std::optional<Goal>& goal = hoop.object->body->goal) {
            if (const std::optional<double> scoredAt = play.judges[index].observe(
                    *goal, play.ball.body.radius, inHoop(before, from), inHoop(after, to), m_stepStart + to)) {
                m_events->push_back({*scoredAt, Event::Type::Score, play.ball.id, hoop.id, after});
            }
        }
    }
}

int BallWorld::scoresPendingSince(double time) const {
    std::ptrdiff_t count = 0;
    for (const BallInPlay& play : m_balls) {
        count += std::ranges::count_if(play.judges, [&](const GoalJudge& judge) { return judge.isPendingSince(time); });
    }
    return static_cast<int>(count);
}

/// Each net chooses its own substeps. The balls near them are advanced from one substep's end to the next.
void BallWorld::stepInLockstep() {
    const double stepTime = m_settings.stepTime();
    for (Hoop& hoop : m_hoops) {
        const bool moves =
            hoop.net && hoop.net->beginStep(stepTime, m_settings.gravity, m_settings.airDensity, hoop.balls);
        if (moves) {
            m_changes.note(hoop.id);
        }
        hoop.substepStart = 0;
        hoop.substepEnd = moves ? hoop.net->chooseSubstep(stepTime, hoop.balls) : infinity;
    }
    for (double now = 0; now < stepTime - sameInstant;) {
        double next = std::min(stepTime, now + timeUntilBallsMeet());
        for (const Hoop& hoop : m_hoops) {
            next = std::min(next, hoop.substepEnd);
        }
        for (BallInPlay& play : m_balls) {
            if (play.inLockstep) {
                advance(play, now, next);
            }
        }
        now = next;
        collidePairs(now);
        for (Hoop& hoop : m_hoops) {
            if (hoop.substepEnd <= now + sameInstant) {
                stepNet(hoop, now);
            }
        }
    }
}

void BallWorld::collidePairs(double now) {
    for (const auto& [first, second] : m_pairs) {
        if (const std::optional<BallTouch> touch = collideBalls(first->ball, second->ball)) {
            noteTouch(*first, second->ball.id, Role::Body, now, *touch);
            first->limitShove();
            second->limitShove();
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

double BallWorld::timeUntilBallsMeet() const {
    double soonest = m_pairs.empty() ? infinity : longestSlice;
    for (const auto& [first, second] : m_pairs) {
        const Ball& a = first->ball;
        const Ball& b = second->ball;
        const double gap = glm::distance(a.pose.position, b.pose.position) - a.body.radius - b.body.radius;
        const double speed = glm::length(a.velocity) + glm::length(b.velocity) + 2 * m_settings.gravity * longestSlice;
        soonest = std::min(soonest, (std::max(gap, 0.0) + ballOverlap) / (speed + 1e-12));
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
