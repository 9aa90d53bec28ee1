#include "core/sim/holes/hole_fences.h"

#include "core/sim/math/footprint.h"

#include <algorithm>
#include <utility>

namespace hoophole {
namespace {

/// A hole passes under whatever is at least this far above it.
constexpr double headroom = 0.25;
constexpr double touching = 1e-3;
/// Two grounds adjoin across a gap as wide as this.
constexpr double widestSeam = 0.02;
constexpr int passes = 4;
constexpr int mostStrides = 256;

bool isOver(const Hole& hole, const Ground& ground, const Vec2& point) {
    return hole.def->cuts(hole.pose.position.y, ground.height) &&
           glm::distance(ground.clampToSides(point), point) < 1e-6;
}

/// `from` is where the hole is, which decides the grounds that hold it.
Vec2 keptOnGround(const Hole& hole, const Vec2& from, Vec2 centre, const GroundState& groundState) {
    const auto isEdge = [&](const Ground& ground, const Boundary& side) {
        const Vec2 beyond = ground.clampToSides(side.nearest(centre)) + side.outward * widestSeam;
        return std::ranges::none_of(groundState.grounds,
                                    [&](const Ground& other) { return isOver(hole, other, beyond); });
    };
    for (const Ground& ground : groundState.grounds) {
        for (std::size_t axis = 0; axis < 2 && isOver(hole, ground, from); ++axis) {
            const Boundary& side = ground.boundaries[axis];
            const Boundary& opposite = ground.boundaries[axis + 2];
            const double most = isEdge(ground, side) ? side.depthOf(centre) - hole.radius : infinity;
            const double least = isEdge(ground, opposite) ? hole.radius - opposite.depthOf(centre) : -infinity;
            // A hole that is wider than its ground keeps to the middle.
            centre += side.outward * (least <= most ? std::clamp(0.0, least, most) : (least + most) / 2);
        }
    }
    return centre;
}

} // namespace

void HoleFences::put(ObjectId id, const SceneryObject& object) {
    remove(id);
    Bounds all;
    for (const Collider& collider : object.body->colliders) {
        for (const Polytope& piece : collider.stopsHoles ? piecesOf(collider.shape) : std::vector<Polytope>()) {
            const std::vector<Vec3> corners = piece.transformed(object.motion.pose * collider.pose).vertices;
            m_walls[id].push_back({footprintOf(corners), Bounds::of(corners)});
            all.include(m_walls[id].back().bounds);
        }
    }
    if (!all.empty()) {
        m_tree.put(id, all);
    }
}

template <class Visit>
void HoleFences::forWallsAt(const Hole& hole, const Vec2& centre, Visit visit) const {
    const double height = hole.pose.position.y;
    const double reach = 2 * hole.radius; // One wall may push it against another.
    for (const ObjectId id :
         m_tree.find({atHeight(centre - reach, height - touching), atHeight(centre + reach, height + headroom)})) {
        for (const auto& [outline, bounds] : m_walls.at(id)) {
            if (bounds.min.y < height + headroom && bounds.max.y > height - touching &&
                bounds.distanceInPlan(centre) < hole.radius) {
                visit(proximityTo(outline, centre));
            }
        }
    }
}

Vec2 HoleFences::clearOfWalls(const Hole& hole, Vec2 centre) const {
    forWallsAt(hole, centre, [&](const Proximity& wall) {
        centre += plan(wall.normal) * std::max(hole.radius - wall.distance, 0.0);
    });
    return centre;
}

double HoleFences::overlapWithWalls(const Hole& hole, const Vec2& centre) const {
    double deepest = 0;
    forWallsAt(hole, centre, [&](const Proximity& wall) { deepest = std::max(deepest, hole.radius - wall.distance); });
    return deepest;
}

Vec2 HoleFences::move(const Hole& hole, const Vec2& wanted, const GroundState* groundState) const {
    const auto kept = [&](const Vec2& from, const Vec2& centre) {
        return groundState != nullptr ? keptOnGround(hole, from, centre, *groundState) : centre;
    };
    Vec2 centre = hole.centre();
    if (m_walls.empty()) {
        return kept(centre, wanted);
    }
    // In strides of half its radius, so that it cannot tunnel through a wall.
    const double needed = std::ceil(2 * glm::distance(centre, wanted) / hole.radius);
    const int strides = static_cast<int>(std::clamp<double>(needed, 1, mostStrides));
    const Vec2 stride = (wanted - centre) / static_cast<double>(strides);
    bool wasPushed = false;
    for (int index = 0; index < strides; ++index) {
        Vec2 next = centre + stride;
        Vec2 before(infinity);
        for (int pass = 0; pass < passes && next != before; ++pass) {
            before = std::exchange(next, kept(centre, clearOfWalls(hole, next)));
        }
        wasPushed = wasPushed || next != centre + stride;
        if (next != centre + stride &&
            overlapWithWalls(hole, next) > std::max(overlapWithWalls(hole, centre), touching)) {
            break; // The gap ahead is narrower than the hole.
        }
        centre = next;
    }
    return wasPushed ? centre : wanted;
}

} // namespace hoophole
