#include "editor/instruments/job_bar.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace hoophole {

JobBar::JobBar(QWidget* parent) : QWidget(parent), m_bar(new QProgressBar(this)), m_button(new QPushButton(this)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(m_bar, 1);
    row->addWidget(m_button);
    m_bar->setAccessibleName(tr("Progress"));
    m_button->setObjectName("cancel");
    connect(m_button, &QPushButton::clicked, this, [this] {
        m_jobs.cancelAll();
        enter(isCancelled() ? State::Idle : State::Cancelled);
        if (!isCancelled()) {
            emit restarted();
        }
    });
    enter(State::Idle);
}

void JobBar::start(const std::function<BackgroundJobs::Finish(const Progress&)>& work) {
    m_jobs.cancelAll();
    m_bar->setValue(0);
    enter(State::Running);
    m_jobs.start([this, work](const std::stop_token& stop) {
        int shown = 0;
        const auto report = [&](double share) {
            if (const auto percent = static_cast<int>(100 * share); std::exchange(shown, percent) != percent) {
                post({.stop = stop}, [this, percent] { m_bar->setValue(percent); });
            }
        };
        return [this, finish = work({report, stop})] {
            m_bar->setValue(m_bar->maximum());
            enter(State::Idle);
            finish();
        };
    });
}

void JobBar::clear() {
    m_jobs.cancelAll();
    m_bar->reset();
    enter(State::Idle);
}

void JobBar::post(const Progress& job, const std::function<void()>& call) {
    QMetaObject::invokeMethod(
        this,
        [stop = job.stop, call] {
            if (!stop.stop_requested()) {
                call();
            }
        },
        Qt::QueuedConnection);
}

void JobBar::enter(State state) {
    m_state = state;
    m_button->setText(isCancelled() ? tr("Start") : tr("Cancel"));
    m_button->setEnabled(state != State::Idle);
}

} // namespace hoophole
