#pragma once

#include "core/sim/defs/surface.h"
#include "core/sim/math/math.h"

#include <optional>

namespace hoophole {

/// Makes a ground's collider a grid of square cells, from which every cell that a hole touches is removed.
struct CellCarving {
    int cellsASide = 1;
    double cellSize = 0;        ///< The last row and column are cut short where this does not divide the ground.
    double moveThreshold = 0;   ///< The cells are carved again once a hole has moved this far,
    double radiusThreshold = 0; ///< or changed its radius by this much.

    bool operator==(const CellCarving&) const = default;
};

/// A horizontal rectangle of solid ground, with its top at the origin's height. Where two are at the same height, a
/// ball collides with the smaller.
struct GroundDef {
    Vec2 size{0}; ///< Along X and Z.
    Surface surface;
    std::optional<CellCarving> cells; ///< Only for a square. Without it, a hole's opening is exactly its circle.
    Vec2 centre{0};                   ///< In the object's frame.

    [[nodiscard]] double area() const { return size.x * size.y; }
};

} // namespace hoophole
