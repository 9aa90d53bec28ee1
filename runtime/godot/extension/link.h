#pragma once

#include "node_methods.h"
#include "poses.h"

#include <memory>
#include <vector>

namespace hoophole::godot {

/// What the links of one world share.
struct Shared {
    hh_world* world = nullptr;
    Pose frame;               ///< The simulation's axes, in Godot's.
    Vec gravity;              ///< Godot's, outside any area.
    double speedCap = 0;      ///< Jolt's, in m/s.
    double spinCap = 0;       ///< Jolt's, in rad/s.
    double frameSeconds = 0;  ///< The length of this physics frame.
    double stepSeconds = 0;   ///< The length of the simulation's steps in this frame, which may be none.
    std::vector<hh_id> woken; ///< The bodies that the engine has stepped since the links were last read.

    [[nodiscard]] Pose poseIn(const Transform3d& global) const { return frame.inverse() * Pose::of(global); }
    [[nodiscard]] Vec pointIn(const Vec& global) const { return frame.inverse() * global; }
    [[nodiscard]] Vec vectorIn(const Vec& global) const { return frame.rotation.inverse() * global; }
    [[nodiscard]] Vec vectorOut(const Vec& simulated) const { return frame.rotation * simulated; }

    /// Gives a held body or a guest the velocities that take it to a node's transform over this frame's steps.
    /// `place` is hh_hold or hh_place_guest.
    void follow(hh_id id, const Transform3d& global, decltype(&hh_hold) place) const;
    /// Whether the C library takes a move of this length, within this frame, for a jump.
    [[nodiscard]] bool isJump(const Vec& move) const;
};

/// A number that changes when a CollisionObject3D's shapes are enabled, disabled, added or removed.
std::uint64_t enabledShapesOf(Object node);

/// The properties of a physics body for which Godot has no change notification. The scripts act on a change.
struct BodyTraits {
    std::uint32_t layer = 0;
    std::uint32_t mask = 0;
    std::vector<std::uint64_t> exceptions; ///< Instance ids.
    std::uint64_t shapes = 0;              ///< As `enabledShapesOf` gives.
    double mass = 0;
    double gravityScale = 0;
    bool isFrozen = false;
    bool monitorsContacts = false;
    unsigned constraints = 0; ///< A bit for each locked axis, for a locked rotation and for a custom integrator.

    static BodyTraits ofBody(Object node);
    static BodyTraits ofRigidBody(Object node);
    bool operator==(const BodyTraits&) const = default;
};

/// Keeps a rigid body of the engine's where its node is, with the node's velocities, and lets it meet nothing.
void pinToNode(Object node);
/// Gives it back to the engine.
void unpin(Object node);

/// Joins one node to one object of the simulation. A node that is no longer where the link last saw or put it has been
/// moved by the game. Nothing else is read back, so the simulation never gets its own poses in single precision.
class Link {
public:
    Link(Shared& shared, hh_id id, Object node);
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;
    virtual ~Link() = default;

    /// Tells the simulation what the game has done to the node. Returns whether the scripts should look at it.
    virtual bool read(Object node) = 0;
    /// Brings the node up to date, `weight` of the way through the last step. Returns as `read` does.
    virtual bool show(Object node, double weight) = 0;
    /// Whether it must be read and shown in the next frame too. The others are read in turn.
    [[nodiscard]] virtual bool isActive() const = 0;
    virtual void beginStep() { m_previous = m_current; }
    virtual void endStep() {}
    /// The simulation has listed it among its changes.
    virtual void noteChange(const hh_change& change);
    /// Moves the object to the node at once, with no velocity.
    virtual void teleport(Object node);
    /// Moves the node to the object.
    virtual void adopt(Object node);
    /// Undoes what the link has done to the engine's body.
    virtual void detach(Object) {}

    /// Call when `Shared::frame` has changed.
    void reframe() { m_shown = (m_shared.frame * m_pose).transform(); }
    /// Puts the node where it was last shown.
    void restoreNode(Object node) const { node3d::setGlobalTransform(node, m_shown); }
    /// Shows the last step's pose without blending toward it.
    void skipBlend() { m_previous = m_current; }

    [[nodiscard]] hh_id id() const { return m_id; }
    /// Null once it has been freed.
    [[nodiscard]] Object node() const { return Object::withId(m_instance); }
    [[nodiscard]] std::uint64_t instanceId() const { return m_instance; }
    [[nodiscard]] const Transform3d& shown() const { return m_shown; }

    bool isListed = false; ///< Among the active links.

protected:
    /// Notes that the node and the object are both at this pose.
    void settleAt(const Pose& pose);
    void showBlended(Object node, double weight);
    [[nodiscard]] bool isBlending() const { return !(m_pose == m_current); }
    [[nodiscard]] virtual Pose poseOf(const Transform3d& global) const { return m_shared.poseIn(global); }

    Shared& m_shared;
    hh_id m_id;

private:
    std::uint64_t m_instance;
    Pose m_previous;     // Before the last step.
    Pose m_current;      // After it.
    Pose m_pose;         // That which the node shows.
    Transform3d m_shown; // The same in Godot's axes.
};

} // namespace hoophole::godot
