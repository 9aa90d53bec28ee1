#include "viewport/viewport_widget.h"

#include "viewport/interaction/aiming.h"
#include "viewport/interaction/picking.h"
#include "viewport/navigation.h"
#include "viewport/render/gl_loader.h"

#include <QApplication>
#include <QMouseEvent>
#include <QOpenGLContext>

namespace hoophole {
namespace {

constexpr double pickSlackPixels = 4;
constexpr double pathSlackPixels = 11;
constexpr int draftMilliseconds = 150;

Vec2 pixelOf(const QSinglePointEvent& event) {
    return {event.position().x(), event.position().y()};
}

} // namespace

ViewportWidget::ViewportWidget(std::function<Picture()> source, QWidget* parent)
    : QOpenGLWidget(parent), m_source(std::move(source)) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu); // The right button also pans.
    setMinimumSize(240, 180);
    setAccessibleName(tr("Viewport"));
    m_draftTimer.setSingleShot(true);
    m_draftTimer.setInterval(draftMilliseconds);
    connect(&m_draftTimer, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(m_axes, &AxisWidget::chosen, this, [this](const Vec3& side) {
        moveCamera([&](Camera& camera) {
            camera.lookAlongAxis(side.y == 0 ? std::atan2(side.x, side.z) : 0, side.y * pi / 2);
        });
    });
}

ViewportWidget::~ViewportWidget() {
    if (context() != nullptr) {
        context()->disconnect(this);
    }
    releaseRenderer();
}

void ViewportWidget::requestSurfaceFormat() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

void ViewportWidget::setQuality(std::optional<Renderer::Quality> quality) {
    if (std::exchange(m_quality, quality) != quality && m_renderer) {
        makeCurrent();
        makeRenderer();
        doneCurrent();
        update();
    }
}

void ViewportWidget::pickRay(std::function<void(const Ray&)> take) {
    m_takeRay = std::move(take);
    setCursor(m_takeRay ? Qt::CrossCursor : Qt::ArrowCursor);
    setFocus();
}

void ViewportWidget::frameAll() {
    m_player.moveCamera(m_view.camera, nullptr, false);
    m_view.camera = Camera::overlooking(m_source().frame, m_view.aspect());
    m_framesAll = true;
    update();
}

void ViewportWidget::frameObjects(std::span<const ObjectId> ids) {
    const Picture picture = m_source();
    const Frame& frame = picture.frame;
    Bounds bounds;
    std::vector<ObjectId> sorted(ids.begin(), ids.end());
    std::ranges::sort(sorted);
    for (const ObjectState& object : frame.sceneObjects()) {
        if (frame.isWithin(object, sorted)) {
            bounds.include(extentOf(object).placed(object.pose));
        }
    }
    bounds.empty() ? frameAll() : moveCamera([&](Camera& camera) { camera.frame(bounds, m_view.aspect()); });
}

void ViewportWidget::moveCamera(const std::function<void(Camera&)>& move) {
    const double before = m_view.camera.distance();
    move(m_view.camera);
    if (m_player.isFollowing()) { // Or the next picture would ease the zoom away.
        m_player.zoom(m_view.camera.distance() / before);
    }
    m_framesAll = false;
    update();
}

ObjectId ViewportWidget::hitAt(const QPointF& point) const {
    const Picture picture = m_source();
    const ObjectState* hit = firstHit(picture.frame, m_view.rayAt({point.x(), point.y()}), 0, picture.locked);
    return hit != nullptr ? hit->id : worldId;
}

QPointF ViewportWidget::project(const Vec3& point) const {
    const Vec2 pixel = m_view.project(point).value_or(Vec2(-1));
    return {pixel.x, pixel.y};
}

Result<> ViewportWidget::takePictures(const glm::ivec2& size, int turntableFrames, const PictureTaker& take) {
    const Picture picture = m_source();
    const Frame frame = picture.frame; // A run may go on while `take` processes events.
    const Overlay overlay{.cordStrain = picture.overlay.cordStrain, .shading = picture.overlay.shading};
    makeCurrent();
    Result<> taken = hoophole::takePictures({frame, picture.lighting, camera(), size, overlay, turntableFrames},
                                            [&](const Image& image, int number) {
                                                Result<> kept = take(image, number);
                                                makeCurrent();
                                                return kept;
                                            });
    doneCurrent();
    return taken;
}

