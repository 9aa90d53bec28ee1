#include "core/sim/math/random.h"
#include "tests/sim/bodies.h"
#include "tests/sim/expectations.h"

namespace hoophole::test {
namespace {

constexpr ObjectId hole = 2;
constexpr ObjectId firstProp = 3;

WorldDef groundWithHole(const Vec3& place, double radius) {
    return {{}, {at(1, groundBody()), at(hole, holeBody(radius), place)}};
}

/// The place of the index in square layers of `side` by `side`, about the Y axis.
Vec3 inLattice(int index, int side) {
    const int layer = index / (side * side);
    return atHeight(Vec2(index % side, index / side % side) - (side - 1) / 2.0, layer);
}

/// A disc with a post on it, as a traffic cone is.
BodyPointer coneBody() {
    std::vector pieces{Polytope::frustum({0.15, -0.1}, {0.15, -0.07}, 12),
                       Polytope::frustum({0.1, -0.07}, {0.02, 0.2}, 8)};
    return share(
        {.prop = PropDef{.shape = CompoundShape{std::make_shared<const std::vector<Polytope>>(std::move(pieces))},
                         .mass = 0.5,
                         .surface = {0.75, 0.8},
                         .inertia = boxInertia(Vec3(0.2), 0.5)}});
}

std::vector<const Prop*> propsOf(const World& world, const WorldDef& def) {
    std::vector<const Prop*> props;
    for (const ObjectDef& object : def.objects) {
        if (const Prop* prop = world.findProp(object.id)) {
            props.push_back(prop);
        }
    }
    return props;
}

/// How far any corner, or the middle of any edge, lies inside another prop or the ground.
double deepestOverlap(std::span<const Prop* const> props) {
    double deepest = 0;
    for (const Prop* prop : props) {
        deepest = std::max(deepest, -prop->bounds.min.y);
        std::vector<Vec3> points;
        for (const Polytope& piece : piecesOf(prop->kind->shape)) {
            for (const auto& [from, to] : piece.edges) {
                points.push_back(prop->motion.pose.toWorld(piece.vertices[from]));
                points.push_back(prop->motion.pose.toWorld((piece.vertices[from] + piece.vertices[to]) / 2.0));
            }
        }
        for (const Prop* other : props) {
            for (const Vec3& point :
                 other != prop && other->bounds.overlaps(prop->bounds) ? points : std::vector<Vec3>()) {
                deepest =
                    std::max(deepest, -proximityTo(other->kind->shape, other->motion.pose.toLocal(point)).distance);
            }
        }
    }
    return deepest;
}

/// A grid of stacks of five cubes, 1 cm apart.
WorldDef stacks(int side, const Vec3& holePlace, double radius) {
    WorldDef def = groundWithHole(holePlace, radius);
    const BodyPointer cube = boxBody(Vec3(0.3), 1.5);
    for (int index = 0; index < 5 * side * side; ++index) {
        def.objects.push_back(
            at(def.objects.size() + 1, cube, inLattice(index, side) * Vec3(0.31, 0.3, 0.31) + up * 0.15));
    }
    return def;
}

/// Cubes of 0.3 m that touch on every side, from the origin.
WorldDef solidBlock(const glm::ivec3& counts, const Quat& turn) {
    WorldDef def = groundWithHole(turn * Vec3(-2, 0, 0), 0.5);
    const BodyPointer cube = boxBody(Vec3(0.3), 1.5);
    for (int index = 0; index < counts.x * counts.y * counts.z; ++index) {
        const glm::ivec3 place(index % counts.x, index / (counts.x * counts.z), index / counts.x % counts.z);
        append(def, cube, turn * (Vec3(place) * 0.3 + up * 0.15)).motion.pose.orientation = turn;
    }
    return def;
}

constexpr std::array solidBlocks{glm::ivec3(10, 15, 10), glm::ivec3(30, 20, 1), glm::ivec3(6, 20, 6)};

} // namespace

TEST(HeapsTest, aHeapComesToRestWithNoOverlapThatShows) {
    for (const auto& [body, count] : {std::pair(boxBody(Vec3(0.3), 1.5), 2000), std::pair(coneBody(), 800)}) {
        WorldDef def = groundWithHole({-25, 0, 0}, 1);
        Random random(1);
        for (int index = 0; index < count; ++index) {
            def.objects.push_back(at(def.objects.size() + 1, body, (inLattice(index, 14) + up) * 0.45));
            def.objects.back().motion.pose.orientation =
                orientationFromDegrees({random.between(-20, 20), random.between(0, 90), random.between(-20, 20)});
        }
        World world(def);
        while (world.awakeProps() > 0) {
            ASSERT_LT(world.time(), 30) << count;
            world.step();
        }
        const std::vector<const Prop*> props = propsOf(world, def);
        ASSERT_EQ(std::ssize(props), count);
        CHECK_AT_MOST(deepestOverlap(props), 0.01);
    }
}

TEST(HeapsTest, aHoleThatPloughsThroughStacksLosesAndLaunchesNone) {
    const WorldDef def = stacks(16, {-4, 0, 0}, 1);
    World world(def);
    world.moveTo(hole, {{4, 0, 0}}, 4);
    long consumed = 0;
    while (world.time() < 8) {
        world.step();
        consumed += countOf(world.events(), Event::Type::Consumed);
        ASSERT_EQ(countOf(world.events(), Event::Type::Lost), 0);
        for (const Prop* prop : propsOf(world, def)) {
            CHECK_AT_MOST(prop->bounds.max.y, 2.2); // The stacks are 1.5 m high.
        }
    }
    const std::vector<const Prop*> left = propsOf(world, def);
    ASSERT_EQ(consumed + std::ssize(left), 5 * 16 * 16);
    CHECK_AT_LEAST(static_cast<double>(consumed), 200);
    for (const Prop* prop : left) {
        ASSERT_TRUE(prop->motion.pose.position.y > 0 ||
                    glm::distance(plan(prop->motion.pose.position), Vec2(4, 0)) < 1);
    }
}

TEST(HeapsTest, aHoleWakesOnlyTheStacksThatItDisturbs) {
    const WorldDef def = stacks(30, {-8, 0, 0}, 0.3);
    World world(def);
    ASSERT_EQ(world.awakeProps(), 0U);
    world.moveTo(hole, {{-4.6, 0, 0}}, 1.5);
    std::size_t mostAwake = 0;
    while (world.time() < 1.8) {
        world.step();
        mostAwake = std::max(mostAwake, world.awakeProps());
    }
    ASSERT_TRUE(mostAwake >= 5 && mostAwake <= 100) << mostAwake;
}

TEST(HeapsTest, takingAwayOnePropDropsWhatLayOnIt) {
    World world(stacks(3, {-8, 0, 0}, 1));
    constexpr ObjectId middle = firstProp + 4;
    world.remove(middle);
    run(world, 2);
    CHECK_SAME_VECTOR(motionOf(world, middle + 4 * 9).pose.position, up * 1.05, 0.01);
    ASSERT_EQ(world.awakeProps(), 0U);
}

TEST(HeapsTest, aTallSolidBlockStandsWhenAllOfItIsWoken) {
    for (const glm::ivec3& counts : solidBlocks) {
        const WorldDef def = solidBlock(counts, orientationFromDegrees(up * 30.0));
        World world(def);
        for (const ObjectDef& cube : std::span(def.objects).subspan(2)) {
            world.setVelocity(cube.id, Vec3(0), Vec3(0));
        }
        run(world, 3);
        ASSERT_EQ(world.awakeProps(), 0U);
        for (const ObjectDef& cube : def.objects) {
            CHECK_SAME_VECTOR(motionOf(world, cube.id).pose.position, cube.motion.pose.position, 0.03);
        }
    }
}

TEST(HeapsTest, wakingOneCubeOfASolidBlockWakesOnlyItsStack) {
    World world(solidBlock(solidBlocks.front(), Quat(1, 0, 0, 0)));
    world.setVelocity(firstProp + 55, Vec3(0), Vec3(0));
    world.step();
    ASSERT_EQ(world.awakeProps(), 15U);
}

TEST(HeapsTest, aHoleAtTheCornerOfASolidBlockTakesWholeStacksAndLeavesTheRestStanding) {
    for (const glm::ivec3& counts : solidBlocks) {
        const WorldDef def = solidBlock(counts, Quat(1, 0, 0, 0));
        World world(def);
        world.moveTo(hole, {}, 1);
        CHECK_AT_LEAST(static_cast<double>(countOf(run(world, 6), Event::Type::Consumed)), 1.5 * counts.y);
        for (const ObjectDef& cube : std::span(def.objects).subspan(2)) {
            if (glm::length(plan(cube.motion.pose.position)) > 1) {
                CHECK_SAME_VECTOR(motionOf(world, cube.id).pose.position, cube.motion.pose.position, 0.15);
            }
        }
    }
}

/// Later the stacks on the edge tip inward, and may pinch those next to them.
TEST(HeapsTest, theStacksThatAreClearOfAHolesEdgeBeginToFallFreely) {
    constexpr double radius = 1.2;
    constexpr double seconds = 5.0 / 60;
    const WorldDef def = stacks(14, Vec3(0), radius);
    World world(def);
    run(world, seconds);
    int clear = 0;
    for (const ObjectDef& cube : std::span(def.objects).subspan(2)) {
        if (glm::length(glm::abs(plan(cube.motion.pose.position)) + 0.15) < radius) {
            ++clear;
            ASSERT_NEAR(motionOf(world, cube.id).velocity.y, -9.81 * seconds, 0.001);
        }
    }
    ASSERT_EQ(clear, 5 * 32);
}

} // namespace hoophole::test
