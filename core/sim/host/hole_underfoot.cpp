#include "core/sim/host/hole_underfoot.h"

#include "core/sim/math/footprint.h"

namespace hoophole {
namespace {

/// A host's own physics leaves a body up to this far over or under its ground.
constexpr double hovering = 0.06;
constexpr double sinking = 0.1;
/// Corners this near an upright body's bottom are its foot.
constexpr double footHeight = 0.005;

bool isOverAnOpening(const Vec2& point, double height, const GroundState& groundState) {
    bool isOver = false;
    groundState.holeIndex.forEachNear(point, 0, [&](std::size_t index) {
        const Hole& hole = groundState.holes[index];
        isOver = isOver ||
                 (glm::distance(point, hole.centre()) < hole.radius && hole.def->cuts(hole.pose.position.y, height));
    });
    return isOver;
}

/// Its corners that are over solid ground lie all round its centre. An upright body cannot tip, so one of its foot's
/// will do.
bool isCarriedByGround(const Prop& body, bool isUpright, double height, const GroundState& groundState) {
    std::vector<Vec3> carried;
    for (const Vec3& local : body.kind->corners) {
        const Vec3 offset = body.axes * local;
        if (const Vec3 corner = body.motion.pose.position + offset;
            !isOverAnOpening(plan(corner), height, groundState)) {
            if (isUpright && corner.y < body.bounds.min.y + footHeight) {
                return true;
            }
            carried.push_back(offset);
        }
    }
    const Points outline = carried.size() >= 3 ? footprintOf(carried) : Points();
    return outline.size() >= 3 && proximityTo(outline, Vec2(0)).distance < 0;
}

/// That of the highest ground that the hole cuts at this point, up to `highest`, or else the hole's own.
double groundHeightAt(const Vec2& point, double highest, const Hole& hole, const GroundState& groundState) {
    double height = -infinity;
    for (const Ground& ground : groundState.grounds) {
        if (ground.height <= highest && hole.def->cuts(hole.pose.position.y, ground.height) &&
            glm::distance(ground.clampToSides(point), point) < 1e-6) {
            height = std::max(height, ground.height);
        }
    }
    return height > -infinity ? height : hole.pose.position.y;
}

/// Whether the piece meets the vertical line between the two corners of `column`.
bool crosses(const PlacedConvex& piece, const Bounds& column) {
    constexpr double touching = 0.005;
    for (Vec3 point = column.min; point.y <= column.max.y;) {
        const double distance = proximityTo(piece.convex->polytope, (point - piece.centre) * piece.axes).distance;
        if (distance < touching) {
            return true;
        }
        point.y += distance;
    }
    return false;
}

bool isBridged(const Prop& body, const Bounds& column, const PropWorld& props, const CollisionFilter& filter) {
    bool found = false;
    props.scenery().forEachIn(column.grown(standingGap), [&](const SceneryColliders::Piece& piece) {
        found = found || (filter.meetsScenery(body.id, piece.owner) && crosses(piece.placed, column));
    });
    props.grid().forEachIn(column, [&](const Prop& other) {
        found = found || (other.id != body.id && !other.kind->source->isGuest && filter.meetsBody(body.id, other.id) &&
                          std::ranges::any_of(other.kind->pieces, [&](const Convex& piece) {
                              return crosses(other.placed(piece), column);
                          }));
    });
    return found;
}

} // namespace

std::optional<HoleUnderfoot> holeUnderfoot(const Prop& body, const GuestTraits& traits, double fall,
                                           const GroundState& groundState, const PropWorld& props,
                                           const CollisionFilter& filter) {
    const Vec2 centre = plan(body.motion.pose.position);
    const double bottom = body.bounds.min.y;
    HoleUnderfoot found{nullptr, 0};
    groundState.holeIndex.forEachNear(centre, 0, [&](std::size_t index) {
        const Hole& hole = groundState.holes[index];
        const double height = groundHeightAt(centre, bottom + sinking + fall, hole, groundState);
        const bool mayFit = !traits.isUpright || body.kind->footprint < hole.radius; // It would stand in it as a plug.
        if (mayFit && glm::distance(centre, hole.centre()) < hole.radius && bottom > height - sinking - fall &&
            bottom < height + traits.clearance + hovering && (found.hole == nullptr || hole.id < found.hole->id)) {
            found = {&hole, height};
        }
    });
    if (found.hole == nullptr || isCarriedByGround(body, traits.isUpright, found.groundHeight, groundState) ||
        isBridged(
            body,
            {atHeight(centre, found.groundHeight), atHeight(centre, std::max(bottom, found.groundHeight) + hovering)},
            props, filter)) {
        return std::nullopt;
    }
    return found;
}

} // namespace hoophole
