#pragma once

#include "core/sim/props/convex.h"
#include "core/sim/scenery.h"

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
    void remove(ObjectId id) { m_objects.erase(id); }
    /// The object is at this pose now, and moves on at these velocities. Returns its pieces, swept over `duration`.
    std::span<const Piece> move(ObjectId id, const Motion& motion, double duration);
    /// Moves on those that have a velocity.
    void advance(double duration);

    /// Calls `visit` with each piece whose swept bounds overlap the region.
    template <class Visit>
    void forEachIn(const Bounds& region, Visit visit) const {
        for (const auto& [id, object] : m_objects) {
            for (const Piece& piece :
                 object.swept.overlaps(region) ? std::span(object.pieces) : std::span<const Piece>()) {
                if (piece.swept.overlaps(region)) {
                    visit(piece);
                }
            }
        }
    }

private:
    struct Object {
        std::shared_ptr<const BodyDef> body;
        std::vector<std::vector<Convex>> convexes; ///< For each collider.
        Motion motion;
        double sweptTime = 0;
        std::vector<Piece> pieces;
        Bounds swept;
    };

    static void place(ObjectId id, Object& object);

    std::map<ObjectId, Object> m_objects;
};

} // namespace hoophole
