#pragma once

#include "editor/document/document.h"

class QMainWindow;
class QMenu;
class QToolBar;

namespace hoophole {

/// New, Open, Save and Export, with their dialogs. None of them loses work without asking.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Document& document, QMainWindow* window);

    void addTo(QMenu* menu, QToolBar* toolBar);

    /// These two replace the open scene without asking, and report a failure in a dialog.
    void open(const QString& path);
    void openExample(const QString& name);
    /// Offers to save a modified scene. False if the user wants to stay with it.
    bool mayLeaveScene();

private:
    void chooseAndOpen();
    bool save();
    bool saveAs();
    void exportModel();
    [[nodiscard]] QString askWhereToWrite(const QString& title, const QStringList& filters, const QString& suggestion);
    [[nodiscard]] QString sceneStem() const;

    Document& m_document;
    QMainWindow* m_window;
    QString m_lastExport;
};

} // namespace hoophole
