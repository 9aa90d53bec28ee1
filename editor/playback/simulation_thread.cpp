#include "editor/playback/simulation_thread.h"

#include <utility>

namespace hoophole {
namespace {

using Clock = std::chrono::steady_clock;

constexpr auto viewInterval = std::chrono::milliseconds(8);

/// A run that may start again, with the trail of the one before the last edit.
struct LoopedRun {
    void takeEdit(const Stage& stage, bool dragged, bool loops) {
        if (!loops) {
            run->update(stage, dragged);
            return;
        }
        // A drag is many edits, and the runs between them are too short to compare with.
        if (!lastWhole.empty() || ghosts.empty()) {
            ghosts = lastWhole.empty() ? run->trails() : std::exchange(lastWhole, {});
        }
        run = std::make_unique<Run>(stage);
    }

    void play(double seconds, double loopSeconds, const std::stop_token& stop) {
        run->play(seconds, stop);
        if (loopSeconds > 0 && run->shownTime() >= loopSeconds) {
            lastWhole = run->trails();
            run = std::make_unique<Run>(run->stage());
        }
    }

    std::unique_ptr<Run> run;
    Trails lastWhole;
    Trails ghosts;
};

} // namespace

SimulationThread::SimulationThread(const Stage& stage, std::function<void()> onView)
    : m_onView(std::move(onView)), m_thread([this, stage](const std::stop_token& stop) {
          work(stop, stage);
          m_ended = true;
      }) {}

void SimulationThread::order(const std::function<void(Orders&)>& change) {
    const std::scoped_lock lock(m_mutex);
    change(m_orders);
    m_hasOrders = true;
    m_wake.notify_one();
}

std::optional<RunView> SimulationThread::takeView() {
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_view, {});
}

void SimulationThread::work(const std::stop_token& stop, const Stage& start) {
    LoopedRun looped{std::make_unique<Run>(start)};
    Orders orders;
    Clock::time_point lastTick = Clock::now();
    while (!stop.stop_requested()) {
        const bool wasPlaying = orders.playing;
        {
            std::unique_lock lock(m_mutex);
            const auto hasOrders = [this] { return m_hasOrders; };
            wasPlaying ? m_wake.wait_until(lock, stop, lastTick + viewInterval, hasOrders)
                       : m_wake.wait(lock, stop, hasOrders);
            orders = std::exchange(m_orders, {m_orders.playing, m_orders.pace, m_orders.input});
            m_hasOrders = false;
        }
        const Clock::time_point now = Clock::now();
        const std::chrono::duration<double> elapsed = now - std::exchange(lastTick, now);
        const bool loops = orders.pace.loopSeconds > 0;
        if (orders.stage) {
            looped.takeEdit(*orders.stage, orders.dragged && orders.playing, loops);
        }
        if (orders.seek) {
            looped.run->seek(*orders.seek);
        }
        looped.run->take(orders.input, orders.defeats);
        for (int step = 0; step < orders.steps && !stop.stop_requested(); ++step) {
            looped.run->stepOnce();
        }
        if (wasPlaying && orders.playing) {
            looped.play(elapsed.count() * orders.pace.speed, orders.pace.loopSeconds, stop);
        } else {
            looped.run->pause();
        }
        RunView view = looped.run->view();
        view.ghosts = loops ? looped.ghosts : Trails();
        publish(std::move(view));
    }
}

void SimulationThread::publish(RunView view) {
    std::optional<RunView> other = std::move(view);
    {
        const std::scoped_lock lock(m_mutex);
        m_view.swap(other);
    }
    if (!other) { // Otherwise the last call has not been answered yet.
        m_onView();
    }
}

} // namespace hoophole
