#include "editor/playback/simulation_thread.h"

#include <utility>

namespace hoophole {
namespace {

using Clock = std::chrono::steady_clock;

constexpr auto viewInterval = std::chrono::milliseconds(8);

/// In seconds. The time that it takes to skip to a loop's start is not made up for afterwards.
constexpr double longestTick = 0.1;

/// How often a replay reports its progress.
constexpr auto replayInterval = std::chrono::milliseconds(250);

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
    EditedRun edited(start);
    const auto isOutdated = [&] {
        const std::scoped_lock lock(m_mutex);
        return stop.stop_requested() || m_orders.stage.has_value();
    };
    Orders orders;
    Clock::time_point lastTick = Clock::now();
    const auto interruptsReplay = [&] {
        const std::scoped_lock lock(m_mutex);
        return stop.stop_requested() || m_hasOrders || Clock::now() > lastTick + replayInterval;
    };
    while (!stop.stop_requested()) {
        const bool wasReplaying = edited.isReplaying();
        if (wasReplaying && !interruptsReplay()) {
            edited.replay(interruptsReplay);
        }
        const bool wasPlaying = orders.playing && !wasReplaying;
        {
            std::unique_lock lock(m_mutex);
            const auto isDue = [&] { return m_hasOrders || wasReplaying; };
            wasPlaying ? m_wake.wait_until(lock, stop, lastTick + viewInterval, isDue) : m_wake.wait(lock, stop, isDue);
            orders = std::exchange(m_orders, {m_orders.playing, m_orders.pace, m_orders.input});
            m_hasOrders = false;
        }
        const Clock::time_point now = Clock::now();
        const std::chrono::duration<double> elapsed = now - std::exchange(lastTick, now);
        if (orders.stage && orders.playing && wasPlaying) {
            edited.editInPlay(*orders.stage, orders.dragged, orders.pace, isOutdated);
        } else if (orders.stage) {
            edited.editInPause(std::move(*orders.stage));
        }
        Run& run = edited.run();
        if (orders.seek) {
            run.seek(*orders.seek);
        }
        edited.take(orders.input, orders.defeats, orders.playing || orders.steps > 0);
        for (int step = 0; step < orders.steps && !stop.stop_requested(); ++step) {
            run.stepOnce();
        }
        if (wasPlaying && orders.playing) {
            edited.play(std::min(elapsed.count(), longestTick) * orders.pace.speed, orders.pace, stop, isOutdated);
        } else {
            run.pause();
        }
        publish(edited.view(orders.pace));
        if (edited.isReplaying()) { // However long a view takes, the replay has its turn.
            lastTick = Clock::now();
        }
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
