#include "core/physics/ball_world.h"

#include <algorithm>

namespace hoophole {
namespace {

/// Touches of one part that follow each other within this time are one contact.
constexpr double contactMemory = 0.1;
/// Two balls may overlap by this much before their bounce is seen.
constexpr double ballOverlap = 0.001;
constexpr double sameInstant = 1e-12;
constexpr std::size_t usualTouches = 8;

constexpr auto idOf = [](const auto& play) { return play.ball.id; };

void turn(Ball& ball, double duration) {
    if (const double rate = glm::length(ball.spin); rate > 1e-12) {
        ball.pose.orientation =
            glm::normalize(glm::angleAxis(rate * duration, ball.spin / rate) * ball.pose.orientation);
    }
}

} // namespace

BallWorld::BallWorld(NetSolverKind solver) : m_solver(solver) {}

void BallWorld::setScenery(const Stage& stage) {
    m_world = stage.world;
    m_obstacles.clear();
    m_models.clear();
    for (const ObjectState& object : stage.start.sceneObjects()) {
        for (const Collider& collider : object.model->colliders) {
            const Pose pose = object.pose * collider.pose;
            m_obstacles.push_back({object.id, collider.part, &collider.shape, collider.surface,
                                   boundsOf(collider.shape).placed(pose), pose});
            m_models.push_back(object.model);
        }
    }
    m_fixedObstacles = m_obstacles.size();
    setHoops(stage.start);
}

void BallWorld::setTerrain(const Terrain& terrain) {
    m_terrain = &terrain;
    m_obstacles.resize(m_fixedObstacles);
    for (const Ground& ground : terrain.grounds) {
        const Bounds plane{{-infinity, ground.height, -infinity}, {infinity, ground.height, infinity}};
        m_obstacles.push_back({ground.id, "surface", &ground, ground.surface, plane});
    }
    for (const Pit& pit : terrain.pits) {
        const Bounds well{pit.pose.position - Vec3(pit.radius, pit.hole.wallBottomDepth(), pit.radius),
                          pit.pose.position + Vec3(pit.radius, 0, pit.radius)};
        m_obstacles.push_back({pit.id, "well", PitWall{&pit, &terrain}, wallSurface, well});
    }
}

void BallWorld::setHoops(const Frame& frame) {
    std::vector<Hoop> hoops;
    for (const ObjectState& object : frame.sceneObjects()) {
        if (!object.model->net && !object.model->goal) {
            continue;
        }
        Hoop& hoop = hoops.emplace_back(Hoop{object.id, object.pose, object.model});
        hoop.balls.reserve(usualTouches);
        const auto old = std::ranges::find(m_hoops, object.id, &Hoop::id);
        std::unique_ptr<Net> oldNet = old == m_hoops.end() ? nullptr : std::move(old->net);
        if (oldNet && old->model == object.model) {
            hoop.net = std::move(oldNet);
            hoop.net->moveTo(object.pose);
        } else if (const std::optional<NetRig>& rig = object.model->net) {
            hoop.net = std::make_unique<Net>(*rig, object.model->colliders, object.pose, m_solver);
            if (oldNet) {
                hoop.net->continueFrom(*oldNet);
            }
        }
    }
    if (!std::ranges::equal(hoops, m_hoops, {}, &Hoop::id, &Hoop::id)) {
        for (BallInPlay& play : m_balls) {
            play.judges.assign(hoops.size(), {});
        }
    }
    m_hoops = std::move(hoops);
}

void BallWorld::put(const Ball& ball) {
    auto place = std::ranges::lower_bound(m_balls, ball.id, {}, idOf);
    if (place == m_balls.end() || place->ball.id != ball.id) {
        place = m_balls.insert(place, {.judges = std::vector<GoalJudge>(m_hoops.size())});
        place->touches.reserve(usualTouches);
        m_pairs.reserve(m_balls.size() * usualTouches);
    } else if (place->ball.pose != ball.pose) {
        std::ranges::fill(place->judges, GoalJudge());
        place->judgedAt.reset();
    }
    place->ball = ball;
}

void BallWorld::remove(ObjectId id) {
    std::erase_if(m_balls, [&](const BallInPlay& play) { return play.ball.id == id; });
}

const Ball* BallWorld::findBall(ObjectId id) const {
    const auto found = std::ranges::lower_bound(m_balls, id, {}, idOf);
    return found != m_balls.end() && found->ball.id == id ? &found->ball : nullptr;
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
    return m_world.gravity + m_terrain->pullAt(ball.pose.position);
}

Bounds BallWorld::reachOf(const Ball& ball) const {
    const double stepTime = m_world.stepTime();
    // A bounce can turn spin into speed, and a blow from a ball or prop can give up to twice that one's speed.
    double speed = glm::length(ball.velocity) + glm::length(ball.spin) * ball.body.radius + gravityOn(ball) * stepTime;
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
        if (!play.inLockstep) {
            advance(play, 0, m_world.stepTime());
        }
        turn(play.ball, m_world.stepTime());
    }
    m_events = nullptr;
}

