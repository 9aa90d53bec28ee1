#pragma once

#include <cmath>

namespace hoophole {

/// The nearest multiple of `grain`. A grain under 1 must divide 1, and then gives 0.3 and not 0.30000000000000004.
inline double rounded(double value, double grain) {
    const double perUnit = std::round(1 / grain);
    return grain < 1 ? std::round(value * perUnit) / perUnit : std::round(value / grain) * grain;
}

} // namespace hoophole
