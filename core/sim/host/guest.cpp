#include "core/sim/host/guest.h"

#include "core/sim/math/triangle_mesh.h"
#include "core/sim/search/hull.h"

#include <algorithm>
#include <numeric>

namespace hoophole {
namespace {

using Type = GuestShape::Type;

constexpr int cylinderSides = 24;
/// A flat hull is given this thickness.
constexpr double thinnestHull = 1e-3;
/// In m²: an upright body's inertia for each kilogram, which no contact overcomes.
constexpr double uprightInertia = 1e7;

bool isSolid(const Polytope& hull) {
    const Vec3 inside = std::accumulate(hull.vertices.begin(), hull.vertices.end(), Vec3(0)) /
                        static_cast<double>(hull.vertices.size());
    return hull.faces.size() >= 4 && std::ranges::all_of(hull.faces, [&](const Polytope::Face& face) {
               return hull.heightOver(face, inside) < -thinnestHull / 10;
           });
}

Polytope solidHullOf(std::span<const Vec3> points) {
    Polytope hull = hullOf(points);
    if (isSolid(hull)) {
        return hull;
    }
    const Polytope grain = Polytope::box(Vec3(thinnestHull));
    std::vector<Vec3> swollen;
    for (const Vec3& corner : hull.vertices) {
        for (const Vec3& offset : grain.vertices) {
            swollen.push_back(corner + offset);
        }
    }
    hull = hullOf(swollen);
    if (hull.faces.size() >= 4) {
        return hull;
    }
    const Bounds bounds = Bounds::of(swollen); // It is too long and thin for the hull's grid.
    return Polytope::box(bounds.size()).transformed({bounds.centre()});
}

double halfLengthOf(const GuestShape& shape) {
    return shape.type == Type::Capsule ? std::max(0.0, shape.size.y / 2 - shape.size.x) : 0;
}

/// In its own frame. A mesh gives its hull.
Shape convexOf(const GuestShape& shape) {
    const auto hull = [](Polytope polytope) {
        return HullShape{std::make_shared<const Polytope>(std::move(polytope))};
    };
    switch (shape.type) {
    case Type::Box:
        return BoxShape{shape.size};
    case Type::Sphere:
    case Type::Capsule:
        return CapsuleShape{up * -halfLengthOf(shape), up * halfLengthOf(shape), shape.size.x};
    case Type::Cylinder:
        return hull(
            Polytope::frustum({shape.size.x, -shape.size.y / 2}, {shape.size.x, shape.size.y / 2}, cylinderSides));
    default:
        return hull(solidHullOf(shape.points));
    }
}

/// In the guest's frame.
Shape unionOf(std::span<const GuestShape> shapes) {
    std::vector<Polytope> pieces;
    for (const GuestShape& shape : shapes) {
        Shape convex = convexOf(shape);
        if (const auto* capsule = std::get_if<CapsuleShape>(&convex); capsule != nullptr && shapes.size() == 1) {
            return CapsuleShape{shape.pose.toWorld(capsule->from), shape.pose.toWorld(capsule->to), capsule->radius};
        }
        if (shapes.size() == 1 && shape.pose == Pose()) {
            return convex;
        }
        pieces.push_back(piecesOf(convex).front().transformed(shape.pose));
    }
    return CompoundShape{std::make_shared<const std::vector<Polytope>>(std::move(pieces))};
}

PropDef propOf(const GuestDef& def) {
    const GuestTraits& traits = def.traits;
    PropDef prop{.shape = unionOf(def.shapes),
                 .mass = traits.mass,
                 .surface = traits.surface,
                 .inertia = traits.inertia,
                 .centreOfMass = traits.centreOfMass};
    const Bounds bounds = boundsOf(prop.shape);
    if (traits.isUpright) { // A character's origin is at its feet, and holes judge a body by its centre.
        prop.inertia = Vec3(traits.mass * uprightInertia);
        prop.centreOfMass = bounds.centre();
    } else if (traits.inertia == Vec3(0)) {
        prop.inertia = boxInertia(glm::max(bounds.size(), thinnestHull), traits.mass);
    }
    return prop;
}

} // namespace

std::shared_ptr<const BodyDef> bodyOf(const GuestDef& def) {
    BodyDef body{.isGuest = true};
    if (def.traits.mass > 0) {
        body.prop = propOf(def);
    }
    for (const GuestShape& shape : body.prop ? std::span<const GuestShape>() : def.shapes) {
        Collider collider{.role = Role::Wall,
                          .shape = shape.type == Type::Mesh
                                       ? MeshShape{std::make_shared<const TriangleMesh>(shape.points)}
                                       : convexOf(shape),
                          .pose = shape.pose,
                          .surface = def.traits.surface,
                          .stopsHoles = def.traits.stopsHoles};
        if (!boundsOf(collider.shape).empty()) { // None of a mesh's triangles may have an area.
            body.colliders.push_back(std::move(collider));
        }
    }
    return std::make_shared<const BodyDef>(std::move(body));
}

std::optional<PusherDef> pusherOf(const GuestDef& def) {
    const GuestShape& shape = def.shapes.front();
    if (def.traits.mass == 0 || def.shapes.size() > 1 || (shape.type != Type::Sphere && shape.type != Type::Capsule)) {
        return std::nullopt;
    }
    return PusherDef{shape.size.x, 2 * halfLengthOf(shape), def.traits.mass, def.traits.surface.friction};
}

} // namespace hoophole
