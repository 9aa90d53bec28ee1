#include "core/sim/net/vector_kernels.h"
#include "tests/benchmarks/stopwatch.h"
#include "tests/support/scenes.h"

#include <BulletSoftBody/btSoftBody.h>
#include <benchmark/benchmark.h>

namespace hoophole::test {
namespace {

constexpr double stepTime = 1.0 / 60;
constexpr double gravity = 9.81;
constexpr Vec3 sidewaysKick{2, 0, 0};

struct Setting {
    int substeps;
    int passes; ///< In each substep.
};

/// The cords that a btSoftBody can have too: rigid both ways, with no ring springs and no damping.
NetDef plainRig(int columns, int rows) {
    return must(prefabOf("hoop", {{"netColumns", columns},
                                  {"netRows", rows},
                                  {"cordsResistCompression", true},
                                  {"cordMaterial", false},
                                  {"netRingStiffness", 0.0},
                                  {"netDamping", 0.0}})
                    .body.net);
}

class OurNet {
public:
    OurNet(NetDef def, const Setting& setting) : m_rig(std::move(def)) {
        m_rig.substeps = setting.substeps;
        m_rig.passes = setting.substeps * setting.passes;
        m_net.kick(sidewaysKick);
    }

    /// Returns the worst stretch after any substep, if it is asked to watch.
    double play(int steps, bool watching) {
        double worst = 0;
        if (watching) {
            m_net.afterSubstep = [&] { worst = std::max(worst, worstStretch(m_rig, m_net.knots())); };
        }
        for (int step = 0; step < steps; ++step) {
            stepAlone(m_net, stepTime, gravity);
        }
        return worst;
    }

private:
    NetDef m_rig;
    Net m_net{m_rig, {}, {}, NetSolverKind::Vector};
};

/// Stepped directly, with no world and no collisions, which is the least that it can cost.
class BulletNet {
public:
    BulletNet(NetDef def, const Setting& setting) : m_rig(std::move(def)), m_substeps(setting.substeps) {
        m_world.m_gravity = {0, -gravity, 0};
        std::vector<btVector3> positions;
        std::vector<btScalar> masses;
        for (std::size_t knot = 0; knot < m_rig.knots.size(); ++knot) {
            positions.emplace_back(m_rig.knots[knot].x, m_rig.knots[knot].y, m_rig.knots[knot].z);
            masses.push_back(m_rig.pinned[knot] ? 0 : m_rig.mass / static_cast<double>(m_rig.knots.size()));
        }
        m_body =
            std::make_unique<btSoftBody>(&m_world, static_cast<int>(positions.size()), positions.data(), masses.data());
        // In our solver's order, in which neighbours in the list share no knot: it is the faster one for Bullet too.
        for (const std::size_t cord : packNet(m_rig).cords.order) {
            m_body->appendLink(static_cast<int>(m_rig.cords[cord].a), static_cast<int>(m_rig.cords[cord].b));
        }
        m_body->m_cfg.piterations = setting.passes;
        m_body->m_cfg.collisions = 0;
        m_body->addVelocity({sidewaysKick.x, sidewaysKick.y, sidewaysKick.z});
    }

