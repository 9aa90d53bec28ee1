#pragma once

#include "core/physics/ball/obstacle.h"
#include "core/physics/props/prop_grid.h"
#include "core/physics/rigid/rigid_world.h"

#include <map>

namespace hoophole {

/// Every prop in play. Those that sleep are plain records in a grid; only those that are awake are Bullet's bodies,
/// so a step costs what is awake. Use it from one thread at a time.
class PropWorld {
public:
    /// Takes the settings, and the fixed colliders.
    void setScenery(const Stage& stage);

    /// Adds the prop of this model, or replaces the one with its id. It starts asleep if it stands still on whole
    /// ground and touches nothing else.
    void put(ObjectId id, const std::shared_ptr<const Model>& model, const Motion& motion, const Terrain& terrain);
    void remove(ObjectId id);
    /// Gives a prop of this world another place or speed, and wakes it.
    void setMotion(ObjectId id, const Motion& motion, const Terrain& terrain);

    /// Wakes what may have leant on something in the region: all but those that stand flat on whole ground.
    void wakeLoose(const Bounds& region);
    /// The same, for a region where the ground itself may have changed.
    void wakeUnsupported(const Bounds& region, const Terrain& terrain);
    /// Wakes all that touch the region.
    void wakeAll(const Bounds& region);
    /// Wakes what is near each hole that has moved, grown, opened or closed.
    void wakeNearChanges(const Terrain& from, const Terrain& to);

    /// Null when there is none.
    [[nodiscard]] const Prop* find(ObjectId id) const;
    [[nodiscard]] const PropGrid& grid() const { return m_grid; }
    [[nodiscard]] std::span<const Prop* const> awake() const { return {m_awake.data(), m_awake.size()}; }
    /// Those of the last step.
    [[nodiscard]] std::vector<ContactPoint> contacts() const;

    /// Appends the props that may enter the region in the next step and are not yet listed, as obstacles for balls.
    void listObstacles(const Bounds& region, std::vector<Obstacle>& obstacles) const;
    /// Takes back the velocities that balls gave them.
    void applyPushes(std::span<const Obstacle> obstacles);

    /// Over this time the terrain goes from one to the other. The pits of both carry their velocities.
    void step(const Terrain& from, const Terrain& to, double duration);

private:
    [[nodiscard]] bool touchesOthers(const Prop& prop) const;
    void wake(Prop& prop);
    void wakeNear(const Pit& pit);
    void chooseAwake(double duration);
    void measure(Prop& prop, const Terrain& terrain);

    WorldSettings m_world;
    std::vector<Bounds> m_fixtures;
    std::map<std::shared_ptr<const Model>, std::shared_ptr<const PropKind>> m_kinds;
    std::unordered_map<ObjectId, Prop> m_props;
    PropGrid m_grid;
    std::vector<Prop*> m_awake;
    std::vector<Prop*> m_wereAwake;
    std::vector<Motion> m_motionsBefore;
    RigidWorld m_rigid; // Last, since it points into the props.
};

} // namespace hoophole
