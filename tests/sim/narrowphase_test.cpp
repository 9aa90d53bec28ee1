#include "core/sim/math/random.h"
#include "core/sim/props/convex_collider.h"
#include "tests/sim/expectations.h"

#include <algorithm>

namespace hoophole::test {
namespace {

Vec3 randomVector(Random& random, double least, double most) {
    return {random.between(least, most), random.between(least, most), random.between(least, most)};
}

/// The widest separation along the normal of any face, or of any two edges. For solids that overlap it is exact.
double separationOf(const Polytope& first, const Polytope& second) {
    std::vector<Vec3> axes;
    for (const Polytope* solid : {&first, &second}) {
        std::ranges::transform(solid->faces, std::back_inserter(axes), &Polytope::Face::normal);
    }
    for (const auto& [a, b] : first.edges) {
        for (const auto& [c, d] : second.edges) {
            axes.push_back(directionOr(
                glm::cross(first.vertices[b] - first.vertices[a], second.vertices[d] - second.vertices[c]), up));
        }
    }
    double widest = -infinity;
    for (const Vec3& axis : axes) {
        const auto rangeOf = [&](const Polytope& solid) {
            const auto [low, high] =
                std::ranges::minmax(solid.vertices, {}, [&](const Vec3& corner) { return glm::dot(corner, axis); });
            return std::pair(glm::dot(low, axis), glm::dot(high, axis));
        };
        widest = std::max(
            {widest, rangeOf(first).first - rangeOf(second).second, rangeOf(second).first - rangeOf(first).second});
    }
    return widest;
}

} // namespace

TEST(NarrowphaseTest, theDepthOfAShallowOverlapIsThatOfEveryAxisTried) {
    Random random(1);
    ConvexCollider collider;
    const auto randomPiece = [&](bool isBox) {
        const Vec3 size = randomVector(random, 0.1, 0.6);
        return isBox ? Convex(BoxShape{size})
                     : Convex(Polytope::frustum({size.x / 2, -size.y / 2}, {size.z / 2, size.y / 2}, 5));
    };
    int inexact = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const Convex first = randomPiece(trial % 3 > 0);
        const Convex second = randomPiece(trial % 3 > 1);
        const Quat turn = orientationFromDegrees(randomVector(random, 0, 360));
        const Vec3 direction = glm::normalize(randomVector(random, -1, 1));
        const double depth = random.between(0.0015, 0.005);
        double inside = 0;
        double outside = 2;
        while (outside - inside > 1e-5) {
            const double middle = (inside + outside) / 2;
            (separationOf(first.polytope, second.polytope.transformed({direction * middle, turn})) < -depth ? inside
                                                                                                            : outside) =
                middle;
        }
        const glm::mat3 axes = glm::mat3_cast(turn);
        PieceHint hint;
        const std::span contacts = collider.collide({first, second, axes, direction * inside}, {.slack = 0.005F}, hint);
        ASSERT_FALSE(contacts.empty()) << trial;
        const ConvexContact deepest = std::ranges::min(contacts, {}, &ConvexContact::distance);
        const PiecePair pair{first, second, axes, direction * inside};
        CHECK_AT_MOST(deepest.distance, 5e-4 - depth);
        CHECK_AT_LEAST(deepest.distance, pair.separationAlong(deepest.normal) - 1e-4);
        CHECK_AT_MOST(std::abs(proximityTo(first.polytope, deepest.point).distance), -2 * deepest.distance);
        // Hulls that first meet already overlapping get the nearest way out from their best side, and not always the
        // best.
        inexact += deepest.distance < -5e-4 - depth ? 1 : 0;
        ASSERT_TRUE(!first.isBox || !second.isBox || deepest.distance > -5e-4 - depth) << trial;
    }
    ASSERT_LE(inexact, 6);
}

} // namespace hoophole::test
