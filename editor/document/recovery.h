#pragma once

#include "editor/document/document.h"

#include <QLockFile>
#include <QTimer>

#include <future>

class QWidget;

namespace hoophole {

/// Keeps a copy of unsaved work on disk, at most 2 s old, and removes it once that work is saved or given up.
/// A copy whose editor is no longer running is what a crash left.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Document& document);
    ~Recovery() override;

    /// Asks about each copy that a crash left, newest first, until one is restored into the document.
    /// Returns whether one was.
    bool offer(QWidget* window);

signals:
    void failed(const hoophole::Error& error);

private:
    void keep();
    void finishWriting();

    Document& m_document;
    QString m_stem; // Of its three files: the scene, the path of the user's own file, and the lock.
    QLockFile m_lock;
    QTimer m_timer;
    std::future<void> m_writing; // A large scene takes a tenth of a second, so another thread writes it.
};

} // namespace hoophole
