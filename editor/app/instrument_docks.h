#pragma once

#include <QObject>

#include <vector>

class QDockWidget;
class QMainWindow;

namespace hoophole {

/// The docks that share tabs under the outliner, and are hidden at first. Opening one widens their column to suit it,
/// and closing the last gives the panels back the widths that they had.
class InstrumentDocks : public QObject {
public:
    InstrumentDocks(QDockWidget* outliner, QDockWidget* properties, QMainWindow* window);

    void add(QDockWidget* dock);

private:
    [[nodiscard]] bool anyIsDocked() const;
    void makeRoomFor(QDockWidget* dock);
    void rememberWidths();
    void restoreWidths();

    QMainWindow* m_window;
    QDockWidget* m_outliner;
    QDockWidget* m_properties;
    std::vector<QDockWidget*> m_docks;
};

} // namespace hoophole
