#pragma once

#include "core/sim/ground/ground_state.h"
#include "core/sim/scenery.h"
#include "core/sim/search/bounds_tree.h"

namespace hoophole {

/// What limits a hole's own movement: the colliders that stop holes, and the edges of the ground.
class HoleFences {
public:
    /// Takes the object's colliders that stop holes, in place of those with its id.
    void put(ObjectId id, const SceneryObject& object);
    void remove(ObjectId id) {
        m_walls.erase(id);
        m_tree.remove(id);
    }

    /// Where a hole that wants its centre at `wanted` gets to. It slides along walls. With `groundState`, it also stays
    /// wholly on the ground that it is on, except where another adjoins that.
    [[nodiscard]] Vec2 move(const Hole& hole, const Vec2& wanted, const GroundState* groundState) const;

private:
    /// One convex piece of a collider, as seen from above.
    struct Wall {
        Points outline; ///< It runs from +X toward +Z.
        Bounds bounds;
    };

    /// Calls `visit` with how `centre` lies to each wall that the hole may touch there. `visit` may move `centre`.
    template <class Visit>
    void forWallsAt(const Hole& hole, const Vec2& centre, Visit visit) const;
    [[nodiscard]] Vec2 clearOfWalls(const Hole& hole, Vec2 centre) const;
    [[nodiscard]] double overlapWithWalls(const Hole& hole, const Vec2& centre) const;

    std::map<ObjectId, std::vector<Wall>> m_walls;
    BoundsTree m_tree;
};

} // namespace hoophole
