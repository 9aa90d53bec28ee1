#include "editor/common/background_job.h"

#include <QApplication>
#include <QProgressBar>
#include <QProgressDialog>
#include <QTimer>

#include <future>

namespace hoophole {
namespace {

constexpr auto quickEnough = std::chrono::milliseconds(300);
constexpr int refreshMilliseconds = 50;
constexpr int barSteps = 1000;

} // namespace

void BackgroundJobs::start(Work work) {
    const auto slot = m_threads.emplace(m_threads.end());
    *slot = std::jthread([this, slot, work = std::move(work)](const std::stop_token& stop) {
        QMetaObject::invokeMethod(
            this,
            [this, slot, stop, finish = work(stop)] {
                const bool wanted = !stop.stop_requested();
                m_threads.erase(slot);
                if (wanted) {
                    finish();
                }
            },
            Qt::QueuedConnection);
    });
}

void BackgroundJobs::cancelAll() {
    for (std::jthread& thread : m_threads) {
        thread.request_stop();
    }
}

std::optional<Result<>> runWithProgress(QWidget* window, const QString& text,
                                        const std::function<Result<>(const Progress&)>& work) {
    std::stop_source stop;
    std::atomic<double> share = 0;
    std::future<Result<>> done = std::async(
        std::launch::async, [&] { return work({[&](double reached) { share = reached; }, stop.get_token()}); });
    if (done.wait_for(quickEnough) != std::future_status::ready) {
        QProgressDialog dialog({}, QProgressDialog::tr("Cancel"), 0, 0, window);
        dialog.setLabelText(text);
        dialog.setWindowModality(Qt::ApplicationModal);
        auto* bar = new QProgressBar(&dialog); // Set through the dialog, its value would run an event loop of its own.
        bar->setRange(0, 0);
        dialog.setBar(bar);
        QObject::connect(&dialog, &QProgressDialog::canceled, [&] { stop.request_stop(); });
        dialog.show();
        QTimer refresh; // It also wakes the loop below.
        QObject::connect(&refresh, &QTimer::timeout, [&] {
            if (share > 0 && !stop.stop_requested()) {
                bar->setRange(0, barSteps);
                bar->setValue(static_cast<int>(share * barSteps));
            }
        });
        refresh.start(refreshMilliseconds);
        while (done.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            // Once the dialog has gone, nothing else keeps the user from changing what the work reads.
            QApplication::processEvents(
                QEventLoop::WaitForMoreEvents |
                (stop.stop_requested() ? QEventLoop::ExcludeUserInputEvents : QEventLoop::AllEvents));
        }
    }
    const Result<> result = done.get();
    return result || !stop.stop_requested() ? std::optional(result) : std::nullopt;
}

} // namespace hoophole
