#pragma once

#include "core/sim/props/convex.h"
#include "core/sim/scenery.h"
#include "core/sim/search/bounds_tree.h"

#include <set>

namespace hoophole {

/// The scenery's colliders as props meet them: in convex pieces, in world axes.
class SceneryColliders {
public:
    struct Piece {
        ObjectId owner;
        PlacedConvex placed;
        Bounds swept; ///< Over the step.
        double friction;
        const Motion* motion; ///< Of its owner.
    };

    /// Adds the object's colliders, or replaces those with its id.
    void put(ObjectId id, const SceneryObject& object);
    void remove(ObjectId id);
    /// The object is at this pose now, and moves on at these velocities. Returns its pieces, swept over `duration`.
    std::span<const Piece> move(ObjectId id, const Motion& motion, double duration);
    /// Moves on those that have a velocity.
    void advance(double duration);

    /// Calls `visit` with each piece whose swept bounds overlap the region. `visit` may not search again.
    template <class Visit>
    void forEachIn(const Bounds& region, Visit visit) const {
        for (const ObjectId id : m_objects.empty() ? std::span<const ObjectId>() : m_tree.find(region)) {
            for (const Piece& piece : m_objects.at(id).pieces) {
                if (piece.swept.overlaps(region)) {
                    visit(piece);
                }
            }
        }
    }

    [[nodiscard]] bool isEmpty() const { return m_objects.empty(); }
    /// It changes whenever a piece does, and so whenever those that a search gave may be gone.
    [[nodiscard]] std::uint64_t revision() const { return m_revision; }

private:
    struct Object {
        std::shared_ptr<const BodyDef> body;
        std::vector<std::vector<Convex>> convexes; ///< For each collider.
        Motion motion;
        double sweptTime = 0;
        std::vector<Piece> pieces;
    };

    void place(ObjectId id, Object& object);

    std::map<ObjectId, Object> m_objects;
    std::set<ObjectId> m_moving;
    BoundsTree m_tree;
    std::uint64_t m_revision = 0;
};

} // namespace hoophole
