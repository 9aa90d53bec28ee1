#pragma once

#include "core/sim/ground/ground_state.h"
#include "core/sim/props/prop.h"

namespace hoophole {

struct GroundContact {
    Vec3 point;          ///< On the body.
    Vec3 normal;         ///< Out of the ground.
    double distance;     ///< Negative when they overlap.
    double friction;     ///< The ground's own.
    double speed = 0;    ///< At which the ground's surface comes along the normal.
    bool inHole = false; ///< That surface is of a hole that the body's centre is in.
    double spacing = 0;  ///< Scratch space for `thinOut`.
};

/// Finds where a convex body meets the ground, from the exact plane, sides and circles. A convex body first crosses
/// a straight or round boundary with one of its edges, so its corners and edges, and the ground's corners, are enough.
class GroundContacts {
public:
    /// The contacts for a step in which the ground goes from one to the other and the body moves at most `margin`.
    /// A ground of cells is left out. The result lasts until the next call.
    const std::vector<GroundContact>& find(const GroundState& from, const GroundState& to, double duration,
                                           const Prop& prop, double margin);

private:
    /// Returns false unless the prop is far from every edge and wall. Its lowest corners are then its only contacts.
    bool touchWholeGround(const GroundState& from, const GroundState& to, const Prop& prop);
    /// Cuts down the contacts from `first` on.
    void thinOnWholeGround(std::size_t first);
    void touchWithPiece(const GroundState& from, const GroundState& to, const Convex& piece, const Prop& prop);
    void touchGround(const Ground& ground);
    void touchWithCorners(const Ground& ground);
    [[nodiscard]] bool topsASunkEdge(const Ground& ground, std::size_t corner) const;
    void touchWithEdge(const Ground& ground, const Boundary& boundary, std::size_t edge);
    void addEdgeContact(const Ground& ground, const Boundary& boundary, std::size_t edge, const Vec3& point,
                        bool steep);
    void touchGroundCorners(const Ground& ground);
    void touchWall(const GroundState& groundState, const Hole& hole);
    void touchSeam(const Seam& seam);
    /// How far a surface may be and still be met, if it moves at this velocity.
    [[nodiscard]] double marginFor(const Vec2& velocity) const { return m_margin + glm::length(velocity) * m_duration; }
    /// `opening` is the height of the ground or hole that the surface belongs to.
    void addMoving(GroundContact contact, const Vec2& velocity, double opening);

    const Polytope* m_body = nullptr;
    Pose m_pose;
    double m_margin = 0;
    double m_widestMargin = 0; // For the fastest hole.
    double m_turning = 0;      // The most that the spin moves a corner in the step.
    double m_duration = 0;
    Bounds m_bounds;
    std::vector<Vec3> m_corners; // In world axes.
    std::vector<const Boundary*> m_nearBoundaries;
    std::vector<GroundContact> m_contacts;
};

} // namespace hoophole
