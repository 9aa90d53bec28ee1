#include "editor/app/instrument_docks.h"

#include "editor/common/actions.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QSettings>

#include <algorithm>

namespace hoophole {
namespace {

/// The width is a setting, since an instrument can stay open from one run to the next.
QString widthKeyOf(const QDockWidget& panel) {
    return "widthsWithoutInstruments/" + panel.objectName();
}

} // namespace

InstrumentDocks::InstrumentDocks(QDockWidget* outliner, QDockWidget* properties, QMainWindow* window)
    : QObject(window), m_window(window), m_outliner(outliner), m_properties(properties) {}

void InstrumentDocks::add(QDockWidget* dock) {
    if (!m_docks.empty()) {
        m_window->tabifyDockWidget(m_docks.back(), dock);
    }
    m_docks.push_back(dock);
    dock->hide();
    // Its action is toggled before the dock is shown or hidden, and triggered after that.
    connect(dock->toggleViewAction(), &QAction::toggled, this, [this](bool shown) {
        if (!shown) {
            QMetaObject::invokeMethod(this, &InstrumentDocks::restoreWidths, Qt::QueuedConnection);
        } else if (!anyIsDocked()) {
            rememberWidths();
        }
    });
    connect(dock->toggleViewAction(), &QAction::triggered, this, [this, dock](bool shown) {
        if (shown) {
            makeRoomFor(dock);
        }
    });
}

bool InstrumentDocks::anyIsDocked() const {
    return std::ranges::any_of(m_docks,
                               [](const QDockWidget* dock) { return !dock->isHidden() && !dock->isFloating(); });
}

void InstrumentDocks::makeRoomFor(QDockWidget* dock) {
    finishTyping(m_window);
    dock->raise();
    m_window->resizeDocks({dock}, {std::max(dock->width(), dock->widget()->sizeHint().width())}, Qt::Horizontal);
    m_window->resizeDocks({m_outliner, dock}, {m_window->height() / 5, m_window->height() * 2 / 3}, Qt::Vertical);
}

void InstrumentDocks::rememberWidths() {
    for (const QDockWidget* panel : {m_outliner, m_properties}) {
        QSettings().setValue(widthKeyOf(*panel), panel->width());
    }
}

void InstrumentDocks::restoreWidths() {
    if (anyIsDocked()) {
        return;
    }
    QSettings settings;
    for (QDockWidget* panel : {m_outliner, m_properties}) {
        if (const QString key = widthKeyOf(*panel); settings.contains(key)) {
            m_window->resizeDocks({panel}, {settings.value(key).toInt()}, Qt::Horizontal);
            settings.remove(key);
        }
    }
}

} // namespace hoophole