    double play(int steps, bool watching) {
        double worst = 0;
        std::vector<Vec3> knots(m_rig.knots.size());
        for (int substep = 0; substep < steps * m_substeps; ++substep) {
            m_body->predictMotion(stepTime / m_substeps);
            m_body->solveConstraints();
            for (std::size_t knot = 0; watching && knot < knots.size(); ++knot) {
                const btVector3& at = m_body->m_nodes[static_cast<int>(knot)].m_x;
                knots[knot] = {at.x(), at.y(), at.z()};
            }
            worst = watching ? std::max(worst, worstStretch(m_rig, knots)) : 0;
        }
        return worst;
    }

private:
    NetDef m_rig;
    int m_substeps;
    btSoftBodyWorldInfo m_world;
    std::unique_ptr<btSoftBody> m_body;
};

template <class Solver>
void timeRun(BestTime& best, const NetDef& def, const Setting& setting, int steps) {
    Solver solver(def, setting);
    best.measure([&] { benchmark::DoNotOptimize(solver.play(steps, false)); });
}

/// For each count of substeps, the fewest passes that keep the stretch under 1%; and of those, the fastest.
template <class Solver>
Setting cheapestSetting(const NetDef& def) {
    constexpr int mostPasses = 200;
    Setting cheapest{};
    double least = infinity;
    for (Setting setting{1, 0}; setting.passes != 1; ++setting.substeps) {
        setting.passes = 1;
        while (setting.passes < mostPasses && Solver(def, setting).play(60, true) >= 0.01) {
            ++setting.passes;
        }
        if (setting.passes == mostPasses) {
            continue;
        }
        BestTime time;
        for (int repeat = 0; repeat < 40; ++repeat) {
            timeRun<Solver>(time, def, setting, 60);
        }
        if (time.seconds < least) {
            least = time.seconds;
            cheapest = setting;
        }
    }
    return cheapest;
}

void race(benchmark::State& state, const NetDef& def, const Setting& ours, const Setting& bullets, int steps) {
    BestTime ourTime;
    BestTime bulletTime;
    while (state.KeepRunning()) {
        timeRun<OurNet>(ourTime, def, ours, steps);
        timeRun<BulletNet>(bulletTime, def, bullets, steps);
    }
    state.counters["usAStep"] = 1e6 * ourTime.seconds / steps;
    state.counters["bulletUsAStep"] = 1e6 * bulletTime.seconds / steps;
    state.counters["timesAsFast"] = bulletTime.seconds / ourTime.seconds;
    state.SetLabel(fmt::format("{}; substeps x passes: ours {} x {}, Bullet's {} x {}", chooseKernels().instructionSet,
                               ours.substeps, ours.passes, bullets.substeps, bullets.passes));
}

void kickedNetAgainstBullet(benchmark::State& state) {
    const NetDef def = plainRig(12, 7);
    race(state, def, cheapestSetting<OurNet>(def), cheapestSetting<BulletNet>(def), 60);
}

void largeNetAgainstBullet(benchmark::State& state) {
    const Setting setting{static_cast<int>(state.range(0)), static_cast<int>(state.range(1))};
    race(state, plainRig(96, 64), setting, setting, 10);
}

double passTime(const NetDef& def) {
    constexpr int passes = 1000;
    const std::unique_ptr<NetSolver> solver = makeVectorSolver(def);
    BestTime time;
    for (int repeat = 0; repeat < 20; ++repeat) {
        time.measure([&] {
            for (int pass = 0; pass < passes; ++pass) {
                benchmark::DoNotOptimize(solver->solveCords(stepTime, false));
            }
        });
    }
    return time.seconds / passes;
}

/// The arguments are the columns and rows of one net, and of another with ten times its cords.
void tenTimesTheCords(benchmark::State& state) {
    const auto def = [&](std::size_t first) {
        return plainRig(static_cast<int>(state.range(first)), static_cast<int>(state.range(first + 1)));
    };
    while (state.KeepRunning()) {
        const double small = passTime(def(0));
        state.counters["nsAPass"] = 1e9 * small;
        state.counters["costRatio"] = passTime(def(2)) / small;
    }
}

void sleepingNet(benchmark::State& state) {
    constexpr int steps = 10;
    const Prefab hoop = prefabOf("hoop");
    Net net(must(hoop.body.net), hoop.body.colliders, {}, NetSolverKind::Vector);
    const auto play = [&] {
        for (int step = 0; step < steps; ++step) {
            stepAlone(net, stepTime, gravity);
        }
    };
    BestTime awake;
    BestTime asleep;
    while (state.KeepRunning()) {
        const bool wasAsleep = net.asleep();
        BestTime batch;
        batch.measure(play);
        if (net.asleep() == wasAsleep) { // The batch in which it falls asleep is neither.
            double& best = (wasAsleep ? asleep : awake).seconds;
            best = std::min(best, batch.seconds);
        }
    }
    state.counters["awakeNsAStep"] = 1e9 * awake.seconds / steps;
    state.counters["asleepNsAStep"] = 1e9 * asleep.seconds / steps;
}

BENCHMARK(kickedNetAgainstBullet)->Iterations(100)->Unit(benchmark::kMillisecond);
BENCHMARK(largeNetAgainstBullet)
    ->Args({8, 1})
    ->Args({4, 4})
    ->Args({1, 8})
    ->Iterations(10)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(tenTimesTheCords)
    ->Args({12, 7, 24, 31})
    ->Args({32, 19, 96, 61})
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(sleepingNet)->Iterations(1000);

} // namespace
} // namespace hoophole::test
