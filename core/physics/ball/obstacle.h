#pragma once

#include "core/physics/terrain.h"

#include <string_view>

namespace hoophole {

/// The wall of a pit, which for balls is the true cylinder. It is open where another pit overlaps.
struct PitWall {
    const Pit* pit;
    const Terrain* terrain;
};

/// Something that a ball can hit, during one step. It points into models and terrain that outlive it.
struct Obstacle {
    ObjectId id = worldId;
    std::string_view part;
    std::variant<const Shape*, const Ground*, PitWall> geometry;
    Surface surface;
    Bounds bounds; ///< In world axes, over the whole step.
    Pose pose;     ///< Of a shape, at the start of the step. It then moves on at `velocity`, and does not turn.

    Vec3 velocity{0};
    Vec3 spin{0};
    double inverseMass = 0; ///< 0 for what no ball can push.
    glm::dmat3 inverseInertia{0};
    bool asleep = false; ///< It carries a resting ball without giving way, until a blow wakes it.
    bool pushed = false; ///< A ball has changed its velocity.

    [[nodiscard]] bool givesWay() const { return inverseMass > 0 && !asleep; }
    /// `time` counts from the start of the step.
    [[nodiscard]] Vec3 centreAt(double time) const { return pose.position + velocity * time; }

    /// Appends the surfaces that lie within `reach` of a ball's centre: more than one where they can all touch it.
    void probe(const Vec3& centre, double ballRadius, double reach, double time, std::vector<Proximity>& found) const;
};

} // namespace hoophole
