#pragma once

#include "editor/playback/playback.h"

#include <QMainWindow>

namespace hoophole {

class FileCommands;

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

    [[nodiscard]] Document& document() { return m_document; }
    [[nodiscard]] Playback& playback() { return m_playback; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QDockWidget* addDock(const QString& title, QWidget* content, Qt::DockWidgetArea area, QMenu* menu);
    void showFileState();

    Document m_document;
    Playback m_playback{m_document};
    FileCommands* m_files = nullptr;
};

} // namespace hoophole
