#pragma once

#include "core/sim/props/separating_axes.h"

namespace hoophole {

/// The narrowphase. It finds a whole contact manifold at once, by clipping the two sides that face each other, so
/// contacts do not flicker as a stack's overlaps come and go. Those that are still apart are speculative contacts.
class ConvexCollider {
public:
    /// Everything is in the frame of the first piece. `hint` is empty, or as the last call left it for these two. The
    /// contacts share one normal, and last until the next call.
    std::span<ConvexContact> collide(const PiecePair& pair, const Closing& closing, PieceHint& hint);
    /// The same in world axes, with the points measured from `origin`.
    std::span<const ConvexContact> collide(const PlacedConvex& first, const PlacedConvex& second,
                                           const Closing& closing, const Vec3& origin);

private:
    void collideBoxes(const PiecePair& pair, const Closing& closing);
    void collideHulls(const PiecePair& pair, const Closing& closing, PieceHint& hint);
    /// Adds these closest points, or the sides round them if those nearly face each other.
    void spread(const PiecePair& pair, const ConvexContact& closest, const Closing& closing);
    /// Adds the points of one piece's side that lie over the other's, which is the reference.
    void clip(const PiecePair& pair, const glm::vec3& normal, bool referenceIsFirst, float margin);

    std::vector<glm::vec3> m_polygon;
    std::vector<glm::vec3> m_clipped;
    std::vector<ConvexContact> m_contacts;
};

} // namespace hoophole
