#include "editor/playback/run.h"

#include <algorithm>
#include <chrono>

namespace hoophole {
namespace {

using Clock = std::chrono::steady_clock;

constexpr auto longestBurst = std::chrono::milliseconds(40);
/// What is dragged reaches the pointer in this time, which smooths over the gaps between pointer events.
constexpr double dragSeconds = 1.0 / 20;
constexpr double trailSeconds = 4;
/// Trails and the history take a sample this often, or once a step.
constexpr double sampleInterval = 1.0 / 130;
/// A frame costs time for every prop, asleep or not, so the history of a very large scene is coarser.
constexpr double intervalAnObject = 1.5e-6;
constexpr std::size_t mostMarks = 5000;
constexpr std::size_t mostTrailPoints = 20000;

} // namespace

Run::Run(const Stage& stage) : m_simulation(stage), m_before(m_simulation.frame()) {
    m_history.setStart(stage.start);
    m_history.add(m_before);
    remember();
}

void Run::update(const Stage& stage, bool dragged) {
    for (const ObjectState& object : stage.start.sceneObjects()) {
        const ObjectState* old = m_simulation.stage().start.find(object.id);
        if (old == nullptr || old->pose != object.pose || old->velocity != object.velocity) {
            m_trails.erase(object.id);
        }
    }
    std::erase_if(m_trails, [&](const auto& trail) { return stage.start.find(trail.first) == nullptr; });
    m_simulation.update(stage, dragged ? std::optional(dragSeconds) : std::nullopt);
    m_history.setStart(stage.start);
    m_before = m_simulation.frame();
    m_shownTime = m_simulation.time();
}

void Run::take(const PlayerInput& input, std::span<const ObjectId> defeats) {
    if (!defeats.empty() || input != (m_moves.empty() ? PlayerInput() : m_moves.back().input)) {
        m_moves.push_back({m_simulation.time(), input, {defeats.begin(), defeats.end()}});
    }
    m_simulation.world().steer(input);
    for (const ObjectId hole : defeats) {
        m_simulation.world().defeat(hole);
        m_shownTime = m_simulation.time();
    }
}

void Run::play(double seconds, const std::stop_token& stop) {
    m_shownTime += seconds;
    const Clock::time_point deadline = Clock::now() + longestBurst;
    while (m_simulation.time() < m_shownTime) {
        if (m_simulation.time() + stage().world.stepTime() >= m_shownTime) {
            m_before = m_simulation.frame();
        }
        step();
        if (Clock::now() > deadline || stop.stop_requested()) {
            m_shownTime = m_simulation.time();
        }
    }
}

void Run::skipTo(double time, const Run* earlier, const std::function<bool()>& givesUp) {
    const double half = stage().world.stepTime() / 2;
    std::span<const Move> moves = earlier != nullptr ? std::span(earlier->m_moves) : std::span<const Move>();
    while (m_simulation.time() + half < time && !givesUp()) {
        for (; !moves.empty() && moves.front().time < m_simulation.time() + half; moves = moves.subspan(1)) {
            take(moves.front().input, moves.front().defeats);
        }
        step();
    }
    m_before = m_simulation.frame();
    m_shownTime = m_simulation.time();
}

void Run::stepOnce() {
    pause();
    if (m_shownTime == m_simulation.time()) {
        step();
    }
    seek(m_shownTime + stage().world.stepTime());
}

void Run::pause() {
    seek(m_shownTime + 0.499 * stage().world.stepTime());
}

void Run::seek(double time) {
    const double now = m_simulation.time();
    const double stepsBack = std::round((now - std::clamp(time, m_history.earliest(), now)) * stage().world.stepRate);
    m_shownTime = now - stepsBack / stage().world.stepRate;
}

void Run::step() {
    m_simulation.step();
    for (const Event& event : m_simulation.events()) {
        m_marks.push_back({event.time, event.type});
    }
    remember();
}

void Run::remember() {
    const double now = m_simulation.time();
    const double interval =
        std::max(sampleInterval, intervalAnObject * static_cast<double>(stage().start.objects.size()));
    if (now - m_history.latest() >= interval) {
        m_history.add(m_simulation.frame());
    }
    for (; m_marks.size() > mostMarks; m_marks.pop_front()) {
        m_forgotten[0] += m_marks.front().type == Event::Type::Score ? 1 : 0;
        m_forgotten[1] += m_marks.front().type == Event::Type::Consumed ? 1 : 0;
    }
    for (const ObjectState& object : stage().start.sceneObjects()) {
        if (const Ball* ball = m_simulation.world().findBall(object.id)) {
            auto& points = m_trails[object.id];
            if (points.empty() || now - points.back().first >= sampleInterval) {
                points.emplace_back(now, ball->pose.position);
            }
            if (points.size() > mostTrailPoints) {
                points.pop_front();
            }
        }
    }
}

Trails Run::trails() const {
    Trails shown;
    for (const auto& [ball, points] : m_trails) {
        auto point = std::ranges::lower_bound(points, m_shownTime - trailSeconds, {}, &std::pair<double, Vec3>::first);
        for (; point != points.end() && point->first <= m_shownTime + 1e-9; ++point) {
            shown[ball].push_back(point->second);
        }
    }
    return shown;
}

RunView Run::view() const {
    const double now = m_simulation.time();
    RunView view{.trails = trails(),
                 .physics = m_simulation.physicsView(),
                 .scores = m_forgotten[0],
                 .consumed = m_forgotten[1],
                 .earliest = m_history.earliest(),
                 .latest = now,
                 .marks = {m_marks.begin(), m_marks.end()}};
    if (m_shownTime >= now) {
        view.frame = m_simulation.frame();
    } else if (m_before.time < m_shownTime && now - m_before.time < 1.5 * stage().world.stepTime()) {
        view.frame = blend(m_before, m_simulation.frame(), (m_shownTime - m_before.time) / (now - m_before.time));
    } else {
        view.frame = m_history.frameAt(m_shownTime);
        view.physics = {}; // It has no past.
    }
    for (const Mark& mark : m_marks) {
        view.scores += mark.time <= m_shownTime + 1e-9 && mark.type == Event::Type::Score ? 1 : 0;
        view.consumed += mark.time <= m_shownTime + 1e-9 && mark.type == Event::Type::Consumed ? 1 : 0;
    }
    return view;
}

} // namespace hoophole
