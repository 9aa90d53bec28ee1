#pragma once

#include "exporters/export_set.h"

// An object's colliders and triggers, in the shapes that other engines have. Each profile writes them in its own way.
namespace hoophole {

struct SphereProxy {
    double radius;
};

/// Along Y.
struct CapsuleProxy {
    double radius;
    double length;  ///< Between the centres of its ends.
    HullShape hull; ///< For engines that have no capsule, or misread one.
};

/// Horizontal triangles that face up.
struct SheetProxy {
    std::shared_ptr<const Mesh> mesh;
};

using ProxyShape = std::variant<BoxShape, SphereProxy, CapsuleProxy, HullShape, SheetProxy>;

struct Proxy {
    ProxyShape shape;
    Pose pose; ///< In the object's frame.
    Surface surface;
};

/// The proxies that stand for one part.
struct ProxyGroup {
    std::string part;
    std::string mesh; ///< The part that draws it: itself, unless it was merged into another.
    std::vector<Proxy> proxies;
};

/// The rigid body of a ball or a prop. Vectors are in the object's frame.
struct ProxyMotion {
    double mass;
    Vec3 inertia;
    Vec3 velocity{0};
    Vec3 spin{0};
    Quat inertiaAxes{1, 0, 0, 0};
    Vec3 centreOfMass{0};
};

struct Proxies {
    std::vector<ProxyGroup> solids;
    std::vector<std::pair<const char*, Proxy>> triggers; ///< By name. They are convex.
    std::optional<ProxyMotion> motion;
    bool movable = false; ///< It is kinematic: the game moves it.
};

Proxies proxiesOf(const ObjectState& object, std::span<const ExportSet::Piece> pieces, const ExportSet& set);

/// Triangles that face outward, in the proxy's own frame.
Mesh meshOf(const ProxyShape& shape);
/// The same in the object's frame, with a sheet broken into solid, convex pieces.
std::vector<Mesh> convexMeshesOf(const Proxy& proxy);

} // namespace hoophole
