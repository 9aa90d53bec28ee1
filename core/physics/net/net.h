#pragma once

#include "core/physics/ball/ball.h"
#include "core/physics/net/cord_guard.h"

#include <functional>

namespace hoophole {

/// A net in play. It follows its object, chooses its substeps, trades momentum with balls, and sleeps at rest.
/// A step is `beginStep`, then `chooseSubstep` and `substep` in turn until the time is used, then `endStep`.
class Net {
public:
    using Balls = std::span<Ball* const>;

    /// `rig` and `colliders` are in the object's frame, and outlive the net.
    Net(const NetRig& rig, std::span<const Collider> colliders, const Pose& pose, NetSolverKind solver);

    void moveTo(const Pose& pose);
    /// Takes over the motion of the net that it replaces, if the two have the same shape at rest.
    void continueFrom(const Net& other);
    /// Adds a velocity, in world axes, to every free knot.
    void kick(const Vec3& velocity);

    /// Whether the ball is, or within this step may come, near enough to matter.
    [[nodiscard]] bool mayMeet(const Ball& ball, double stepTime) const;

    /// Returns false if the net sleeps through this step, which then needs no other call.
    bool beginStep(double stepTime, double gravity, Balls balls);
    /// The length of the next substep: it divides `remaining` evenly.
    double chooseSubstep(double remaining, Balls balls);
    /// The balls have already been advanced to the substep's end. Returns those that touched.
    Balls substep(double duration, Balls balls);
    void endStep();

    /// A whole step with no ball near.
    void step(double stepTime, double gravity);

    [[nodiscard]] bool asleep() const;
    /// In world axes.
    [[nodiscard]] std::vector<Vec3> knots() const;
    [[nodiscard]] const NetRig& rig() const { return m_rig; }

    /// Called after each substep with its length, for tests and benchmarks that must miss no instant.
    std::function<void(double)> afterSubstep;

private:
    [[nodiscard]] double longestSubstepNear(const Ball& ball) const;
    void trail(double duration);
    bool meet(Ball& ball, double duration);
    void measureBounds();

    const NetRig& m_rig;
    std::unique_ptr<NetSolver> m_solver;
    CordGuard m_guard;
    double m_knotMass;
    double m_shortestCord = infinity;
    double m_dampingRate; // Per second, as the logarithm of the share kept.

    Pose m_pose;
    Pose m_lag;              // What the knots still have to undergo, in our frame, to stay behind a move.
    double m_lagTime = 0;    // The time left in which to do so.
    Vec3 m_gravity{0};       // In our frame.
    Bounds m_bounds;         // In our frame, at the end of the last step.
    std::vector<Vec3> m_knots; // Likewise.

    double m_stepTime = 0;
    double m_wantedSubstep = infinity; // What the stretch of the cords allows.
    double m_gap = 0;                  // To the nearest ball, after the last substep; 0 when not known.
    std::size_t m_ballCount = 0;
    double m_speed = 0;      // Of the fastest knot, after the last substep.
    double m_stillFor = 0;
    std::vector<Ball*> m_touching;
};

} // namespace hoophole
