#pragma once

#include "editor/playback/edited_run.h"

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace hoophole {

/// One run of the simulation, paced by the clock on a thread of its own. A scene that is too heavy for real time
/// runs slowly, and the caller never waits for a step.
class SimulationThread {
public:
    /// What the caller has asked for. The first three hold, and the rest are carried out once.
    struct Orders {
        bool playing = false;
        Pace pace;
        PlayerInput input;
        int steps = 0;
        std::optional<double> seek;
        std::vector<ObjectId> defeats;
        std::optional<Stage> stage;
        bool dragged = false; ///< That stage comes from a gesture that is still going on.
    };

    /// It starts paused. `onView` is called on the other thread when there is a view to take.
    SimulationThread(const Stage& stage, std::function<void()> onView);

    void order(const std::function<void(Orders&)>& change);

    /// Asks the run to end after its present step. Once it has, destroying this does not wait.
    void retire() { m_thread.request_stop(); }
    [[nodiscard]] bool hasEnded() const { return m_ended; }

    /// The latest view, if there is one that has not been taken.
    [[nodiscard]] std::optional<RunView> takeView();

private:
    void work(const std::stop_token& stop, const Stage& start);
    void publish(RunView view);

    std::function<void()> m_onView;
    std::mutex m_mutex; // Guards the three members below.
    Orders m_orders;
    bool m_hasOrders = false;
    std::optional<RunView> m_view;
    std::condition_variable_any m_wake;
    std::atomic<bool> m_ended = false;
    std::jthread m_thread; // Last, so that it is joined before the rest is destroyed.
};

} // namespace hoophole
