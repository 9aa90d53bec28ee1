#include "editor/document/recovery.h"

#include "editor/common/dialogs.h"
#include "files/file_io.h"
#include "files/scene/scene_file.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QUuid>

namespace hoophole {
namespace {

constexpr int delayMilliseconds = 2000;

QDir folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

void discard(const QString& stem) {
    QFile::remove(stem + ".json");
    QFile::remove(stem + ".path");
}

} // namespace

Recovery::Recovery(Document& document)
    : m_document(document), m_stem(folder().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      m_lock(m_stem + ".lock") {
    m_timer.setSingleShot(true);
    m_timer.setInterval(delayMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::keep);
    connect(&document, &Document::changed, this, [this] {
        if (!m_timer.isActive()) { // So that steady editing does not put it off.
            m_timer.start();
        }
    });
    connect(&document, &Document::fileStateChanged, this, &Recovery::keep);
}

Recovery::~Recovery() {
    finishWriting();
    discard(m_stem);
}

void Recovery::keep() {
    if (m_writing.valid() && m_writing.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        m_timer.start();
        return;
    }
    if (!m_document.isModified()) {
        discard(m_stem);
        return;
    }
    if (!m_lock.isLocked() && folder().mkpath(".")) {
        m_lock.tryLock(0);
    }
    m_writing = std::async(std::launch::async, [this, scene = m_document.scene(), path = m_document.path()]() mutable {
        const Scene taken = std::move(scene); // Or the future would keep it until the next copy is written.
        const std::array<OutputFile, 2> files{
            {{m_stem + ".path", path.toStdString()}, {m_stem + ".json", sceneText(taken)}}};
        if (const Result<> written = writeFiles(files); !written) {
            QMetaObject::invokeMethod(
                this, [this, error = written.error()] { emit failed(error); }, Qt::QueuedConnection);
        }
    });
}

void Recovery::finishWriting() {
    if (m_writing.valid()) {
        m_writing.get();
    }
}

bool Recovery::offer(QWidget* window) {
    for (const QFileInfo& copy : folder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        const QString stem = copy.filePath().chopped(5);
        QLockFile lock(stem + ".lock");
        lock.setStaleLockTime(0); // Only the end of its process frees it.
        if (!lock.tryLock(0)) {
            continue;
        }
        const QString path = QString::fromStdString(readFile(stem + ".path", 1).value_or(""));
        QMessageBox box(QMessageBox::Question, tr("Recover unsaved work"),
                        tr("Hoophole ended on %1 with unsaved changes to %2.")
                            .arg(QLocale().toString(copy.lastModified(), QLocale::ShortFormat),
                                 path.isEmpty() ? tr("Untitled") : path),
                        QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, window);
        box.setTextFormat(Qt::PlainText);
        box.button(QMessageBox::Open)->setText(tr("Restore"));
        box.button(QMessageBox::Cancel)->setText(tr("Ask Next Time"));
        box.setDefaultButton(QMessageBox::Open);
        const int answer = box.exec();
        const bool restored = answer == QMessageBox::Open && succeeded(window, tr("Cannot open the scene"),
                                                                       loadScene(copy.filePath()).map([&](Scene scene) {
                                                                           m_document.reset(std::move(scene), path);
                                                                           m_document.history().resetClean();
                                                                       }));
        finishWriting();
        if (answer == QMessageBox::Discard || (restored && QFile::exists(m_stem + ".json"))) {
            discard(stem);
        }
        if (restored) {
            return true;
        }
    }
    return false;
}

} // namespace hoophole
