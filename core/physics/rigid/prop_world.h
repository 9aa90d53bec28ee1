#pragma once

#include "core/physics/ball/obstacle.h"

#include <span>

namespace hoophole {

/// The props, as Bullet bodies. They meet each other and the fixed colliders through Bullet, and the terrain through
/// exact contacts of our own. Use it from one thread at a time.
class PropWorld {
public:
    struct State {
        Pose pose;
        Vec3 velocity{0};
        Vec3 spin{0};
    };

    PropWorld();
    ~PropWorld();

    /// Takes the settings, and all that props do not move. `terrain` lives until the next call.
    void setScenery(const Stage& stage, const Terrain& terrain);

    /// Adds the prop, awake, or replaces the one with its id.
    void put(ObjectId id, const PropBody& body, const State& state);
    void remove(ObjectId id);
    /// Wakes every prop whose bounds overlap these.
    void wake(const Bounds& region);

    /// These two take a prop that is in the world.
    [[nodiscard]] State stateOf(ObjectId id) const;
    [[nodiscard]] double topOf(ObjectId id) const;

    /// Appends the props that may enter the region in the next step and are not yet listed, as obstacles for balls.
    void listObstacles(const Bounds& region, std::vector<Obstacle>& obstacles) const;
    /// Takes back the velocities that balls gave them.
    void applyPushes(std::span<const Obstacle> obstacles);

    void step();

private:
    struct Bodies;
    std::unique_ptr<Bodies> m_bodies;
};

} // namespace hoophole
