#include "editor/playback/playback.h"
#include "core/editing/throws.h"

namespace hoophole {

Playback::Playback(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    m_editTimer.setSingleShot(true);
    connect(&document, &Document::replaced, this, &Playback::stop);
    connect(&document, &Document::replaced, this, &Playback::sceneReplaced);
    connect(&document, &Document::changed, &m_editTimer, qOverload<>(&QTimer::start));
    connect(&m_editTimer, &QTimer::timeout, this, &Playback::sendEdit);
}

void Playback::play() {
    enter(State::Playing);
}

Result<> Playback::playThrows(const std::map<ObjectId, Vec3>& velocities, const QString& label) {
    stop();
    const Frame& start = m_document.stage().start;
    const auto aim = [&](Scene& scene) {
        return tryEach(velocities,
                       [&](const auto& entry) { return setThrow(scene, *start.find(entry.first), entry.second); });
    };
    return m_document.edit(label, aim).map([&] { play(); });
}

void Playback::pause() {
    if (m_state == State::Playing) {
        enter(State::Paused);
    }
}

void Playback::step() {
    enter(State::Paused);
    order([](Orders& orders) { ++orders.steps; });
}

void Playback::stop() {
    std::erase_if(m_retired, [](const auto& thread) { return thread->hasEnded(); });
    if (m_thread) {
        m_retired.emplace_back(std::move(m_thread))->retire();
    }
    m_view.reset();
    m_state = State::Stopped;
    emit stateChanged();
    emit viewChanged();
}

void Playback::setPace(const Pace& pace) {
    m_pace = pace;
    order([&](Orders& orders) { orders.pace = pace; });
    emit viewChanged();
}

void Playback::seek(double time) {
    pause();
    order([&](Orders& orders) { orders.seek = time; });
}

void Playback::steer(const PlayerInput& input) {
    order([&](Orders& orders) { orders.input = input; });
}

void Playback::defeat(ObjectId hole) {
    order([&](Orders& orders) { orders.defeats.push_back(hole); });
}

void Playback::order(const std::function<void(Orders&)>& change) {
    if (m_thread) {
        m_thread->order(change);
    }
}

void Playback::sendEdit() {
    m_editTimer.stop();
    if (m_thread) {
        order([stage = m_document.stage(), dragged = m_document.isInGesture()](Orders& orders) mutable {
            orders.stage = std::move(stage);
            orders.dragged = dragged;
        });
    }
}

void Playback::enter(State state) {
    if (m_editTimer.isActive()) { // What an edit does to the run depends on the state in which it was made.
        sendEdit();
    }
    if (!m_thread) {
        m_thread = std::make_unique<SimulationThread>(
            m_document.stage(), [this] { QMetaObject::invokeMethod(this, &Playback::takeView, Qt::QueuedConnection); });
    }
    order([&](Orders& orders) {
        orders.playing = state == State::Playing;
        orders.pace = m_pace;
    });
    m_state = state;
    emit stateChanged();
}

void Playback::takeView() {
    if (std::optional<RunView> view = m_thread ? m_thread->takeView() : std::nullopt) {
        m_view = std::move(view);
        emit viewChanged();
    }
}

} // namespace hoophole
