#pragma once

#include "core/sim/defs/ground_def.h"
#include "core/sim/defs/hole_def.h"
#include "core/sim/defs/net_def.h"
#include "core/sim/defs/role.h"
#include "core/sim/math/shape.h"

namespace hoophole {

/// A static or kinematic collider: it follows its object, and nothing can push it.
struct Collider {
    Role role;
    Shape shape;
    Pose pose; ///< In the object's frame.
    Surface surface;
    bool holdsNet = false;   ///< The net is tied here, so cords that end in a pin do not collide with it.
    bool stopsHoles = false; ///< A hole that is steered or follows a path cannot pass under it.
};

/// A horizontal ring about the origin, through which balls score.
struct Goal {
    double radius = 0; ///< Of the bar's centre line.
    double barRadius = 0;
    double depth = 0; ///< A ball this far under the ring can no longer be thrown back by the net.

    /// The radius that is clear of the bar.
    [[nodiscard]] double opening() const { return radius - barRadius; }
};

/// A dynamic sphere with all of its mass in a thin shell.
struct BallDef {
    double radius = 0;
    double mass = 0;
    Surface surface;
    double dragCoefficient = 0;
    double liftCoefficient = 0;   ///< The limit that a very fast spin approaches.
    double rollingResistance = 0; ///< Torque against rolling, as a fraction of the normal force times the radius.
    int layer = 0;                ///< It passes through a net on the same collision layer.

    /// About any axis through its centre.
    [[nodiscard]] double inertia() const { return 2.0 / 3.0 * mass * squared(radius); }
    bool operator==(const BallDef&) const = default;
};

/// A dynamic rigid body.
struct PropDef {
    Shape shape; ///< Any but a torus.
    double mass = 0;
    Surface surface;
    Vec3 inertia{0};              ///< The principal moments about its centre of mass, in kg m².
    Quat inertiaAxes{1, 0, 0, 0}; ///< The orientation of the principal axes.
    Vec3 centreOfMass{0};
};

/// How an object behaves, in its own frame. It is a ball, or a prop, or a hole, or else scenery: any mix of colliders,
/// a net, a goal and a ground.
struct BodyDef {
    enum class Kind : std::uint8_t { Scenery, Ball, Prop, Hole };
    /// What scenery is to a game. A group, an array and a city are `Empty`.
    enum class SceneryKind : std::uint8_t { Ground, Hoop, Wall, Empty };

    std::vector<Collider> colliders;
    std::optional<NetDef> net;
    std::optional<Goal> goal;
    std::optional<BallDef> ball;
    std::optional<PropDef> prop;
    std::optional<GroundDef> ground;
    std::optional<HoleDef> hole;
    bool isGuest = false; ///< It stands for one of the host's own things. See `GuestDef`.

    [[nodiscard]] Kind kind() const;
    /// Empty for a body that is not scenery.
    [[nodiscard]] std::optional<SceneryKind> sceneryKind() const;
    /// A ball or a prop: it falls, and a hole can consume it.
    [[nodiscard]] bool isDynamic() const { return ball || prop; }
    /// Of the colliders, the net at rest and the ground.
    [[nodiscard]] Bounds sceneryBounds() const;
};

/// A ball, a prop or a wall at this many times its size, with the same mass. It is empty for any other body.
std::optional<BodyDef> scaled(const BodyDef& body, double factor);

} // namespace hoophole
