#pragma once

#include "core/prefab/prefab.h"

namespace hoophole {

constexpr int streetTextureSize = 512;

/// A square grid of streets, two of which cross at the origin.
struct StreetGrid {
    Vec2 size{0};       ///< Of the rectangle that they cross.
    double spacing = 0; ///< Between centre lines; 0 for no streets.
    double width = 0;

    /// For axis 0, the X of each street that runs along Z, and for 1 the Z of each that runs along X. Only streets that
    /// lie wholly on the rectangle count, and at most 101.
    [[nodiscard]] std::vector<double> centreLines(int axis) const;
};

/// Asphalt with its markings, as a sheet that holes cut. It is empty where there are no streets, or `covers` hide them
/// all.
Part paveStreets(const StreetGrid& grid, const Color& asphalt, std::span<const Contour> covers);

/// What the covers leave of an area whose contours do not overlap.
std::vector<Contour> uncovered(std::vector<Contour> area, std::span<const Contour> covers);

} // namespace hoophole
