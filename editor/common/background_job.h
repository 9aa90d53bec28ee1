#pragma once

#include "core/progress.h"

#include <QObject>

#include <list>
#include <optional>
#include <thread>

class QWidget;

namespace hoophole {

/// Runs work on threads of its own, and hands each result back on the window's. Destroying it stops the work and waits.
class BackgroundJobs : public QObject {
public:
    /// The work returns what to do with its result.
    using Finish = std::function<void()>;
    using Work = std::function<Finish(const std::stop_token&)>;

    using QObject::QObject;

    void start(Work work);
    /// Asks all work to stop, and drops its results. It does not wait.
    void cancelAll();

private:
    std::list<std::jthread> m_threads;
};

/// Runs work on another thread under a modal progress bar with Cancel, which shows only if it takes a while. It returns
/// when the work has, and is empty if the user cancelled it in time.
std::optional<Result<>> runWithProgress(QWidget* window, const QString& text,
                                        const std::function<Result<>(const Progress&)>& work);

} // namespace hoophole
