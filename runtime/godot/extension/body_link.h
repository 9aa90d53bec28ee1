#pragma once

#include "link.h"

namespace hoophole::godot {

/// A ball or a prop. The engine's body keeps its layer, so that areas, rays and characters see it, but its mask is
/// cleared, so that the engine's solver finds it no contacts. The engine's step then only gathers the game's impulses
/// and forces. After that step the link takes those as a change of velocity, and puts the body back.
class BodyLink : public Link {
public:
    /// `reach` is from its origin to its furthest point.
    static std::shared_ptr<BodyLink> make(Shared& shared, hh_id id, Object node, double reach);
    BodyLink(Shared& shared, hh_id id, Object node, double reach);

    bool read(Object node) override;
    bool show(Object node, double weight) override;
    [[nodiscard]] bool isActive() const override;
    void noteChange(const hh_change& change) override;
    void adopt(Object node) override;
    void detach(Object node) override;

    /// The node's velocities are what the game wants, even if they have not changed.
    void takeVelocities(Object node);

    /// Its next `show` gives the node its velocities too, for the handlers of its signals. Otherwise the node gets them
    /// after the engine's step.
    void noteHit() { m_wasHit = true; }

    /// With the areas that it is in and its gravity scale, in Godot's axes.
    [[nodiscard]] Vec gravity() const { return m_unscaledGravity * m_traits.gravityScale; }
    [[nodiscard]] const BodyTraits& traits() const { return m_traits; }
    [[nodiscard]] Rid rid() const { return m_rid; }
    [[nodiscard]] bool isBall() const { return m_isBall; }
    /// How far from its node's origin its surface can be by the end of the next frame.
    [[nodiscard]] double reach() const { return m_reach + 2 * m_speed * m_shared.frameSeconds; }
    [[nodiscard]] bool isMoving() const { return m_speed > 0.05; }
    void setReach(double reach) { m_reach = reach; }

private:
    /// What the game has done to the linear or the angular velocity, in Godot's axes.
    struct VelocityEdit {
        Vector3 synced;          ///< As the engine last gave it to the node.
        Vector3 seen;            ///< As the node last had it.
        bool wasStopped = false; ///< The engine has zeroed it, as a freeze does, and the node does not know yet.
        Vec value;               ///< The new velocity if `isAbsolute`, and otherwise a change.
        bool isAbsolute = false;

        void noteNode(const Vector3& now);
        /// `expected` is what the engine's step adds by itself, and `cap` is the length to which it may cut a velocity.
        /// `mayHaveRested` if it may not have stepped the body.
        void noteEngine(const Vector3& stepped, const Vec& expected, double cap, bool mayHaveRested);
        [[nodiscard]] bool isPending() const { return isAbsolute || value != Vec(); }
        [[nodiscard]] Vec appliedTo(const Vec& velocity) const { return isAbsolute ? value : velocity + value; }
        void clear();
    };

    void afterEngineStep(Object state);
    void readGravity(Object node, Object state);
    void readHeld(const Transform3d& global);
    void readFree(const Transform3d& global);
    void showVelocities(Object node);
    /// To those of `motion`, with the game's edits that the simulation has yet to take.
    void setVelocities(Object node, const hh_motion& motion);
    void showWaiting(bool isWaiting);
    [[nodiscard]] bool hasEdits() const { return m_velocity.isPending() || m_spin.isPending(); }
    [[nodiscard]] bool isResting() const;

    Rid m_rid;
    bool m_isBall;
    double m_reach;
    double m_speed = 0;
    double m_stillSeconds = 0; // While it is held.
    BodyTraits m_traits;
    VelocityEdit m_velocity;
    VelocityEdit m_spin;
    Vec m_unscaledGravity;
    bool m_gravityHasChanged = false;
    std::uint32_t m_flags = 0; // As of the last `show`.
    bool m_isPresent;          // False once it has been consumed, while the game keeps the node.
    bool m_isHeld = false;
    bool m_isHidden = false; // Whether the server has it on no layer.
    bool m_hasStepped = false;
    bool m_wasHit = false;
};

} // namespace hoophole::godot
