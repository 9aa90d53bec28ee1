#include "editor/playback/timeline.h"

#include "editor/common/actions.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QSlider>
#include <QToolBar>

namespace hoophole {
namespace {

constexpr double ticksASecond = 1000;
constexpr double shortestSpan = 3;
constexpr double shortestLoop = 0.1;
constexpr double longestLoop = 600;
constexpr double sideMargin = 8;

/// Its value is in milliseconds.
class TimeSlider final : public QSlider {
public:
    TimeSlider(Playback& playback, QWidget* parent) : QSlider(Qt::Horizontal, parent), m_playback(playback) {
        setObjectName("timeline");
        setAccessibleName(Playback::tr("Timeline"));
        setToolTip(Playback::tr(
            "Drag to look back through the run. Grey marks are contacts, green are scores, and purple are swallows."));
        setMinimumHeight(26);
        setSingleStep(17);
        setPageStep(500);
        connect(this, &QSlider::actionTriggered, this, [this] { m_playback.seek(sliderPosition() / ticksASecond); });
        connect(&playback, &Playback::viewChanged, this, &TimeSlider::follow);
        follow();
    }

protected:
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}
    void mouseMoveEvent(QMouseEvent* event) override {
        const double share = (event->position().x() - sideMargin) / (width() - 2 * sideMargin);
        m_playback.seek(std::lerp(minimum(), maximum(), share) / ticksASecond);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const auto xAt = [&](double time) {
            return sideMargin +
                   (width() - 2 * sideMargin) * (time * ticksASecond - minimum()) / (maximum() - minimum());
        };
        const auto stripe = [&](double from, double to, double top, double bottom, const QColor& color) {
            painter.fillRect(QRectF(QPointF(from, top * height()), QPointF(to, bottom * height())), color);
        };
        stripe(sideMargin, width() - sideMargin, 0.15, 0.85, palette().color(QPalette::Base));
        if (const Pace& pace = m_playback.pace(); pace.loopEnd > 0) {
            stripe(xAt(pace.loopStart), xAt(pace.loopEnd), 0, 0.1, palette().color(QPalette::Link));
        }
        const RunView* run = m_playback.view();
        if (run == nullptr) {
            return;
        }
        QColor simulated = palette().color(QPalette::Highlight);
        simulated.setAlpha(hasFocus() ? 110 : 70);
        stripe(sideMargin, xAt(run->latest), 0.15, 0.85, simulated);
        for (const auto& [time, type] : run->marks) {
            const double x = xAt(time);
            if (time < run->earliest) {
                continue;
            }
            if (type == Event::Type::Contact) {
                stripe(x - 0.5, x + 0.5, 0.5, 0.85, palette().color(QPalette::PlaceholderText));
            } else if (type == Event::Type::Score) {
                stripe(x - 2, x + 2, 0.15, 0.85, QColor(0x4cc95a));
            } else if (type == Event::Type::Consumed) {
                stripe(x - 1, x + 1, 0.15, 0.5, QColor(0xb879f0));
            }
        }
        stripe(xAt(run->frame.time) - 1, xAt(run->frame.time) + 1, 0, 1, palette().color(QPalette::Text));
    }

private:
    void follow() {
        const RunView* run = m_playback.view();
        const double earliest = run != nullptr ? run->earliest : 0;
        const double loop = m_playback.pace().loopEnd;
        const double latest = std::max(run != nullptr ? run->latest : 0, loop > 0 ? loop : earliest + shortestSpan);
        const auto ticks = [](double time) { return static_cast<int>(std::lround(time * ticksASecond)); };
        setEnabled(run != nullptr);
        setRange(ticks(earliest), std::max(ticks(latest), ticks(earliest) + 1));
        setValue(run != nullptr ? ticks(run->frame.time) : 0);
        update();
    }

    Playback& m_playback;
};

/// It leaves Space to Play.
class TimeBox final : public QDoubleSpinBox {
public:
    using QDoubleSpinBox::QDoubleSpinBox;

protected:
    bool event(QEvent* event) override {
        const bool isSpace =
            event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space;
        return !isSpace && QDoubleSpinBox::event(event);
    }
};

TimeBox* makeTimeBox(const char* name, const QString& title, QWidget* parent) {
    auto* box = new TimeBox(parent);
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setToolTip(title);
    box->setDecimals(2);
    box->setSingleStep(0.1);
    box->setSuffix(" s");
    box->setKeyboardTracking(false);
    return box;
}

} // namespace

void addTimeline(Playback& playback, QToolBar* bar, QMenu* menu) {
    auto* speed = new QComboBox(bar);
    speed->setObjectName("playSpeed");
    speed->setAccessibleName(Playback::tr("Speed"));
    speed->setToolTip(Playback::tr("Slow motion. It does not change the result."));
    for (const double share : {1.0, 0.5, 0.25, 0.1}) {
        speed->addItem(QString("%1×").arg(share), share);
    }
    TimeBox* start = makeTimeBox("loopStart", Playback::tr("Start of the loop"), bar);
    TimeBox* end = makeTimeBox("loopEnd", Playback::tr("End of the loop"), bar);
    start->setRange(0, longestLoop - shortestLoop);
    end->setRange(shortestLoop, longestLoop);
    end->setValue(shortestSpan);
    QObject::connect(start, &QDoubleSpinBox::valueChanged, end,
                     [end](double time) { end->setValue(std::max(end->value(), time + shortestLoop)); });
    QObject::connect(end, &QDoubleSpinBox::valueChanged, start,
                     [start](double time) { start->setValue(std::min(start->value(), time - shortestLoop)); });

    QAction* loop = makeAction(bar->window(), "loop", Playback::tr("&Loop"), Qt::Key_L, [] {});
    loop->setCheckable(true);
    loop->setStatusTip(Playback::tr("Play a stretch again and again. An edit replays it, beside the old trail."));
    const auto setPace = [&playback, speed, start, end, loop] {
        start->setEnabled(loop->isChecked());
        end->setEnabled(loop->isChecked());
        playback.setPace({speed->currentData().toDouble(), loop->isChecked() ? end->value() : 0, start->value()});
    };
    QObject::connect(speed, &QComboBox::currentIndexChanged, bar, setPace);
    QObject::connect(start, &QDoubleSpinBox::valueChanged, bar, setPace);
    QObject::connect(end, &QDoubleSpinBox::valueChanged, bar, setPace);
    QObject::connect(&playback, &Playback::sceneReplaced, loop, [loop] { loop->setChecked(false); });
    QObject::connect(loop, &QAction::toggled, bar, setPace);
    setPace();
    bar->addWidget(new TimeSlider(playback, bar));
    bar->addWidget(speed);
    bar->addAction(loop);
    bar->addWidget(start);
    bar->addWidget(end);
    menu->addAction(loop);
    const auto addMark = [&](const char* name, const QString& text, const QKeySequence& key, TimeBox* box) {
        menu->addAction(makeAction(bar->window(), name, text, key, [&playback, loop, box] {
            box->setValue(playback.view() != nullptr ? playback.view()->frame.time : 0);
            loop->setChecked(true);
        }));
    };
    addMark("markLoopStart", Playback::tr("Start Loop Here"), Qt::Key_I, start);
    addMark("markLoopEnd", Playback::tr("End Loop Here"), Qt::Key_O, end);
}

} // namespace hoophole
