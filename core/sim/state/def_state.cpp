// These lists are part of the released format, and a level's identity is a hash of what they write. A member that is
// added later is transferred only in a new version of the format.
#include "core/sim/state/def_state.h"

#include "core/sim/math/required.h"

#include <iterator>

namespace hoophole {
namespace {

/// Only its vertices and the corners of its faces are stored. `written` is null while reading.
std::optional<Polytope> transferPolytope(Archive& archive, const Polytope* written) {
    std::vector<Vec3> vertices;
    std::vector<std::vector<std::size_t>> faces;
    if (written != nullptr) {
        vertices = written->vertices;
        std::ranges::transform(written->faces, std::back_inserter(faces), &Polytope::Face::corners);
    }
    archive(vertices);
    archive.list(faces, [&](std::vector<std::size_t>& face) {
        archive.list(face, [&](std::size_t& corner) { archive.upTo(corner, vertices.size() - 1); });
        archive.expect(face.size() >= 3 && !vertices.empty());
    });
    return archive.isRestoring() ? std::optional(Polytope(std::move(vertices), faces)) : std::nullopt;
}

void transferShape(Archive& archive, TorusShape& torus) {
    HOOPHOLE_TRANSFER_ALL(archive, torus, radius, tubeRadius)
}

void transferShape(Archive& archive, BoxShape& box) {
    HOOPHOLE_TRANSFER_ALL(archive, box, size)
}

void transferShape(Archive& archive, HullShape& hull) {
    if (std::optional<Polytope> read = transferPolytope(archive, hull.polytope.get())) {
        hull.polytope = std::make_shared<const Polytope>(std::move(*read));
    }
}

void transferShape(Archive& archive, CompoundShape& compound) {
    const std::span written = compound.pieces ? *compound.pieces : std::span<const Polytope>();
    std::vector<Polytope> pieces;
    for (std::size_t index = 0, size = archive.count(written.size()); index < size && archive.isSound(); ++index) {
        if (std::optional<Polytope> read = transferPolytope(archive, written.empty() ? nullptr : &written[index])) {
            pieces.push_back(std::move(*read));
        }
    }
    if (archive.isReading()) {
        compound.pieces = std::make_shared<const std::vector<Polytope>>(std::move(pieces));
    }
}

/// A guest is stored as its host described it, so these never are.
template <class OfAGuest>
    requires std::same_as<OfAGuest, CapsuleShape> || std::same_as<OfAGuest, MeshShape>
void transferShape(Archive& /*archive*/, OfAGuest& /*shape*/) {
    require(false);
}

} // namespace

// These are static, and not in the unnamed namespace, so that `Archive` finds them.

static void transfer(Archive& archive, Shape& shape) {
    const std::array<Shape, 4> blanks{TorusShape(), BoxShape(), HullShape(), CompoundShape()};
    if (const std::uint64_t type = archive.whole(shape.index(), blanks.size() - 1); archive.isReading()) {
        shape = blanks[static_cast<std::size_t>(type)];
    }
    std::visit([&](auto& alternative) { transferShape(archive, alternative); }, shape);
}

static void transfer(Archive& archive, Surface& surface) {
    HOOPHOLE_TRANSFER_ALL(archive, surface, restitution, friction)
}

void transfer(Archive& archive, Role& role) {
    archive.upTo(role, Role::Wall);
}

static void transfer(Archive& archive, Collider& collider) {
    HOOPHOLE_TRANSFER_ALL(archive, collider, role, shape, pose, surface, holdsNet, stopsHoles)
}

static void transfer(Archive& archive, NetDef::Link& link) {
    archive.upTo<std::size_t>(link.a, UINT32_MAX);
    archive.upTo<std::size_t>(link.b, UINT32_MAX);
}

static void transfer(Archive& archive, NetDef& net) {
    HOOPHOLE_TRANSFER_ALL(archive, net, knots, pinned, cords, springs, cordRadius, knotRadius, mass, springStiffness,
                          damping, pushStrength, friction, passes, substeps, maxSubsteps, layer, cordCollisions,
                          resistsCompression, carried, knotWeights, cordCompliance, stretchLimit, cordDamping,
                          dragCoefficient, creepSpeed)
}

static void transfer(Archive& archive, Goal& goal) {
    HOOPHOLE_TRANSFER_ALL(archive, goal, radius, barRadius, depth)
}

void transfer(Archive& archive, BallDef& ball) {
    HOOPHOLE_TRANSFER_ALL(archive, ball, radius, mass, surface, dragCoefficient, liftCoefficient, rollingResistance,
                          layer)
}

static void transfer(Archive& archive, PropDef& prop) {
    auto& [shape, mass, surface, inertia, inertiaAxes, centreOfMass] = prop;
    archive(shape, mass, surface);
    archive.within(inertia, largestNumber);
    archive(inertiaAxes, centreOfMass);
}

static void transfer(Archive& archive, CellCarving& cells) {
    HOOPHOLE_TRANSFER_ALL(archive, cells, cellsASide, cellSize, moveThreshold, radiusThreshold)
}

void transfer(Archive& archive, GroundDef& ground) {
    HOOPHOLE_TRANSFER_ALL(archive, ground, size, surface, cells, centre)
}

static void transfer(Archive& archive, HoleControl& control) {
    archive.upTo(control, HoleControl::Bot);
}

void transfer(Archive& archive, HoleDef& hole) {
    HOOPHOLE_TRANSFER_ALL(archive, hole, radius, wallTopDepth, wallDepth, wallSegmentWidth, minWallSegments,
                          maxWallSegments, contactActivationDepth, clipPlaneOffset, wakeMargin, consumeDepth,
                          respawnDelay, growthPerKg, growthCurve, maxRadius, pull, active, control, speed, path,
                          loopPath)
}

void transfer(Archive& archive, BodyDef& body) {
    auto& [colliders, net, goal, ball, prop, ground, hole, isGuest] = body;
    archive(colliders, net, goal, ball, prop, ground, hole);
}

static void transfer(Archive& archive, GuestShape& shape) {
    auto& [type, pose, size, points] = shape;
    archive.upTo(type, GuestShape::Type::Mesh);
    archive.unlessUsual(pose, {});
    archive(size, points);
}

static void transfer(Archive& archive, GuestTraits& traits) {
    auto& [mass, surface, clearance, centreOfMass, inertia, isUpright, avoidsHoles, counts, stopsHoles] = traits;
    archive(mass, surface, clearance, centreOfMass, isUpright, avoidsHoles, counts, stopsHoles);
    archive.within(inertia, largestNumber);
}

void transfer(Archive& archive, GuestDef& guest) {
    HOOPHOLE_TRANSFER_ALL(archive, guest, traits, shapes)
}

void transfer(Archive& archive, PusherDef& pusher) {
    HOOPHOLE_TRANSFER_ALL(archive, pusher, radius, length, mass, friction)
}

void transfer(Archive& archive, Tally& tally) {
    HOOPHOLE_TRANSFER_ALL(archive, tally, count, mass)
}

static void transfer(Archive& archive, LevelRules& rules) {
    HOOPHOLE_TRANSFER_ALL(archive, rules, timeLimit, goalShare, shareByCount, goalScores)
}

void transfer(Archive& archive, WorldSettings& settings) {
    HOOPHOLE_TRANSFER_ALL(archive, settings, gravity, stepRate, airDensity, sleepThreshold, level)
}

} // namespace hoophole
