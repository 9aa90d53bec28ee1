#include "tests/benchmarks/window/timed_window.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QThread>
#include <benchmark/benchmark.h>

namespace hoophole::test {
namespace {

/// The real window, with a group of 10,000 props. It does not paint, so that drawing is left out.
struct CrowdedWindow {
    CrowdedWindow() {
        Scene scene;
        addObject(scene, "ground", "Ground", Vec3(0), {{"size", 240.0}});
        group = addObject(scene, "group", "Group");
        constexpr std::array tiers{"cone", "tiny", "small"};
        for (int index = 0; index < 10000; ++index) {
            const auto [row, column] = std::div(index, 100);
            must(scene.setParent(props.emplace_back(addObject(scene, "prop", "Prop" + std::to_string(index),
                                                              {2 * column - 100, 0.3, 2 * row - 100},
                                                              {{"tier", tiers[props.size() % 3]}})),
                                 group));
        }
        window.document().reset(scene);
        window.show();
        window.setUpdatesEnabled(false);
        settle();
    }

    /// Until the panels have followed, and the stage is ready to draw.
    void settle() {
        for (int round = 0; round < 3; ++round) {
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        benchmark::DoNotOptimize(&window.document().stage());
    }

    void dragGroup(double x) const { emit viewport->gizmoDragged({.shift = {x, 0, 0}}); }

    MainWindow window;
    ViewportWidget* viewport = window.findChild<ViewportWidget*>();
    ObjectId group;
    std::vector<ObjectId> props;
};

/// Of this many props, in place of the group.
void selection(benchmark::State& state) {
    CrowdedWindow ui;
    const std::vector chosen(ui.props.begin(), ui.props.begin() + state.range(0));
    while (state.KeepRunning()) {
        ui.window.document().select(chosen);
        ui.settle();
        state.PauseTiming();
        ui.window.document().select(ui.group);
        ui.settle();
        state.ResumeTiming();
    }
}

void groupDrag(benchmark::State& state) {
    CrowdedWindow ui;
    ui.window.document().select(ui.group);
    for (double x = 0.1; state.KeepRunning(); x += 0.1) {
        ui.dragGroup(x);
        ui.settle();
    }
}

/// Of a drag of the group, or of its deletion.
void undo(benchmark::State& state, bool deletes) {
    CrowdedWindow ui;
    Document& document = ui.window.document();
    document.select(ui.group);
    must(document.edit("", [&](Scene& scene) {
        return deletes ? Result<>().map([&] { scene.remove(ui.group); }) : scene.set(ui.group, "position", up);
    }));
    while (state.KeepRunning()) {
        document.history().undo();
        ui.settle();
        state.PauseTiming();
        document.history().redo();
        ui.settle();
        state.ResumeTiming();
    }
}

/// What the heap grows by for each undo step that moves this many of the props.
void undoMemory(benchmark::State& state) {
    CrowdedWindow ui;
    const std::span moved = std::span(ui.props).first(static_cast<std::size_t>(state.range(0)));
    const auto edit = [&] {
        must(ui.window.document().edit("", [&](Scene& scene) {
            return tryEach(moved,
                           [&](ObjectId id) { return scene.set(id, "position", scene.find(id)->position + up); });
        }));
        ui.settle();
    };
    const auto bytesAtRest = [] {
        QThread::sleep(1); // While the copy for recovery is written.
        return heapBytes();
    };
    edit();
    const double before = bytesAtRest();
    while (state.KeepRunning()) {
        edit();
    }
    state.counters["bytesAStep"] = benchmark::Counter(bytesAtRest() - before, benchmark::Counter::kAvgIterations);
}

BENCHMARK(selection)->Arg(1)->Arg(10000)->Iterations(20)->Unit(benchmark::kMillisecond);
BENCHMARK(groupDrag)->Iterations(20)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(undo, move, false)->Iterations(20)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(undo, deletion, true)->Iterations(20)->Unit(benchmark::kMillisecond);
BENCHMARK(undoMemory)->Arg(1)->Arg(10000)->Iterations(50)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace hoophole::test

int main(int argc, char** argv) {
    const QTemporaryDir settings;
    qputenv("XDG_CONFIG_HOME", settings.path().toUtf8());
    qputenv("XDG_DATA_HOME", settings.path().toUtf8());
    if (!qEnvironmentVariableIsSet("GALLIUM_NOOP")) {
        qputenv("GALLIUM_NOOP",
                "1"); // Mesa then takes every call and draws nothing, which leaves the editor's own work.
    }
    hoophole::MainWindow::prepareGraphics();
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
