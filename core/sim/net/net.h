#pragma once

#include "core/sim/ball/ball.h"
#include "core/sim/math/motion.h"
#include "core/sim/net/cord_collider.h"
#include "core/sim/net/net_lag.h"
#include "core/sim/net/obstacle_collider.h"
#include "core/sim/net/substep_chooser.h"

#include <functional>

namespace hoophole {

class Archive;

/// A net in play. It runs its solver in substeps, exchanges momentum with balls, and sleeps at rest.
/// A step is `beginStep`, then `chooseSubstep` and `substep` in turn until the time is used.
class Net {
public:
    using Balls = std::span<Ball* const>;

    struct Touch {
        const Ball* ball;
        Impulse impulse; ///< On the ball, in world axes.
    };

    /// `def` and `colliders` are in the object's frame, and outlive the net.
    Net(const NetDef& def, std::span<const Collider> colliders, const Pose& pose, NetSolverKind solver);

    /// Takes the pose of its object, and the velocities at which that is moving.
    void follow(const Motion& object);
    /// Takes over the motion of the net that it replaces, and moves on from its place, if the two have the same shape
    /// at rest.
    void continueFrom(const Net& other);
    /// Adds a velocity, in world axes, to every free knot.
    void kick(const Vec3& velocity);

    /// Whether the ball is, or within this step may come, near enough to matter.
    [[nodiscard]] bool mayMeet(const Ball& ball, double stepTime);
    /// No more than the distance from its cords to a shape at this pose.
    [[nodiscard]] double gapTo(const Shape& shape, const Pose& pose);
    /// The net meets this obstacle, whose geometry is a shape, until `forgetObstacles`. Call both before each step.
    void watch(Obstacle& obstacle, double stepTime);
    void forgetObstacles() { m_obstacleCollider.clear(); }
    void wake() { m_stillFor = 0; }

    /// Returns false if the net sleeps through this step, which then needs no other call.
    bool beginStep(double stepTime, const GravityAndAir& around, Balls balls);
    /// The length of the next substep, at most the time `remaining` in the step.
    double chooseSubstep(double remaining, Balls balls);
    /// The balls have already been advanced to the substep's end. Returns those that touched.
    std::span<const Touch> substep(double duration, Balls balls);

    [[nodiscard]] bool asleep() const;
    /// In world axes.
    [[nodiscard]] std::vector<Vec3> knots() const;
    /// The same, into room for every knot.
    void readKnots(std::span<Vec3> knots) const;
    [[nodiscard]] Vec3 knotAt(std::size_t knot) const;
    [[nodiscard]] const NetDef& def() const { return m_def; }

    /// Called after each substep, for trials that must miss no instant.
    std::function<void()> afterSubstep;

    void transfer(Archive& archive);

private:
    void moveTo(const Pose& pose);
    /// Relative to the frame that the solver's velocities are in, but in world axes.
    [[nodiscard]] Vec3 relativeVelocity(const Ball& ball) const;
    void trail(double duration);
    void dissipate(double duration);
    /// Returns the impulse on the ball, if they touched.
    std::optional<Impulse> meet(Ball& ball, double duration, bool overstretched);
    /// From the ball's surface to the box round the net; negative when they overlap.
    [[nodiscard]] double distanceToBounds(const Ball& ball);
    const Bounds& bounds();
    /// The most that its own motion and its object's may close a gap by, in m/s.
    [[nodiscard]] double topSpeed(double stepTime) const;

    const NetDef& m_def;
    std::unique_ptr<NetSolver> m_solver;
    CordCollider m_cordCollider;
    ObstacleCollider m_obstacleCollider;
    SubstepChooser m_chooser;
    double m_meanKnotMass;
    double m_extent = 0;  // From the origin to the furthest knot.
    double m_dampingRate; // Per second, as the logarithm of the share kept.

    Pose m_pose;
    glm::dmat3 m_axes = glm::mat3_cast(m_pose.orientation); ///< It turns vectors faster than the quaternion does.
    Vec3 m_objectVelocity{0};
    Vec3 m_objectSpin{0};
    NetLag m_lag;
    Vec3 m_gravity{0}; // In our frame.
    double m_gravityStrength = 0;
    double m_airDensity = 0;
    double m_undampedFor = 0;
    std::optional<Bounds> m_bounds; // In our frame; measured when needed.
    std::vector<Vec3> m_knots;      // Scratch space for that.

    double m_stepTime = 0;
    std::optional<double> m_gap; // To the nearest ball, after the last substep.
    std::size_t m_ballCount = 0;
    double m_speed = 0;  // Of the fastest knot, after the last substep.
    double m_energy = 0; // The most that it can give to balls, in joules.
    double m_stillFor = 0;
    std::vector<Touch> m_touching;
};

} // namespace hoophole
