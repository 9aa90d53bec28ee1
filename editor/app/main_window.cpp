#include "editor/app/main_window.h"

#include "editor/app/actions.h"
#include "editor/app/file_commands.h"
#include "editor/app/object_commands.h"
#include "editor/app/play_commands.h"
#include "editor/app/scene_view.h"
#include "editor/export/export_commands.h"
#include "editor/inspector/inspector.h"
#include "editor/outliner/outliner.h"
#include "editor/preview/export_preview.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>
#include <QToolBar>

namespace hoophole {

namespace {

QStringList localFilesIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths.append(url.toLocalFile());
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow() {
    auto* view = new SceneView(m_document, m_playback, this);
    setCentralWidget(view->widget());
    setAcceptDrops(true);
    const auto focus = [view] { return view->widget()->camera().target(); };
    m_files = new FileCommands(m_document, focus, this);
    auto* exports = new ExportCommands(m_document, m_playback, this);

    QToolBar* tools = addToolBar(tr("Tools"));
    tools->setMovable(false);
    tools->setIconSize({18, 18});
    tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QMenu* fileMenu = menuBar()->addMenu(tr("&File"));
    m_files->addTo(fileMenu, tools);
    exports->addTo(fileMenu, tools);
    fileMenu->addSeparator();
    fileMenu->addAction(makeAction(this, "quit", tr("&Quit"), tr("Ctrl+Q"), [this] { close(); }));
    tools->addSeparator();
    QMenu* editMenu = menuBar()->addMenu(tr("&Edit"));
    addObjectCommands(m_document, focus, editMenu, menuBar()->addMenu(tr("&Add")), tools);
    tools->addSeparator();
    QMenu* playMenu = menuBar()->addMenu(tr("&Play"));
    addTransport(m_playback, playMenu, tools, statusBar());
    addDefeat(m_document, m_playback, playMenu);
    playMenu->addSeparator();
    tools->addSeparator();
    addShots(m_document, m_playback, playMenu, tools);

    QMenu* viewMenu = menuBar()->addMenu(tr("&View"));
    view->addTo(viewMenu);
    viewMenu->addSeparator();
    auto* outliner = new Outliner(m_document);
    connect(outliner, &QListWidget::itemDoubleClicked, view,
            [this, view] { view->widget()->frameObject(m_document.selection()); });
    addDock(tr("Outliner"), outliner, Qt::LeftDockWidgetArea, viewMenu);
    addDock(tr("Properties"), new Inspector(m_document), Qt::RightDockWidgetArea, viewMenu);
#ifdef HOOPHOLE_PREVIEW
    auto* preview = new ExportPreview(m_document);
    connect(exports, &ExportCommands::exported, preview, &ExportPreview::setFile);
    addDock(tr("Export Preview"), preview, Qt::LeftDockWidgetArea, viewMenu)->hide();
#endif

    auto* hint = new QLabel(view->hint(), this);
    connect(view, &SceneView::hintChanged, hint, &QLabel::setText);
    hint->setForegroundRole(QPalette::PlaceholderText);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->addWidget(hint, 1);

    connect(&m_document, &Document::fileStateChanged, this, &MainWindow::showFileState);
    m_files->openExample("default");
    resize(QSize(1440, 860).boundedTo(screen()->availableSize()));
    view->widget()->setFocus();
}

MainWindow::~MainWindow() {
    // The panels use the document, and Qt would otherwise destroy them after it.
    hide();
    qDeleteAll(findChildren<QDockWidget*>());
    delete takeCentralWidget();
}

void MainWindow::prepareGraphics() {
    ViewportWidget::requestSurfaceFormat();
#ifdef HOOPHOLE_PREVIEW
    ExportPreview::requestOpenGl();
#endif
}

void MainWindow::open(const QString& path) {
    m_files->open(path);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files->mayLeaveScene());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!localFilesIn(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that a dialog does not hold up the program that the files came from.
    QTimer::singleShot(0, this, [this, paths = localFilesIn(*event->mimeData())] { m_files->takeDropped(paths); });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

QDockWidget* MainWindow::addDock(const QString& title, QWidget* content, Qt::DockWidgetArea area, QMenu* menu) {
    auto* dock = new QDockWidget(title, this);
    dock->setWidget(content);
    addDockWidget(area, dock);
    menu->addAction(dock->toggleViewAction());
    return dock;
}

void MainWindow::showFileState() {
    QString name = m_document.path().isEmpty() ? tr("Untitled") : QFileInfo(m_document.path()).fileName();
    setWindowTitle(name.replace("[*]", "[*][*]") + "[*]"); // Doubled, Qt's place for the modified mark is plain text.
    setWindowModified(m_document.isModified());
}

} // namespace hoophole