void BallWorld::findNeighbours(std::span<Obstacle> props) {
    m_pairs.clear();
    for (Hoop& hoop : m_hoops) {
        hoop.balls.clear();
    }
    for (BallInPlay& play : m_balls) {
        play.reach = reachOf(play.ball);
        play.inLockstep = false;
        play.mover.beginStep(gravityOn(play.ball), m_world.airDensity);
        for (const std::span<Obstacle> group : {std::span(m_obstacles), props}) {
            for (Obstacle& obstacle : group) {
                if (obstacle.bounds.overlaps(play.reach)) {
                    play.mover.watch(obstacle);
                }
            }
        }
        for (Hoop& hoop : m_hoops) {
            if (hoop.net && hoop.net->mayMeet(play.ball, m_world.stepTime())) {
                hoop.balls.push_back(&play.ball);
                play.inLockstep = true;
            }
        }
        for (BallInPlay& earlier : std::span(m_balls.data(), &play)) {
            if (earlier.reach.overlaps(play.reach)) {
                m_pairs.emplace_back(&earlier, &play);
                earlier.inLockstep = play.inLockstep = true;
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
        for (const BallMover::Touch& touch : play.mover.touches()) {
            noteTouch(play, touch.obstacle->id, touch.obstacle->part, touch.time);
        }
        judge(play, before, start + duration);
    }
}

/// Nets and balls push a ball between its moves, so each move is judged from where the last one ended.
void BallWorld::judge(BallInPlay& play, const Vec3& from, double time) {
    const Vec3 to = play.judgedAt.emplace(play.ball.pose.position);
    for (std::size_t index = 0; index < m_hoops.size(); ++index) {
        const Hoop& hoop = m_hoops[index];
        if (const std::optional<Goal>& goal = hoop.model->goal) {
            if (const std::optional<double> scoredAt = play.judges[index].observe(
                    *goal, play.ball.body.radius, hoop.pose.toLocal(from), hoop.pose.toLocal(to), m_stepStart + time)) {
                m_events->push_back({*scoredAt, Event::Type::Score, play.ball.id, hoop.id});
            }
        }
    }
}

/// Each net chooses its own substeps. The balls near them are advanced from one substep's end to the next.
void BallWorld::stepInLockstep() {
    const double stepTime = m_world.stepTime();
    for (Hoop& hoop : m_hoops) {
        const bool moves = hoop.net && hoop.net->beginStep(stepTime, m_world.gravity, hoop.balls);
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
        for (const auto& [first, second] : m_pairs) {
            if (collideBalls(first->ball, second->ball)) {
                noteTouch(*first, second->ball.id, "body", now);
            }
        }
        for (Hoop& hoop : m_hoops) {
            if (hoop.substepEnd <= now + sameInstant) {
                stepNet(hoop, now);
            }
        }
    }
}

void BallWorld::stepNet(Hoop& hoop, double now) {
    for (const Ball* ball : hoop.net->substep(now - hoop.substepStart, hoop.balls)) {
        noteTouch(*std::ranges::lower_bound(m_balls, ball->id, {}, idOf), hoop.id, "net", now);
    }
    const double remaining = m_world.stepTime() - now;
    hoop.substepStart = now;
    hoop.substepEnd = remaining > sameInstant ? now + hoop.net->chooseSubstep(remaining, hoop.balls) : infinity;
}

double BallWorld::timeUntilBallsMeet() const {
    double soonest = m_pairs.empty() ? infinity : longestSlice;
    for (const auto& [first, second] : m_pairs) {
        const Ball& a = first->ball;
        const Ball& b = second->ball;
        const double gap = glm::distance(a.pose.position, b.pose.position) - a.body.radius - b.body.radius;
        const double speed = glm::length(a.velocity) + glm::length(b.velocity) + 2 * m_world.gravity * longestSlice;
        soonest = std::min(soonest, (std::max(gap, 0.0) + ballOverlap) / (speed + 1e-12));
    }
    return soonest;
}

void BallWorld::noteTouch(BallInPlay& play, ObjectId other, std::string_view part, double time) {
    const double now = m_stepStart + time;
    std::erase_if(play.touches, [&](const RecentTouch& touch) { return now - touch.time > contactMemory; });
    const auto known = std::ranges::find_if(
        play.touches, [&](const RecentTouch& touch) { return touch.other == other && touch.part == part; });
    if (known != play.touches.end()) {
        known->time = now;
        return;
    }
    play.touches.push_back({other, std::string(part), now});
    m_events->push_back({now, Event::Type::Contact, play.ball.id, other, std::string(part)});
}

} // namespace hoophole
