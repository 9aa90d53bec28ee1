#include "exporters/engines/proxies.h"

#include "core/mesh/primitives.h"
#include "core/sim/ground/ground_state.h"
#include "core/sim/math/overloaded.h"
#include "core/sim/math/required.h"
#include "exporters/detail/merging.h"

#include <algorithm>

namespace hoophole {
namespace {

constexpr double groundThickness = 0.5;
constexpr double wallThickness = 0.1;
/// With a basketball's diameter, this is more than one step at 60 Hz and 30 m/s.
constexpr double triggerThickness = 0.28;
/// The facing sides of the two are this far past the ring's plane and past one radius under it.
constexpr double triggerLip = 0.02;
/// A ring's straight pieces stray at most this far from its circle, while 128 of them are enough.
constexpr double ringTolerance = 0.0006;
/// Engines cannot make a hull of anything narrower, and nothing falls through the gap that it leaves.
constexpr double narrowestPiece = 0.002;

HullShape prism(const Contour& outline, double bottom, double top) {
    const std::size_t count = outline.size();
    std::vector<Vec3> corners;
    std::vector<std::vector<std::size_t>> faces(2);
    for (std::size_t corner = 0; corner < count; ++corner) {
        const std::size_t next = (corner + 1) % count;
        corners.insert(corners.end(), {atHeight(outline[corner], bottom), atHeight(outline[corner], top)});
        faces[0].push_back(2 * corner);
        faces[1].push_back(2 * (count - corner) - 1);
        faces.push_back({2 * corner, 2 * corner + 1, 2 * next + 1, 2 * next});
    }
    return {std::make_shared<const Polytope>(corners, faces)};
}

/// Along Y, about the origin.
HullShape drum(double radius, double length, int sides) {
    Contour outline;
    for (int side = 0; side < sides; ++side) {
        outline.push_back(onCircle(side, sides) * radius);
    }
    return prism(outline, -length / 2, length / 2);
}

void addRing(std::vector<Proxy>& proxies, const TorusShape& torus, const Collider& collider) {
    const int count =
        std::clamp(static_cast<int>(std::ceil(pi * std::sqrt(torus.radius / (4 * ringTolerance)))), 32, 144);
    const double half = pi / count;
    const double toCorner = 2 * torus.radius / (1 + std::cos(half)); // As far outside as a middle is inside.
    const double length = 2 * toCorner * std::sin(half);
    const CapsuleProxy piece{torus.tubeRadius, length,
                             drum(torus.tubeRadius, length + 2 * torus.tubeRadius * std::tan(half), 12)};
    const Pose first{{toCorner * std::cos(half), 0, 0}, orientationFromDegrees({90, 0, 0})};
    for (int index = 0; index < count; ++index) {
        const Pose turn{.orientation = glm::angleAxis(2 * half * index, up)};
        proxies.push_back({piece, collider.pose * turn * first, collider.surface});
    }
}

/// Of any shape but a torus. Hulls keep their addresses, so that equal props share one mesh of each.
std::vector<ProxyShape> convexProxiesOf(const Shape& shape) {
    if (const auto* compound = std::get_if<CompoundShape>(&shape)) {
        std::vector<ProxyShape> hulls;
        for (const Polytope& piece : *compound->pieces) {
            hulls.emplace_back(HullShape{{compound->pieces, &piece}});
        }
        return hulls;
    }
    const auto* hull = std::get_if<HullShape>(&shape);
    return {hull != nullptr ? ProxyShape(*hull) : std::get<BoxShape>(shape)};
}

/// A generator gives each of its colliders the role of one of its parts.
const Part& partOf(const ObjectState& object, Role role) {
    const Part* part = object.model().find(role);
    require(part != nullptr);
    return *part;
}

void addFixed(Proxies& result, const ObjectState& object, bool isMerged) {
    for (const Collider& collider : object.body().colliders) {
        const Part& part = partOf(object, collider.role);
        if (result.solids.empty() || result.solids.back().part != part.name) {
            result.solids.push_back({part.name, isMerged ? mergeTargetOf(part, object.model()).name : part.name});
        }
        std::vector<Proxy>& proxies = result.solids.back().proxies;
        if (const auto* torus = std::get_if<TorusShape>(&collider.shape)) {
            addRing(proxies, *torus, collider);
            continue;
        }
        for (ProxyShape& piece : convexProxiesOf(collider.shape)) {
            proxies.push_back({std::move(piece), collider.pose, collider.surface});
        }
    }
}

/// The stretches of a wall's segment, in shares of its length, that stand in no other hole.
std::vector<Range> standingStretches(const Pose& segment, double length, std::span<const ObjectState* const> others) {
    std::vector<Range> gaps;
    for (const ObjectState* other : others) {
        const Boundary circle{plan(other->pose.position), Vec2(0), other->holeRadius - 1e-6};
        for (const double face : {-wallThickness / 2, wallThickness / 2}) {
            const Vec2 from = plan(segment.toWorld({face, 0, -length / 2}));
            const auto [enters, leaves] = circle.crossings(from, plan(segment.orientation * Vec3(0, 0, length)));
            gaps.push_back({enters, leaves});
        }
    }
    gaps.push_back({1, 1});
    std::ranges::sort(gaps, {}, &Range::min);
    std::vector<Range> stretches;
    double reached = 0;
    for (const Range& gap : gaps) {
        if ((std::min(gap.min, 1.0) - reached) * length > narrowestPiece) {
            stretches.push_back({reached, std::min(gap.min, 1.0)});
        }
        reached = std::max(reached, gap.max);
    }
    return stretches;
}

void addWall(Proxies& result, const ObjectState& object, const HoleDef& hole, const ExportSet& set) {
    const Part& well = partOf(object, Role::Well);
    const std::vector<const ObjectState*> others = set.cuttersOf(well, object);
    const int count = hole.wallSegments(hole.radius);
    const double length = 2 * hole.radius * std::tan(pi / count);
    ProxyGroup wall{well.name, well.name};
    for (int index = 0; index < count; ++index) {
        const Pose segment = Pose{.orientation = glm::angleAxis(fullTurn * index / count, up)} *
                             Pose{{hole.radius + wallThickness / 2, -hole.wallTopDepth - hole.wallDepth / 2, 0}};
        for (const auto& [from, to] : standingStretches(object.pose * segment, length, others)) {
            wall.proxies.push_back({BoxShape{{wallThickness, hole.wallDepth, (to - from) * length}},
                                    segment * Pose{{0, 0, ((from + to) / 2 - 0.5) * length}}, wallSurface});
        }
    }
    if (!wall.proxies.empty()) {
        result.solids.push_back(std::move(wall));
    }
    constexpr double deepEnough = 2; // A falling body does not skip this in one step.
    result.triggers.emplace_back(
        "ConsumeTrigger", Proxy{drum(hole.radius, deepEnough, 16), {up * -(hole.consumeDepth + deepEnough / 2)}});
    result.movable = !set.settings().cutGround;
}

/// A ground that holes have cut away altogether gets none.
void addGround(Proxies& result, const GroundDef& ground, const Part& surface,
               std::span<const ExportSet::Piece> pieces) {
    const auto piece = std::ranges::find(pieces, &surface, &ExportSet::Piece::part);
    if (piece == pieces.end()) {
        return;
    }
    const std::optional<Mesh>& cut = piece->cut;
    const double lift = required(surface.sheet).height; // It is only drawn that high.
    result.solids.push_back(
        {surface.name,
         surface.name,
         {cut ? Proxy{SheetProxy{std::make_shared<const Mesh>(*cut)}, {Vec3(0, 0 - lift, 0)}, ground.surface}
              : Proxy{BoxShape{atHeight(ground.size, groundThickness)},
                      {atHeight(ground.centre, -groundThickness / 2)},
                      ground.surface}}});
}

void addGoal(Proxies& result, const Goal& goal) {
    const double opening = goal.opening();
    const double outward = triggerThickness / 2 - triggerLip;
    result.triggers.emplace_back("EntryTrigger", Proxy{drum(0.45 * opening, triggerThickness, 16), {up * outward}});
    result.triggers.emplace_back("ScoreTrigger",
                                 Proxy{drum(0.8 * opening, triggerThickness, 16), {up * -(goal.radius + outward)}});
}

Mesh meshOf(const Polytope& polytope) {
    Mesh mesh;
    for (const Polytope::Face& face : polytope.faces) {
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (const std::size_t corner : face.corners) {
            if (const std::uint32_t last = mesh.addVertex(polytope.vertices[corner], face.normal); last > first + 1) {
                mesh.addTriangle(first, last - 1, last);
            }
        }
    }
    return mesh;
}

} // namespace

Proxies proxiesOf(const ObjectState& object, std::span<const ExportSet::Piece> pieces, const ExportSet& set) {
    const BodyDef& body = object.body();
    Proxies result;
    addFixed(result, object, set.settings().merge);
    if (const std::optional<Goal>& goal = body.goal) {
        addGoal(result, *goal);
    }
    if (const std::optional<HoleDef>& hole = body.hole; hole && set.hasWell(object)) {
        addWall(result, object, *hole, set);
    }
    if (const std::optional<GroundDef>& ground = body.ground) {
        addGround(result, *ground, partOf(object, Role::Surface), pieces);
    }
    // All of a ball's or a prop's parts move as one, so its solid takes the name of the first.
    const auto bodyName = [&] { return object.model().parts.front().name; };
    if (const std::optional<BallDef>& ball = body.ball) {
        result.solids.push_back({bodyName(), bodyName(), {{SphereProxy{ball->radius}, {}, ball->surface}}});
        result.motion = {ball->mass, Vec3(ball->inertia()), object.pose.directionToLocal(object.velocity),
                         object.pose.directionToLocal(object.spin)};
    }
    if (const std::optional<PropDef>& prop = body.prop) {
        // An engine has one restitution for all that a prop meets, and ours does not bounce on the ground.
        ProxyGroup& solid = result.solids.emplace_back(ProxyGroup{bodyName(), bodyName()});
        for (ProxyShape& piece : convexProxiesOf(prop->shape)) {
            solid.proxies.push_back({std::move(piece), {}, {0, prop->surface.friction}});
        }
        result.motion = {.mass = prop->mass,
                         .inertia = prop->inertia,
                         .inertiaAxes = prop->inertiaAxes,
                         .centreOfMass = prop->centreOfMass};
    }
    return result;
}

Mesh meshOf(const ProxyShape& shape) {
    return std::visit(Overloaded{[](const BoxShape& box) { return boxMesh(box.size); },
                                 [](const SphereProxy& sphere) { return sphereMesh(sphere.radius, 16, 8); },
                                 [](const CapsuleProxy& capsule) { return meshOf(*capsule.hull.polytope); },
                                 [](const HullShape& hull) { return meshOf(*hull.polytope); },
                                 [](const SheetProxy& sheet) { return *sheet.mesh; }},
                      shape);
}

std::vector<Mesh> convexMeshesOf(const Proxy& proxy) {
    const Mesh whole = meshOf(proxy.shape);
    std::vector<Mesh> pieces;
    if (!std::holds_alternative<SheetProxy>(proxy.shape)) {
        pieces.emplace_back().append(whole, proxy.pose);
        return pieces;
    }
    for (std::size_t first = 0; first < whole.indices.size(); first += 3) {
        const auto corner = [&](std::size_t index) {
            return plan(whole.vertices[whole.indices[first + index]].position);
        };
        const Contour outline{corner(0), corner(2), corner(1)};
        const double longest = std::max({glm::distance(corner(0), corner(1)), glm::distance(corner(1), corner(2)),
                                         glm::distance(corner(2), corner(0))});
        if (glm::dot(turnedLeft(outline[1] - outline[0]), outline[2] - outline[0]) > narrowestPiece * longest) {
            const double top = whole.vertices.front().position.y;
            pieces.emplace_back().append(meshOf(*prism(outline, top - groundThickness, top).polytope), proxy.pose);
        }
    }
    return pieces;
}

} // namespace hoophole
