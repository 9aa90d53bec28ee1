#include "editor/playback/simulation_thread.h"

#include <deque>
#include <utility>

namespace hoophole {
namespace {

using Clock = std::chrono::steady_clock;

constexpr auto viewInterval = std::chrono::milliseconds(8);
/// After stepping for this long the run shows what it has, and gives up on the time that it is behind.
constexpr auto longestBurst = std::chrono::milliseconds(40);
constexpr double trailSeconds = 4;
constexpr double trailInterval = 1.0 / 130;

/// A simulation, with what the window shows of its past.
class Run {
public:
    explicit Run(const Stage& stage) : m_simulation(stage), m_before(m_simulation.frame()) { extendTrails(); }

    void update(const Stage& stage) {
        for (const ObjectState& object : stage.start.sceneObjects()) {
            const ObjectState* old = m_simulation.stage().start.find(object.id);
            if (old == nullptr || old->pose != object.pose || old->velocity != object.velocity) {
                m_trails.erase(object.id);
            }
        }
        m_simulation.update(stage);
        m_before = m_simulation.frame();
    }

    void take(const PlayerInput& input, std::span<const ObjectId> defeats) {
        m_simulation.steer(input);
        for (const ObjectId hole : defeats) {
            m_simulation.defeat(hole);
        }
    }

    void stepOnce() {
        step();
        showLastStep();
    }

    void showLastStep() { m_shownTime = m_simulation.time(); }

    void play(double seconds, const std::stop_token& stop) {
        m_shownTime += seconds;
        const Clock::time_point deadline = Clock::now() + longestBurst;
        while (m_simulation.time() < m_shownTime) {
            if (m_simulation.time() + m_simulation.stage().world.stepTime() >= m_shownTime) {
                m_before = m_simulation.frame();
            }
            step();
            if (Clock::now() > deadline || stop.stop_requested()) {
                showLastStep();
            }
        }
    }

    [[nodiscard]] RunView view() const {
        RunView view{.frame = m_simulation.frame(),
                     .physics = m_simulation.physicsView(),
                     .scores = m_scores,
                     .consumed = m_consumed};
        if (m_before.time < m_shownTime && m_shownTime < view.frame.time) {
            const double share = (m_shownTime - m_before.time) / (view.frame.time - m_before.time);
            view.frame = blend(m_before, std::move(view.frame), share);
        }
        for (const auto& [ball, points] : m_trails) {
            for (const auto& [time, position] : points) {
                if (time <= view.frame.time) {
                    view.trails[ball].push_back(position);
                }
            }
        }
        return view;
    }

private:
    void step() {
        m_simulation.step();
        for (const Event& event : m_simulation.events()) {
            m_scores += event.type == Event::Type::Score ? 1 : 0;
            m_consumed += event.type == Event::Type::Consumed ? 1 : 0;
        }
        extendTrails();
    }

    void extendTrails() {
        const double now = m_simulation.time();
        for (const ObjectState& object : m_simulation.stage().start.sceneObjects()) {
            if (const Ball* ball = m_simulation.findBall(object.id)) {
                auto& points = m_trails[object.id];
                if (points.empty() || now - points.back().first >= trailInterval) {
                    points.emplace_back(now, ball->pose.position);
                }
                while (now - points.front().first > trailSeconds) {
                    points.pop_front();
                }
            }
        }
        std::erase_if(m_trails, [&](const auto& trail) { return m_simulation.findBall(trail.first) == nullptr; });
    }

    Simulation m_simulation;
    Frame m_before; // The state one step ago, while the time shown lies in the last step.
    double m_shownTime = 0;
    std::map<ObjectId, std::deque<std::pair<double, Vec3>>> m_trails;
    int m_scores = 0;
    int m_consumed = 0;
};

} // namespace

SimulationThread::SimulationThread(const Stage& stage, std::function<void()> onView)
    : m_onView(std::move(onView)), m_thread([this, stage](const std::stop_token& stop) {
          work(stop, stage);
          m_ended = true;
      }) {}

template <class Change>
void SimulationThread::order(Change change) {
    const std::scoped_lock lock(m_mutex);
    change(m_orders);
    m_hasOrders = true;
    m_wake.notify_one();
}

void SimulationThread::setPlaying(bool playing) {
    order([&](Orders& orders) { orders.playing = playing; });
}

void SimulationThread::stepOnce() {
    order([](Orders& orders) { ++orders.steps; });
}

void SimulationThread::update(const Stage& stage) {
    order([&](Orders& orders) { orders.stage = stage; });
}

void SimulationThread::steer(const PlayerInput& input) {
    order([&](Orders& orders) { orders.input = input; });
}

void SimulationThread::defeat(ObjectId hole) {
    order([&](Orders& orders) { orders.defeats.push_back(hole); });
}

std::optional<RunView> SimulationThread::takeView() {
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_view, {});
}

void SimulationThread::work(const std::stop_token& stop, const Stage& start) {
    Run run(start);
    Orders orders;
    Clock::time_point lastTick = Clock::now();
    while (!stop.stop_requested()) {
        const bool wasPlaying = orders.playing;
        {
            std::unique_lock lock(m_mutex);
            const auto hasOrders = [this] { return m_hasOrders; };
            wasPlaying ? m_wake.wait_until(lock, stop, lastTick + viewInterval, hasOrders)
                       : m_wake.wait(lock, stop, hasOrders);
            orders = std::exchange(m_orders, {.playing = m_orders.playing, .input = m_orders.input});
            m_hasOrders = false;
        }
        const Clock::time_point now = Clock::now();
        const std::chrono::duration<double> elapsed = now - std::exchange(lastTick, now);
        if (orders.stage) {
            run.update(*orders.stage);
        }
        run.take(orders.input, orders.defeats);
        for (int step = 0; step < orders.steps && !stop.stop_requested(); ++step) {
            run.stepOnce();
        }
        if (wasPlaying && orders.playing) {
            run.play(elapsed.count(), stop);
        } else {
            run.showLastStep();
        }

        std::optional<RunView> view = run.view();
        {
            const std::scoped_lock lock(m_mutex);
            m_view.swap(view);
        }
        if (!view) { // Otherwise the last call has not been answered yet.
            m_onView();
        }
    }
}

} // namespace hoophole
