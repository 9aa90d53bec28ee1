#include "editor/preview/export_preview.h"

#include "editor/common/language.h"
#include "files/file_io.h"
#include "files/scene/gltf_outline.h"
#include "viewport/camera/camera.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QLibraryInfo>
#include <QQuickItem>
#include <QQuickWidget>
#include <QVBoxLayout>
#include <QVector3D>

namespace hoophole {
namespace {

constexpr int largestPreviewMegabytes = 200;

/// The first net that is exported, since the clips move that; or else everything but the ground.
Bounds subjectOf(const Frame& frame, const Names& only) {
    Bounds things;
    Bounds grounds;
    for (const ObjectState& object : frame.sceneObjects()) {
        if (!only.empty() && std::ranges::count(only, object.name) == 0) {
            continue;
        }
        if (!object.knots.empty()) {
            const Bounds net = Bounds::of(object.knots);
            return net.grown(0.3 * net.size().x);
        }
        (object.body().ground ? grounds : things).include(extentOf(object).placed(object.pose));
    }
    grounds.include(Vec3(0));
    return things.empty() ? grounds : things;
}

QObjectList childrenOfClass(const QObject* parent, const char* className) {
    QObjectList children = parent->findChildren<QObject*>();
    children.removeIf([&](const QObject* child) { return !child->inherits(className); });
    return children;
}

/// Qt 6.4 makes an unnamed timeline for each clip, in the file's order. Qt 6.8 names their animations, and makes none
/// for a clip that hardly moves, such as Idle. Null when there is none.
QObject* timelineOf(const QObjectList& timelines, int clip, const QString& name) {
    for (QObject* timeline : timelines) {
        for (const QObject* animation : childrenOfClass(timeline, "QQuickTimelineAnimation")) {
            if (animation->objectName().isEmpty()) {
                return timelines.value(clip);
            }
            if (animation->objectName() == name) {
                return timeline;
            }
        }
    }
    return nullptr;
}

/// Qt 6.4 to 6.8 take glTF's linear base colours for sRGB ones, and would draw them far too dark.
void mendBaseColors(const QObject* root) {
    if (QLibraryInfo::version() >= QVersionNumber(6, 9)) {
        return;
    }
    for (QObject* material : childrenOfClass(root, "QQuick3DPrincipledMaterial")) {
        const auto linear = material->property("baseColor").value<QColor>();
        const auto encoded = [](float channel) { return static_cast<float>(std::min(srgbFromLinear(channel), 1.0)); };
        material->setProperty("baseColor", QColor::fromRgbF(encoded(linear.redF()), encoded(linear.greenF()),
                                                            encoded(linear.blueF()), linear.alphaF()));
    }
}

/// Qt Quick 3D 6.8 keeps a static reference to the first context that it draws with, and crashes once that has gone. A
/// view loses its context when it is replaced or its dock floats, so an unseen one draws first and lasts to the end.
void keepFirstContext() {
    static std::unique_ptr<QQuickWidget> keeper;
    if (keeper || QLibraryInfo::version() < QVersionNumber(6, 5)) {
        return;
    }
    keeper = std::make_unique<QQuickWidget>();
    keeper->setAttribute(Qt::WA_DontShowOnScreen);
    keeper->setAttribute(Qt::WA_QuitOnClose, false);
    keeper->setResizeMode(QQuickWidget::SizeRootObjectToView);
    keeper->resize(16, 16);
    keeper->setSource(QUrl("qrc:/qml/FirstContext.qml"));
    keeper->show();
    keeper->grabFramebuffer();
    qAddPostRoutine([] { keeper.reset(); });
}

} // namespace

ExportPreview::ExportPreview(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_clips(new QComboBox(this)), m_notice(new QLabel(this)) {
    m_clips->setObjectName("clip");
    m_clips->setAccessibleName(tr("Clip"));
    m_notice->setObjectName("previewNotice");
    m_notice->setTextFormat(Qt::PlainText);
    m_notice->setWordWrap(true);
    m_notice->setAlignment(Qt::AlignCenter);
    m_notice->setForegroundRole(QPalette::PlaceholderText);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->addWidget(m_clips);
    column->addWidget(m_notice, 1);
    connect(m_clips, &QComboBox::activated, this, &ExportPreview::play);
    showNotice(tr("Export a .glb or .gltf, and Qt Quick 3D shows that file here."));
}

void ExportPreview::requestOpenGl() {
    QQuickWindow::setGraphicsApi(QSGRendererInterface::OpenGL);
}

void ExportPreview::setFile(const QString& path) {
    m_path = path;
    m_loadedIn = nullptr;
    m_subject = subjectOf(m_document.stage().start, readExportSettings(m_document.scene().exportSettings()).only);
    if (isVisible()) {
        load();
    }
}

QSize ExportPreview::sizeHint() const {
    return {380, 340};
}

void ExportPreview::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    // Under Qt 6.8 a view goes blank when it moves to another window, as its dock floats.
    if (m_loadedIn != window() && !m_path.isEmpty()) {
        load();
    }
}

void ExportPreview::load() {
    m_loadedIn = window();
    if (!isGltfName(m_path.toStdString())) {
        showNotice(tr("Only a .glb or .gltf can be shown here."));
        return;
    }
    Result<Json> outline = readFile(m_path, largestPreviewMegabytes).and_then(outlineOfGltf);
    if (!outline) {
        showNotice(translated(outline.error()));
        return;
    }
    const QString chosen = m_clips->currentText();
    m_clips->clear();
    for (const Json& clip : (*outline)["animations"]) {
        const auto name = clip.find("name");
        m_clips->addItem(name != clip.end() && name->is_string() ? QString::fromStdString(*name) : QString());
    }
    m_clips->setCurrentText(chosen);

    keepFirstContext();
    // Qt keeps the meshes and textures of a file by its name, so only a new view sees that the file has changed.
    // It shares the meshes between views too, and drops them only when their loader is given another source.
    if (m_view != nullptr && m_view->rootObject() != nullptr) {
        m_view->rootObject()->setProperty("source", QUrl());
    }
    delete m_view;
    m_view = new QQuickWidget(this);
    m_view->setObjectName("previewView");
    m_view->setResizeMode(QQuickWidget::SizeRootObjectToView);
    layout()->addWidget(m_view);
    m_view->setSource(QUrl("qrc:/qml/ExportPreview.qml"));
    QQuickItem* root = m_view->rootObject();
    if (root == nullptr) {
        showNotice(tr("Qt Quick 3D is not installed whole: %1").arg(m_view->errors().value(0).description()));
        return;
    }
    const glm::vec3 centre = m_subject.centre();
    root->setProperty("target", QVector3D(centre.x, centre.y, centre.z));
    root->setProperty("distance", 1.3 * std::max(glm::length(m_subject.size()), 0.1));
    connect(root, SIGNAL(loaded(QString)), this, SLOT(takeLoaded(QString)), Qt::QueuedConnection);
    root->setProperty("source", QUrl::fromLocalFile(m_path));
}

void ExportPreview::takeLoaded(const QString& error) {
    showNotice(error);
    mendBaseColors(m_view->rootObject());
    play(m_clips->currentIndex());
}

/// The loader has no way of its own to choose among the clips.
void ExportPreview::play(int clip) {
    const QObjectList timelines = childrenOfClass(m_view->rootObject(), "QQuickTimeline");
    for (QObject* timeline : timelines) { // Each puts back the pose that it found.
        timeline->setProperty("enabled", false);
    }
    if (QObject* chosen = timelineOf(timelines, clip, m_clips->itemText(clip))) {
        chosen->setProperty("enabled", true);
        for (QObject* animation : childrenOfClass(chosen, "QQuickTimelineAnimation")) {
            QMetaObject::invokeMethod(animation, "restart");
        }
    }
}

/// In place of the picture, unless it is empty.
void ExportPreview::showNotice(const QString& text) {
    m_notice->setText(text);
    m_notice->setVisible(!text.isEmpty());
    m_clips->setVisible(text.isEmpty() && m_clips->count() > 0);
    if (m_view != nullptr) {
        m_view->setVisible(text.isEmpty());
    }
}

} // namespace hoophole
