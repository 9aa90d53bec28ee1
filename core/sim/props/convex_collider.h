#pragma once

#include "core/sim/props/closest_points.h"

namespace hoophole {

/// How far two bodies may close on each other in one step.
struct Closing {
    Vec3 firstTravel{0};
    Vec3 secondTravel{0};
    double turning = 0; ///< The most that their spins move any of their points.
    double slack = 0;   ///< For what else may push them.

    /// Either may be stopped by something else, so their travels do not cancel.
    [[nodiscard]] double marginAlong(const Vec3& normal) const {
        return slack + turning + std::abs(glm::dot(firstTravel, normal)) + std::abs(glm::dot(secondTravel, normal));
    }
};

/// The narrowphase. It finds a whole contact manifold at once, by clipping the two sides that face each other, so
/// contacts do not flicker as a stack's overlaps come and go. Those that are still apart are speculative contacts.
class ConvexCollider {
public:
    /// The result lasts until the next call.
    std::span<const ConvexContact> collide(const PlacedConvex& first, const PlacedConvex& second,
                                           const Closing& closing);

private:
    /// Adds the points of `incident` that lie over the side of `reference` that faces along `outward`.
    void clip(const PlacedConvex& reference, const PlacedConvex& incident, const Vec3& outward, bool referenceIsFirst,
              double margin);
    [[nodiscard]] double nearestDistance() const;
    void reduce();

    std::vector<Vec3> m_polygon;
    std::vector<Vec3> m_clipped;
    std::vector<ConvexContact> m_contacts;
    std::vector<ConvexContact> m_kept;
};

} // namespace hoophole
