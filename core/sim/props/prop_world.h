#pragma once

#include "core/sim/ball/obstacle.h"
#include "core/sim/props/disturbance.h"
#include "core/sim/props/placed_at_rest.h"
#include "core/sim/props/prop_grid.h"
#include "core/sim/props/rigid_world.h"
#include "core/sim/scenery.h"

#include <map>

namespace hoophole {

class Archive;

/// Every prop in play. Those that sleep are plain records in a grid; only those that are awake are simulated,
/// so a step costs what is awake. Use it from one thread at a time.
class PropWorld {
public:
    /// `changes` and `overrides` outlive it.
    PropWorld(const WorldSettings& settings, ChangeList& changes, const Overrides& overrides)
        : m_settings(settings), m_changes(changes), m_overrides(overrides) {}

    void setSettings(const WorldSettings& settings);
    /// Adds the object's colliders, or replaces those with its id. Neither of these two wakes anything.
    void putScenery(ObjectId id, const SceneryObject& object) { m_scenery.put(id, object); }
    void removeScenery(ObjectId id) { m_scenery.remove(id); }
    /// Gives the colliders the object's motion for the next step, and wakes what is in their way.
    void moveScenery(ObjectId id, const SceneryObject& object);

    /// Wakes the props that the object's colliders cut into, as when those have just been added.
    void wakeOverlappedBy(ObjectId scenery);
    /// Wakes the props that may lean on the object's colliders, as before those go.
    void wakeLeaningOn(ObjectId scenery);

    /// Adds a prop, or replaces the one with its id. It starts asleep if it stands still on uncut ground and overlaps
    /// nothing else, whether or not it is in balance. `motion` has the pose of its object's origin.
    void put(ObjectId id, const std::shared_ptr<const BodyDef>& body, const Motion& motion,
             const GroundState& groundState);
    /// Lets those that were put since the last step sleep, if they are stacked so that they cannot move. A step does so
    /// too.
    void restPlaced();
    /// It wakes nothing.
    void remove(ObjectId id);
    /// Gives the centre of mass of a prop of this world another motion, and wakes it.
    void setMotion(ObjectId id, const Motion& motion, const GroundState& groundState);

    /// Changes what moves a prop of this world, and wakes it.
    void setDriver(ObjectId id, Driver driver, bool avoidsHoles = false, bool isSlippery = false);
    /// Gives the centre of mass of a hosted prop its motion for the next step. One that is near no other prop stays out
    /// of the step, so that it costs nothing and changes nothing elsewhere. Returns whether it has jumped.
    bool place(ObjectId id, const Motion& motion, const GroundState& groundState);
    void wake(ObjectId id) { wake(m_props.at(id)); }

    /// Gives a prop these velocities for the next step, in spite of gravity and this pull. Its contacts still hold.
    void drive(ObjectId id, const Vec3& velocity, const Vec3& spin, double pull);
    /// Wakes what may have leant on something in the region: all but those that stand flat on whole ground.
    void wakeLoose(const Bounds& region);
    /// The same, for a region where the ground itself may have changed.
    void wakeUnsupported(const Bounds& region, const GroundState& groundState);
    /// Wakes all that touch the region.
    void wakeAll(const Bounds& region);
    /// Wakes what is near each hole that has moved, grown, opened or closed.
    void wakeNearChanges(const GroundState& from, const GroundState& to);

    /// Null when there is none.
    [[nodiscard]] const Prop* find(ObjectId id) const;
    [[nodiscard]] const SceneryColliders& scenery() const { return m_scenery; }
    [[nodiscard]] const PropGrid& grid() const { return m_grid; }
    [[nodiscard]] std::span<const Prop* const> awake() const { return {m_awake.data(), m_awake.size()}; }
    /// Those of the last step.
    [[nodiscard]] std::vector<ContactPoint> contacts() const;

    /// Starts a new list of obstacles for balls. `fastestHosted` is the top speed of what `place` has left out of the
    /// step.
    void beginListing(double fastestHosted);
    /// Appends the props that may enter the region in the next step and are not yet listed. A ball in the region may
    /// knock one `knock` metres in the step.
    void listObstacles(const Bounds& region, double knock, std::vector<Obstacle>& obstacles);
    /// The same for the guest bodies that nets meet as obstacles.
    void listGuests(const Bounds& region, std::vector<Obstacle>& obstacles);
    /// Applies the velocities that balls and nets gave those obstacles.
    void applyPushes(std::span<const Obstacle> obstacles);
    /// Its owner clears them before each step of the world.
    [[nodiscard]] ContactReports& reports() { return m_reports; }

    /// Wakes what the step will disturb. During it the ground changes from `from` to `to`, whose holes carry their
    /// velocities. `obstacles` are those last listed, or none. Returns whether it has marked any of them as awake.
    bool beginStep(const GroundState& from, const GroundState& to, double duration, std::span<Obstacle> obstacles);
    /// Takes that step, and adds to the changes of the pinched balls.
    void endStep(const GroundState& from, const GroundState& to, double duration, PinchedBalls& pinched);

    /// In no particular order.
    [[nodiscard]] std::vector<ObjectId> ids() const;
    /// While reading, it already has its scenery, and shares the kinds of `present` unless that is null.
    void transfer(Archive& archive, const Scenery& scenery, const GroundState& groundState, const PropWorld* present);

private:
    std::shared_ptr<const PropKind> kindFor(const std::shared_ptr<const BodyDef>& body);
    /// Of `m_awake` and of the grids. `props` are all that there are, in ascending order of id.
    void transferOrders(Archive& archive, std::span<Prop* const> props);
    /// Calls `visit` with each prop that the simulation moves and each piece of the object, if their bounds are within
    /// `gap`.
    template <class Visit>
    void forEachNear(ObjectId scenery, double gap, Visit visit);
    /// Wakes the props that it overlaps. Returns whether it overlaps any, or the scenery.
    bool wakeOverlapped(const Prop& prop);
    [[nodiscard]] bool overlaps(const Prop& prop, const PlacedConvex& other);
    void list(Prop& prop, const Bounds& region, double knock, std::vector<Obstacle>& obstacles) const;
    void wake(Prop& prop);
    void wakeNear(const Hole& hole);
    /// Puts each prop that is awake into the next step, with every sleeper that it may hit, carry or lean on.
    void enrolAwake(const PropSurroundings& around);
    /// It stays as settled as it was, so it sleeps again with its island unless it is disturbed.
    void rouse(Prop& prop);
    void putToSleep(Prop& prop);
    /// An island sleeps once every prop in it has settled.
    void letSleep(std::span<const Islands::Island> islands);
    void measure(Prop& prop, const GroundState& groundState);

    WorldSettings m_settings;
    ChangeList& m_changes;
    const Overrides& m_overrides;
    SceneryColliders m_scenery;
    std::map<const BodyDef*, std::weak_ptr<const PropKind>> m_kinds;
    std::unordered_map<ObjectId, Prop> m_props;
    PropGrid m_grid{2, &Prop::gridTurn};
    PropGrid m_sleepers{1, &Prop::sleepersTurn};
    std::vector<Prop*> m_awake;
    std::vector<Vec3> m_shoves; // For each of those, during a step.
    std::vector<Motion> m_motionsBefore;
    RigidWorld m_rigid;
    ContactReports m_reports;
    ConvexCollider m_collider;
    DisturbanceFinder m_disturbances;
    RestCheck m_restCheck;
    std::vector<ObjectId> m_justPlaced;
    std::uint64_t m_listing = 0;
    double m_furthestTravel = 0; // Of any prop in a step, as of `beginListing`.
};

} // namespace hoophole
