#pragma once

#include "editor/document/document.h"

class QMainWindow;
class QMenu;
class QToolBar;

namespace hoophole {

/// New, Open, Save, Import and Find Missing Files, with their dialogs. None of them loses work without asking.
class FileCommands : public QObject {
    Q_OBJECT

public:
    /// Imported models go on the ground near the point that `focus` gives.
    FileCommands(Document& document, std::function<Vec3()> focus, QMainWindow* window);

    void addTo(QMenu* menu, QToolBar* toolBar);

    /// These two replace the open scene without asking, and report a failure in a dialog.
    void open(const QString& path);
    void openExample(const QString& name);
    /// A scene, or an export of ours, is opened. Other models become props.
    void takeDropped(const QStringList& paths);
    /// Offers to save a modified scene. False if the user wants to stay with it.
    bool mayLeaveScene();

private:
    void listRecent(QMenu* menu);
    void chooseAndOpen();
    bool save();
    bool saveAs();
    /// Asks first if the file that it would replace has comments.
    bool saveTo(const QString& path);
    void chooseAndImport();
    void findMissingFiles();

    Document& m_document;
    std::function<Vec3()> m_focus;
    QMainWindow* m_window;
};

} // namespace hoophole
