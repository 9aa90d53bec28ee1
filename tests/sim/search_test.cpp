// Each index against a test of everything with everything.
#include "core/sim/math/random.h"
#include "core/sim/props/piece_bounds.h"
#include "core/sim/props/prop_grid.h"
#include "core/sim/search/circle_index.h"
#include "core/sim/search/pair_finder.h"
#include "tests/sim/expectations.h"

#include <set>

namespace hoophole::test {
namespace {

Vec3 anyPoint(Random& random, double least, double most) {
    return {random.between(least, most), random.between(least, most), random.between(least, most)};
}

} // namespace

TEST(SearchTest, theCircleIndexGivesEachNearCircleOnce) {
    Random random(1);
    for (const std::size_t count : {0U, 5U, 9U, 300U}) {
        std::vector<std::pair<Vec2, double>> circles(count);
        std::ranges::generate(circles,
                              [&] { return std::pair(plan(anyPoint(random, -60, 60)), random.between(0, 2)); });
        CircleIndex index;
        index.assign(0, count, [&](std::size_t circle) { return circles[circle]; });
        for (int trial = 0; trial < 300; ++trial) {
            const Vec2 point = plan(anyPoint(random, -70, 70));
            const double reach = trial == 0 ? infinity : squared(random.between(0, 8));
            std::vector<int> visits(count);
            index.forEachNear(point, reach, [&](std::size_t circle) { ++visits[circle]; });
            for (std::size_t circle = 0; circle < count; ++circle) {
                const Vec2 offset = glm::abs(circles[circle].first - point);
                ASSERT_EQ(visits[circle], std::max(offset.x, offset.y) <= reach + circles[circle].second ? 1 : 0);
            }
        }
    }
}

TEST(SearchTest, thePairFinderGivesEachOverlapOnce) {
    Random random(2);
    PairFinder finder;
    for (const std::uint32_t count : {0U, 1U, 12U, 13U, 100U, 700U}) {
        std::vector<PairFinder::Box> boxes;
        std::multiset<PairFinder::Pair> expected;
        for (std::uint32_t second = 0; second < count; ++second) {
            const Vec3 corner = anyPoint(random, -6, 6);
            const auto [min, max] =
                boxes.emplace_back(PairFinder::Box{corner, corner + anyPoint(random, 0, second % 50 == 0 ? 9 : 1.5)});
            for (std::uint32_t first = 0; first < second; ++first) {
                if (Bounds{min, max}.overlaps({boxes[first].min, boxes[first].max})) {
                    expected.insert({first, second});
                }
            }
        }
        std::multiset<PairFinder::Pair> found;
        for (const auto& [one, other] : finder.find(boxes)) {
            found.insert({std::min(one, other), std::max(one, other)});
        }
        ASSERT_EQ(found, expected);
    }
}

TEST(SearchTest, thePropGridFollowsPropsThatRoamAndLeave) {
    Random random(5);
    PropGrid grid(2, &Prop::gridTurn);
    std::vector<Prop> props(400);
    std::vector<bool> isIn(props.size());
    for (int change = 0; change < 6000; ++change) {
        const auto index = static_cast<std::size_t>(random.below(std::ssize(props)));
        Prop& prop = props[index];
        if (isIn[index] && change % 4 == 0) {
            grid.remove(prop);
            isIn[index] = false;
            continue;
        }
        const Vec3 centre = anyPoint(random, -150, 150) * Vec3(1, 0.01, 1);
        const Bounds before = std::exchange(prop.bounds, Bounds::around(centre, random.between(0.1, 4)));
        isIn[index] ? grid.move(prop, before) : grid.insert(prop);
        isIn[index] = true;
        const Bounds region =
            Bounds::around(centre + anyPoint(random, -6, 6), change % 50 == 0 ? 1e4 : random.between(0, 8));
        std::vector<int> visits(props.size());
        grid.forEachIn(region, [&](const Prop& found) { ++visits[static_cast<std::size_t>(&found - props.data())]; });
        for (std::size_t other = 0; other < props.size(); ++other) {
            ASSERT_EQ(visits[other], isIn[other] && props[other].bounds.overlaps(region) ? 1 : 0);
        }
    }
}

TEST(SearchTest, thePointCloudGivesTheFirstFurthestPoint) {
    Random random(3);
    for (const std::size_t count : {1U, 8U, 32U, 33U, 100U}) {
        std::vector<glm::vec3> points(count);
        std::ranges::generate(points, [&] { return glm::round(anyPoint(random, -2, 2)); }); // So that some tie.
        const PointCloud cloud(points);
        for (int trial = 0; trial < 200; ++trial) {
            const glm::vec3 along = glm::round(anyPoint(random, -3, 3));
            const auto best =
                std::ranges::max_element(points, {}, [&](const glm::vec3& point) { return glm::dot(point, along); });
            ASSERT_EQ(cloud.furthestAlong(along), static_cast<std::size_t>(best - points.begin()));
        }
    }
}

TEST(SearchTest, piecesArePairedWheneverACornerOfOneEntersTheOther) {
    Random random(4);
    const auto scattered = [&](int count) {
        std::vector<Convex> pieces;
        for (int piece = 0; piece < count; ++piece) {
            pieces.emplace_back(Polytope::box(anyPoint(random, 0.1, 0.8)).transformed({anyPoint(random, -1, 1)}));
        }
        return pieces;
    };
    PiecePairFinder finder;
    std::size_t entered = 0;
    for (int trial = 0; trial < 100; ++trial) {
        const std::vector<Convex> firsts = scattered(1 + trial % 19);
        const std::vector<Convex> seconds = scattered(1 + trial % 11);
        const Pose pose{anyPoint(random, -1, 1), orientationFromDegrees(anyPoint(random, 0, 360))};
        const Closing closing{anyPoint(random, -0.2, 0.2), anyPoint(random, -0.2, 0.2), 0, 1e-4F};
        const std::span pairs = finder.find(PieceBounds(firsts), PieceBounds(seconds), glm::mat3_cast(pose.orientation),
                                            pose.position, closing);
        ASSERT_TRUE(std::ranges::is_sorted(pairs));
        CHECK_AT_MOST(static_cast<double>(pairs.size()), 2 + 0.4 * static_cast<double>(firsts.size() * seconds.size()));
        const Vec3 travel =
            Vec3(closing.secondTravel) * random.between(0, 1) - Vec3(closing.firstTravel) * random.between(0, 1);
        for (std::uint32_t first = 0; first < firsts.size(); ++first) {
            for (std::uint32_t second = 0; second < seconds.size(); ++second) {
                const auto isInside = [&](const Vec3& corner) {
                    const Vec3 point = pose.toWorld(seconds[second].centre + corner) + travel - firsts[first].centre;
                    return proximityTo(firsts[first].polytope, point).distance < 0;
                };
                if (std::ranges::any_of(seconds[second].polytope.vertices, isInside)) {
                    ++entered;
                    ASSERT_TRUE(std::ranges::binary_search(pairs, PiecePairFinder::Pair{first, second}));
                }
            }
        }
    }
    ASSERT_GT(entered, 50U);
}

} // namespace hoophole::test
