#pragma once

#include "core/sim/defs/surface.h"
#include "core/sim/math/math.h"

#include <cstdint>

namespace hoophole {

constexpr Surface wallSurface{.restitution = 0.4, .friction = 0.2};

/// In m/s, however it is moved.
constexpr double fastestHole = 100;

/// What moves a hole while its host does not.
enum class HoleControl : std::uint8_t { Still, Path, Player, Bot };

/// A circular opening about the origin, with a wall under it. Depths are in metres, measured down from the opening.
struct HoleDef {
    double radius = 0; ///< Before it has grown.
    double wallTopDepth = 0;
    double wallDepth = 0;        ///< The wall's height.
    double wallSegmentWidth = 0; ///< Props collide with flat segments of about this width.
    int minWallSegments = 0;
    int maxWallSegments = 0;
    double contactActivationDepth = 0; ///< Props do not collide with the wall above this depth.
    double clipPlaneOffset = 0;        ///< It cuts ground up to this height above the opening.
    double wakeMargin = 0;             ///< Sleeping props this near its edge wake when it moves or grows.
    double consumeDepth = 0;           ///< A body is removed once its top is this deep.
    double respawnDelay = 0;           ///< Seconds from a defeat.
    double growthPerKg = 0;            ///< m² of opening for each kilogram consumed.
    /// Points as (kilograms consumed, radius), with rising masses. If there are any, they replace `growthPerKg`.
    Points growthCurve;
    double maxRadius = 0;
    double pull = 0; ///< Extra downward acceleration over the opening, in m/s².
    bool active = true;
    HoleControl control = HoleControl::Still;
    double speed = 0; ///< m/s, under any control.
    Points path;      ///< Waypoints, in world axes.
    bool loopPath = false;

    [[nodiscard]] double wallBottomDepth() const { return wallTopDepth + wallDepth; }
    /// The depth from which props collide with the wall.
    [[nodiscard]] double wallHoldDepth() const { return glm::max(wallTopDepth, contactActivationDepth); }
    [[nodiscard]] int wallSegments(double currentRadius) const;
    /// The radius once it has consumed this mass, which by `growthPerKg` has gained it this many m².
    [[nodiscard]] double grownRadius(double gain, double mass) const;
    /// Whether a hole at `holeHeight` cuts a horizontal surface at `height`: from its clip plane to its wall's bottom.
    [[nodiscard]] bool cuts(double holeHeight, double height) const {
        return height <= holeHeight + clipPlaneOffset && height > holeHeight - wallBottomDepth();
    }
    bool operator==(const HoleDef&) const = default;
};

} // namespace hoophole
