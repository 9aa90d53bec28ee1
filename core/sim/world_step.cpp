#include "core/sim/world.h"

#include <algorithm>
#include <utility>

namespace hoophole {

namespace {

/// Props take substeps, so that they get at least this many per second and no hole moves further than this in one.
constexpr double leastPropRate = 50;
constexpr double longestHoleMove = 0.1;
/// A body has left the world once it is this far under everything else, or this far from the origin.
constexpr double lostBelow = 100;
constexpr double lostBeyond = 1e6;
constexpr double fastestScenery = 100;
constexpr double fastestScenerySpin = 20;

} // namespace

void World::step() {
    m_events.clear();
    refreshGround();
    launchBalls();
    beginHostedMoves();
    beginSceneryMoves();
    stepBalls();
    stepHolesAndProps();
    endSceneryMoves();
    ++m_stepsAtThisRate;
    collectImpulses();
    takeOverAndHandBack();
    noticeFalls();
    m_holes.listGrowth(time(), m_lateEvents);
    reportImpacts();
    removeFallen();
    judgeLevel();
    m_events.insert(m_events.end(), m_lateEvents.begin(), m_lateEvents.end());
    m_lateEvents.clear();
}

/// A ball is thrown at the first step that starts at or after its time.
void World::launchBalls() {
    for (auto next = m_launches.begin(); next != m_launches.end();) {
        if (const auto [id, launch] = *next++; time() + 1e-9 >= launch.time) {
            setBodyMotion(id, {findBall(id)->pose, launch.velocity, launch.spin});
        }
    }
}

void World::judgeLevel() {
    for (const Event& event : m_events) {
        if (event.type == Event::Type::Score) {
            m_level.countScore(m_settings.level, event.time);
        }
    }
    m_level.judge(m_settings.level, time(), m_holes, m_balls);
}

void World::beginSceneryMoves() {
    const double stepTime = m_settings.stepTime();
    for (auto& [id, moving] : m_sceneryMoves) {
        SceneryObject& object = m_scenery.at(id);
        const Pose from = object.motion.pose;
        moving.next = moving.move ? moving.move->advance(from, stepTime, fastestScenery, fastestScenerySpin) : from;
        object.motion = Motion::between(from, moving.next, stepTime);
        m_balls.moveScenery(id, object.motion);
        if (m_props) {
            m_props->moveScenery(id, object);
        }
        m_changes.note(id);
    }
}

/// An object that has arrived keeps its velocities until the next step, so that a host can read them.
void World::endSceneryMoves() {
    std::erase_if(m_sceneryMoves, [](const auto& entry) { return !entry.second.move; });
    for (auto& [id, moving] : m_sceneryMoves) {
        Motion& motion = m_scenery.at(id).motion;
        motion.pose = moving.next;
        m_lowestObject = std::min(m_lowestObject, m_guests.contains(id) ? regionOf(id).min.y : motion.pose.position.y);
        m_balls.moveScenery(id, motion);
        m_holes.fences().put(id, m_scenery.at(id));
        if (moving.move && moving.move->hasArrived()) {
            moving.move.reset();
        }
    }
}

void World::stepBalls() {
    m_balls.beginStep();
    m_propsNearBalls.clear();
    bool isListing = false;
    const auto beginListing = [&] {
        if (!std::exchange(isListing, true)) {
            m_props->beginListing(m_fastestHosted);
        }
    };
    m_balls.forEachReach([&](const Ball& ball, const Bounds& reach) {
        if (m_props) {
            beginListing();
            if (glm::length(ball.velocity) > restingBallSpeed) {
                m_props->wakeLoose(reach);
            }
            // A hit gives a prop up to twice the ball's speed.
            m_props->listObstacles(reach, reach.size().x - 2 * ball.body.radius, m_propsNearBalls);
        }
    });
    if (!m_guestBodies.empty()) {
        beginListing();
        m_balls.forEachNet(
            [&](const Net& /*net*/, const Bounds& range) { m_props->listGuests(range, m_propsNearBalls); });
    }
    m_balls.step(time(), m_propsNearBalls, m_events);
    if (!m_balls.pinched().balls.empty()) {
        needProps();
    }
    if (m_props) {
        m_props->applyPushes(m_propsNearBalls);
    }
}

void World::stepHolesAndProps() {
    const double stepTime = m_settings.stepTime();
    const auto substepsAt = [&](double rate) { return static_cast<int>(std::ceil(stepTime * rate - 1e-9)); };
    if (!m_holes.advance(time(), stepTime, m_groundState, m_props.get(), m_events)) {
        for (int substep = substepsAt(leastPropRate); substep > 0; --substep) {
            stepProps(m_groundState, m_groundState, stepTime / substepsAt(leastPropRate));
        }
        holdBalls(m_groundState);
        return;
    }
    m_carver.carveCells(m_holes.holesAt(1));
    GroundState from = m_carver.carve(m_holes.holesAt(0));
    // The balls' obstacles point into this until `setGroundState`.
    const GroundState start = std::exchange(m_groundState, from);
    if (m_props) {
        m_props->wakeNearChanges(start, from);
    }
    const int substeps = substepsAt(std::max(leastPropRate, from.topHoleSpeed / longestHoleMove));
    for (int substep = 1; substep <= substeps; ++substep) {
        from = std::exchange(m_groundState, m_carver.carve(m_holes.holesAt(1.0 * substep / substeps)));
        stepProps(from, m_groundState, stepTime / substeps);
    }
    m_balls.setGroundState(m_groundState);
    holdBalls(start);
}

void World::stepProps(const GroundState& from, const GroundState& to, double duration) {
    if (!m_props) {
        return;
    }
    if (m_props->beginStep(from, to, duration, m_propsNearBalls)) {
        m_balls.pinchUnderRoused();
    }
    m_props->endStep(from, to, duration, m_balls.pinched());
    for (const Prop* prop : m_props->awake()) {
        if (Motion motion = prop->motion;
            !prop->isHosted() && m_falls.follow(prop->id, motion, prop->kind->core, from, to)) {
            m_props->setMotion(prop->id, motion, to);
        }
    }
}

/// Balls collide with the holes as they were at the start of the step, and so are brought along after it.
void World::holdBalls(const GroundState& from) {
    m_balls.correctPinched();
    m_balls.forEachBall([&](const Ball& ball) {
        if (Motion motion{ball.pose, ball.velocity, ball.spin};
            m_falls.follow(ball.id, motion, ball.body.radius, from, m_groundState)) {
            setBodyMotion(ball.id, motion);
        }
    });
}

void World::noticeFalls() {
    const auto notice = [this](ObjectId body, const Vec3& position, const Bounds& bounds) {
        if (const ObjectId hole = m_falls.noticeSinking(body, bounds, m_groundState); hole != worldId) {
            m_lateEvents.push_back({time(), Event::Type::Falling, body, hole, position});
        }
    };
    m_balls.forEachBall([&](const Ball& ball) {
        notice(ball.id, ball.pose.position, Bounds::around(ball.pose.position, ball.body.radius));
    });
    for (const Prop* prop : m_props ? m_props->awake() : std::span<const Prop* const>()) {
        if (!prop->isHosted()) {
            notice(prop->id, prop->motion.pose.position, prop->bounds);
        }
    }
}

/// The props' contacts do not say which part was hit, so this finds the nearest.
void World::reportImpacts() {
    for (Event impact : m_props ? m_props->reports().impacts : std::span<const Event>()) {
        impact.time = time();
        double least = infinity;
        const auto offer = [&](ObjectId other, Role role, double distance) {
            if (distance < least) {
                least = distance;
                impact.other = other;
                impact.role = role;
            }
        };
        const Vec2 place = plan(impact.point);
        if (impact.other == worldId) {
            for (const Ground& ground : m_groundState.grounds) {
                offer(ground.id, Role::Surface,
                      glm::distance(atHeight(ground.clampToSides(place), ground.height), impact.point));
            }
            if (const Hole* hole = m_groundState.holeHolding(impact.point + impact.normal * 0.01);
                hole != nullptr && hole->depthOf(impact.point) > hole->def->wallHoldDepth()) {
                offer(hole->id, Role::Well, 0);
            }
        } else if (impact.role != Role::Body) {
            const SceneryObject& object = m_scenery.at(impact.other);
            for (const Collider& collider : object.body->colliders) {
                offer(impact.other, collider.role,
                      proximityTo(collider.shape, (object.motion.pose * collider.pose).toLocal(impact.point)).distance);
            }
        }
        if (impact.other != worldId) {
            m_lateEvents.push_back(impact);
        }
    }
}

void World::removeFallen() {
    const std::size_t firstRemoved = m_events.size();
    const auto offer = [this](ObjectId body, const Vec3& position, double top, double mass) {
        if (const ObjectId hole = m_falls.consumerOf(body, top); hole != worldId) {
            m_events.push_back({time(), Event::Type::Consumed, body, hole, position});
            m_holes.feed(hole, mass);
        } else if (top < m_lowestObject - lostBelow || lengthSquared(position) > squared(lostBeyond)) {
            m_events.push_back({time(), Event::Type::Lost, body, body, position});
        }
    };
    m_balls.forEachBall([&](const Ball& ball) {
        offer(ball.id, ball.pose.position, ball.pose.position.y + ball.body.radius, ball.body.mass);
    });
    for (const Prop* prop : m_props ? m_props->awake() : std::span<const Prop* const>()) {
        if (!prop->isHosted()) {
            offer(prop->id, prop->motion.pose.position, prop->bounds.max.y, prop->kind->body.mass);
        }
    }
    const std::span removed = std::span(m_events).subspan(firstRemoved);
    std::ranges::sort(removed, {}, &Event::object);
    for (const Event& event : removed) {
        if (const Prop* prop = findProp(event.object); prop != nullptr && countsForLevel(prop->id)) {
            m_level.loseProp(prop->kind->body.mass,
                             event.type == Event::Type::Consumed && m_holes.playsForGoal(event.other));
        }
        removeBody(event.object);
        forget(event.object);
    }
}

} // namespace hoophole
