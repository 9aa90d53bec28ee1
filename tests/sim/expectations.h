#pragma once

#include "core/sim/math/math.h"

#include <gtest/gtest.h>

// GoogleTest assertions for figures: a failure shows the figure, and NaN always fails.

#define CHECK_RANGE(value, least, most) ASSERT_TRUE(hoophole::test::isInRange((value), (least), (most)))
#define CHECK_NEAR(value, expected, tolerance) CHECK_RANGE(value, (expected) - (tolerance), (expected) + (tolerance))
#define CHECK_AT_MOST(value, most) CHECK_RANGE(value, -hoophole::infinity, most)
#define CHECK_AT_LEAST(value, least) CHECK_RANGE(value, least, hoophole::infinity)
#define CHECK_SAME_VECTOR(value, expected, tolerance) CHECK_AT_MOST(glm::distance((value), (expected)), tolerance)
#define CHECK_MENTIONS(text, part) ASSERT_PRED_FORMAT2(testing::IsSubstring, std::string(part), std::string(text))

namespace hoophole::test {

inline testing::AssertionResult isInRange(double value, double least, double most) {
    return testing::AssertionResult(value >= least && value <= most)
           << "it is " << value << ", and should be from " << least << " to " << most;
}

} // namespace hoophole::test
