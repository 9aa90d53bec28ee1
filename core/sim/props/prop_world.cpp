#include "core/sim/props/prop_world.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace hoophole {
namespace {

/// Props this near each other may touch.
constexpr double touchingGap = 0.01;
/// A prop that is slower than this does not disturb one that stands on the ground beside it.
constexpr double creepingSpeed = 0.01;
constexpr Bounds everywhere{Vec3(-infinity), Vec3(infinity)};

/// A hole that outruns a half-sunk prop leaves it with no sound contact for a few steps, and a thin prop can spin
/// through a mesh of cells. Its centre stays above ground until its contacts lift it out.
void keepAboveGround(const Motion& before, Prop& prop, const GroundState& groundState) {
    Vec3& centre = prop.motion.pose.position;
    for (const Ground& ground : groundState.grounds) {
        if (before.pose.position.y >= ground.height && centre.y < ground.height && ground.isSolid(plan(centre))) {
            centre.y = ground.height + (ground.cells ? prop.kind->core : 0);
            prop.motion.velocity.y = std::max(prop.motion.velocity.y, 0.0);
        }
    }
}

/// A prop can be slow and not at rest: at the top of a throw, or while it is eased out of an overlap.
bool isSteady(const Motion& before, const Motion& after, double gravity, double duration) {
    const Vec3 eased = after.pose.position - before.pose.position - after.velocity * duration;
    return before.velocity.y - after.velocity.y <= 0.9 * gravity * duration && glm::length(eased) < 1e-4;
}

} // namespace

void PropWorld::setSettings(const WorldSettings& settings) {
    const WorldSettings old = std::exchange(m_settings, settings);
    if (old.gravity != settings.gravity || old.sleepThreshold != settings.sleepThreshold) {
        wakeLoose(everywhere);
    }
}

void PropWorld::putScenery(ObjectId id, const SceneryObject& object) {
    measureColliders(id, object);
    m_rigid.putColliders(id, object.body->colliders, object.motion);
}

void PropWorld::removeScenery(ObjectId id) {
    m_colliderBounds.erase(id);
    m_rigid.putColliders(id, {}, {});
}

void PropWorld::moveScenery(ObjectId id, const SceneryObject& object) {
    measureColliders(id, object);
    m_rigid.moveColliders(id, object.motion);
    const Pose next = object.motion.poseAfter(m_settings.stepTime());
    for (const Collider& collider : object.body->colliders) {
        Bounds swept = boundsOf(collider.shape).placed(object.motion.pose * collider.pose);
        swept.include(boundsOf(collider.shape).placed(next * collider.pose));
        wakeAll(swept.grown(touchingGap));
    }
}

void PropWorld::measureColliders(ObjectId id, const SceneryObject& object) {
    std::vector<Bounds>& bounds = m_colliderBounds[id];
    bounds.clear();
    for (const Collider& collider : object.body->colliders) {
        bounds.push_back(boundsOf(collider.shape).placed(object.motion.pose * collider.pose));
    }
}

void PropWorld::put(ObjectId id, const std::shared_ptr<const BodyDef>& body, const Motion& motion,
                    const GroundState& groundState) {
    std::shared_ptr<const PropKind> kind = m_kinds[body.get()].lock();
    if (!kind) {
        kind = std::make_shared<const PropKind>(body);
    }
    remove(id);
    m_kinds[body.get()] = kind;
    m_changes.note(id);
    Prop& prop = m_props[id] = {id, kind, motion};
    prop.measure(groundState);
    if (prop.footing == Footing::Loose || prop.topSpeed() > 0) {
        wake(prop);
    } else if (touchesOthers(prop)) {
        wake(prop);
        wakeAll(prop.bounds);
    }
    m_grid.insert(prop);
}

/// The members of one object are laid out clear of each other, though their bounds may overlap once it is turned.
bool PropWorld::touchesOthers(const Prop& prop) const {
    const Bounds inside = prop.bounds.grown(-0.001);
    bool touches = std::ranges::any_of(m_colliderBounds | std::views::values | std::views::join,
                                       [&](const Bounds& collider) { return collider.overlaps(inside); });
    m_grid.forEachIn(inside, [&](const Prop& other) { touches = touches || ownerOf(other.id) != ownerOf(prop.id); });
    return touches;
}

void PropWorld::remove(ObjectId id) {
    const auto found = m_props.find(id);
    if (found == m_props.end()) {
        return;
    }
    Prop& prop = found->second;
    m_grid.remove(prop);
    wakeLoose(prop.bounds.grown(touchingGap));
    if (prop.awake) {
        std::erase(m_awake, &prop);
        m_rigid.remove(prop);
    }
    if (prop.kind.use_count() == 1) {
        m_kinds.erase(prop.kind->source.get());
    }
    m_props.erase(found);
}

void PropWorld::setMotion(ObjectId id, const Motion& motion, const GroundState& groundState) {
    Prop& prop = m_props.at(id);
    prop.motion = motion;
    measure(prop, groundState);
    wake(prop);
}

