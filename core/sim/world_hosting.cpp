// A host's own things in a world, and the world's things in a host's hands.
#include "core/sim/defs/def_check.h"
#include "core/sim/math/required.h"
#include "core/sim/world.h"

#include <utility>

namespace hoophole {

using Kind = BodyDef::Kind;

Status World::hold(ObjectId id, const Motion& motion) {
    const std::optional<Kind> kind = kindOf(id);
    if (!kind) {
        return Status::UnknownId;
    }
    if ((kind != Kind::Ball && kind != Kind::Prop) || m_guests.contains(id)) {
        return Status::WrongKind;
    }
    if (problemOf(motion)) {
        return Status::InvalidValue;
    }
    if (kind == Kind::Prop) {
        placeHosted(id, motion, !m_hosted.contains(id));
        return Status::Ok;
    }
    if (!m_balls.isHeld(id)) {
        wakeWhatLiesOn(id);
        m_launches.erase(id);
        m_falls.release(id);
    }
    m_balls.hold(id, motion);
    return Status::Ok;
}

Status World::release(ObjectId id) {
    const std::optional<Kind> kind = kindOf(id);
    if (!kind) {
        return Status::UnknownId;
    }
    if (kind == Kind::Scenery || m_guests.contains(id)) {
        return Status::WrongKind;
    }
    if (kind == Kind::Hole) {
        return steer(id, std::nullopt);
    }
    if (kind == Kind::Ball) {
        m_balls.release(id);
    } else if (const auto hosted = m_hosted.extract(id)) {
        m_hostedMoving.erase(id);
        refreshGround();
        wakeWhatLiesOn(id);
        restoreDriver(id);
        m_props->setMotion(id, hosted.mapped().current(), m_groundState);
    }
    return Status::Ok;
}

Status World::setLayers(ObjectId id, const CollisionLayers& layers) {
    if (!kindOf(id)) {
        return Status::UnknownId;
    }
    if (layersOf(id) != layers) {
        changeFilter(id, [&] { m_overrides.filter.setLayers(id, layers); });
    }
    return Status::Ok;
}

Status World::setException(ObjectId id, ObjectId other, bool ignored) {
    if (!kindOf(id) || !kindOf(other)) {
        return Status::UnknownId;
    }
    if (id == other) {
        return Status::InvalidValue;
    }
    if (m_overrides.filter.exceptions.contains({id, other}) != ignored) { // A body has fewer neighbours than a ground.
        changeFilter(kindOf(id) == Kind::Scenery && findNet(id) == nullptr ? other : id,
                     [&] { m_overrides.filter.setException(id, other, ignored); });
    }
    return Status::Ok;
}

void World::changeFilter(ObjectId id, const std::function<void()>& change) {
    refreshGround();
    const Bounds region = regionOf(id).grown(bodySlack);
    const CollisionFilter& filter = m_overrides.filter;
    const bool isBody = findProp(id) != nullptr || findBall(id) != nullptr;
    std::vector<std::pair<ObjectId, ObjectId>> touching; // A prop, and what it may touch.
    if (m_props && !region.empty()) {
        m_props->grid().forEachIn(region, [&](const Prop& prop) { touching.emplace_back(prop.id, id); });
    }
    const std::size_t firstScenery = isBody ? touching.size() : 0;
    if (findProp(id) != nullptr) {
        m_props->scenery().forEachIn(
            region, [&](const SceneryColliders::Piece& piece) { touching.emplace_back(id, piece.owner); });
        for (const Ground& ground : m_groundState.grounds) {
            if (region.min.y < ground.height && ground.height < region.max.y) {
                touching.emplace_back(id, ground.id);
            }
        }
    }
    const auto meets = [&](std::size_t index) {
        const auto [prop, other] = touching[index];
        return prop == other ||
               (index < firstScenery ? filter.meetsBody(prop, other) : filter.meetsScenery(prop, other));
    };
    std::vector<bool> met;
    for (std::size_t index = 0; index < touching.size(); ++index) {
        met.push_back(meets(index));
    }
    change();
    for (std::size_t index = 0; index < touching.size(); ++index) {
        if (meets(index) != met[index]) {
            wakeWith(touching[index].first);
            if (index < firstScenery) {
                wakeWith(id);
            }
        }
    }
    m_balls.wakeIn(region);
    if (m_guests.contains(id)) {
        m_balls.wakeNetsIn(region);
    } else if (Net* net = findNet(id); net != nullptr && !m_guests.empty()) {
        net->wake();
    }
}

Status World::setGravityAndAir(ObjectId id, const std::optional<GravityAndAir>& own) {
    if (findBall(id) == nullptr && findProp(id) == nullptr && findNet(id) == nullptr) {
        return kindOf(id) ? Status::WrongKind : Status::UnknownId;
    }
    if (own && problemOf(*own)) {
        return Status::InvalidValue;
    }
    const GravityAndAir before = m_overrides.gravityAndAirOf(id, m_settings);
    if (own) {
        m_overrides.gravityAndAir[id] = *own;
    } else {
        m_overrides.gravityAndAir.erase(id);
    }
    if (before.gravity != m_overrides.gravityAndAirOf(id, m_settings).gravity && findNet(id) == nullptr) {
        wakeWith(id); // A net feels the change itself.
    }
    return Status::Ok;
}

Bounds World::regionOf(ObjectId id) const {
    if (const Prop* prop = findProp(id)) {
        return prop->bounds;
    }
    if (const Ball* ball = findBall(id)) {
        return Bounds::around(ball->pose.position, ball->body.radius);
    }
    const auto scenery = m_scenery.find(id);
    const Bounds local = scenery != m_scenery.end() ? scenery->second.body->sceneryBounds() : Bounds();
    return local.empty() ? local : local.placed(scenery->second.motion.pose);
}

void World::wakeWith(ObjectId body) {
    if (findProp(body) != nullptr) {
        m_props->wake(body);
    }
    wakeWhatLiesOn(body);
    m_balls.wakeIn(regionOf(body));
}

Status World::addGuest(ObjectId id, const GuestDef& def, const Motion& motion) {
    if (!isFree(id)) {
        return Status::DuplicateId;
    }
    if (problemOf(def) || problemOf(motion)) {
        return Status::InvalidValue;
    }
    m_guests[id].def = def;
    putGuest(id, motion);
    placeHosted(id, motion, true);
    return Status::Ok;
}

Status World::setGuest(ObjectId id, const GuestTraits& traits) {
    const auto found = m_guests.find(id);
    if (found == m_guests.end()) {
        return kindOf(id) ? Status::WrongKind : Status::UnknownId;
    }
    Guest& guest = found->second;
    if (problemOf(traits)) {
        return Status::InvalidValue;
    }
    if (guest.isBody() != (traits.mass > 0)) {
        return Status::WrongKind;
    }
    if (guest.def.traits != traits) {
        const Motion motion = required(motionOf(id));
        if (countsForLevel(id)) {
            m_level.countProp(guest.def.traits.mass, -1);
        }
        guest.def.traits = traits;
        if (m_props && !guest.isBody()) {
            m_props->wakeLeaningOn(id);
        }
        putGuest(id, motion);
        if (!guest.takenOverAbove) {
            m_hostedMoving.insert(id);
        }
    }
    return Status::Ok;
}

Status World::placeGuest(ObjectId id, const Motion& motion) {
    if (!m_guests.contains(id)) {
        return kindOf(id) ? Status::WrongKind : Status::UnknownId;
    }
    if (problemOf(motion)) {
        return Status::InvalidValue;
    }
    if (m_hosted.contains(id)) {
        placeHosted(id, motion, false);
    }
    return Status::Ok;
}

const GuestDef* World::findGuest(ObjectId id) const {
    const auto found = m_guests.find(id);
    return found != m_guests.end() ? &found->second.def : nullptr;
}

Status World::addPusher(ObjectId id, const PusherDef& def, const Motion& motion) {
    if (!isFree(id)) {
        return Status::DuplicateId;
    }
    if (problemOf(def) || problemOf(motion)) {
        return Status::InvalidValue;
    }
    m_balls.addPusher(id, Pusher(def, motion));
    return Status::Ok;
}

Status World::placePusher(ObjectId id, const Motion& motion) {
    Pusher* pusher = m_balls.findPusher(id);
    if (pusher == nullptr || m_guests.contains(id)) {
        return kindOf(id) ? Status::WrongKind : Status::UnknownId;
    }
    if (problemOf(motion)) {
        return Status::InvalidValue;
    }
    pusher->place(motion);
    return Status::Ok;
}

std::optional<Impulse> World::impulseOn(ObjectId id) {
    if (const auto guest = m_guests.find(id); guest != m_guests.end()) {
        return guest->second.impulse;
    }
    const Pusher* pusher = m_balls.findPusher(id);
    return pusher != nullptr ? std::optional(pusher->impulse) : std::nullopt;
}

void World::putGuest(ObjectId id, const Motion& motion) {
    const GuestDef& def = m_guests.at(id).def;
    const std::shared_ptr<const BodyDef> body = bodyOf(def);
    if (!body->prop) {
        putScenery(id, {body, {motion.pose}});
        if (m_props) {
            m_props->wakeOverlappedBy(id);
        }
        return;
    }
    m_guestBodies.insert(id);
    replaceBody(id, body, motion);
    if (def.traits.counts) {
        m_level.countProp(def.traits.mass);
    }
    putPusherOf(id, motion.pose);
}

void World::putPusherOf(ObjectId id, const Pose& pose) {
    const GuestDef& def = m_guests.at(id).def;
    if (const std::optional<PusherDef> pusher = pusherOf(def)) {
        m_balls.addPusher(id, Pusher(*pusher, {pose * def.shapes.front().pose}));
    }
}

void World::replaceBody(ObjectId id, const std::shared_ptr<const BodyDef>& body, const Motion& motion) {
    const Prop* old = findProp(id);
    const Vec3 oldCentre = old != nullptr ? old->kind->body.centreOfMass : Vec3(0);
    wakeWhatLiesOn(id);
    putBody(id, body, motion);
    restoreDriver(id);
    if (const auto hosted = m_hosted.find(id); hosted != m_hosted.end()) {
        hosted->second.moveCentre(findProp(id)->kind->body.centreOfMass - oldCentre);
        m_hostedMoving.insert(id);
    }
}

void World::restoreDriver(ObjectId id) {
    if (const auto guest = m_guests.find(id); guest != m_guests.end()) {
        const GuestTraits& traits = guest->second.def.traits;
        const bool isTakenOver = guest->second.takenOverAbove.has_value();
        m_props->setDriver(id, isTakenOver ? Driver::Simulation : Driver::HostPhysics, traits.avoidsHoles,
                           isTakenOver && traits.isUpright);
    } else if (const Prop* prop = findProp(id); prop != nullptr && (prop->isHosted() || m_hosted.contains(id))) {
        m_props->setDriver(id, m_hosted.contains(id) ? Driver::Hand : Driver::Simulation);
    }
}

void World::placeHosted(ObjectId id, const Motion& motion, bool isAJump) {
    const Prop* prop = findProp(id);
    Motion centre = motion;
    centre.pose.position = motion.pose.toWorld(prop != nullptr ? prop->kind->body.centreOfMass : Vec3(0));
    if (!isAJump) {
        if (std::exchange(m_hosted.at(id).placed, centre) != centre) {
            m_hostedMoving.insert(id);
        }
        return;
    }
    m_hosted[id] = {};
    if (prop != nullptr) {
        restoreDriver(id);
        m_falls.release(id);
        m_balls.wakeIn(prop->bounds);
    }
    m_hosted[id] = HostMotion::at(centre);
    m_hostedMoving.insert(id);
    m_changes.note(id);
}

void World::forget(ObjectId id) {
    m_overrides.forget(id);
    m_guests.erase(id);
    m_guestBodies.erase(id);
    m_hosted.erase(id);
    m_hostedMoving.erase(id);
}

bool World::countsForLevel(ObjectId prop) const {
    const GuestDef* guest = findGuest(prop);
    return guest == nullptr || guest->traits.counts;
}

} // namespace hoophole
