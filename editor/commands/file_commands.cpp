#include "editor/commands/file_commands.h"

#include "editor/commands/model_import.h"
#include "editor/common/actions.h"
#include "editor/common/dialogs.h"
#include "files/scene/gltf_outline.h"
#include "files/scene/scene_file.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>
#include <QProxyStyle>
#include <QPushButton>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

HOOPHOLE_TEXT_CONTEXT(Editor)

namespace hoophole {
namespace {

constexpr const char* recentKey = "recentFiles";
constexpr int mostRecent = 10;
constexpr int noticeMilliseconds = 12000;

/// A menu whose icons are wide pictures.
class ThumbnailStyle final : public QProxyStyle {
public:
    static constexpr QSize size{88, 50};

    ThumbnailStyle() : QProxyStyle("Fusion") {}

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        return metric == PM_SmallIconSize ? size.width() : QProxyStyle::pixelMetric(metric, option, widget);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override {
        const QSize whole = QProxyStyle::sizeFromContents(type, option, contents, widget);
        return type == CT_MenuItem ? QSize(whole.width(), size.height() + 6) : whole;
    }
};

/// Each example's name, and what the menu calls it. The empty one is New.
QList<std::pair<QString, QString>> exampleTitles() {
    return {{"default", FileCommands::tr("Hoop and Hole")},
            {"park-level", FileCommands::tr("Timed Level with a Park")},
            {"hole-city", FileCommands::tr("Hole City")},
            {"arena", FileCommands::tr("Indoor Arena")},
            {"streetball", FileCommands::tr("Streetball")},
            {"arcade", FileCommands::tr("Arcade Hoop")},
            {"classic-verlet", FileCommands::tr("Classic Verlet Net")},
            {"fiba", FileCommands::tr("%1 Court").arg("FIBA")},
            {"nba", FileCommands::tr("%1 Court").arg("NBA")},
            {"ncaa", FileCommands::tr("%1 Court").arg("NCAA")},
            {"nfhs", FileCommands::tr("%1 Court").arg("NFHS")}};
}

/// The nearest that exists.
QString nearestFolderOver(const QString& path) {
    const QString folder = QFileInfo(path).absolutePath();
    return folder == path || QFileInfo(folder).isDir() ? folder : nearestFolderOver(folder);
}

std::vector<Error> notFound(const QStringList& paths) {
    std::vector<Error> errors;
    for (const QString& path : paths) {
        errors.push_back({.cause = say("is not in that folder, or is there more than once"),
                          .file = QFileInfo(path).fileName().toStdString()});
    }
    return errors;
}

} // namespace

FileCommands::FileCommands(Document& document, std::function<Vec3()> focus, QMainWindow* window)
    : QObject(window), m_document(document), m_focus(std::move(focus)), m_window(window) {
    connect(&document, &Document::fileTouched, this, [&document] {
        if (!document.path().isEmpty()) {
            QSettings settings;
            QStringList recent =
                QStringList(QFileInfo(document.path()).absoluteFilePath()) + settings.value(recentKey).toStringList();
            recent.removeDuplicates();
            settings.setValue(recentKey, recent.mid(0, mostRecent));
        }
    });
    connect(&document, &Document::filesRelinked, this, [window](int count) {
        window->statusBar()->showMessage(tr("Missing files that were found and relinked: %1").arg(count),
                                         noticeMilliseconds);
    });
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

    menu->addActions({fresh, opener});
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(menu, &QMenu::aboutToShow, this, [this, recent] { listRecent(recent); });
    QMenu* examples = menu->addMenu(tr("Open E&xample"));
    examples->setObjectName("examples");
    auto* style = new ThumbnailStyle;
    style->setParent(examples);
    examples->setStyle(style);
    for (const auto& [name, title] : exampleTitles()) {
        QAction* example = makeAction(m_window, "example", title, {}, startFrom(name));
        example->setIcon(QIcon(QString(":/thumbnails/%1.png").arg(name)));
        example->setIconVisibleInMenu(true);
        examples->addAction(example);
    }
    menu->addSeparator();
    menu->addActions(
        {saver, makeAction(m_window, "saveAs", tr("Save &As..."), QKeySequence("Ctrl+Shift+S"), [this] { saveAs(); })});
    menu->addSeparator();
    menu->addAction(
        makeAction(m_window, "import", tr("&Import Model..."), QKeySequence("Ctrl+I"), [this] { chooseAndImport(); }));
    menu->addAction(
        makeAction(m_window, "findMissing", tr("Find &Missing Files..."), {}, [this] { findMissingFiles(); }));
    toolBar->addActions({fresh, opener, saver});
}

void FileCommands::open(const QString& path) {
    succeeded(m_window, tr("Cannot open the scene"), m_document.open(path));
}

void FileCommands::openExample(const QString& name) {
    succeeded(m_window, tr("Cannot open the example"),
              loadExample(name).map([&](Scene scene) { m_document.reset(std::move(scene)); }));
}

void FileCommands::takeDropped(const QStringList& paths) {
    QStringList models;
    for (const QString& path : paths) {
        const bool isScene = path.endsWith(".json", Qt::CaseInsensitive) ||
                             (isGltfName(path.toStdString()) && loadScene(path).has_value());
        if (!isScene) {
            models.append(path);
        } else if (mayLeaveScene()) {
            open(path);
        }
    }
    importModels(m_document, models, m_focus(), m_window);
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

void FileCommands::listRecent(QMenu* menu) {
    menu->clear();
    for (const QString& path : QSettings().value(recentKey).toStringList()) {
        menu->addAction(withoutMnemonics(path), this, [this, path] {
            if (mayLeaveScene()) {
                open(path);
            }
        });
    }
    menu->setEnabled(!menu->isEmpty());
}

void FileCommands::chooseAndOpen() {
    if (!mayLeaveScene()) {
        return;
    }
    const QString path =
        QFileDialog::getOpenFileName(m_window, tr("Open"), QFileInfo(m_document.stem()).path(),
                                     tr("Hoophole scenes and exports (*.json *.glb *.gltf);;All files (*)"));
    if (!path.isEmpty()) {
        open(path);
    }
}

bool FileCommands::save() {
    return m_document.path().isEmpty() ? saveAs() : saveTo(m_document.path());
}

bool FileCommands::saveAs() {
    const QString folder = nearestFolderOver(m_document.stem());
    QFileDialog dialog(m_window, tr("Save As"), folder, tr("Hoophole scene (*.json)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("json");
    dialog.selectFile(QDir(folder).filePath(QFileInfo(m_document.stem() + ".json").fileName()));
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().value(0));
}

bool FileCommands::saveTo(const QString& path) {
    // The file is asked, since another program may have added comments since it was opened.
    if (const Result<OpenedScene> replaced = openScene(path); replaced && replaced->hasComments) {
        QMessageBox box(QMessageBox::Warning, tr("Comments would be lost"),
                        tr("%1 has comments, which saving would remove. To keep them, save under another name.")
                            .arg(QFileInfo(path).fileName()),
                        QMessageBox::Save | QMessageBox::Yes | QMessageBox::Cancel, m_window);
        box.setTextFormat(Qt::PlainText);
        box.button(QMessageBox::Save)->setText(tr("Save &As..."));
        box.button(QMessageBox::Yes)->setText(tr("Save &without Comments"));
        box.setDefaultButton(QMessageBox::Save);
        if (const int answer = box.exec(); answer != QMessageBox::Yes) {
            return answer == QMessageBox::Save && saveAs();
        }
    }
    // A folder that was renamed or removed needs another place.
    return succeeded(m_window, tr("Cannot save"), m_document.save(path)) ||
           (!QFileInfo(path).dir().exists() && saveAs());
}

void FileCommands::chooseAndImport() {
    const QStringList paths = QFileDialog::getOpenFileNames(
        m_window, tr("Import Model"), QFileInfo(m_document.stem()).path(), filterFor(FileKind::Model));
    importModels(m_document, paths, m_focus(), m_window);
}

void FileCommands::findMissingFiles() {
    const QString title = tr("Find Missing Files");
    const QStringList missing = missingFilesOf(m_document.scene());
    if (missing.empty()) {
        m_window->statusBar()->showMessage(tr("No model or logo is missing."), noticeMilliseconds);
        return;
    }
    const QString folder = QFileDialog::getExistingDirectory(m_window, title, QFileInfo(m_document.stem()).path());
    FoundFiles found;
    const auto search = [&](const Progress& progress) {
        found = findBelow(missing, folder, progress.stop);
        return progress.reach(1);
    };
    if (!folder.isEmpty() && runWithProgress(m_window, tr("Searching..."), search)) {
        m_document.relink(found);
        showErrors(m_window, title, notFound(missingFilesOf(m_document.scene())));
    }
}

} // namespace hoophole
