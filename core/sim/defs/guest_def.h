#pragma once

#include "core/sim/defs/surface.h"
#include "core/sim/math/shape.h"

namespace hoophole {

/// One solid part of a guest, as its host describes it.
struct GuestShape {
    enum class Type : std::uint8_t { Box, Sphere, Capsule, Cylinder, Hull, Mesh };

    Type type = Type::Box;
    Pose pose;                ///< In the guest's frame.
    Vec3 size{0};             ///< A box's lengths. For a round shape, its radius and its whole height along Y.
    std::vector<Vec3> points; ///< Of a hull, or three for each triangle of a mesh.

    bool operator==(const GuestShape&) const = default;
};

/// All that there is to a guest but its shapes.
struct GuestTraits {
    double mass = 0; ///< 0 for a collider, which nothing can push.
    Surface surface;
    double clearance = 0; ///< How far over the ground its shapes ride, as a vehicle's do on its wheels.
    Vec3 centreOfMass{0};
    Vec3 inertia{0};          ///< About its own axes. With zeros, it is that of the box round its shapes.
    bool isUpright = false;   ///< Nothing turns it.
    bool avoidsHoles = false; ///< It is never taken over, and bots ignore it.
    bool counts = false;      ///< It is one of the level's props.
    bool stopsHoles = false;  ///< For a collider.

    bool operator==(const GuestTraits&) const = default;
};

/// A collider or a body that belongs to the host's own physics.
struct GuestDef {
    GuestTraits traits;
    std::vector<GuestShape> shapes;
};

} // namespace hoophole
