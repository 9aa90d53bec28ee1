#pragma once

#include "editor/document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

class QWidget;

namespace hoophole {

/// Offers to reload the document when another program changes its file. The reload is an undo step, so it loses
/// nothing.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch(Document& document, QWidget* window);

private:
    void watch();
    void check();

    Document& m_document;
    QWidget* m_window;
    QFileSystemWatcher m_watcher;
    QTimer m_settle; // Another program may write in several steps.
    std::string m_known;
    bool m_asking = false;
};

} // namespace hoophole
