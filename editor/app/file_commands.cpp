#include "editor/app/file_commands.h"

#include "editor/app/actions.h"
#include "exporters/export.h"
#include "exporters/scene_file.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>
#include <QStatusBar>
#include <QToolBar>

namespace hoophole {
namespace {

constexpr int noticeMilliseconds = 8000;

/// "glb" from "Binary glTF (*.glb)".
QString suffixOf(const QString& filter) {
    return filter.section("*.", -1).chopped(1);
}

} // namespace

FileCommands::FileCommands(Document& document, QMainWindow* window)
    : QObject(window), m_document(document), m_window(window) {
    connect(&document, &Document::replaced, this, [this] { m_lastExport.clear(); });
}

void FileCommands::addTo(QMenu* menu, QToolBar* toolBar) {
    const auto startFrom = [this](const QString& example) {
        return [this, example] {
            if (mayLeaveScene()) {
                openExample(example);
            }
        };
    };
    QAction* fresh = makeAction(m_window, "new", tr("&New"), QKeySequence::New, startFrom("empty"));
    QAction* opener = makeAction(m_window, "open", tr("&Open..."), QKeySequence::Open, [this] { chooseAndOpen(); });
    QAction* saver = makeAction(m_window, "save", tr("&Save"), QKeySequence::Save, [this] { save(); });
    QAction* exporter = makeAction(m_window, "export", tr("&Export..."), tr("Ctrl+E"), [this] { exportModel(); });

    menu->addActions({fresh, opener});
    QMenu* examples = menu->addMenu(tr("Open E&xample"));
    for (const QString& name : exampleNames()) {
        examples->addAction(makeAction(m_window, "example", name, {}, startFrom(name)));
    }
    menu->addSeparator();
    menu->addActions(
        {saver, makeAction(m_window, "saveAs", tr("Save &As..."), tr("Ctrl+Shift+S"), [this] { saveAs(); }), exporter});
    menu->addSeparator();
    menu->addAction(makeAction(m_window, "quit", tr("&Quit"), tr("Ctrl+Q"), [this] { m_window->close(); }));
    toolBar->addActions({fresh, opener, saver, exporter});
}

void FileCommands::open(const QString& path) {
    succeeded(m_window, tr("Cannot open the scene"), m_document.open(path));
}

void FileCommands::openExample(const QString& name) {
    succeeded(m_window, tr("Cannot open the example"),
              loadExample(name).map([&](Scene scene) { m_document.reset(std::move(scene)); }));
}

bool FileCommands::mayLeaveScene() {
    finishTyping(m_window);
    if (!m_document.isModified()) {
        return true;
    }
    const auto answer =
        QMessageBox::question(m_window, tr("Unsaved changes"), tr("Save the changes to this scene?"),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::chooseAndOpen() {
    if (!mayLeaveScene()) {
        return;
    }
    const QString path = QFileDialog::getOpenFileName(m_window, tr("Open"), QFileInfo(sceneStem()).path(),
                                                      tr("Hoophole scenes (*.json);;All files (*)"));
    if (!path.isEmpty()) {
        open(path);
    }
}

bool FileCommands::save() {
    return m_document.path().isEmpty() ? saveAs()
                                       : succeeded(m_window, tr("Cannot save"), m_document.save(m_document.path()));
}

bool FileCommands::saveAs() {
    const QString path = askWhereToWrite(tr("Save As"), {tr("Hoophole scene (*.json)")}, sceneStem());
    return !path.isEmpty() && succeeded(m_window, tr("Cannot save"), m_document.save(path));
}

void FileCommands::exportModel() {
    const QString path = askWhereToWrite(tr("Export"), {tr("Binary glTF (*.glb)"), tr("Text glTF (*.gltf)")},
                                         m_lastExport.isEmpty() ? sceneStem() : m_lastExport);
    if (path.isEmpty()) {
        return;
    }
    const Result<> done =
        exportScene(m_document.scene(), path, {m_document.path(), m_document.isModified()})
            .map([&](const QStringList& written) {
                m_lastExport = path;
                m_window->statusBar()->showMessage(tr("Exported %1").arg(written.join(", ")), noticeMilliseconds);
            });
    succeeded(m_window, tr("Cannot export"), done);
}

QString FileCommands::askWhereToWrite(const QString& title, const QStringList& filters, const QString& suggestion) {
    QFileDialog dialog(m_window, title, QFileInfo(suggestion).path());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto fitting = std::ranges::find(filters, QFileInfo(suggestion).suffix(), suffixOf);
    const QString filter = fitting != filters.end() ? *fitting : filters.front();
    dialog.selectNameFilter(filter);
    dialog.setDefaultSuffix(suffixOf(filter));
    dialog.selectFile(fitting != filters.end() ? suggestion : suggestion + '.' + suffixOf(filter));
    connect(&dialog, &QFileDialog::filterSelected, &dialog,
            [&](const QString& chosen) { dialog.setDefaultSuffix(suffixOf(chosen)); });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

/// The scene's path less its suffix, from which other names are suggested.
QString FileCommands::sceneStem() const {
    const QFileInfo file(m_document.path().isEmpty() ? tr("untitled") : m_document.path());
    return file.absoluteDir().filePath(file.completeBaseName());
}

} // namespace hoophole
