#include "core/sim/math/random.h"
#include "core/uv/packing.h"

#include <gtest/gtest.h>

namespace hoophole::test {
namespace {

TEST(Packing, RectanglesOfAnyScaleKeepTheirGapAndFillMostOfTheSquare) {
    Random random(1);
    for (const double scale : {1e-6, 1.0, 1e6}) {
        const double gap = 0.02 * scale;
        std::vector<Vec2> sizes(300);
        double area = 0;
        for (Vec2& size : sizes) {
            size = Vec2{random.between(0, 1), random.between(0, 1)} * scale;
            area += (size.x + gap) * (size.y + gap);
        }
        const auto [corners, side] = packRectangles(sizes, gap);
        EXPECT_GT(area / (side * side), 0.85);
        for (std::size_t one = 0; one < sizes.size(); ++one) {
            const Vec2 margin = glm::min(corners[one], side - corners[one] - sizes[one]);
            ASSERT_GE(std::min(margin.x, margin.y), 0.499 * gap);
            for (std::size_t other = 0; other < one; ++other) {
                const Vec2 apart =
                    glm::max(corners[one] - corners[other] - sizes[other], corners[other] - corners[one] - sizes[one]);
                ASSERT_GE(std::max(apart.x, apart.y), 0.999 * gap);
            }
        }
    }
}

TEST(Packing, WholeSizesStayOnWholeTexels) {
    const std::vector<Vec2> sizes{{100, 37}, {61, 250}, {3, 3}, {511, 17}};
    for (const Vec2& corner : packRectangles(sizes, 4).corners) {
        EXPECT_EQ(corner, glm::round(corner));
    }
}

} // namespace
} // namespace hoophole::test
