#include "core/sim/defs/def_check.h"
#include "core/sim/math/required.h"
#include "core/sim/world.h"

#include <utility>

namespace hoophole {

using Kind = BodyDef::Kind;

namespace {

constexpr double heaviestMeal = 1e15;
constexpr int largestCount = 1000000000;

Problem problemOf(const PlayerInput& input) {
    return problemOf(Motion{{atHeight(input.target.value_or(Vec2(0)), 0)}, atHeight(input.direction, 0)});
}

} // namespace

Status World::setSettings(const WorldSettings& settings) {
    if (problemOf(settings)) {
        return Status::InvalidValue;
    }
    if (settings.stepRate != m_settings.stepRate) {
        m_timeAtRateChange = time();
        m_stepsAtThisRate = 0;
    }
    if (settings.level != m_settings.level) {
        m_level.reopen();
    }
    m_settings = settings;
    m_balls.setSettings(settings);
    if (m_props) {
        m_props->setSettings(settings);
    }
    return Status::Ok;
}

Status World::add(const ObjectDef& object) {
    if (!isFree(object.id)) {
        return Status::DuplicateId;
    }
    if (!object.body || problemOf(*object.body) || problemOf(object.motion) || problemOf(*object.body, object.motion) ||
        problemOfLaunch(*object.body, object.launchDelay)) {
        return Status::InvalidValue;
    }
    if (object.body->isDynamic()) {
        addBody(object);
    } else if (object.body->hole) {
        m_holes.add(object.id, object.body, object.motion.pose);
        m_groundIsStale = true;
    } else {
        putScenery(object.id, {object.body, object.motion});
        wakeAround(m_scenery.at(object.id));
    }
    return Status::Ok;
}

Status World::remove(ObjectId id) {
    if (!m_guests.contains(id) && m_balls.findPusher(id) != nullptr) {
        m_balls.remove(id);
        return Status::Ok;
    }
    const std::optional<Kind> kind = kindOf(id);
    if (!kind) {
        return Status::UnknownId;
    }
    if (kind == Kind::Hole) {
        m_holes.remove(id);
        m_groundIsStale = true;
    } else if (kind == Kind::Scenery) {
        if (m_props && m_guests.contains(id)) {
            m_props->wakeLeaningOn(id);
        }
        const SceneryObject object = std::move(m_scenery.extract(id).mapped());
        m_sceneryMoves.erase(id);
        m_balls.removeScenery(id);
        m_holes.fences().remove(id);
        if (m_props) {
            m_props->removeScenery(id);
        }
        m_groundIsStale = m_groundIsStale || object.body->ground;
        wakeAround(object);
    } else {
        if (const Prop* prop = findProp(id); prop != nullptr && countsForLevel(id)) {
            m_level.countProp(prop->kind->body.mass, -1);
        }
        removeBody(id);
    }
    forget(id);
    m_changes.note(id);
    return Status::Ok;
}

Status World::replace(ObjectId id, const std::shared_ptr<const BodyDef>& body) {
    const std::optional<Motion> motion = motionOf(id);
    if (!motion) {
        return Status::UnknownId;
    }
    if (!body || problemOf(*body) || problemOf(*body, Motion{motion->pose})) {
        return Status::InvalidValue;
    }
    if (kindOf(id) != body->kind() || m_guests.contains(id) || (body->ground && m_sceneryMoves.contains(id))) {
        return Status::WrongKind;
    }
    if (const std::optional<PropDef>& prop = body->prop) {
        m_level.countProp(findProp(id)->kind->body.mass, -1);
        m_level.countProp(prop->mass);
    }
    if (body->isDynamic()) {
        replaceBody(id, body, *motion);
    } else if (body->hole) {
        m_holes.replace(id, body);
        m_groundIsStale = true;
    } else {
        const SceneryObject before = m_scenery.at(id);
        putScenery(id, {body, *motion});
        wakeAround(before);
        wakeAround(m_scenery.at(id));
    }
    return Status::Ok;
}

Status World::teleport(ObjectId id, const Pose& pose) {
    const std::optional<Kind> kind = kindOf(id);
    if (!kind) {
        return Status::UnknownId;
    }
    const bool staysLevel = kind == Kind::Hole || (kind == Kind::Scenery && m_scenery.at(id).body->ground);
    if (problemOf(Motion{pose}) || (staysLevel && !pose.isLevel())) {
        return Status::InvalidValue;
    }
    if (const auto guest = m_guests.find(id); guest != m_guests.end()) {
        guest->second.takenOverAbove.reset();
        placeHosted(id, {pose}, true);
        putPusherOf(id, pose);
        return Status::Ok;
    }
    if (required(flagsOf(id)).isHeld) {
        release(id);
        return hold(id, {pose});
    }
    if (kind == Kind::Ball) {
        return throwBall(id, {pose});
    }
    if (kind == Kind::Prop) {
        const std::shared_ptr<const BodyDef> body = findProp(id)->kind->source;
        removeBody(id);
        putBody(id, body, {pose});
    } else if (kind == Kind::Hole) {
        teleportHole(id, pose);
    } else {
        const SceneryObject before = m_scenery.at(id);
        m_sceneryMoves.erase(id);
        putScenery(id, {before.body, {pose}});
        wakeAround(before);
        wakeAround(m_scenery.at(id));
    }
    return Status::Ok;
}

Status World::moveTo(ObjectId id, const Pose& target, double seconds) {
    const std::optional<Kind> kind = kindOf(id);
    if (!kind) {
        return Status::UnknownId;
    }
    if (kind != Kind::Hole && (kind != Kind::Scenery || m_scenery.at(id).body->ground || m_guests.contains(id))) {
        return Status::WrongKind;
    }
    if (problemOf(Motion{target}) || !std::isfinite(seconds) || seconds < 0 ||
        (kind == Kind::Hole && !target.isLevel())) {
        return Status::InvalidValue;
    }
    if (kind == Kind::Scenery) {
        m_sceneryMoves[id].move.emplace(target, seconds);
        return Status::Ok;
    }
    const HoleState hole = required(holeOf(id));
    const Pose from{atHeight(plan(hole.motion.pose.position), target.position.y), target.orientation};
    if (!hole.open || from != hole.motion.pose) {
        teleportHole(id, hole.open ? from : target);
    }
    m_holes.moveTo(id, target, seconds);
    return Status::Ok;
}

Status World::throwBall(ObjectId id, const Motion& motion, double delay) {
    const Ball* ball = findBall(id);
    if (ball == nullptr) {
        return kindOf(id) ? Status::WrongKind : Status::UnknownId;
    }
    if (problemOf(motion) || problemOfLaunch({.ball = ball->body}, delay)) {
        return Status::InvalidValue;
    }
    if (m_balls.isHeld(id) && delay == 0 &&
        glm::distance(ball->pose.position, motion.pose.position) < 2 * ball->body.radius) {
        m_balls.hold(id, motion); // A dunk goes on.
        m_balls.release(id);
        setBodyMotion(id, motion);
        return Status::Ok;
    }
    m_balls.release(id);
    const BallDef body = ball->body;
    removeBody(id);
    m_balls.put({id, body, motion.pose, motion.velocity, motion.spin});
    delayLaunch(id, delay);
    return Status::Ok;
}

Status World::setVelocity(ObjectId id, const Vec3& velocity, const Vec3& spin) {
    const std::optional<Motion> motion = motionOf(id);
    if (!motion) {
        return Status::UnknownId;
    }
    if ((findBall(id) == nullptr && findProp(id) == nullptr) || (m_guests.contains(id) && m_hosted.contains(id))) {
        return Status::WrongKind;
    }
    if (problemOf(Motion{{}, velocity, spin})) {
        return Status::InvalidValue;
    }
    if (required(flagsOf(id)).isHeld) {
        release(id); // A ball is then where the hand was last placed.
        return hold(id, {required(motionOf(id)).pose, velocity, spin});
    }
    setBodyMotion(id, {motion->pose, velocity, spin});
    return Status::Ok;
}

Status World::applyImpulse(ObjectId id, const Impulse& impulse) {
    const std::optional<Motion> motion = motionOf(id);
    if (!motion) {
        return Status::UnknownId;
    }
    const Ball* ball = findBall(id);
    const Prop* prop = findProp(id);
    if (ball == nullptr && prop == nullptr) {
        return Status::WrongKind;
    }
    const Motion next{motion->pose,
                      motion->velocity + impulse.linear / (ball != nullptr ? ball->body.mass : prop->kind->body.mass),
                      motion->spin + (ball != nullptr ? impulse.angular / ball->inertia()
                                                      : prop->inverseInertia() * impulse.angular)};
    if (problemOf(next)) {
        return Status::InvalidValue;
    }
    return required(flagsOf(id)).isHeld ? Status::Ok : setVelocity(id, next.velocity, next.spin);
}

Status World::steer(const PlayerInput& input) {
    if (problemOf(input)) {
        return Status::InvalidValue;
    }
    m_holes.steer(input);
    return Status::Ok;
}

Status World::steer(ObjectId hole, const std::optional<PlayerInput>& input) {
    if (!holeOf(hole)) {
        return kindOf(hole) ? Status::WrongKind : Status::UnknownId;
    }
    if (input && problemOf(*input)) {
        return Status::InvalidValue;
    }
    m_holes.steer(hole, input);
    return Status::Ok;
}

Status World::defeat(ObjectId hole) {
    if (!holeOf(hole)) {
        return kindOf(hole) ? Status::WrongKind : Status::UnknownId;
    }
    m_holes.defeat(hole, time());
    m_groundIsStale = true;
    return Status::Ok;
}

Status World::feed(ObjectId hole, double mass) {
    if (!holeOf(hole)) {
        return kindOf(hole) ? Status::WrongKind : Status::UnknownId;
    }
    const bool isInRange = mass >= 0 && mass <= heaviestMeal;
    if (!isInRange || required(holeOf(hole)).tally.count >= largestCount) {
        return Status::InvalidValue;
    }
    m_holes.feed(hole, mass);
    return Status::Ok;
}

Status World::setGrowth(ObjectId hole, double radius, const Tally& tally) {
    if (!holeOf(hole)) {
        return kindOf(hole) ? Status::WrongKind : Status::UnknownId;
    }
    const bool isInRange = radius >= 1e-3 && radius <= 1e4 && tally.mass >= 0 && tally.mass <= heaviestMeal &&
                           tally.count >= 0 && tally.count <= largestCount;
    if (!isInRange) {
        return Status::InvalidValue;
    }
    m_holes.setGrowth(hole, radius, tally);
    m_groundIsStale = true;
    return Status::Ok;
}

Status World::setProgress(double time, double shareEaten, int scores) {
    const bool isValid =
        time >= 0 && time <= 1e9 && shareEaten >= 0 && shareEaten <= 1 && scores >= 0 && scores <= largestCount;
    return isValid && m_level.setProgress({.scores = scores, .time = time, .shareEaten = shareEaten}, this->time())
               ? Status::Ok
               : Status::InvalidValue;
}

bool World::isFree(ObjectId id) {
    return id != worldId && !kindOf(id) && m_balls.findPusher(id) == nullptr;
}

void World::putScenery(ObjectId id, const SceneryObject& object) {
    const SceneryObject before = std::exchange(m_scenery[id], object);
    m_groundIsStale = m_groundIsStale || object.body->ground || (before.body && before.body->ground);
    m_lowestObject =
        std::min(m_lowestObject, object.body->isGuest ? regionOf(id).min.y : object.motion.pose.position.y);
    m_balls.putScenery(id, object);
    m_holes.fences().put(id, object);
    if (m_props) {
        m_props->putScenery(id, object);
    }
    m_changes.note(id);
}

void World::addBody(const ObjectDef& object) {
    putBody(object.id, object.body, object.motion);
    if (const std::optional<PropDef>& prop = object.body->prop) {
        m_level.countProp(prop->mass);
    }
    delayLaunch(object.id, object.launchDelay);
}

void World::delayLaunch(ObjectId id, double delay) {
    if (delay > 0) {
        const Ball& ball = *findBall(id);
        m_launches[id] = {time() + delay, ball.velocity, ball.spin};
        m_balls.put({.id = id, .body = ball.body, .pose = ball.pose, .waits = true});
    }
}

void World::needProps() {
    if (!m_props) {
        m_props = std::make_unique<PropWorld>(m_settings, m_changes, m_overrides);
        for (const auto& [sceneryId, object] : m_scenery) {
            m_props->putScenery(sceneryId, object);
        }
    }
}

void World::putBody(ObjectId id, const std::shared_ptr<const BodyDef>& body, const Motion& motion) {
    if (const std::optional<BallDef>& ball = body->ball) {
        m_balls.put({id, *ball, motion.pose, motion.velocity, motion.spin, 0, m_launches.contains(id)});
        return;
    }
    needProps();
    refreshGround();
    m_props->put(id, body, motion, m_groundState);
    m_balls.wakeIn(findProp(id)->bounds);
}

void World::wakeWhatLiesOn(ObjectId body) {
    if (const Ball* ball = findBall(body); ball != nullptr && m_props) {
        refreshGround();
        m_props->wakeLoose(m_balls.reachOf(*ball));
    } else if (const Prop* prop = findProp(body)) {
        m_props->wakeLoose(prop->bounds.grown(bodySlack));
        m_balls.wakeIn(prop->bounds);
        if (prop->kind->source->isGuest) {
            m_balls.wakeNetsIn(prop->bounds);
        }
    }
}

void World::removeBody(ObjectId id) {
    wakeWhatLiesOn(id);
    m_balls.remove(id);
    if (m_props) {
        m_props->remove(id);
    }
    m_launches.erase(id);
    m_falls.release(id);
    m_changes.note(id);
}

void World::setBodyMotion(ObjectId id, const Motion& motion) {
    if (const Ball* ball = findBall(id)) {
        m_launches.erase(id);
        m_balls.put({id, ball->body, motion.pose, motion.velocity, motion.spin});
    } else {
        const Vec3 centre = motion.pose.toWorld(findProp(id)->kind->body.centreOfMass);
        m_props->setMotion(id, {{centre, motion.pose.orientation}, motion.velocity, motion.spin}, m_groundState);
    }
}

void World::teleportHole(ObjectId id, const Pose& pose) {
    const HoleState before = required(holeOf(id));
    m_holes.teleport(id, pose);
    m_groundIsStale = true;
    const Vec3 shift = pose.position - before.motion.pose.position;
    if (before.open && shift != Vec3(0)) {
        for (const ObjectId body : m_falls.bodiesIn(id)) {
            if (const auto guest = m_guests.find(body); guest != m_guests.end()) {
                if (std::optional<double>& height = guest->second.takenOverAbove) {
                    *height += shift.y;
                }
            }
        }
        for (const ObjectId body : m_falls.bodiesIn(id)) {
            Motion motion = required(motionOf(body));
            motion.pose.position += shift;
            wakeWhatLiesOn(body);
            setBodyMotion(body, motion);
        }
    }
}

void World::wakeAround(const SceneryObject& object) {
    if (!m_props || object.body->isGuest || (!object.body->ground && object.body->colliders.empty())) {
        return;
    }
    constexpr double margin = 0.05;
    const Bounds region = object.body->sceneryBounds().placed(object.motion.pose).grown(margin);
    if (object.body->ground) {
        refreshGround();
        m_props->wakeUnsupported(region, m_groundState);
    }
    if (!object.body->colliders.empty()) {
        m_props->wakeAll(region);
    }
}

void World::refreshGround() {
    if (!std::exchange(m_groundIsStale, false)) {
        return;
    }
    m_carver.setGrounds(m_scenery);
    std::vector<Hole> holes = m_holes.holesAt(1);
    for (const Hole& hole : holes) {
        m_lowestObject = std::min(m_lowestObject, hole.pose.position.y - hole.def->consumeDepth);
    }
    m_carver.carveCells(holes);
    const GroundState before = std::exchange(m_groundState, m_carver.carve(std::move(holes)));
    m_balls.setGroundState(m_groundState);
    if (m_props) {
        m_props->wakeNearChanges(before, m_groundState);
    }
}

} // namespace hoophole
