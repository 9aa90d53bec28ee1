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
/// A drag is many edits, and is saved only this often.
constexpr double dragCheckpointInterval = 0.25;
constexpr std::size_t mostMarks = 5000;
constexpr std::size_t mostTrailPoints = 20000;

} // namespace

Run::Run(const Stage& stage) : m_simulation(stage) {
    beginStage();
    m_history.add(m_simulation, {});
    remember();
    addCheckpoint();
}

void Run::goOnFromShown() {
    // In play, the time shown is up to one step behind.
    if (m_shownTime + 1.5 * stage().world.stepTime() < m_simulation.time()) {
        pause();
        const std::shared_ptr<const Stage> latest = m_simulation.sharedStage();
        if (rewindTo(m_shownTime, [] { return false; }) && &stage() != latest.get()) {
            update(*latest, false);
        }
    }
}

bool Run::loopBackTo(double time, const std::function<bool()>& givesUp) {
    const bool wasSteered = !m_moves.empty() && m_moves.front().time + stage().world.stepTime() / 2 < time;
    if (m_isEdited || wasSteered || !rewindTo(time, givesUp)) {
        return false;
    }
    if (m_checkpoints.latest() < m_simulation.time()) { // So that the next loop starts at once.
        addCheckpoint();
    }
    return true;
}

bool Run::rewindTo(double time, const std::function<bool()>& givesUp) {
    const double half = stage().world.stepTime() / 2;
    const auto later = std::ranges::lower_bound(m_moves, time - half, {}, &Move::time);
    const Checkpoint* checkpoint =
        m_checkpoints.latestBy(time + half, static_cast<std::size_t>(later - m_moves.begin()));
    if (checkpoint == nullptr || !m_simulation.restore(checkpoint->snapshot)) {
        return false;
    }
    const std::vector<Move> moves(m_moves.begin() + static_cast<std::ptrdiff_t>(checkpoint->moves), later);
    returnTo(*checkpoint);
    std::size_t repeated = 0;
    skipWith(moves, repeated, time, givesUp);
    return true;
}

void Run::returnTo(const Checkpoint& checkpoint) {
    m_checkpoints.forgetAfter(checkpoint);
    m_editIsSavedBy.reset();
    m_moves.resize(checkpoint.moves);
    m_marks.resize(m_marks.size() - std::min(m_marks.size(), m_marksMade - checkpoint.marks));
    m_marksMade = checkpoint.marks;
    m_forgotten = m_marks.empty() ? checkpoint.tally : m_forgotten;
    for (auto& [ball, points] : m_trails) {
        std::erase_if(points, [&](const auto& point) { return point.first > checkpoint.time; });
    }
    beginStage();
    m_history.forgetFrom(checkpoint.time);
    m_history.add(m_simulation, {});
    m_unrecorded.clear();
}

void Run::addCheckpoint() {
    m_checkpoints.add({m_simulation.time(), m_simulation.save(), m_editIsSavedBy.has_value(), m_moves.size(),
                       m_marksMade, tallyAt(infinity)});
    m_editIsSavedBy.reset();
}

std::array<int, 2> Run::tallyAt(double time) const {
    std::array<int, 2> tally = m_forgotten;
    for (const Mark& mark : m_marks) {
        tally[0] += mark.time <= time + 1e-9 && mark.type == Event::Type::Score ? 1 : 0;
        tally[1] += mark.time <= time + 1e-9 && mark.type == Event::Type::Consumed ? 1 : 0;
    }
    return tally;
}

void Run::beginStage() {
    m_before = {.time = m_simulation.frame().time};
    m_shownTime = m_simulation.time();
    m_history.setStart(stage().start);
    m_balls.clear();
    for (const ObjectState& object : stage().start.sceneObjects()) {
        if (object.body().ball) {
            m_balls.push_back(object.id);
        }
    }
}

void Run::update(const Stage& stage, bool dragged) {
    std::erase_if(m_trails, [&](const auto& trail) {
        const ObjectState* old = m_simulation.stage().start.find(trail.first);
        const ObjectState* now = stage.start.find(trail.first);
        return old == nullptr || now == nullptr || old->pose != now->pose || old->velocity != now->velocity;
    });
    m_simulation.update(stage, dragged ? std::optional(dragSeconds) : std::nullopt);
    m_isEdited = true;
    m_editIsSavedBy = m_checkpoints.latest() + (dragged ? dragCheckpointInterval : 0);
    beginStage();
}

