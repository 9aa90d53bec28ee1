#include "core/sim/host/hole_underfoot.h"

#include "core/sim/math/footprint.h"

namespace hoophole {
namespace {

/// A host's own physics leaves a body up to this far over or under its ground.
constexpr double hovering = 0.03;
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

} // namespace

const Hole* holeUnderfoot(const Prop& body, const GuestTraits& traits, double fall, const GroundState& groundState,
                          const SceneryColliders& scenery, const CollisionFilter& filter) {
    const Vec2 centre = plan(body.motion.pose.position);
    const double bottom = body.bounds.min.y;
    const Hole* found = nullptr;
    groundState.holeIndex.forEachNear(centre, 0, [&](std::size_t index) {
        const Hole& hole = groundState.holes[index];
        const double over = bottom - hole.pose.position.y;
        if (glm::distance(centre, hole.centre()) < hole.radius && over > -sinking - fall &&
            over < traits.clearance + hole.def->clipPlaneOffset + hovering &&
            (found == nullptr || hole.id < found->id)) {
            found = &hole;
        }
    });
    if (found == nullptr || isCarriedByGround(body, traits.isUpright, found->pose.position.y, groundState)) {
        return nullptr;
    }
    bool isOnScenery = false;
    scenery.forEachIn(
        {atHeight(centre, found->pose.position.y - standingGap), atHeight(centre, bottom + fall + sinking)},
        [&](const SceneryColliders::Piece& piece) {
            isOnScenery = isOnScenery || filter.meetsScenery(body.id, piece.owner);
        });
    return isOnScenery ? nullptr : found;
}

} // namespace hoophole
