#include "core/sim/math/math.h"
#include "core/sim/math/random.h"

#include <gtest/gtest.h>

namespace hoophole::test {

TEST(ElementaryTest, theFunctionsAgreeWithTheSystems) {
    Random random(1);
    for (int trial = 0; trial < 100000; ++trial) {
        const double size = std::pow(10, random.between(-8, 5));
        const double x = random.between(-size, size);
        const double y = random.between(-size, size);
        ASSERT_NEAR(directionAt(x).x, std::cos(x), 3e-16) << x;
        ASSERT_NEAR(directionAt(x).y, std::sin(x), 3e-16 * std::min(1.0, std::abs(x))) << x;
        ASSERT_DOUBLE_EQ(angleOf(x, y), std::atan2(y, x));
        ASSERT_DOUBLE_EQ(exponential(x), std::exp(x));
        ASSERT_DOUBLE_EQ(logarithm(size), std::log(size));
    }
}

TEST(ElementaryTest, theAxesAreExact) {
    for (const double x : {-1.0, -0.0, 0.0, 1.0}) {
        for (const double y : {-1.0, -0.0, 0.0, 1.0}) {
            ASSERT_EQ(angleOf(x, y), std::atan2(y, x));
        }
    }
    ASSERT_EQ(directionAt(0), Vec2(1, 0));
    ASSERT_EQ(directionAt(pi).x, -1);
    ASSERT_EQ(exponential(0), 1);
    ASSERT_EQ(logarithm(1), 0);
}

} // namespace hoophole::test
