#pragma once

#include "core/sim/math/triangle_mesh.h"
#include "core/sim/props/convex.h"
#include "core/sim/scenery.h"
#include "core/sim/search/bounds_tree.h"

#include <set>
#include <unordered_map>

namespace hoophole {

class Archive;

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
    /// The object is at this pose now, and moves on at these velocities. Its pieces are swept over `duration`.
    void move(ObjectId id, const Motion& motion, double duration);
    /// Moves on those that have a velocity.
    void advance(double duration);

    /// Calls `visit` with each piece whose swept bounds overlap the region. `visit` may not search again.
    template <class Visit>
    void forEachIn(const Bounds& region, Visit visit) const {
        for (const ObjectId id : m_objects.empty() ? std::span<const ObjectId>() : m_tree.find(region)) {
            forEachOf(id, region, visit);
        }
    }
    /// The same, for the pieces of one object that has colliders. `visit` may search again.
    template <class Visit>
    void forEachOf(ObjectId id, const Bounds& region, Visit&& visit) const {
        const Object& object = m_objects.at(id);
        for (const Piece& piece : object.pieces) {
            if (piece.swept.overlaps(region)) {
                visit(piece);
            }
        }
        for (const Mesh& mesh : object.meshes) {
            mesh.triangles->forEachIn(mesh.regionOver(region, object), [&](std::uint32_t triangle) {
                if (const Piece& piece = mesh.pieceAt(triangle, id, object); piece.swept.overlaps(region)) {
                    visit(piece);
                }
            });
        }
    }
    /// Of all the object's pieces, swept. It is empty if there are none.
    [[nodiscard]] Bounds boundsOf(ObjectId id) const;

    [[nodiscard]] bool isEmpty() const { return m_objects.empty(); }
    [[nodiscard]] bool hasMeshes() const { return !m_withMeshes.empty(); }
    /// It changes whenever a piece does, and so whenever those that a search gave may be gone.
    [[nodiscard]] std::uint64_t revision() const { return m_revision; }

    /// While reading, it already has the colliders of `scenery`.
    void transfer(Archive& archive, const Scenery& scenery);

private:
    struct Object;

    /// A triangle becomes a piece when a search first finds it, so a large mesh costs only what is touched.
    struct Mesh {
        struct Face {
            Convex convex;
            std::optional<Piece> piece;
            std::uint64_t placedAt = 0; ///< The object's `revision` then.
        };

        const Collider* collider;
        const TriangleMesh* triangles;
        mutable std::unordered_map<std::uint32_t, Face> faces;

        /// In the mesh's frame: a box that holds what of it may enter the region in the step.
        [[nodiscard]] Bounds regionOver(const Bounds& region, const Object& object) const;
        [[nodiscard]] const Piece& pieceAt(std::uint32_t triangle, ObjectId id, const Object& object) const;
    };

    struct Object {
        std::shared_ptr<const BodyDef> body;
        std::vector<std::vector<Convex>> convexes; ///< For each collider. A mesh has none.
        std::vector<Mesh> meshes;
        Motion motion;
        double sweptTime = 0;
        std::uint64_t revision = 0;
        std::vector<Piece> pieces;
        Bounds bounds;

        [[nodiscard]] Piece pieceOf(ObjectId id, const Collider& collider, const Convex& convex) const;
    };

    void place(ObjectId id, Object& object);

    std::map<ObjectId, Object> m_objects;
    std::set<ObjectId> m_moving;
    std::set<ObjectId> m_withMeshes;
    BoundsTree m_tree;
    std::uint64_t m_revision = 0;
};

} // namespace hoophole
