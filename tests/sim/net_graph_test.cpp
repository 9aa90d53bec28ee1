#include "core/sim/defs/def_check.h"
#include "core/sim/math/random.h"
#include "tests/sim/expectations.h"
#include "tests/sim/net_measures.h"

#include <algorithm>

namespace hoophole::test {

namespace {

/// Knots in no order, a few of them pinned. Each hangs from one to three earlier ones, so some have many cords.
NetDef anyGraph(Random& random) {
    const auto count = static_cast<std::size_t>(5 + random.below(90));
    NetDef def{.mass = 0.2, .damping = 0.05, .substeps = 100};
    for (std::size_t knot = 0; knot < count; ++knot) {
        def.knots.emplace_back(random.between(-0.5, 0.5), random.between(-0.5, 0.5), random.between(-0.5, 0.5));
        def.pinned.push_back(knot == 0 || random.below(8) == 0);
        for (std::int64_t cords = knot == 0 ? 0 : 1 + random.below(3); cords > 0; --cords) {
            const auto other = static_cast<std::size_t>(random.below(static_cast<std::int64_t>(knot)));
            def.cords.push_back(random.below(2) == 0 ? NetDef::Link{knot, other} : NetDef::Link{other, knot});
        }
    }
    return def;
}

} // namespace

TEST(NetGraphTest, anyGraphHoldsItsCordsAndPinsAndBothSolversAgree) {
    Random random(1);
    for (int trial = 0; trial < 40; ++trial) {
        SCOPED_TRACE(trial);
        const NetDef def = anyGraph(random);
        ASSERT_EQ(problemOf(BodyDef{.net = def}), std::nullopt);
        Net vector(def, {}, {}, NetSolverKind::Vector);
        Net scalar(def, {}, {}, NetSolverKind::Scalar);
        for (int step = 1; step <= 60; ++step) {
            stepAlone(vector, 1.0 / 60, 9.81);
            stepAlone(scalar, 1.0 / 60, 9.81);
            CHECK_AT_MOST(worstStretch(def, vector.knots()), 0.02);
            if (step == 4) { // Later, rounding has grown too large to compare.
                CHECK_AT_MOST(furthestApart(vector.knots(), scalar.knots()), 0.001);
            }
        }
        CHECK_AT_LEAST(furthestApart(vector.knots(), def.knots), 0.05);
    }
}

TEST(NetGraphTest, bothSolversAgreeOnAnyGraphWithAMaterial) {
    Random random(2);
    for (int trial = 0; trial < 40; ++trial) {
        SCOPED_TRACE(trial);
        NetDef def = anyGraph(random);
        def.cordRadius = 0.005;
        def.passes = trial % 2 == 0 ? 1 : 300;
        def.cordCompliance = 0.05;
        def.stretchLimit = 0.01;
        def.cordDamping = 0.01;
        def.dragCoefficient = 1.2;
        def.knotWeights.resize(def.knots.size());
        std::ranges::generate(def.knotWeights, [&] { return random.between(1, 5); });
        Net vector(def, {}, {}, NetSolverKind::Vector);
        Net scalar(def, {}, {}, NetSolverKind::Scalar);
        for (Net* net : {&vector, &scalar}) {
            net->kick({1, 0, 0});
            for (int step = 0; step < 4; ++step) {
                stepAlone(*net, 1.0 / 60, 9.81, 1.2);
            }
        }
        CHECK_AT_MOST(furthestApart(vector.knots(), scalar.knots()), 0.001);
    }
}

TEST(NetGraphTest, aCordObeysHookesLawUpToItsLimitWhateverTheSubstepsAndPasses) {
    for (const NetSolverKind solver : {NetSolverKind::Vector, NetSolverKind::Scalar}) {
        for (const auto& [substeps, passes] : {std::pair(0, 1), {2, 1}, {2, 40}, {30, 1}}) {
            for (const double limit : {1.0, 0.02}) {
                // The free knot has three quarters of the mass.
                const NetDef def{.knots = {Vec3(0), -up},
                                 .pinned = {true, false},
                                 .cords = {{0, 1}},
                                 .mass = 1,
                                 .passes = passes,
                                 .substeps = substeps,
                                 .knotWeights = {1, 3},
                                 .cordCompliance = 0.01,
                                 .stretchLimit = limit,
                                 .cordDamping = 5};
                Net net(def, {}, {}, solver);
                for (int step = 0; step < 300; ++step) {
                    stepAlone(net, 1.0 / 60, 9.81);
                }
                CHECK_NEAR(worstStretch(def, net.knots()), std::min(limit, 0.01 * 0.75 * 9.81), 0.001);
            }
        }
    }
}

TEST(NetGraphTest, aFallingCordReachesTheTerminalSpeedOfItsAir) {
    const NetDef def{.knots = {Vec3(0), {1, 0, 0}},
                     .pinned = {false, false},
                     .cords = {{0, 1}},
                     .cordRadius = 0.01,
                     .mass = 0.01,
                     .cordDamping = 1,
                     .dragCoefficient = 1.2};
    for (const NetSolverKind solver : {NetSolverKind::Vector, NetSolverKind::Scalar}) {
        for (const double density : {1.2, 4.8}) {
            Net net(def, {}, {}, solver);
            double before = 0;
            for (int step = 0; step < 150; ++step) {
                before = net.knots().front().y;
                stepAlone(net, 1.0 / 60, 9.81, density);
            }
            const double terminal = std::sqrt(2 * 0.01 * 9.81 / (density * 1.2 * 0.02));
            CHECK_NEAR((before - net.knots().front().y) * 60, terminal, 0.03 * terminal);
        }
    }
}

TEST(NetGraphTest, aPendulumHasItsPeriod) {
    const NetDef pendulum{
        .knots = {{0.05, -std::sqrt(0.9975), 0}, Vec3(0)}, .pinned = {false, true}, .cords = {{0, 1}}, .mass = 1};
    Net net(pendulum, {}, {}, NetSolverKind::Vector);
    for (int step = 0; step < 60; ++step) {
        stepAlone(net, pi / std::sqrt(9.81) / 60, 9.81);
    }
    CHECK_NEAR(net.knots().front().x, -0.05, 0.001);
}

TEST(NetGraphTest, aChainSettlesIntoItsCatenary) {
    // It starts as a V. A catenary with a = 1 over a span of 2 is 2 sinh(1) long, and sags by cosh(1) - 1.
    constexpr int links = 40;
    NetDef chain{.mass = 0.2, .damping = 0.1};
    for (int knot = 0; knot <= links; ++knot) {
        const double x = 2.0 * knot / links - 1;
        chain.knots.emplace_back(x, (std::abs(x) - 1) * std::sqrt(squared(std::sinh(1.0)) - 1), 0);
        chain.pinned.push_back(knot % links == 0);
        if (knot > 0) {
            chain.cords.push_back({chain.knots.size() - 2, chain.knots.size() - 1});
        }
    }
    Net net(chain, {}, {}, NetSolverKind::Vector);
    for (int step = 0; step < 600; ++step) {
        stepAlone(net, 1.0 / 60, 9.81);
    }
    for (const Vec3& knot : net.knots()) {
        CHECK_NEAR(knot.y, std::cosh(knot.x) - std::cosh(1.0), 0.01);
    }
}

TEST(NetGraphTest, dampingDoesNotDependOnTheStepRate) {
    for (const int rate : {25, 50, 500}) {
        const NetDef loose{.knots = {Vec3(0)}, .pinned = {false}, .mass = 1, .damping = 0.02};
        Net net(loose, {}, {}, NetSolverKind::Vector);
        net.kick({1, 0, 0});
        for (int step = 0; step < rate; ++step) {
            stepAlone(net, 1.0 / rate, 0);
        }
        CHECK_NEAR(net.knots().front().x, (1 - std::pow(0.98, 50)) / (-50 * std::log(0.98)), 0.002);
    }
}

} // namespace hoophole::test
