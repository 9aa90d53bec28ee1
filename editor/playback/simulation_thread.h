#pragma once

#include "core/physics/simulation.h"

#include <atomic>
#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <thread>

namespace hoophole {

/// How a run stands.
struct RunView {
    Frame frame;                                  ///< Between two steps while it plays.
    std::map<ObjectId, std::vector<Vec3>> trails; ///< Each ball's recent path, oldest first.
    PhysicsView physics;
    int scores = 0;
    int consumed = 0;
};

/// One run of the simulation, paced by the clock on a thread of its own. A scene that is too heavy for real time
/// runs slowly, and the caller never waits for a step.
class SimulationThread {
public:
    /// It starts paused. `onView` is called on the other thread when there is a view to take.
    SimulationThread(const Stage& stage, std::function<void()> onView);

    void setPlaying(bool playing);
    void stepOnce();
    void update(const Stage& stage);
    void steer(const PlayerInput& input);
    void defeat(ObjectId hole);

    /// Asks the run to end after its present step. Once it has, destroying this does not wait.
    void retire() { m_thread.request_stop(); }
    [[nodiscard]] bool hasEnded() const { return m_ended; }

    /// The latest view, if there is one that has not been taken.
    [[nodiscard]] std::optional<RunView> takeView();

private:
    struct Orders {
        bool playing = false;
        PlayerInput input;
        int steps = 0;
        std::vector<ObjectId> defeats;
        std::optional<Stage> stage;
    };

    void work(const std::stop_token& stop, const Stage& start);
    template <class Change>
    void order(Change change);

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
