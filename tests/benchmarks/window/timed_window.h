#pragma once

#include "editor/app/main_window.h"
#include "tests/support/scenes.h"
#include "viewport/viewport_widget.h"

#include <benchmark/benchmark.h>

namespace hoophole::test {

/// The real window, which paints, and the processor time that gestures take in it.
class TimedWindow {
public:
    explicit TimedWindow(const Scene& scene);

    /// Makes a gesture, and runs the window until it `isDone` and has been painted. The counter `NAME` gets the
    /// milliseconds that the window's thread worked for it, and `NAME.all` those of every thread.
    /// Of several calls with one name, the fastest counts.
    void measure(
        const std::string& name, const std::function<void()>& gesture,
        const std::function<bool()>& isDone = [] { return true; });
    /// The same with no gesture and no counter.
    void waitUntil(const std::function<bool()>& isDone);
    /// Until the panels have followed, and the viewport has been painted.
    void settle();

    void trigger(const char* action) { window.findChild<QAction*>(action)->trigger(); }
    [[nodiscard]] ObjectId idOf(const char* name) const { return must(document.scene().idOf(name)); }
    void set(const char* name, const char* key, const ParamValue& value);
    void click(const Vec3& point);
    /// Presses the left button at the first point of the scene, moves through the rest, and releases it.
    void drag(std::span<const Vec3> points);

    MainWindow window;
    Document& document = window.document();
    Playback& playback = window.playback();
    ViewportWidget& viewport = *window.findChild<ViewportWidget*>();
    benchmark::UserCounters counters;
    int frames = 0; ///< That the viewport has painted.
};

/// In milliseconds, of the thread that calls it.
double threadTime();
double heapBytes();

} // namespace hoophole::test
