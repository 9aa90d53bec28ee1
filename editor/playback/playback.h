#pragma once

#include "editor/document/document.h"
#include "editor/playback/simulation_thread.h"

#include <QTimer>

namespace hoophole {

/// Plays the document's scene. Edits take effect in the run at once, and a run never writes to the scene.
class Playback : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Stopped, Playing, Paused };

    explicit Playback(Document& document, QObject* parent = nullptr);

    [[nodiscard]] State state() const { return m_state; }
    /// Null while stopped, and until a run's first picture.
    [[nodiscard]] const RunView* view() const { return m_view ? &*m_view : nullptr; }

    void play();
    /// Gives each ball of the stage its velocity in world axes, as one undo step, and plays the scene from its start.
    Result<> playThrows(const std::map<ObjectId, Vec3>& velocities, const QString& label);
    void pause();
    /// Pauses, and then takes one fixed step.
    void step();
    void stop();
    [[nodiscard]] const Pace& pace() const { return m_pace; }
    void setPace(const Pace& pace);

    // These three do nothing while it is stopped.
    /// Pauses at the nearest time that has been simulated.
    void seek(double time);
    void steer(const PlayerInput& input);
    void defeat(ObjectId hole);

signals:
    /// Another scene has been opened, which ends any loop: that belongs to the shot that it was set for.
    void sceneReplaced();
    void stateChanged();
    void viewChanged();

private:
    using Orders = SimulationThread::Orders;

    void order(const std::function<void(Orders&)>& change);
    void sendEdit();
    void enter(State state);
    void takeView();

    Document& m_document;
    State m_state = State::Stopped;
    Pace m_pace;
    std::optional<RunView> m_view;
    QTimer m_editTimer; // Gathers a burst of edits into one rebuild.
    std::unique_ptr<SimulationThread> m_thread;
    std::vector<std::unique_ptr<SimulationThread>> m_retired; // Stop does not wait for a heavy step to end.
};

} // namespace hoophole
