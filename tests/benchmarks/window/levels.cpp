#include "editor/tools/brush_tool.h"
#include "files/scene/scene_file.h"
#include "tests/benchmarks/window/timed_window.h"
#include "tests/support/stacked_level.h"

#include <QAction>
#include <QDockWidget>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QThread>
#include <QTreeWidget>

namespace hoophole::test {
namespace {

constexpr int repeats = 3;

enum class Items : std::uint8_t { InArrays, Separate };

/// Separate items are objects of the scene with no parent, in 100 tints.
Scene levelOf(Items items, int count) {
    Scene arrays = stackedLevel(count);
    if (items == Items::InArrays) {
        return arrays;
    }
    Scene scene;
    const Stage stage = buildStage(arrays);
    for (const ObjectState& object : stage.start.objects) {
        if (SceneObject copy = *arrays.find(object.source); copy.type->slotsFor == nullptr) {
            copy.name = object.name;
            copy.position = object.pose.position;
            const ObjectId id = must(scene.addCopy(copy));
            if (object.body().prop) {
                setAll(scene, id,
                       {{"tint", Color{0.1 * static_cast<double>(id % 10), 0.6, static_cast<double>(id % 100) / 100}}});
            }
        }
    }
    return scene;
}

/// One step of a drag of these by the gizmo.
void measureDrag(TimedWindow& ui, const std::string& name, std::vector<ObjectId> ids) {
    ui.document.select(std::move(ids));
    ui.settle();
    for (int step = 1; step <= 2 * repeats; ++step) {
        ui.measure(name, [&] { emit ui.viewport.gizmoDragged({.shift = {0, 0, -0.01 * step}}); });
    }
    emit ui.viewport.dragEnded(true);
    ui.settle();
}

/// Each is undone again, which `NAME.undo` times.
void measureCommand(TimedWindow& ui, const std::string& name, const std::function<void()>& command) {
    for (int repeat = 0; repeat < repeats; ++repeat) {
        ui.measure(name, command);
        ui.measure(name + ".undo", [&] { ui.document.history().undo(); });
    }
}

void measureFiles(TimedWindow& ui) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("level.json");
    for (int repeat = 0; repeat < repeats; ++repeat) {
        ui.measure("autosave", [&] { ui.document.history().resetClean(); });
        QThread::msleep(500); // While that copy is written.
        ui.measure("save", [&] { must(ui.document.save(path)); });
        ui.measure("open", [&] { ui.window.open(path); });
    }
}

void measureRepaint(TimedWindow& ui, const std::string& name) {
    for (int repeat = 0; repeat < 2 * repeats; ++repeat) {
        ui.measure(name, [&] { ui.trigger("orbitLeft"); });
    }
}

/// `frame` is the window's work for each picture.
void measurePlay(TimedWindow& ui, double seconds) {
    const int framesBefore = ui.frames;
    ui.measure(
        "play", [&] { ui.playback.play(); },
        [&] { return ui.playback.view() != nullptr && ui.playback.view()->frame.time > seconds; });
    ui.playback.pause();
    ui.counters["frame"] = ui.counters["play"] / (ui.frames - framesBefore);
    ui.counters.erase("play");
    ui.counters.erase("play.all");
}

void editLevel(benchmark::State& state, Items items) {
    TimedWindow ui(levelOf(items, static_cast<int>(state.range(0))));
    while (state.KeepRunning()) {
        measureFiles(ui);
        measureRepaint(ui, "orbit");
        for (int repeat = 0; repeat < repeats; ++repeat) {
            ui.trigger("selectNone");
            ui.measure("click", [&] { ui.click(ui.document.stage().start.find(ui.idOf("Item7"))->pose.position); });
        }
        measureDrag(ui, "dragOne", {ui.idOf("Item7")});
        measureCommand(ui, "tint", [&] { ui.set("Item7", "tint", Color{1, 0, 0}); });
        for (int repeat = 0; repeat < repeats; ++repeat) {
            ui.trigger("selectNone");
            ui.measure("selectAll", [&] { ui.trigger("selectAll"); });
        }
        measureRepaint(ui, "orbitSelected");
        for (const char* command : {"makeGroup", "duplicate", "delete", "hide", "cut"}) {
            std::vector<ObjectId> most = ui.document.scene().childrenOf(worldId);
            most.resize(most.size() * 9 / 10); // Or their duplicates would pass the limit on objects.
            ui.document.select(most);
            measureCommand(ui, command, [&] { ui.trigger(command); });
        }
        measureCommand(ui, "paste", [&] { ui.trigger("paste"); });
        measureDrag(ui, "dragAll", ui.document.scene().childrenOf(worldId));
    }
    state.counters = ui.counters;
}

/// Whether the run shows the scene as it is now, at least as to this object's parameters.
bool showsEdit(TimedWindow& ui, const char* name) {
    const ObjectState* shown = ui.playback.view()->frame.find(ui.idOf(name));
    return shown->prefab == ui.document.stage().start.find(shown->id)->prefab;
}

/// `NAME` lasts until the edit shows, and `NAME.replay` from then until the run has been played again with it.
void measurePausedEdit(TimedWindow& ui, const std::string& name, const char* object, const char* key,
                       const ParamValue& value) {
    const auto isShown = [&] { return showsEdit(ui, object); };
    const auto isReplayed = [&] { return !ui.playback.view()->replayedTo; };
    ui.measure(name, [&] { ui.set(object, key, value); }, isShown);
    ui.measure(name + ".replay", [] {}, isReplayed);
    ui.measure(name + ".undo", [&] { ui.document.history().undo(); }, isShown);
    ui.waitUntil(isReplayed);
}

void playLevel(benchmark::State& state, Items items) {
    constexpr double seconds = 5;
    TimedWindow ui(levelOf(items, static_cast<int>(state.range(0))));
    const auto time = [&] { return ui.playback.view() != nullptr ? ui.playback.view()->frame.time : -1; };
    while (state.KeepRunning()) {
        ui.measure("start", [&] { ui.playback.step(); }, [&] { return time() > 0; });
        measurePlay(ui, seconds);
        for (const double to : {1.0, 4.0, 2.0, 4.5, 3.0, seconds}) {
            ui.measure("scrub", [&] { ui.playback.seek(to); }, [&] { return std::abs(time() - to) < 0.01; });
        }
        measurePausedEdit(ui, "tint", "Item2", "tint", Color{1, 0, 0});
        measurePausedEdit(ui, "friction", "Item2", "friction", 0.5);
        measurePausedEdit(ui, "holeRadius", "Hole", "radius", 1.1);
        if (items == Items::InArrays) {
            measurePausedEdit(ui, "arrayCount", "Stack2", "count", 6);
        }
        ui.measure("stop", [&] { ui.playback.stop(); });

        Simulation alone(ui.document.stage());
        const double before = threadTime();
        run(alone, seconds);
        ui.counters["stepsAlone"] = threadTime() - before;
        ui.counters["replayToSteps"] = ui.counters["friction.replay.all"] / ui.counters["stepsAlone"];
        const double heapBefore = heapBytes();
        Run recorded(ui.document.stage());
        const double heapAtStart = heapBytes();
        recorded.skipTo(seconds, nullptr, [] { return false; });
        ui.counters["runMB"] = (heapAtStart - heapBefore) / 1e6;
        ui.counters["historyMB"] = (heapBytes() - heapAtStart) / 1e6;
    }
    state.counters = ui.counters;
}

/// Edits of thousands at once, among props that each have a tint of their own and lie in groups of five.
void bulkEdits(benchmark::State& state) {
    Scene scene;
    addObject(scene, "ground", "Ground", Vec3(0), {{"size", 120.0}});
    std::vector<ObjectId> groups;
    std::vector<ObjectId> props;
    for (int index = 0; index < state.range(0); ++index) {
        const auto [row, column] = std::div(index, 100);
        if (index % 5 == 0) {
            groups.push_back(addObject(scene, "group", "Group" + std::to_string(index)));
        }
        props.push_back(addObject(scene, "prop", "Prop" + std::to_string(index), {column - 50, 0.3, row - 50},
                                  {{"tint", Color{row / 100.0, column / 100.0, 0.5}}}));
        must(scene.setParent(props.back(), groups.back()));
    }
    TimedWindow ui(scene);
    const auto once = [&](const std::string& name, const std::vector<ObjectId>& ids,
                          const std::function<void()>& command) {
        ui.document.select(ids);
        ui.settle();
        ui.measure(name, command);
        ui.measure(name + ".undo", [&] { ui.document.history().undo(); });
    };
    const auto editEach = [&](const std::function<Result<>(Scene&, ObjectId)>& change) {
        must(ui.document.edit(
            "", [&](Scene& edited) { return tryEach(props, [&](ObjectId id) { return change(edited, id); }); }));
    };
    while (state.KeepRunning()) {
        ui.measure("open", [&] { ui.document.reset(scene); });
        measureRepaint(ui, "orbit");
        measureDrag(ui, "dragOne", {props.back()});
        ui.measure("select", [&] { ui.document.select(props); });
        once("friction", props,
             [&] { editEach([](Scene& edited, ObjectId id) { return edited.set(id, "friction", 0.5); }); });
        once("preset", props, [&] {
            editEach([](Scene& edited, ObjectId id) { return edited.apply(id, presetNamed("prop", "Plank")); });
        });
        once("scale", props, [&] {
            emit ui.viewport.gizmoDragged({.factors = Vec3(1.1)});
            emit ui.viewport.dragEnded(true);
        });
        for (const char* command : {"alignCentreX", "distributeX", "mirrorX", "link", "makeGroup", "lock"}) {
            once(command, props, [&] { ui.trigger(command); });
        }
        once("ungroup", groups, [&] { ui.trigger("ungroup"); });
        ui.measure("filter", [&] { ui.window.findChild<QLineEdit*>("outlinerFilter")->setText("Prop1"); });
        ui.measure("unfilter", [&] { ui.window.findChild<QLineEdit*>("outlinerFilter")->clear(); });
        ui.trigger("physics");
        measureRepaint(ui, "orbitPhysics");
        measureDrag(ui, "dragPhysics", {props.back()});
    }
    state.counters = ui.counters;
}

/// The last of many strokes, each of 20 dabs.
void brush(benchmark::State& state) {
    Scene scene;
    addObject(scene, "ground", "Ground", Vec3(0), {{"size", 120.0}});
    TimedWindow ui(scene);
    ui.trigger("top");
    ui.trigger("paintTool");
    ui.window.findChild<BrushTool*>()->setRadius(2);
    const auto stroke = [&](double z) {
        std::array<Vec3, 20> points{};
        std::ranges::generate(points, [&, x = -50.0]() mutable { return Vec3(x += 4.5, 0, z); });
        ui.drag(points);
    };
    while (state.KeepRunning()) {
        for (int row = 0; row < state.range(0); ++row) {
            ui.measure(row < repeats                    ? "first"
                       : row + repeats < state.range(0) ? "middle"
                                                        : "last",
                       [&] { stroke(row % 50 * 2 - 50); });
        }
        ui.counters["props"] = static_cast<double>(ui.document.scene().objects().size());
    }
    state.counters = ui.counters;
}

void city(benchmark::State& state) {
    Scene scene;
    const double side = 3 * std::sqrt(state.range(0));
    addObject(scene, "ground", "Ground", Vec3(0), {{"size", side}});
    addObject(scene, "city", "City", Vec3(0), {{"count", static_cast<int>(state.range(0))}, {"size", side}});
    addObject(scene, "prop", "Crate", up * 0.3);
    addObject(scene, "hole", "Hole", {3, 0, 3});
    const ObjectId bots =
        addObject(scene, "array", "Bots", Vec3(-side / 2.2, 0, -side / 2.2),
                  {{"pattern", "grid"}, {"count", static_cast<int>(state.range(0)) / 125}, {"spacing", 30.0}});
    must(scene.setParent(addObject(scene, "hole", "Bot", Vec3(0), {{"control", "bot"}}), bots));
    TimedWindow ui(scene);
    while (state.KeepRunning()) {
        measureRepaint(ui, "orbit");
        ui.measure("click", [&] { ui.click(ui.document.stage().start.objects.back().pose.position); });
        measureCommand(ui, "seed", [&] { ui.set("City", "seed", 99); });
        measureDrag(ui, "dragCrate", {ui.idOf("Crate")});
        measureDrag(ui, "dragHole", {ui.idOf("Hole")});
        measureDrag(ui, "dragCity", {ui.idOf("City")});
        measurePlay(ui, 1);
        ui.playback.stop();
        if (state.range(0) < 20000) {
            measureCommand(ui, "convert", [&] { ui.trigger("convert"); });
        }
    }
    state.counters = ui.counters;
}

void hoops(benchmark::State& state) {
    Scene scene;
    addObject(scene, "ground", "Ground", Vec3(0), {{"size", 80.0}});
    for (int index = 0; index < state.range(0); ++index) {
        const auto [row, column] = std::div(index, 10);
        addObject(scene, "hoop", "Hoop" + std::to_string(index), {3 * column - 15, 3.05, 3 * row - 15});
        addObject(scene, "ball", "Ball" + std::to_string(index), {3 * column - 15, 4, 3 * row - 15});
    }
    TimedWindow ui(scene);
    while (state.KeepRunning()) {
        measureFiles(ui);
        measureRepaint(ui, "orbit");
        ui.measure("click", [&] { ui.click({-15, 3.3, -15.4}); });
        measureDrag(ui, "dragOne", {ui.idOf("Hoop0")});
        measureCommand(ui, "rimRadius", [&] { ui.set("Hoop0", "rimRadius", 0.3); });
        ui.measure("selectAll", [&] { ui.trigger("selectAll"); });
        measureDrag(ui, "dragAll", ui.document.scene().childrenOf(worldId));
        auto* rules = ui.window.findChild<QDockWidget*>("rulesDock");
        ui.measure(
            "rulebook", [&] { rules->toggleViewAction()->trigger(); },
            [&] { return rules->findChild<QTreeWidget*>()->topLevelItemCount() > 0; });
        measurePlay(ui, 1);
    }
    state.counters = ui.counters;
}

BENCHMARK_CAPTURE(editLevel, arrays, Items::InArrays)->Arg(1000)->Arg(10000)->Iterations(1);
BENCHMARK_CAPTURE(editLevel, objects, Items::Separate)->Arg(1000)->Arg(10000)->Iterations(1);
BENCHMARK_CAPTURE(playLevel, arrays, Items::InArrays)->Arg(1000)->Arg(10000)->Iterations(1);
BENCHMARK_CAPTURE(playLevel, objects, Items::Separate)->Arg(1000)->Arg(10000)->Iterations(1);
BENCHMARK(bulkEdits)->Arg(1000)->Arg(10000)->Iterations(1);
BENCHMARK(brush)->Arg(100)->Iterations(1);
BENCHMARK(city)->Arg(1000)->Arg(10000)->Arg(100000)->Iterations(1);
BENCHMARK(hoops)->Arg(1)->Arg(100)->Iterations(1);

} // namespace
} // namespace hoophole::test
