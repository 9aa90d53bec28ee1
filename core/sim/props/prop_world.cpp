#include "core/sim/props/prop_world.h"
#include "core/sim/props/thin_surfaces.h"

#include <algorithm>
#include <utility>

namespace hoophole {
namespace {

/// Props this near each other may touch.
constexpr double touchingGap = bodySlack;
constexpr Bounds everywhere{Vec3(-infinity), Vec3(infinity)};

/// A prop can be slow and not at rest: at the top of a throw, or while it is eased out of an overlap.
bool isSteady(const Motion& before, const Motion& after, const Vec3& gravity, double duration) {
    const Vec3 eased = after.pose.position - before.pose.position - after.velocity * duration;
    return glm::dot(after.velocity - before.velocity, gravity) <= 0.9 * lengthSquared(gravity) * duration &&
           glm::length(eased) < 1e-4;
}

/// A round guest meets them as a pusher.
bool meetsNets(const Prop& prop) {
    return prop.kind->source->isGuest && !std::holds_alternative<CapsuleShape>(prop.kind->shape);
}

bool isSameDef(const Hole& one, const Hole& other) {
    return one.def == other.def || *one.def == *other.def;
}

} // namespace

template <class Visit>
void PropWorld::forEachNear(ObjectId scenery, double gap, Visit visit) {
    if (const Bounds bounds = m_scenery.boundsOf(scenery); !bounds.empty()) {
        m_grid.forEachIn(bounds.grown(touchingGap), [&](Prop& prop) {
            if (!prop.isHosted()) {
                m_scenery.forEachOf(scenery, prop.bounds.grown(gap),
                                    [&](const SceneryColliders::Piece& piece) { visit(prop, piece); });
            }
        });
    }
}

void PropWorld::setSettings(const WorldSettings& settings) {
    const WorldSettings old = std::exchange(m_settings, settings);
    if (old.gravity != settings.gravity || old.sleepThreshold != settings.sleepThreshold) {
        wakeLoose(everywhere);
    }
}

void PropWorld::moveScenery(ObjectId id, const SceneryObject& object) {
    m_scenery.move(id, object.motion, m_settings.stepTime());
    forEachNear(id, touchingGap, [this](Prop& prop, const SceneryColliders::Piece& /*piece*/) { wake(prop); });
}

void PropWorld::wakeOverlappedBy(ObjectId scenery) {
    forEachNear(scenery, -shallowOverlap, [this](Prop& prop, const SceneryColliders::Piece& piece) {
        if (!prop.awake && overlaps(prop, piece.placed)) {
            wake(prop);
        }
    });
}

void PropWorld::wakeLeaningOn(ObjectId scenery) {
    forEachNear(scenery, touchingGap, [this](Prop& prop, const SceneryColliders::Piece& /*piece*/) {
        if (prop.footing == Footing::Loose) {
            wake(prop);
        }
    });
}

std::shared_ptr<const PropKind> PropWorld::kindFor(const std::shared_ptr<const BodyDef>& body) {
    std::weak_ptr<const PropKind>& known = m_kinds[body.get()];
    std::shared_ptr<const PropKind> kind = known.lock();
    if (!kind) {
        known = kind = std::make_shared<const PropKind>(body);
    }
    return kind;
}

void PropWorld::put(ObjectId id, const std::shared_ptr<const BodyDef>& body, const Motion& motion,
                    const GroundState& groundState) {
    const std::shared_ptr<const PropKind> kind = kindFor(body);
    remove(id);
    m_changes.note(id);
    const Pose centre{motion.pose.toWorld(kind->body.centreOfMass), motion.pose.orientation};
    Prop& prop = m_props[id] = {id, kind, {centre, motion.velocity, motion.spin}, motion.pose};
    prop.measure(groundState);
    const bool mayLeaveGround = m_overrides.ownGravityAndAirOf(id) != nullptr ||
                                std::ranges::any_of(groundState.grounds, [&](const Ground& ground) {
                                    return !m_overrides.filter.meetsScenery(id, ground.id);
                                });
    if (prop.footing == Footing::Loose || prop.topSpeed() > 0 || mayLeaveGround || wakeOverlapped(prop)) {
        prop.rest = {};
        prop.awake = true;
        m_awake.push_back(&prop);
        if (prop.footing == Footing::Loose) {
            m_justPlaced.push_back(id);
        }
    } else {
        putToSleep(prop);
    }
    m_grid.insert(prop);
}

void PropWorld::restPlaced() {
    std::vector<Prop*> placed;
    for (const ObjectId id : std::exchange(m_justPlaced, {})) {
        if (const auto found = m_props.find(id); found != m_props.end() && found->second.topSpeed() == 0 &&
                                                 !found->second.isHosted() &&
                                                 m_overrides.ownGravityAndAirOf(id) == nullptr) {
            placed.push_back(&found->second);
        }
    }
    std::ranges::sort(placed, {}, [](const Prop* prop) { return std::pair(prop->bounds.min.y, prop->id); });
    for (Prop* prop : placed) {
        if (prop->awake &&
            (prop->leeway = m_restCheck.leewayOf(*prop, m_sleepers, m_scenery, m_overrides.filter)) > 0) {
            prop->rest = RestWatch::settled();
            putToSleep(*prop);
        }
    }
    if (!placed.empty()) {
        std::erase_if(m_awake, [](const Prop* prop) { return !prop->awake; });
    }
}

void PropWorld::putToSleep(Prop& prop) {
    prop.awake = false;
    prop.motion = {prop.motion.pose};
    m_sleepers.insert(prop);
}

bool PropWorld::overlaps(const Prop& prop, const PlacedConvex& other) {
    return std::ranges::any_of(prop.kind->pieces, [&](const Convex& piece) {
        return std::ranges::any_of(m_collider.collide(prop.placed(piece), other, {}, other.centre),
                                   [](const ConvexContact& contact) { return contact.distance < -shallowOverlap; });
    });
}

bool PropWorld::wakeOverlapped(const Prop& prop) {
    const Bounds inside = prop.bounds.grown(-shallowOverlap);
    bool found = false;
    m_scenery.forEachIn(inside,
                        [&](const SceneryColliders::Piece& piece) { found = found || overlaps(prop, piece.placed); });
    m_grid.forEachIn(inside, [&](Prop& other) {
        // The members of one owner are laid out clear of each other.
        if (ownerOf(other.id) != ownerOf(prop.id) && std::ranges::any_of(other.kind->pieces, [&](const Convex& piece) {
                return overlaps(prop, other.placed(piece));
            })) {
            found = true;
            wake(other);
        }
    });
    return found;
}

void PropWorld::remove(ObjectId id) {
    const auto found = m_props.find(id);
    if (found == m_props.end()) {
        return;
    }
    Prop& prop = found->second;
    m_grid.remove(prop);
    if (prop.awake) {
        std::erase(m_awake, &prop);
    } else {
        m_sleepers.remove(prop);
    }
    if (prop.kind.use_count() == 1) {
        m_kinds.erase(prop.kind->source.get());
    }
    m_props.erase(found);
}

void PropWorld::setMotion(ObjectId id, const Motion& motion, const GroundState& groundState) {
    Prop& prop = m_props.at(id);
    wake(prop);
    prop.setMotion(motion);
    measure(prop, groundState);
}

void PropWorld::setDriver(ObjectId id, Driver driver, bool avoidsHoles, bool isSlippery) {
    Prop& prop = m_props.at(id);
    prop.driver = driver;
    prop.avoidsHoles = avoidsHoles;
    prop.isSlippery = isSlippery;
    wake(prop);
}

bool PropWorld::place(ObjectId id, const Motion& motion, const GroundState& groundState) {
    Prop& prop = m_props.at(id);
    const bool jumps = glm::distance(prop.motion.pose.position, motion.pose.position) +
                           glm::length(prop.motion.pose.orientation - motion.pose.orientation) * prop.kind->reach >
                       prop.topSpeed() * m_settings.stepTime() + touchingGap;
    const Bounds before = prop.bounds;
    const bool wasAwake = prop.awake;
    prop.setMotion(motion);
    measure(prop, groundState);
    if (!wasAwake) {
        m_sleepers.move(prop, before);
    }
    const auto forEachMet = [&](const Bounds& region, auto visit) {
        m_grid.forEachIn(region, [&](Prop& other) {
            if (!other.isHosted() && m_overrides.filter.meetsBody(id, other.id)) {
                visit(other);
            }
        });
    };
    if (jumps) {
        forEachMet(before.grown(touchingGap), [this](Prop& other) {
            if (other.footing == Footing::Loose) {
                wake(other);
            }
        });
        forEachMet(prop.bounds, [this](Prop& other) { wake(other); });
    }
    bool isNear = false;
    forEachMet(prop.bounds.grown(prop.topSpeed() * m_settings.stepTime() + 2 * touchingGap),
               [&](const Prop& /*other*/) { isNear = true; });
    if (isNear && jumps) {
        wake(prop);
    } else if (isNear && !motion.isStill()) {
        rouse(prop);
    } else if (!isNear && wasAwake) {
        std::erase(m_awake, &prop);
        prop.awake = false;
        prop.rest = RestWatch::settled();
        m_sleepers.insert(prop);
    }
    return jumps;
}

void PropWorld::drive(ObjectId id, const Vec3& velocity, const Vec3& spin, double pull) {
    Prop& prop = m_props.at(id);
    prop.motion.velocity =
        velocity + (up * pull - m_overrides.gravityAndAirOf(id, m_settings).gravity) * m_settings.stepTime();
    prop.motion.spin = spin;
    wake(prop);
}

void PropWorld::wake(Prop& prop) {
    prop.rest = {};
    rouse(prop);
    m_changes.note(prop.id, prop.changeStamp);
}

void PropWorld::rouse(Prop& prop) {
    if (!std::exchange(prop.awake, true)) {
        prop.leeway = 0;
        m_sleepers.remove(prop);
        m_awake.push_back(&prop);
    }
}

void PropWorld::wakeLoose(const Bounds& region) {
    m_grid.forEachIn(region, [this](Prop& prop) {
        if (prop.footing == Footing::Loose) {
            wake(prop);
        }
    });
}

void PropWorld::wakeUnsupported(const Bounds& region, const GroundState& groundState) {
    m_grid.forEachIn(region, [&](Prop& prop) { prop.measure(groundState); }); // None has moved, so its bounds stay.
    wakeLoose(region);
}

void PropWorld::wakeAll(const Bounds& region) {
    m_grid.forEachIn(region, [this](Prop& prop) { wake(prop); });
}

void PropWorld::wakeNearChanges(const GroundState& from, const GroundState& to) {
    for (const Hole& hole : from.holes) {
        const Hole* next = to.findHole(hole.id);
        if (next == nullptr || next->radius < hole.radius || !isSameDef(hole, *next) ||
            glm::distance(next->pose.position, hole.pose.position) > hole.def->wakeMargin / 4) {
            wakeNear(hole); // Otherwise its next place wakes what matters.
        }
    }
    for (const Hole& hole : to.holes) {
        const Hole* last = from.findHole(hole.id);
        if (last == nullptr || last->pose != hole.pose || last->radius != hole.radius || !isSameDef(hole, *last)) {
            wakeNear(hole);
        }
    }
}

/// What lies on these is woken through its contacts with them.
void PropWorld::wakeNear(const Hole& hole) {
    const double reach = hole.radius + hole.def->wakeMargin;
    const Bounds region{
        atHeight(hole.centre() - reach, hole.pose.position.y - hole.def->wallBottomDepth()),
        atHeight(hole.centre() + reach, hole.pose.position.y + hole.def->clipPlaneOffset + touchingGap)};
    m_grid.forEachIn(region, [&](Prop& prop) {
        if (prop.isHosted() || (prop.footing == Footing::Loose && prop.leeway > 0)) { // Something else carries it.
            return;
        }
        if (prop.footing == Footing::ExactGround ? prop.foot.distanceInPlan(hole.centre()) < hole.radius
                                                 : prop.bounds.distanceInPlan(hole.centre()) < reach) {
            wake(prop);
        }
    });
}

const Prop* PropWorld::find(ObjectId id) const {
    const auto found = m_props.find(id);
    return found != m_props.end() ? &found->second : nullptr;
}

std::vector<ContactPoint> PropWorld::contacts() const {
    return m_rigid.contacts();
}

void PropWorld::beginListing(double fastestHosted) {
    ++m_listing;
    m_furthestTravel = fastestHosted * m_settings.stepTime();
    for (const Prop* prop : m_awake) {
        m_furthestTravel = std::max(m_furthestTravel, prop->topSpeed() * m_settings.stepTime());
    }
}

void PropWorld::listObstacles(const Bounds& region, double knock, std::vector<Obstacle>& obstacles) {
    m_grid.forEachIn(region.grown(m_furthestTravel), [&](Prop& prop) { list(prop, region, knock, obstacles); });
}

void PropWorld::listGuests(const Bounds& region, std::vector<Obstacle>& obstacles) {
    m_grid.forEachIn(region.grown(m_furthestTravel), [&](Prop& prop) {
        if (meetsNets(prop)) {
            list(prop, region, 0, obstacles);
        }
    });
}

void PropWorld::list(Prop& prop, const Bounds& region, double knock, std::vector<Obstacle>& obstacles) const {
    const Bounds swept = prop.bounds.grown(prop.topSpeed() * m_settings.stepTime());
    if (!swept.overlaps(region)) {
        return;
    }
    if (std::exchange(prop.listedAt, m_listing) == m_listing) {
        obstacles[prop.obstacleIndex].bounds.include(swept.grown(knock));
        return;
    }
    const bool isHeld = prop.driver == Driver::Hand;
    prop.obstacleIndex = static_cast<std::uint32_t>(obstacles.size());
    obstacles.push_back({.id = prop.id,
                         .role = Role::Body,
                         .geometry = &prop.kind->shape,
                         .surface = prop.kind->body.surface,
                         .bounds = swept.grown(knock),
                         .pose = prop.motion.pose,
                         .velocity = prop.motion.velocity,
                         .spin = prop.motion.spin,
                         .inverseMass = isHeld ? 0 : 1 / prop.kind->body.mass,
                         .inverseInertia = prop.inverseInertia(),
                         .asleep = !prop.awake && prop.motion.isStill(),
                         .extent = prop.kind->reach,
                         .isHosted = prop.isHosted(),
                         .meetsNets = meetsNets(prop)});
}

void PropWorld::applyPushes(std::span<const Obstacle> obstacles) {
    for (const Obstacle& obstacle : obstacles) {
        if (obstacle.pushed) {
            Prop& prop = m_props.at(obstacle.id);
            if (prop.driver == Driver::HostPhysics) {
                Impulse& sum = m_reports.impulsesOnGuests[prop.id];
                sum.linear += (obstacle.velocity - prop.motion.velocity) * prop.kind->body.mass;
                sum.angular += prop.axes * (prop.kind->inertia * ((obstacle.spin - prop.motion.spin) * prop.axes));
            }
            prop.motion.velocity = obstacle.velocity;
            prop.motion.spin = obstacle.spin;
            if (!prop.awake) { // One that is awake is judged after its step, since its supports may take the push.
                wake(prop);
            }
        }
    }
}

bool PropWorld::beginStep(const GroundState& from, const GroundState& to, double duration,
                          std::span<Obstacle> obstacles) {
    restPlaced();
    wakeNearChanges(from, to);
    enrolAwake({m_scenery, from, to, m_overrides, m_settings.gravity, duration});
    bool isAnyRoused = false;
    for (const Prop* prop : obstacles.empty() ? std::span<Prop*>() : m_awake) {
        if (prop->listedAt == m_listing) {
            isAnyRoused = std::exchange(obstacles[prop->obstacleIndex].asleep, false) || isAnyRoused;
        }
    }
    return isAnyRoused;
}

void PropWorld::endStep(const GroundState& from, const GroundState& to, double duration, PinchedBalls& pinched) {
    const PropSurroundings around{m_scenery, from, to, m_overrides, m_settings.gravity, duration};
    m_motionsBefore.clear();
    for (const Prop* prop : m_awake) {
        m_motionsBefore.push_back(prop->motion);
    }
    const std::span islands = m_rigid.step(
        m_awake, around, pinched,
        [this](ObjectId id) {
            const Prop* prop = find(id);
            return prop != nullptr && prop->awake ? prop : nullptr;
        },
        m_reports);
    m_scenery.advance(duration);
    for (std::size_t index = 0; index < m_awake.size(); ++index) {
        Prop& prop = *m_awake[index];
        const Motion& before = m_motionsBefore[index];
        if (!prop.isHosted()) {
            keepAboveGround(before, prop, to, m_overrides.filter);
            keepFromCrossingMeshes(before, prop, m_scenery, m_overrides.filter);
        }
        measure(prop, to);
        m_changes.note(prop.id, prop.changeStamp);
        prop.rest.observe(prop.energyPerKilogram(), isSteady(before, prop.motion, around.gravityOn(prop.id), duration),
                          duration, m_settings.sleepThreshold);
    }
    letSleep(islands);
}

void PropWorld::enrolAwake(const PropSurroundings& around) {
    m_shoves.assign(m_awake.size(), Vec3(0));
    for (std::size_t next = 0; next < m_awake.size(); ++next) { // The list grows.
        const Prop& prop = *m_awake[next];
        const Mover& mover = m_rigid.enrol(prop, around);
        if (m_awake.size() == m_props.size()) {
            continue;
        }
        for (const auto& [sleeper, shove] :
             m_disturbances.find(prop, mover, m_shoves[next], m_sleepers, around.gravity, around.duration)) {
            rouse(*sleeper);
            m_shoves.push_back(shove);
        }
    }
}

void PropWorld::letSleep(std::span<const Islands::Island> islands) {
    bool isAnyAsleep = false;
    for (const Islands::Island& island : islands) {
        const auto hasSettled = [&](std::uint32_t index) {
            return island.isHeap() ? m_awake[index]->rest.hasSettledInHeap() : m_awake[index]->rest.hasSettled();
        };
        // Its balls come last.
        const std::span props(island.bodies.begin(), std::ranges::lower_bound(island.bodies, m_awake.size()));
        if (std::ranges::all_of(props, hasSettled)) {
            for (const std::uint32_t index : props) {
                putToSleep(*m_awake[index]);
            }
            isAnyAsleep = true;
        }
    }
    if (isAnyAsleep) {
        std::erase_if(m_awake, [](const Prop* prop) { return !prop->awake; });
    }
}

void PropWorld::measure(Prop& prop, const GroundState& groundState) {
    const Bounds before = prop.bounds;
    prop.measure(groundState);
    m_grid.move(prop, before);
}

} // namespace hoophole
