#include "editor/document/file_watch.h"

#include "editor/common/dialogs.h"
#include "files/file_io.h"
#include "files/scene/scene_file.h"
#include "platform/file_system.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QScopedValueRollback>

namespace hoophole {
namespace {

constexpr int settleMilliseconds = 300;
constexpr int pollMilliseconds = 2000;

std::string bytesIn(const QString& path) {
    return QFileInfo(path).isFile() ? readFile(path, largestSceneMegabytes).value_or("") : "";
}

} // namespace

FileWatch::FileWatch(Document& document, QWidget* window) : QObject(window), m_document(document), m_window(window) {
    m_settle.setSingleShot(true);
    const auto settle = [this] { m_settle.start(settleMilliseconds); };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, settle);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, settle);
    connect(&m_settle, &QTimer::timeout, this, &FileWatch::check);
    connect(&document, &Document::fileTouched, this, [this] {
        m_known = bytesIn(m_document.path());
        watch();
    });
}

/// A file that is replaced whole drops out of the watch, so its folder is watched too.
void FileWatch::watch() {
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty()) {
        m_watcher.removePaths(watched);
    }
    if (const QFileInfo file(m_document.path()); !m_document.path().isEmpty()) {
        // On Windows Qt cannot watch a long path, and Linux has only so many watches. Then the file is polled.
        if (m_watcher.addPaths({file.absoluteFilePath(), file.absolutePath()}).contains(file.absolutePath())) {
            m_settle.start(pollMilliseconds);
        }
    }
}

void FileWatch::check() {
    watch();
    if (isHeldOpen(m_document.path().toStdString(), FileUse::Reading)) { // It is still being written, and has not gone.
        m_settle.start(settleMilliseconds);
        return;
    }
    const std::string bytes = bytesIn(m_document.path());
    if (m_asking || std::exchange(m_known, bytes) == bytes) {
        return;
    }
    if (bytes.empty()) { // The file has gone, so what is open is the only copy.
        m_document.history().resetClean();
        return;
    }
    const QScopedValueRollback asking(m_asking, true);
    if (QMessageBox::question(
            m_window, tr("The file has changed"),
            tr("Another program has changed this scene's file. Reload it? Undo will bring back what you have now.")) !=
        QMessageBox::Yes) {
        m_document.history().resetClean(); // What is open is no longer what is saved.
        return;
    }
    m_known = bytesIn(m_document.path());
    const Result<> done = m_document.reload();
    if (!done) {
        m_document.history().resetClean();
    }
    succeeded(m_window, tr("Cannot open the scene"), done);
}

} // namespace hoophole