bool ViewportWidget::event(QEvent* event) {
    if (const auto* pinch = dynamic_cast<QNativeGestureEvent*>(event);
        pinch != nullptr && pinch->gestureType() == Qt::ZoomNativeGesture) {
        moveCamera([&](Camera&) { zoomAt(m_view, pixelOf(*pinch), std::exp(-pinch->value())); });
        return true;
    }
    if (event->type() == QEvent::ShortcutOverride && m_steeredHeight &&
        PlayerControls::steersWith(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QOpenGLWidget::event(event);
}

void ViewportWidget::initializeGL() {
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &ViewportWidget::releaseRenderer);
    makeRenderer();
}

void ViewportWidget::makeRenderer() {
    loadGl([this](const char* name) { return context()->getProcAddress(name); });
    if (Result<std::unique_ptr<Renderer>> renderer = Renderer::create(m_quality.value_or(Renderer::usualQuality()))) {
        m_renderer = std::move(*renderer);
    } else {
        emit failed(renderer.error());
    }
}

void ViewportWidget::releaseRenderer() {
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

void ViewportWidget::paintGL() {
    if (!m_renderer) {
        return;
    }
    Picture picture = m_source();
    const ObjectState* player = picture.frame.find(picture.player);
    m_player.moveCamera(m_view.camera, picture.follows ? player : nullptr, picture.steers);
    m_steeredHeight = player != nullptr && picture.steers ? std::optional(player->pose.position.y) : std::nullopt;
    steer(); // The camera has moved under the pointer.
    if (const std::optional<EditablePath>& path = picture.path) {
        path->draw(picture.overlay, m_view);
    }
    if (const std::optional<Gizmo>& gizmo = picture.gizmo) {
        m_handles.emplace(*gizmo, m_view).draw(picture.overlay, m_litHandle);
    } else {
        m_handles.reset();
    }
    showCaptions(picture);
    const QSize pixels = size() * devicePixelRatio();
    m_axes->setOrientation(camera().orientation());
    const bool isFinal =
        m_renderer->draw(picture.frame, picture.lighting, camera(), picture.overlay,
                         {defaultFramebufferObject(), {pixels.width(), pixels.height()}, devicePixelRatio(), false});
    isFinal ? m_draftTimer.stop() : m_draftTimer.start();
}

void ViewportWidget::resizeEvent(QResizeEvent* event) {
    m_view.size = {width(), height()};
    m_axes->move(width() - m_axes->width() - 4, 4);
    if (m_framesAll && !m_player.isFollowing()) {
        frameAll();
    }
    QOpenGLWidget::resizeEvent(event);
}

void ViewportWidget::mousePressEvent(QMouseEvent* event) {
    if (m_drag != Drag::None) {
        return;
    }
    m_pressedAt = m_pointer = pixelOf(*event);
    if (event->button() == Qt::RightButton) {
        m_drag = Drag::Pan;
    } else if (event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::AltModifier)) {
        m_drag = event->modifiers().testFlag(Qt::ShiftModifier) ? Drag::Pan : Drag::Orbit;
    } else if (const auto take = m_takeRay; take && event->button() == Qt::LeftButton) {
        pickRay(nullptr);
        take(m_view.rayAt(m_pointer));
    } else if (event->button() == Qt::LeftButton) {
        m_drag = m_steeredHeight ? Drag::Steer : Drag::Undecided;
        steer();
    }
}

void ViewportWidget::mouseMoveEvent(QMouseEvent* event) {
    if (m_drag != Drag::None && event->buttons() == Qt::NoButton) { // A dialog took the release.
        endDrag(true);
    }
    const Vec2 moved = pixelOf(*event) - m_pointer;
    if (m_drag == Drag::Undecided) {
        if (glm::length(moved) < QApplication::startDragDistance() / 2.0) {
            return;
        }
        beginLeftDrag();
    }
    m_pointer = pixelOf(*event);
    if (m_drag == Drag::None) {
        if (const auto lit = m_handles ? m_handles->handleAt(m_pointer) : std::nullopt;
            std::exchange(m_litHandle, lit) != lit) {
            update();
        }
    } else if (m_drag == Drag::Orbit || m_drag == Drag::Pan) {
        moveCamera([&](Camera& camera) { m_drag == Drag::Orbit ? orbitBy(camera, moved) : panBy(m_view, moved); });
    } else if (m_drag == Drag::Box) {
        m_captions->setBox(QRectF(QPointF(m_pressedAt.x, m_pressedAt.y), event->position()).normalized());
    } else if (m_drag == Drag::Edit) {
        m_framesAll = false;
        m_edit(m_snaps != event->modifiers().testFlag(Qt::ControlModifier));
    }
}

void ViewportWidget::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton) {
        return;
    }
    if (m_drag == Drag::Undecided) {
        click(event->modifiers());
    } else if (m_drag == Drag::Box) {
        const Picture picture = m_source();
        emit picked(pickInBox(picture.frame, m_view, m_pressedAt, m_pointer, picture.locked),
                    event->modifiers().testFlag(Qt::ShiftModifier));
    }
    const bool asksForMenu = m_drag == Drag::Pan && event->button() == Qt::RightButton &&
                             glm::distance(m_pointer, m_pressedAt) < pickSlackPixels;
    endDrag(true);
    if (asksForMenu) {
        emit menuRequested(event->position(), objectUnderPointer(m_source()));
    }
}

