#pragma once

#include "core/sim/defs/net_def.h"

#include <memory>

namespace hoophole {

/// A ball as a net meets it: in the net's frame, at the end of a substep.
struct NetBall {
    Vec3 centre;
    Vec3 velocity;
    Vec3 spin;
    double radius;
    double lightness; ///< The mean knot's mass over the ball's.
    double friction;  ///< Between the two.
    double creepSpeed;
    Vec3 halfAxis{0}; ///< For a capsule: from its centre to that of one end.
};

/// What a ball did to the knots in one substep.
struct NetPush {
    Vec3 shift{0};         ///< The sum of how far each was moved, times its mass over the mean.
    Vec3 moment{0};        ///< The sum of each such move's moment about the ball's centre.
    double gap = infinity; ///< From the ball to the net before the push; negative when they touched.
};

/// What slows the knots over some time.
struct NetLosses {
    double cords = 0; ///< `cordDamping` times the time, over the mean knot's mass.
    double air = 0;   ///< The air's density times the time.
};

/// The arithmetic of a position-based Verlet net, in the net's own frame. A substep is `predict`, any of the
/// corrections, and `finish`. In single precision a solver must keep velocities and correct them: finding them by
/// differencing positions across a substep would round gravity away.
class NetSolver {
public:
    virtual ~NetSolver() = default;

    /// Scales each free knot's velocity by `kept`, adds `gravity` for `duration`, and moves it on.
    virtual void predict(double duration, const Vec3& gravity, double kept) = 0;
    virtual void solveSprings(double duration) = 0;
    /// One pass over the cords. Returns its greatest correction, as a share of that cord's present length. A pass that
    /// `continues` the substep allows for the tension that the earlier ones found, so passes do not stiffen a cord.
    virtual double solveCords(double duration, bool continues) = 0;
    /// Pushes cords and knots out of the ball, with friction.
    virtual NetPush collide(const NetBall& ball, double duration) = 0;
    /// Turns the substep's corrections into velocity. Returns the fastest knot's speed.
    virtual double finish(double duration) = 0;
    /// Between substeps. Each loss is implicit, so none can reverse a motion or add energy.
    virtual void dissipate(const NetLosses& losses) = 0;

    [[nodiscard]] virtual Vec3 position(std::size_t knot) const = 0;
    [[nodiscard]] virtual Vec3 velocity(std::size_t knot) const = 0;
    /// Within a substep this is a correction; between substeps it leaves the velocity alone.
    virtual void setPosition(std::size_t knot, const Vec3& position) = 0;
    virtual void setVelocity(std::size_t knot, const Vec3& velocity) = 0;
    /// Every knot's position, in one call.
    virtual void readPositions(std::span<Vec3> positions) const = 0;
};

enum class NetSolverKind : std::uint8_t {
    Vector, ///< Single precision, in this processor's vector instructions.
    Scalar, ///< Double precision and plain loops: the reference that tests and benchmarks compare with.
};

/// Both kinds visit the cords in the same order.
std::unique_ptr<NetSolver> makeVectorSolver(const NetDef& def);
std::unique_ptr<NetSolver> makeScalarSolver(const NetDef& def);

/// A contact's effective inverse mass is never taken as less than this share of its lighter knot's. Next to a pin it
/// tends to zero, and the free end of the cord would be flung away.
constexpr double leastContactWeight = 0.25;

} // namespace hoophole
