#include "core/sim/math/random.h"
#include "tests/sim/bodies.h"
#include "tests/sim/expectations.h"

namespace hoophole::test {

namespace {

constexpr ObjectId firstProp = 3;

struct Block {
    Vec3 size;
    double mass;
    Vec3 position;
    int layer;
};

using Stack = std::vector<Block>;

Stack tower(int count, const Vec3& size) {
    Stack stack;
    for (int layer = 0; layer < count; ++layer) {
        stack.push_back({size, 3, up * (size.y * (layer + 0.5)), layer});
    }
    return stack;
}

Stack pyramid(int rows) {
    Stack stack;
    for (int layer = 0; layer < rows; ++layer) {
        for (int block = 0; block < rows - layer; ++block) {
            stack.push_back({Vec3(0.5), 3, {(block + (layer - rows + 1) / 2.0) * 0.51, 0.5 * (layer + 0.5), 0}, layer});
        }
    }
    return stack;
}

std::vector<Stack> hardStacks() {
    return {
        tower(20, Vec3(0.5)),        tower(20, Vec3(0.1)),    pyramid(20),
        tower(10, {0.2, 0.02, 0.3}), tower(10, {2, 0.02, 1}), {{Vec3(0.5), 3, up * 0.25, 0}, {Vec3(1), 100, up, 1}}};
}

/// On a ground, with a hole far off.
WorldDef worldOf(const Stack& stack, double gap = 0) {
    HoleDef hole = required(holeBody()->hole);
    hole.wakeMargin = 1.4;
    WorldDef def{{}, {at(1, groundBody()), at(2, share({.hole = hole}), {-20, 0, 1.8})}};
    for (const Block& block : stack) {
        def.objects.push_back(at(def.objects.size() + 1, boxBody(block.size, block.mass),
                                 block.position + up * (gap * (block.layer + 1))));
    }
    return def;
}

double furthestMoved(const World& world, const Stack& stack) {
    double furthest = 0;
    for (std::size_t index = 0; index < stack.size(); ++index) {
        furthest =
            std::max(furthest, glm::distance(motionOf(world, firstProp + index).pose.position, stack[index].position));
    }
    return furthest;
}

double energyOf(const World& world, const Stack& stack) {
    double energy = 0;
    for (std::size_t index = 0; index < stack.size(); ++index) {
        const Prop& prop = *world.findProp(firstProp + index);
        energy += stack[index].mass * (prop.energyPerKilogram() + 9.81 * prop.motion.pose.position.y);
    }
    return energy;
}

} // namespace

TEST(StacksTest, theyStandAndSleepWhetherPlacedOrDropped) {
    for (const Stack& stack : hardStacks()) {
        for (const double gap : {0.0, 0.002}) {
            SCOPED_TRACE(testing::Message() << stack.size() << " blocks of " << stack[0].size.x << ", gap " << gap);
            World world(worldOf(stack, gap));
            run(world, 2);
            ASSERT_EQ(world.awakeProps(), 0U);
            run(world, 58);
            CHECK_AT_MOST(furthestMoved(world, stack), 0.01);
        }
    }
}

TEST(StacksTest, theyStandWhenTheyAreWoken) {
    for (const Stack& stack : hardStacks()) {
        SCOPED_TRACE(testing::Message() << stack.size() << " blocks of " << stack[0].size.x);
        World world(worldOf(stack));
        run(world, 2);
        world.setVelocity(firstProp, Vec3(0), Vec3(0));
        std::size_t mostAwake = 0;
        while (world.time() < 9) {
            world.step();
            mostAwake = std::max(mostAwake, world.awakeProps());
        }
        ASSERT_EQ(mostAwake, stack.size());
        ASSERT_EQ(world.awakeProps(), 0U);
        CHECK_AT_MOST(furthestMoved(world, stack), 0.01);
    }
}

TEST(StacksTest, theyStartAsleepAndAHoleThatOnlyPassesLeavesThemSo) {
    for (const Stack& stack : hardStacks()) {
        SCOPED_TRACE(testing::Message() << stack.size() << " blocks of " << stack[0].size.x);
        World world(worldOf(stack));
        world.moveTo(2, {{20, 0, 1.8}}, 5);
        while (world.time() < 6) {
            ASSERT_EQ(world.awakeProps(), 0U);
            world.step();
        }
    }
}

TEST(StacksTest, theyStandAmongThousandsOfTumblingProps) {
    for (const Stack& stack : hardStacks()) {
        SCOPED_TRACE(testing::Message() << stack.size() << " blocks of " << stack[0].size.x);
        WorldDef def = worldOf(stack, 0.002);
        Random random(1);
        const BodyPointer cube = boxBody(Vec3(0.3));
        for (int index = 0; index < 2000; ++index) {
            const Vec3 place(index % 14, 1 + index / 196, index / 14 % 14);
            def.objects.push_back(at(def.objects.size() + 1, cube, Vec3(0, 0, 15) + place * 0.45));
            def.objects.back().motion.pose.orientation =
                orientationFromDegrees({random.between(-20, 20), random.between(0, 90), 0});
        }
        World world(def);
        run(world, 3);
        CHECK_AT_MOST(furthestMoved(world, stack), 0.01);
        ASSERT_FALSE(world.findProp(firstProp)->awake);
    }
}

TEST(StacksTest, whatIsPlacedOutOfBalanceDoesNotStartAsleep) {
    const Block post{{0.2, 1, 0.2}, 3, up * 0.5, 0};
    const Block plank{{2, 0.1, 0.4}, 3, up * 1.05, 1};
    for (const Block& load : {Block{Vec3(0.3), 3, {0.8, 1.25, 0}, 2}, Block{Vec3(0.3), 3, {0, 1.3, 0}, 2}}) {
        World world(worldOf({post, plank, load}));
        run(world, 3);
        CHECK_AT_LEAST(furthestMoved(world, {post, plank, load}), 0.04);
    }
}

TEST(StacksTest, anUntidyTowerThatIsNeverLetSleepStandsForAMinute) {
    Random random(1);
    Stack stack = tower(20, Vec3(0.5));
    for (Block& block : stack) {
        block.position += Vec3{random.between(-0.02, 0.02), 0, random.between(-0.02, 0.02)};
    }
    WorldDef def = worldOf(stack, 0.002);
    def.settings.sleepThreshold = 0;
    for (ObjectDef& block : std::span(def.objects).subspan(2)) {
        block.motion.pose.orientation = orientationFromDegrees({0, random.between(-15, 15), 0});
    }
    World world(def);
    run(world, 60);
    ASSERT_EQ(world.awakeProps(), stack.size());
    CHECK_AT_MOST(furthestMoved(world, stack), 0.01);
}

TEST(StacksTest, anOverhangFallsExactlyWhenItsCentreOfMassLeavesItsSupport) {
    for (const double share : {0.95, 1.05}) { // The harmonic stack: block n from the top may overhang by 1 / 2n.
        Stack stack = tower(5, {1, 0.1, 0.4});
        for (std::size_t layer = 1; layer < stack.size(); ++layer) {
            stack[layer].position.x =
                stack[layer - 1].position.x + share / (2 * static_cast<double>(stack.size() - layer));
        }
        World world(worldOf(stack));
        run(world, 5);
        ASSERT_EQ(furthestMoved(world, stack) > 0.01, share > 1);
    }
}

TEST(StacksTest, aTowerThatIsHitFallsGainsNoEnergyAndComesToRest) {
    Stack stack = tower(20, Vec3(0.5));
    stack.push_back({Vec3(0.6), 40, {-2, 2.5, 0.1}, 0});
    World world(worldOf(stack));
    World twin(worldOf(stack));
    for (World* each : {&world, &twin}) {
        each->setVelocity(firstProp + 20, {8, 0, 0}, Vec3(0));
    }
    const double start = energyOf(world, stack);
    while (world.time() < 15) {
        world.step();
        twin.step();
        CHECK_AT_MOST(energyOf(world, stack), start * 1.001);
    }
    CHECK_AT_MOST(motionOf(world, firstProp + 19).pose.position.y, 1.3);
    ASSERT_EQ(world.awakeProps(), 0U);
    ASSERT_TRUE(world.motionOf(firstProp + 19) == twin.motionOf(firstProp + 19));
}

TEST(StacksTest, aTowerThatIsUnderminedGoesDownTheHole) {
    World world(worldOf(tower(20, Vec3(0.5))));
    run(world, 1);
    world.teleport(2, {});
    ASSERT_EQ(countOf(run(world, 3), Event::Type::Consumed), 20);
}

TEST(StacksTest, aBoxSlidesOverARowOfOthersAsFarAsFrictionLetsIt) {
    Stack stack{{Vec3(0.4), 3, {0, 0.7, 0}, 1}};
    for (int block = 0; block < 8; ++block) {
        stack.push_back({Vec3(0.5), 50, {0.5 * block, 0.25, 0}, 0});
    }
    World world(worldOf(stack));
    run(world, 1);
    world.setVelocity(firstProp, {6, 0, 0}, Vec3(0));
    run(world, 2);
    const double stoppingDistance = 36 / (2 * 0.64 * 9.81) - 6.0 / 120; // Each step slows it before it moves.
    CHECK_SAME_VECTOR(motionOf(world, firstProp).pose.position, Vec3(stoppingDistance, 0.7, 0), 0.01);
}

TEST(StacksTest, aFastPropDoesNotTunnelThroughAThinOneOrABoard) {
    for (const BodyPointer& wall : {boardBody(), boxBody({4, 4, 0.02}, 1000)}) {
        World world({freeSpace, {at(1, wall), at(2, boxBody(Vec3(0.05)), {0.1, 0.2, 3}, {0, 0, -80})}});
        run(world, 0.2);
        CHECK_AT_LEAST(motionOf(world, 2).pose.position.z - motionOf(world, 1).pose.position.z, 0.024);
    }
}

} // namespace hoophole::test