void ViewportWidget::wheelEvent(QWheelEvent* event) {
    moveCamera([&](Camera&) { takeWheel(m_view, *event); });
}

void ViewportWidget::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        pickRay(nullptr);
        endDrag(false);
    } else if (m_player.takeKey(*event)) {
        steer();
    } else {
        QOpenGLWidget::keyPressEvent(event);
    }
}

void ViewportWidget::keyReleaseEvent(QKeyEvent* event) {
    m_player.takeKey(*event) ? steer() : QOpenGLWidget::keyReleaseEvent(event);
}

void ViewportWidget::focusOutEvent(QFocusEvent* event) {
    m_player.releaseKeys();
    steer();
    QOpenGLWidget::focusOutEvent(event);
}

ObjectId ViewportWidget::objectUnderPointer(const Picture& picture) const {
    return pick(picture.frame, m_view.rayAt(m_pointer), pickSlackPixels * Camera::pixelSize(height()), picture.locked)
        .value_or(worldId);
}

double ViewportWidget::pathSlack() const {
    return pathSlackPixels * Camera::pixelSize(height());
}

void ViewportWidget::beginLeftDrag() {
    m_edit = editAt(m_source());
    m_drag = m_edit ? Drag::Edit : Drag::Box;
}

std::function<void(bool)> ViewportWidget::editAt(const Picture& picture) {
    if (const std::optional<EditablePath>& path = picture.path) {
        if (const std::optional<EditablePath::Handle> handle = path->handleAt(m_view.rayAt(m_pointer), pathSlack())) {
            return [this, held = *path, point = *handle](bool) {
                if (const std::optional<Points> points = held.dragged(point, m_view.rayAt(m_pointer))) {
                    emit pathEdited(held.owner(), *points);
                }
            };
        }
    }
    if (const std::optional<Gizmo>& gizmo = picture.gizmo) {
        const GizmoHandles handles(*gizmo, m_view);
        if (const std::optional<std::size_t> handle = m_litHandle = handles.handleAt(m_pointer)) {
            return [this, handles, held = *handle](bool snaps) {
                if (const std::optional<GizmoChange> change = handles.drag(held, m_pressedAt, m_pointer, snaps)) {
                    emit gizmoDragged(*change);
                }
            };
        }
    }
    const ObjectState* ball = picture.frame.find(objectUnderPointer(picture));
    if (!picture.canAim || ball == nullptr || !ball->body().ball) {
        return nullptr;
    }
    const ObjectId id = ball->id;
    const AimDrag aim(picture.frame, *ball, camera());
    emit picked({id}, false); // Whatever answers this may change the scene, and so the picture's frame.
    return [this, id, aim](bool) {
        if (const std::optional<Vec3> velocity = aim.velocityFor(m_view.rayAt(m_pointer))) {
            emit aimed(id, *velocity);
        }
    };
}

void ViewportWidget::click(Qt::KeyboardModifiers modifiers) {
    const Picture picture = m_source();
    const Ray ray = m_view.rayAt(m_pointer);
    const std::optional<EditablePath>& path = picture.path;
    if (path && modifiers.testFlag(Qt::ControlModifier)) {
        if (const std::optional<Points> points = path->toggled(ray, pathSlack())) {
            emit pathEdited(path->owner(), *points);
            emit dragEnded(true);
        }
    } else if (!path || !path->handleAt(ray, pathSlack())) {
        emit picked({objectUnderPointer(picture)}, modifiers.testFlag(Qt::ShiftModifier));
    }
}

void ViewportWidget::endDrag(bool kept) {
    m_captions->setBox({});
    if (std::exchange(m_drag, Drag::None) == Drag::Edit) {
        emit dragEnded(kept);
    }
    steer();
}

void ViewportWidget::steer() {
    const std::optional<Ray> pointer = m_drag == Drag::Steer ? std::optional(m_view.rayAt(m_pointer)) : std::nullopt;
    const PlayerInput input = m_steeredHeight ? m_player.input(camera(), pointer, *m_steeredHeight) : PlayerInput();
    if (std::exchange(m_lastInput, input) != input) {
        emit steered(input);
    }
}

void ViewportWidget::showCaptions(const Picture& picture) {
    const Vec3 nearward = glm::cross(camera().orientation() * Vec3(1, 0, 0), up);
    std::vector<CaptionLayer::Tag> tags;
    for (const Picture::Tag& tag : picture.tags) {
        if (const std::optional<Vec2> edge = m_view.project(tag.centre + nearward * tag.radius)) {
            tags.push_back({{edge->x, edge->y}, tag.text, tag.color});
        }
    }
    m_captions->setCaptions(std::move(tags), picture.table, picture.banner);
}

} // namespace hoophole
