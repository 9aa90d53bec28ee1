#pragma once

#include "core/sim/props/prop.h"

namespace hoophole {

/// Moves props with Bullet. They meet each other, the fixed colliders and a ground of cells through Bullet's own
/// contacts, and exact ground and walls through ours. Use it from one thread at a time.
class RigidWorld {
public:
    RigidWorld();
    ~RigidWorld();

    /// Replaces the colliders of one object.
    void putColliders(ObjectId id, std::span<const Collider> colliders, const Motion& motion);
    /// They move on from this pose at these velocities, through every step until the next call.
    void moveColliders(ObjectId id, const Motion& motion);
    /// Changes the motion of these props, while the ground goes from one to the other. A prop has a body, with its
    /// contacts, from its first step until it is removed, and is in every step in between.
    void step(std::span<Prop* const> props, const GroundState& from, const GroundState& to, double gravity,
              double duration);
    /// Does nothing for one that has no body.
    void remove(const Prop& prop);

    /// Those that bore a load in the last step.
    [[nodiscard]] std::vector<ContactPoint> contacts() const;

private:
    class BulletWorld;
    std::unique_ptr<BulletWorld> m_world;
};

} // namespace hoophole
