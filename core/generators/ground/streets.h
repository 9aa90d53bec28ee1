#pragma once

#include "core/scene/prefab.h"

namespace hoophole {

constexpr int streetTextureSize = 512;

/// A square grid of streets, two of which cross at the origin.
struct StreetGrid {
    double size = 0;    ///< Of the square that they cross.
    double spacing = 0; ///< Between centre lines; 0 for no streets.
    double width = 0;

    /// The X of each street that runs along Z, and so the Z of each that runs along X. Only streets that lie wholly
    /// on the square count, and at most 101.
    [[nodiscard]] std::vector<double> centreLines() const;
};

/// Asphalt with its markings, as a sheet that holes cut. The grid has at least one street.
Part paveStreets(const StreetGrid& grid, const Color& asphalt);

} // namespace hoophole
