#pragma once

#include <glm/vec2.hpp>

// Each system's maths library rounds these functions in its own way. These use only operations that IEEE 754 defines
// exactly, so they give the same bits everywhere. They are accurate to a few units in the last place.
namespace hoophole {

/// The cosine and the sine, as x and y.
glm::dvec2 directionAt(double angle);
/// The inverse of that, as `atan2(y, x)`: from -pi to pi.
double angleOf(double x, double y);
double exponential(double power);
/// `value` is positive and finite.
double logarithm(double value);

} // namespace hoophole
