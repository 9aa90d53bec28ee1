// What a step does for the things that a host moves.
#include "core/sim/host/hole_underfoot.h"
#include "core/sim/math/required.h"
#include "core/sim/world.h"

#include <algorithm>
#include <utility>

namespace hoophole {
namespace {

/// A guest whose bottom is no deeper than this under the opening has not sunk.
constexpr double shallow = 0.02;
/// One that came to rest over a hole is left to its host until it or the hole has moved this far.
constexpr double perchLeeway = 0.05;

/// What gravity will add to a guest's velocity in its host's next step, judged by the last: all of `freeFall` for a
/// crate that a prop or a net must hold up, and none for a vehicle that its wheels carry.
Vec3 fallOf(const Guest& guest, const Vec3& lastVelocity, const Vec3& velocity, const Vec3& freeFall) {
    const Vec3 fromHost = velocity - lastVelocity - guest.impulse.linear / guest.def.traits.mass;
    return freeFall * std::clamp(glm::dot(fromHost, freeFall) / (lengthSquared(freeFall) + 1e-30), 0.0, 1.0);
}

/// An upright body cannot tip off a hole's edge, so one that has sunk is drawn inward until it is clear of that.
std::optional<Motion> guidedOffTheLip(const Prop& body, const Hole& hole) {
    constexpr double guidingRate = 20; // Per second, and at most this many m/s.
    constexpr double guidingSpeed = 1.5;
    const double room = hole.radius - body.kind->footprint;
    const Vec2 offset = plan(body.motion.pose.position) - hole.centre();
    const double overlap = glm::length(offset) - std::max(room / 2, room - shallow);
    if (overlap <= 0 || room <= 0 || hole.depthOf(body.bounds.max) > 0) {
        return std::nullopt;
    }
    const Vec2 inward = directionOr(-offset, Vec2(1, 0));
    const double speed =
        std::max(glm::dot(plan(body.motion.velocity), inward), std::min(guidingRate * overlap, guidingSpeed));
    return Motion{body.motion.pose, atHeight(inward * speed, body.motion.velocity.y), body.motion.spin};
}

} // namespace

void World::beginHostedMoves() {
    m_fastestHosted = 0;
    if (m_props) {
        m_props->reports().impacts.clear();
        m_props->reports().impulsesOnGuests.clear();
    }
    for (const Prop* prop : m_props && !m_hosted.empty() ? m_props->awake() : std::span<const Prop* const>()) {
        if (prop->isHosted()) { // The solver has moved it, which only its host may do.
            m_hostedMoving.insert(prop->id);
        }
    }
    for (auto next = m_hostedMoving.begin(); next != m_hostedMoving.end();) {
        const ObjectId id = *next;
        HostMotion& hosted = m_hosted.at(id);
        const Prop* prop = findProp(id);
        const Vec3 lastVelocity = hosted.step.velocity;
        hosted.beginStep(m_settings.stepTime(), prop != nullptr ? prop->kind->reach : 1);
        if (prop != nullptr) {
            const Bounds before = prop->bounds;
            Motion motion = hosted.step;
            if (const auto guest = m_guests.find(id); guest != m_guests.end()) {
                motion.velocity += fallOf(guest->second, lastVelocity, motion.velocity,
                                          m_overrides.gravityAndAirOf(id, m_settings).gravity * m_settings.stepTime());
            }
            if (m_props->place(id, motion, m_groundState) ||
                (hosted.step.isStill() && before.min != prop->bounds.min)) {
                for (const Bounds& region : {before, prop->bounds}) { // They notice a velocity by themselves.
                    m_balls.wakeIn(region);
                    m_balls.wakeNetsIn(region);
                }
            }
            m_fastestHosted = std::max(m_fastestHosted, prop->topSpeed());
            placePusherOf(id, hosted.step);
            m_changes.note(id);
        } else {
            placeGuestCollider(id, hosted.step);
        }
        next = hosted.step.isStill() ? m_hostedMoving.erase(next) : std::next(next);
    }
    for (const ObjectId id : m_guestBodies) {
        if (!m_hosted.contains(id)) {
            placePusherOf(id, findProp(id)->motion);
        }
    }
}

void World::placeGuestCollider(ObjectId id, const Motion& step) {
    SceneryObject& object = m_scenery.at(id);
    if (step == object.motion && step.isStill()) {
        return;
    }
    if (step.isStill() || glm::distance(step.pose.position, object.motion.pose.position) > bodySlack) {
        if (m_props) { // It has jumped, so what it has left may fall.
            m_props->wakeLeaningOn(id);
        }
        m_balls.wakeFor(object);
        object.motion.pose = step.pose;
        m_balls.wakeFor(object);
    }
    object.motion.pose = step.pose;
    m_sceneryMoves[id].move.emplace(step.poseAfter(m_settings.stepTime()), 0);
}

void World::placePusherOf(ObjectId id, const Motion& centre) {
    if (Pusher* pusher = m_balls.findPusher(id)) {
        const Pose origin{centre.pose.toWorld(-findProp(id)->kind->body.centreOfMass), centre.pose.orientation};
        const Pose pose = origin * m_guests.at(id).def.shapes.front().pose;
        pusher->place({pose, centre.velocityAt(pose.position), centre.spin});
    }
}

void World::collectImpulses() {
    for (const ObjectId id : m_guestBodies) {
        Guest& guest = m_guests.at(id);
        const std::map<ObjectId, Impulse>& fromProps = m_props->reports().impulsesOnGuests;
        const auto found = fromProps.find(id);
        guest.impulse = found != fromProps.end() ? found->second : Impulse();
        if (const Pusher* pusher = m_balls.findPusher(id); pusher != nullptr && pusher->impulse.linear != Vec3(0)) {
            const Prop& prop = *findProp(id);
            const Vec3 arm = prop.axes * (guest.def.shapes.front().pose.position - prop.kind->body.centreOfMass);
            guest.impulse.linear += pusher->impulse.linear;
            guest.impulse.angular += pusher->impulse.angular + glm::cross(arm, pusher->impulse.linear);
        }
        if (guest.takenOverAbove && guest.impulse.linear != Vec3(0)) {
            applyImpulse(id, std::exchange(guest.impulse, {}));
        }
    }
}

void World::takeOverAndHandBack() {
    for (const ObjectId id : m_guestBodies) {
        if (Guest& guest = m_guests.at(id); guest.takenOverAbove) {
            considerHandingBack(id, guest);
        } else if (!guest.def.traits.avoidsHoles && !m_groundState.holes.empty()) {
            considerTakingOver(id, guest);
        }
    }
}

void World::considerTakingOver(ObjectId id, Guest& guest) {
    const GuestTraits& traits = guest.def.traits;
    Motion motion = m_hosted.at(id).current();
    const Vec2 centre = plan(motion.pose.position);
    bool isNearAHole = false;
    m_groundState.holeIndex.forEachNear(centre, 0, [&](std::size_t /*hole*/) { isNearAHole = true; });
    std::optional<HoleUnderfoot> under;
    if (isNearAHole) {
        Prop body = *findProp(id); // Where its host has it by now, which the solver's copy need not be.
        body.setMotion(motion);
        body.measure(m_groundState);
        const double fall = std::max(0.0, -motion.velocity.y) * m_settings.stepTime();
        under = holeUnderfoot(body, traits, fall, m_groundState, *m_props, m_overrides.filter);
    }
    if (!under) {
        guest.perch.reset();
        return;
    }
    const Hole& hole = *under->hole;
    if (const std::optional<Guest::Perch>& perch = guest.perch;
        perch &&
        glm::distance(hole.centre() - centre, perch->offset) + std::abs(hole.radius - perch->radius) < perchLeeway) {
        return;
    }
    guest.perch.reset();
    guest.takenOverAbove = under->groundHeight;
    guest.impulse = {};
    m_hosted.erase(id);
    m_hostedMoving.erase(id);
    restoreDriver(id);
    motion.spin = traits.isUpright ? Vec3(0) : motion.spin;
    m_props->setMotion(id, motion, m_groundState);
    m_events.push_back({time(), Event::Type::TakenOver, id, hole.id, motion.pose.position});
}

void World::considerHandingBack(ObjectId id, Guest& guest) {
    const Prop& body = *findProp(id);
    const Vec2 centre = plan(body.motion.pose.position);
    const double depth = required(guest.takenOverAbove) - body.bounds.min.y;
    const Hole* holder = m_groundState.holeHolding(atHeight(centre, body.bounds.min.y + shallow));
    if (depth > shallow && holder != nullptr && guest.def.traits.isUpright) {
        if (const std::optional<Motion> guided = guidedOffTheLip(body, *holder)) {
            m_props->setMotion(id, *guided, m_groundState);
        }
    }
    // One that rests lower than it was, and in no hole, has landed on something else.
    if (depth > shallow && (holder != nullptr || body.awake)) {
        return;
    }
    const std::optional<HoleUnderfoot> under =
        holeUnderfoot(body, guest.def.traits, 0, m_groundState, *m_props, m_overrides.filter);
    if (under && body.awake) {
        return;
    }
    if (under) { // A prop beside it carries it, or the hole's edge does.
        guest.perch = {under->hole->centre() - centre, under->hole->radius};
    }
    Motion motion = body.objectMotion();
    motion.pose.position.y += depth <= shallow ? std::max(depth, 0.0) : 0; // Its host's ground has no hole.
    guest.takenOverAbove.reset();
    placeHosted(id, motion, true);
    m_events.push_back({time(), Event::Type::HandedBack, id, id, body.motion.pose.position});
}

} // namespace hoophole