void Run::take(const PlayerInput& input, std::span<const ObjectId> defeats) {
    if (!defeats.empty() || input != (m_moves.empty() ? PlayerInput() : m_moves.back().input)) {
        m_moves.push_back({m_simulation.time(), input, {defeats.begin(), defeats.end()}});
    }
    m_simulation.world().steer(input);
    for (const ObjectId hole : defeats) {
        m_simulation.world().defeat(hole);
        noteChanges();
        m_shownTime = m_simulation.time();
    }
}

void Run::play(double seconds, const std::stop_token& stop) {
    m_shownTime += seconds;
    const Clock::time_point deadline = Clock::now() + longestBurst;
    while (m_simulation.time() < m_shownTime) {
        step();
        if (Clock::now() > deadline || stop.stop_requested()) {
            m_shownTime = m_simulation.time();
        }
    }
}

bool Run::skipTo(double time, const Run* earlier, const std::function<bool()>& givesUp) {
    return skipWith(earlier != nullptr ? earlier->m_moves : std::span<const Move>(), m_movesRepeated, time, givesUp);
}

bool Run::skipWith(std::span<const Move> moves, std::size_t& repeated, double time,
                   const std::function<bool()>& givesUp) {
    const double half = stage().world.stepTime() / 2;
    const auto repeatMoves = [&] {
        for (; repeated < moves.size() && moves[repeated].time < m_simulation.time() + half; ++repeated) {
            take(moves[repeated].input, moves[repeated].defeats);
        }
    };
    for (repeatMoves(); m_simulation.time() + half < time && !givesUp(); repeatMoves()) {
        step();
    }
    m_shownTime = m_simulation.time();
    return m_shownTime + half >= time;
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
    if (m_simulation.time() >= m_editIsSavedBy.value_or(infinity)) {
        addCheckpoint();
    }
    m_simulation.step();
    m_before = noteChanges();
    for (const Event& event : m_simulation.events()) {
        // Only these are drawn, and a collapsing pile has thousands of impacts.
        if (event.type <= Event::Type::Consumed) {
            m_marks.push_back({event.time, event.type});
            ++m_marksMade;
        }
    }
    remember();
    if (m_checkpoints.isDue(m_simulation.time())) {
        addCheckpoint();
    }
}

Frame Run::noteChanges() {
    Frame before = m_simulation.readChanges();
    const auto added = std::ssize(before.objects);
    std::ranges::transform(before.objects, std::back_inserter(m_unrecorded), &ObjectState::id);
    std::ranges::inplace_merge(m_unrecorded, m_unrecorded.end() - added);
    m_unrecorded.erase(std::ranges::unique(m_unrecorded).begin(), m_unrecorded.end());
    return before;
}

void Run::remember() {
    const double now = m_simulation.time();
    if (now - m_history.latest() >= sampleInterval) {
        m_history.add(m_simulation, m_unrecorded);
        m_unrecorded.clear();
    }
    for (; m_marks.size() > mostMarks; m_marks.pop_front()) {
        m_forgotten[0] += m_marks.front().type == Event::Type::Score ? 1 : 0;
        m_forgotten[1] += m_marks.front().type == Event::Type::Consumed ? 1 : 0;
    }
    for (const ObjectId id : m_balls) {
        if (const Ball* ball = m_simulation.world().findBall(id)) {
            auto& points = m_trails[id];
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
    const auto [scores, consumed] = tallyAt(m_shownTime);
    RunView view{.trails = trails(),
                 .physics = m_simulation.physicsView(),
                 .scores = scores,
                 .consumed = consumed,
                 .earliest = m_history.earliest(),
                 .latest = now,
                 .marks = {m_marks.begin(), m_marks.end()}};
    const auto blendedFrom = [&](const Frame& earlier) {
        return blend(earlier, m_simulation.frame(), (m_shownTime - earlier.time) / (now - earlier.time));
    };
    if (m_shownTime >= now) {
        view.frame = m_simulation.frame();
    } else if (m_before.time + 1e-9 < m_shownTime) {
        view.frame = blendedFrom(m_before);
    } else {
        view.frame = m_history.frameAt(m_shownTime);
        if (m_history.latest() + 1e-9 < m_shownTime) { // At a high step rate, it has not sampled the last few steps.
            view.frame = blendedFrom(view.frame);
        }
        view.physics = {}; // Contacts and cells are not kept.
    }
    return view;
}

} // namespace hoophole
