#include "tests/benchmarks/window/timed_window.h"

#include <QApplication>
#include <QMouseEvent>

#include <malloc.h>

namespace hoophole::test {
namespace {

double millisecondsOn(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return 1e3 * static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_nsec);
}

void sendMouse(ViewportWidget& viewport, QEvent::Type type, const Vec3& point) {
    const QPointF pixel = viewport.project(point);
    QMouseEvent event(type, pixel, viewport.mapToGlobal(pixel),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
    QApplication::sendEvent(&viewport, &event);
}

} // namespace

double threadTime() {
    return millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
}

double heapBytes() {
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd);
}

TimedWindow::TimedWindow(const Scene& scene) {
    QObject::connect(&viewport, &QOpenGLWidget::frameSwapped, [this] { ++frames; });
    window.resize(1400, 850);
    window.show();
    waitUntil([this] { return frames > 0 && !viewport.showsDrafts(); });
    document.reset(scene);
    settle();
    waitUntil([this] { return !viewport.showsDrafts(); });
}

void TimedWindow::measure(const std::string& name, const std::function<void()>& gesture,
                          const std::function<bool()>& isDone) {
    const double ownBefore = threadTime();
    const double allBefore = millisecondsOn(CLOCK_PROCESS_CPUTIME_ID);
    gesture();
    settle();
    waitUntil(isDone);
    const double own = threadTime() - ownBefore;
    const double all = millisecondsOn(CLOCK_PROCESS_CPUTIME_ID) - allBefore;
    const auto keepLeast = [&](const std::string& key, double time) {
        benchmark::Counter& counter = counters.try_emplace(key, time).first->second;
        counter.value = std::min(counter.value, time);
    };
    keepLeast(name, own);
    keepLeast(name + ".all", all);
}

void TimedWindow::waitUntil(const std::function<bool()>& isDone) {
    QTimer wake;
    wake.start(20);
    while (!isDone()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        settle();
    }
}

void TimedWindow::settle() {
    for (int round = 0; round < 3; ++round) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void TimedWindow::set(const char* name, const char* key, const ParamValue& value) {
    must(document.edit("", [&](Scene& scene) { return scene.set(idOf(name), key, value); }));
}

void TimedWindow::click(const Vec3& point) {
    drag(std::span(&point, 1));
}

void TimedWindow::drag(std::span<const Vec3> points) {
    sendMouse(viewport, QEvent::MouseButtonPress, points.front());
    for (const Vec3& point : points.subspan(1)) {
        sendMouse(viewport, QEvent::MouseMove, point);
        settle();
    }
    sendMouse(viewport, QEvent::MouseButtonRelease, points.back());
}

} // namespace hoophole::test
