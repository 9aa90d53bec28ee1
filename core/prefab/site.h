#pragma once

#include "core/sim/math/math.h"

#include <optional>
#include <vector>

namespace hoophole {

/// A rectangle of ground, as its neighbours see it.
struct Plot {
    Pose pose; ///< Of its centre, where two streets cross.
    Vec2 size{0};
    double streetSpacing = 0;
    double streetWidth = 0;

    [[nodiscard]] Points outline() const;
    [[nodiscard]] double area() const { return size.x * size.y; }
    /// Whether the point lies inside it, seen from above.
    [[nodiscard]] bool holds(const Vec3& point) const;
    bool operator==(const Plot&) const = default;
};

/// What lies round an object. A whole scene's is in world axes, and what a generator is given is in its own frame.
struct Site {
    std::vector<Plot> plots;
    std::vector<Points> clearAreas; ///< Convex outlines that cities leave empty.

    /// Rounded, so that objects that are moved together keep their sites.
    [[nodiscard]] Site seenFrom(const Pose& pose) const;
    bool operator==(const Site&) const = default;
};

} // namespace hoophole
