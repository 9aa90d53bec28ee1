#include "core/sim/math/random.h"
#include "core/sim/net/knot_rotations.h"
#include "tests/sim/expectations.h"

#include <algorithm>
#include <functional>

namespace hoophole::test {
namespace {

using Map = std::function<Vec3(const Vec3&)>;

/// A square mesh of 10 cm cords in XY, bent by `shape`.
NetDef meshOf(std::size_t columns, std::size_t rows, const Map& shape) {
    NetDef net{.pinned = std::vector<bool>(columns * rows)};
    for (std::size_t knot = 0; knot < columns * rows; ++knot) {
        net.knots.push_back(shape(Vec3(knot % columns, knot / columns, 0) * 0.1));
        if (knot % columns > 0) {
            net.cords.push_back({knot - 1, knot});
        }
        if (knot >= columns) {
            net.cords.push_back({knot, knot - columns});
        }
    }
    return net;
}

std::vector<Vec3> moved(const NetDef& net, const Map& map) {
    std::vector<Vec3> knots;
    std::ranges::transform(net.knots, std::back_inserter(knots), map);
    return knots;
}

double angleBetween(const Quat& first, const Quat& second) {
    return glm::length(turnBetween(first, second));
}

const Map upright = [](const Vec3& point) { return point; };
const Map level = [](const Vec3& point) { return Vec3(point.x, 0, point.y); };
const Map tube = [](const Vec3& point) { return turnAbout(up, point.x * 5) * Vec3(0.2, -point.y, 0); };
const Map goal = [](const Vec3& point) { return Vec3(point.x, std::min(point.y, 0.3), std::max(point.y - 0.3, 0.0)); };

TEST(KnotRotations, ANetOfAnyShapeThatIsMovedAsAWholeTurnsEachKnotAlike) {
    Random random(1);
    const auto anyVector = [&] { return Vec3{random.between(-180, 180), random.between(-180, 180), 70}; };
    for (const Map& shape : {upright, level, tube, goal}) {
        const NetDef net = meshOf(9, 7, shape);
        const KnotRotations rotations(net);
        for (int trial = 0; trial < 20; ++trial) {
            const Pose pose = trial == 0 ? Pose() : Pose{anyVector(), orientationFromDegrees(anyVector())};
            const std::vector<Vec3> knots = moved(net, [&](const Vec3& point) { return pose.toWorld(point); });
            for (std::size_t knot = 0; knot < knots.size(); ++knot) {
                CHECK_AT_MOST(angleBetween(rotations.of(knot, knots), pose.orientation), 1e-7);
            }
        }
    }
}

TEST(KnotRotations, ASheetThatIsRolledUpTurnsByItsArcAndOneThatIsStretchedDoesNot) {
    const NetDef net = meshOf(9, 7, upright);
    const KnotRotations rotations(net);
    const std::vector<Vec3> rolled =
        moved(net, [](const Vec3& point) { return turnAbout(up, point.x / 0.3) * Vec3(0, point.y, 0.3); });
    const std::vector<Vec3> stretched = moved(net, [](const Vec3& point) { return point * Vec3(0.2, 1.3, 1); });
    for (std::size_t knot = 0; knot < net.knots.size(); ++knot) {
        const bool isOnASide = knot % 9 == 0 || knot % 9 == 8; // It follows its one chord, and not the tangent.
        CHECK_AT_MOST(angleBetween(rotations.of(knot, rolled), turnAbout(up, net.knots[knot].x / 0.3)),
                      isOnASide ? 0.17 : 1e-7);
        CHECK_AT_MOST(angleBetween(rotations.of(knot, stretched), Pose().orientation), 1e-7);
    }
}

TEST(KnotRotations, ARopeSwingsWithoutTwistingAndPinsFollowOnlyTheirObject) {
    NetDef rope = meshOf(1, 5, upright);
    rope.pinned[0] = true;
    const KnotRotations rotations(rope);
    const Quat object = turnAbout(up, 1);
    for (const double angle : {0.0, 0.5, 3.0}) {
        const Quat swing = turnAbout({1, 0, 0}, angle);
        const std::vector<Vec3> knots = moved(rope, [&](const Vec3& point) { return swing * point; });
        EXPECT_EQ(rotations.of(0, knots, object), object);
        CHECK_AT_MOST(angleBetween(rotations.of(3, knots, object), swing * object), 1e-7);
    }
}

TEST(KnotRotations, ANetThatIsCrushedOrTurnedOverStillHasRotations) {
    for (NetDef net : {meshOf(4, 4, upright), meshOf(1, 4, upright)}) {
        net.knots.emplace_back(5); // It has no cord.
        net.pinned.push_back(false);
        const KnotRotations rotations(net);
        for (const Vec3& scale : {Vec3(0), Vec3(1, 0, 0), Vec3(0, -1, 0), Vec3(-1)}) {
            const std::vector<Vec3> knots = moved(net, [&](const Vec3& point) { return point * scale; });
            for (std::size_t knot = 0; knot < knots.size(); ++knot) {
                CHECK_NEAR(glm::length(rotations.of(knot, knots)), 1, 1e-12);
            }
        }
    }
}

} // namespace
} // namespace hoophole::test
