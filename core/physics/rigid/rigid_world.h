#pragma once

#include "core/physics/prop.h"

namespace hoophole {

/// Moves props with Bullet. They meet each other, the fixed colliders and a ground of cells through Bullet's own
/// contacts, and exact ground and walls through ours. Use it from one thread at a time.
class RigidWorld {
public:
    RigidWorld();
    ~RigidWorld();

    /// The colliders of the frame's objects.
    void setFixtures(const Frame& frame);

    /// Changes the motion of these props, while the terrain goes from one to the other. A prop has a body, with its
    /// contacts, from its first step until it is removed, and is in every step in between.
    void step(std::span<Prop* const> props, const Terrain& from, const Terrain& to, double gravity, double duration);
    /// Does nothing for one that has no body.
    void remove(const Prop& prop);

    /// Those that bore a load in the last step.
    [[nodiscard]] std::vector<ContactPoint> contacts() const;

private:
    class World;
    std::unique_ptr<World> m_world;
};

} // namespace hoophole
