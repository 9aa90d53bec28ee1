#include "editor/playback/simulation_thread.h"

#include <utility>

namespace hoophole {
namespace {

using Clock = std::chrono::steady_clock;

constexpr auto viewInterval = std::chrono::milliseconds(8);

/// In seconds. The time that it takes to skip to a loop's start is not made up for afterwards.
constexpr double longestTick = 0.1;

/// A run that may start again, with the trail of the one before the last edit.
struct LoopedRun {
    using GivesUp = std::function<bool()>;

    /// While it plays, an edit goes into the run, or starts its loop again.
    void takeEdit(const Stage& stage, bool dragged, const Pace& pace, const GivesUp& givesUp) {
        if (pace.loopEnd == 0) {
            run->update(stage, dragged);
            return;
        }
        keepGhosts();
        restart(stage, pace.loopStart, givesUp);
    }

    /// While it is paused, the edited scene is played again up to the time that is shown. Returns false if it gave up.
    bool replay(const Stage& stage, const GivesUp& givesUp) {
        auto fresh = std::make_unique<Run>(stage);
        fresh->skipTo(run->shownTime(), run.get(), givesUp);
        if (fresh->shownTime() + stage.world.stepTime() / 2 < run->shownTime()) {
            return false;
        }
        keepGhosts();
        run = std::move(fresh);
        return true;
    }

    void play(double seconds, const Pace& pace, const std::stop_token& stop, const GivesUp& givesUp) {
        if (pace.loopEnd > 0 && run->shownTime() + run->stage().world.stepTime() < pace.loopStart) {
            run->skipTo(pace.loopStart, nullptr, givesUp);
        }
        run->play(seconds, stop);
        if (pace.loopEnd > 0 && run->shownTime() >= pace.loopEnd) {
            lastWhole = run->trails();
            restart(run->stage(), pace.loopStart, givesUp);
        }
    }

    /// A drag is many edits, and the runs between them are too short to compare with.
    void keepGhosts() {
        if (!lastWhole.empty() || ghosts.empty()) {
            ghosts = lastWhole.empty() ? run->trails() : std::exchange(lastWhole, {});
        }
    }

    void restart(const Stage& stage, double time, const GivesUp& givesUp) {
        run = std::make_unique<Run>(stage);
        run->skipTo(time, nullptr, givesUp);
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
    const auto isOutdated = [&] {
        const std::scoped_lock lock(m_mutex);
        return stop.stop_requested() || m_orders.stage.has_value();
    };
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
        if (orders.stage && orders.playing) {
            looped.takeEdit(*orders.stage, orders.dragged, orders.pace, isOutdated);
        } else if (orders.stage && !looped.replay(*orders.stage, isOutdated)) {
            continue; // A newer edit waits.
        }
        if (orders.seek) {
            looped.run->seek(*orders.seek);
        }
        looped.run->take(orders.input, orders.defeats);
        for (int step = 0; step < orders.steps && !stop.stop_requested(); ++step) {
            looped.run->stepOnce();
        }
        if (wasPlaying && orders.playing) {
            looped.play(std::min(elapsed.count(), longestTick) * orders.pace.speed, orders.pace, stop, isOutdated);
        } else {
            looped.run->pause();
        }
        RunView view = looped.run->view();
        view.ghosts = orders.pace.loopEnd > 0 ? looped.ghosts : Trails();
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
