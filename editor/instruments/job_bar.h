#pragma once

#include "editor/common/background_job.h"

#include <QWidget>

class QProgressBar;
class QPushButton;

namespace hoophole {

/// Runs one job at a time in the background, with a progress bar and Cancel. After a cancel it offers Start.
class JobBar : public QWidget {
    Q_OBJECT

public:
    explicit JobBar(QWidget* parent);

    /// In place of any job under way.
    void start(const std::function<BackgroundJobs::Finish(const Progress&)>& work);
    /// Drops any job under way, and offers nothing.
    void clear();
    /// From a job's thread: calls this on the window's, unless the job has been dropped by then.
    void post(const Progress& job, const std::function<void()>& call);

    /// By the user, who then wants no job until they press Start.
    [[nodiscard]] bool isCancelled() const { return m_state == State::Cancelled; }

signals:
    void restarted();

private:
    enum class State : std::uint8_t { Idle, Running, Cancelled };

    void enter(State state);

    State m_state = State::Idle;
    QProgressBar* m_bar;
    QPushButton* m_button;
    BackgroundJobs m_jobs; // Last, so that its threads end first.
};

} // namespace hoophole
