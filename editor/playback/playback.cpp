#include "editor/playback/playback.h"

namespace hoophole {

Playback::Playback(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    m_editTimer.setSingleShot(true);
    connect(&document, &Document::replaced, this, &Playback::stop);
    connect(&document, &Document::changed, &m_editTimer, qOverload<>(&QTimer::start));
    connect(&m_editTimer, &QTimer::timeout, this, [this] {
        if (m_thread) {
            m_thread->update(m_document.stage());
        }
    });
}

void Playback::play() {
    enter(State::Playing);
}

void Playback::pause() {
    if (m_state == State::Playing) {
        enter(State::Paused);
    }
}

void Playback::step() {
    enter(State::Paused);
    m_thread->stepOnce();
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

void Playback::steer(const PlayerInput& input) {
    if (m_thread) {
        m_thread->steer(input);
    }
}

void Playback::defeat(ObjectId hole) {
    if (m_thread) {
        m_thread->defeat(hole);
    }
}

void Playback::enter(State state) {
    if (!m_thread) {
        m_thread = std::make_unique<SimulationThread>(
            m_document.stage(), [this] { QMetaObject::invokeMethod(this, &Playback::takeView, Qt::QueuedConnection); });
    }
    m_thread->setPlaying(state == State::Playing);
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
