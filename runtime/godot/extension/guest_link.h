#pragma once

#include "body_grid.h"

#include <unordered_map>

namespace hoophole::godot {

/// One of the game's own moving bodies. The engine moves it, except while the simulation has taken it over.
class GuestLink : public Link {
public:
    enum class Kind : std::uint8_t {
        Rigid,     ///< It has the engine's velocities, and takes the simulation's impulses.
        Character, ///< It follows its node.
        Animated,  ///< The same, and nothing takes it over.
        Frozen,    ///< The same, for a RigidBody3D.
    };

    /// `reach` is from its origin to its furthest point. A character passes through balls lighter than `mass`.
    GuestLink(Shared& shared, hh_id id, Object node, Kind kind, double reach, double mass);

    bool read(Object node) override;
    bool show(Object node, double weight) override;
    [[nodiscard]] bool isActive() const override { return true; }
    void endStep() override;
    void adopt(Object node) override;
    void detach(Object node) override;

    /// Without the exceptions that `keepApart` has added.
    [[nodiscard]] const BodyTraits& traits() const { return m_traits; }

    /// The simulation resolves its contacts with balls and props, so the engine must not. This gives it a collision
    /// exception with each that is near, and takes that back from each that is not. `moving` are those that may have
    /// changed since the last call.
    void keepApart(std::span<const BodyLink* const> moving, const BodyGrid& all);
    void forget(const BodyLink& body);

private:
    [[nodiscard]] bool isRigidBody() const { return m_kind == Kind::Rigid || m_kind == Kind::Frozen; }
    [[nodiscard]] BodyTraits readTraits(Object node) const;
    void place(Object node, const Transform3d& global);
    void keepApartFrom(const BodyLink& body);
    /// For a body that may lie on a prop, which the engine does not know.
    void wake();
    void showVelocities(Object node) const;
    void setTakenOver(Object node, bool isTakenOver);

    Kind m_kind;
    Rid m_rid;
    double m_reach;
    double m_mass;
    BodyTraits m_traits;
    bool m_isTakenOver = false;
    bool m_wasAsleep = false;
    Vec m_position;
    double m_lastMove = 0;
    Vec m_comparedAt;
    bool m_hasBeenCompared = false;
    Vec m_impulse;
    Vec m_angularImpulse;
    std::unordered_map<std::uint64_t, const BodyLink*> m_keptApart; // By instance id.
};

} // namespace hoophole::godot
