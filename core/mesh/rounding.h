#pragma once

#include <glm/common.hpp>

#include <cmath>

namespace hoophole {

/// The nearest multiple of `grain`, for a number or each component of a vector. A grain under 1 must divide 1, and then
/// gives 0.3 and not 0.30000000000000004.
template <class Value>
Value rounded(const Value& value, double grain) {
    const double perUnit = std::round(1 / grain);
    return grain < 1 ? glm::round(value * perUnit) / perUnit : glm::round(value / grain) * grain;
}

} // namespace hoophole
