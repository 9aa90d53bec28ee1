#pragma once

#include "core/sim/math/math.h"

namespace hoophole {

struct Packing {
    std::vector<Vec2> corners; ///< The least corner of each rectangle.
    double side = 0;           ///< Of the square, from the origin, that holds them all.
};

/// Lays rectangles side by side, unturned, with `gap` between them and half of that round the outside.
Packing packRectangles(std::span<const Vec2> sizes, double gap);

} // namespace hoophole
