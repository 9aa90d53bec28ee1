#pragma once

#include "editor/common/preferences.h"
#include "editor/document/recovery.h"
#include "editor/playback/playback.h"

#include <QMainWindow>

namespace hoophole {

class FileCommands;
class InstrumentDocks;
class SceneView;

/// Places the docks and connects the parts. It starts with the default example.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Call before the application is made.
    static void prepareGraphics();

    /// A failure is shown in a dialog, and leaves the open scene as it is.
    void open(const QString& path);
    /// Offers whatever work a crash left. Returns whether the user took any.
    bool offerRecovery() { return m_recovery.offer(this); }

    [[nodiscard]] Document& document() { return m_document; }
    [[nodiscard]] Playback& playback() { return m_playback; }

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPanels(SceneView* view, QMenu* editMenu, QMenu* viewMenu);
    void addInstruments(SceneView* view, QMenu* menu);
    QDockWidget* addDock(const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area,
                         QMenu* menu);
    /// Hidden at first. These share tabs under the outliner.
    QDockWidget* addTab(const char* name, const QString& title, QWidget* content, QMenu* menu);
    void showFileState();

    Document m_document;
    Playback m_playback{m_document};
    Recovery m_recovery{m_document};
    Preferences m_preferences;
    FileCommands* m_files = nullptr;
    InstrumentDocks* m_instrumentDocks = nullptr;
};

} // namespace hoophole