void PropWorld::wake(Prop& prop) {
    prop.rest = {};
    if (!std::exchange(prop.awake, true)) {
        m_awake.push_back(&prop);
    }
    m_changes.note(prop.id, prop.changeStamp);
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
    for (const auto& [these, others] : {std::pair(&from, &to), std::pair(&to, &from)}) {
        for (const Hole& hole : these->holes) {
            const Hole* twin = others->findHole(hole.id);
            if (twin == nullptr || twin->pose != hole.pose || twin->radius != hole.radius ||
                (twin->def != hole.def && *twin->def != *hole.def)) {
                wakeNear(hole);
            }
        }
    }
}

void PropWorld::wakeNear(const Hole& hole) {
    const double reach = hole.radius + hole.def->wakeMargin;
    const Bounds region{atHeight(hole.centre() - reach, hole.pose.position.y - hole.def->wallBottomDepth()),
                        atHeight(hole.centre() + reach, infinity)};
    m_grid.forEachIn(region, [&](Prop& prop) {
        if (prop.bounds.distanceInPlan(hole.centre()) < (prop.footing == Footing::ExactGround ? hole.radius : reach)) {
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

void PropWorld::listObstacles(const Bounds& region, std::vector<Obstacle>& obstacles) const {
    const auto list = [&](const Prop& prop) {
        const Bounds swept = prop.bounds.grown(prop.topSpeed() * m_settings.stepTime());
        if (!swept.overlaps(region) || std::ranges::find(obstacles, prop.id, &Obstacle::id) != obstacles.end()) {
            return;
        }
        obstacles.push_back({.id = prop.id,
                             .role = Role::Body,
                             .geometry = &prop.kind->body.shape,
                             .surface = prop.kind->body.surface,
                             .bounds = swept.grown(glm::length(region.size())), // A ball may knock it this far.
                             .pose = prop.motion.pose,
                             .velocity = prop.motion.velocity,
                             .spin = prop.motion.spin,
                             .inverseMass = 1 / prop.kind->body.mass,
                             .inverseInertia = prop.inverseInertia(),
                             .asleep = !prop.awake});
    };
    for (const Prop* prop : m_awake) {
        list(*prop);
    }
    m_grid.forEachIn(region, list);
}

void PropWorld::applyPushes(std::span<const Obstacle> obstacles) {
    for (const Obstacle& obstacle : obstacles) {
        if (obstacle.pushed) {
            Prop& prop = m_props.at(obstacle.id);
            prop.motion.velocity = obstacle.velocity;
            prop.motion.spin = obstacle.spin;
            if (!prop.awake || prop.energyPerKilogram() > m_settings.sleepThreshold) {
                wake(prop);
            }
        }
    }
}

void PropWorld::step(const GroundState& from, const GroundState& to, double duration) {
    wakeNearChanges(from, to);
    chooseAwake(duration);
    m_motionsBefore.clear();
    for (const Prop* prop : m_awake) {
        m_motionsBefore.push_back(prop->motion);
    }
    m_rigid.step(m_awake, from, to, m_settings.gravity, duration);
    for (std::size_t index = 0; index < m_awake.size(); ++index) {
        Prop& prop = *m_awake[index];
        const Motion& before = m_motionsBefore[index];
        keepAboveGround(before, prop, to);
        measure(prop, to);
        m_changes.note(prop.id, prop.changeStamp);
        prop.rest.observe(prop.energyPerKilogram(), isSteady(before, prop.motion, m_settings.gravity, duration),
                          duration, m_settings.sleepThreshold);
    }
}

/// Awake are those that have not settled, and all that they may hit, carry or lean on. The rest sleep.
void PropWorld::chooseAwake(double duration) {
    m_wereAwake.swap(m_awake);
    m_awake.clear();
    for (Prop* prop : m_wereAwake) {
        prop->awake = !prop->rest.hasSettled();
        if (prop->awake) {
            m_awake.push_back(prop);
        }
    }
    for (std::size_t next = 0; next < m_awake.size(); ++next) { // NOLINT(modernize-loop-convert): the list grows.
        const Prop& prop = *m_awake[next];
        const bool standsStill = prop.footing != Footing::Loose && prop.topSpeed() < creepingSpeed;
        const double travel = (prop.topSpeed() + m_settings.gravity * duration) * duration;
        m_grid.forEachIn(prop.bounds.grown(touchingGap + travel), [&](Prop& other) {
            if (!other.awake && (!standsStill || other.footing == Footing::Loose)) {
                other.awake = true;
                m_awake.push_back(&other);
            }
        });
    }
    for (Prop* prop : m_wereAwake) {
        if (!prop->awake) {
            prop->motion = {prop->motion.pose};
            m_rigid.remove(*prop);
            m_changes.note(prop->id, prop->changeStamp);
        }
    }
}

void PropWorld::measure(Prop& prop, const GroundState& groundState) {
    const Bounds before = prop.bounds;
    prop.measure(groundState);
    m_grid.move(prop, before);
}

} // namespace hoophole
