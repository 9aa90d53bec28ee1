#include "viewport/viewport_widget.h"

#include "viewport/interaction/picking.h"

#include <QApplication>
#include <QMouseEvent>
#include <QOpenGLContext>

namespace hoophole {
namespace {

constexpr double radiansPerPixel = 0.006;
constexpr double zoomPerNotch = 0.85;
constexpr double pickSlackPixels = 4;
constexpr double handleSlackPixels = 11;

} // namespace

ViewportWidget::ViewportWidget(std::function<Picture()> source, QWidget* parent)
    : QOpenGLWidget(parent), m_source(std::move(source)) {
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, 180);
    setAccessibleName(tr("Viewport"));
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

void ViewportWidget::frameAll() {
    m_player.moveCamera(m_camera, nullptr, false);
    m_camera = Camera::overlooking(m_source().frame, aspect());
    m_framesAll = true;
    update();
}

void ViewportWidget::frameObject(ObjectId id) {
    const Frame frame = m_source().frame;
    if (const ObjectState* object = frame.find(id)) {
        m_camera.frame(extentOf(*object).placed(object->pose), aspect());
        m_framesAll = false;
        update();
    } else {
        frameAll();
    }
}

QPointF ViewportWidget::project(const Vec3& point) const {
    const glm::dvec4 clip = m_camera.viewProjection(aspect()) * glm::dvec4(point, 1);
    return {(1 + clip.x / clip.w) * width() / 2, (1 - clip.y / clip.w) * height() / 2};
}

void ViewportWidget::initializeGL() {
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &ViewportWidget::releaseRenderer);
    if (Result<std::unique_ptr<Renderer>> renderer = Renderer::create()) {
        m_renderer = std::move(*renderer);
    } else {
        emit failed(QString::fromStdString(renderer.error().text()));
    }
}

void ViewportWidget::paintGL() {
    if (m_renderer) {
        Picture picture = m_source();
        const ObjectState* player = picture.frame.find(picture.player);
        m_player.moveCamera(m_camera, picture.follows ? player : nullptr, picture.steers);
        m_steeredHeight = player != nullptr && picture.steers ? std::optional(player->pose.position.y) : std::nullopt;
        steer(); // The camera has moved under the pointer.
        if (const std::optional<EditablePath>& path = picture.path) {
            path->draw(picture.overlay, m_camera.eye(), Camera::pixelSize(height()));
        }
        showCaptions(picture);
        const QSize pixels = size() * devicePixelRatio();
        m_renderer->draw(picture.frame, m_camera, picture.overlay,
                         {defaultFramebufferObject(), {pixels.width(), pixels.height()}, devicePixelRatio()});
    }
}

void ViewportWidget::resizeEvent(QResizeEvent* event) {
    if (m_framesAll && !m_player.isFollowing()) {
        frameAll();
    }
    QOpenGLWidget::resizeEvent(event);
}

void ViewportWidget::mousePressEvent(QMouseEvent* event) {
    if (m_drag != Drag::None) {
        return;
    }
    m_pointer = event->position();
    if (event->button() == Qt::RightButton || event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_drag = Drag::Pan;
    } else if (event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::AltModifier)) {
        m_drag = Drag::Orbit;
    } else if (event->button() == Qt::LeftButton) {
        m_drag = m_steeredHeight ? Drag::Steer : Drag::Undecided;
        steer();
    }
}

void ViewportWidget::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - m_pointer;
    if (m_drag == Drag::Undecided) {
        if (moved.manhattanLength() < QApplication::startDragDistance()) {
            return;
        }
        beginLeftDrag();
    }
    m_pointer = event->position();
    if (m_drag == Drag::Orbit) {
        m_camera.orbit(-moved.x() * radiansPerPixel, moved.y() * radiansPerPixel);
    } else if (m_drag == Drag::Pan) {
        m_camera.pan(Vec2(moved.x(), -moved.y()) * (2.0 / height()));
    } else if (const std::optional<Vec3> velocity = m_aim ? m_aim->velocityFor(rayAt(m_pointer)) : std::nullopt) {
        emit aimed(m_aimedBall, *velocity);
    } else if (m_heldPoint) {
        const auto [path, handle] = *m_heldPoint;
        if (const std::optional<Points> points = path.dragged(handle, rayAt(m_pointer))) {
            emit pathEdited(path.owner(), *points);
        }
    }
    m_framesAll = m_framesAll && (m_drag == Drag::None || m_drag == Drag::Steer);
    update();
}

void ViewportWidget::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton) {
        return;
    }
    if (m_drag == Drag::Undecided) {
        click(event->modifiers());
    }
    endDrag(true);
}

void ViewportWidget::wheelEvent(QWheelEvent* event) {
    const double factor = std::pow(zoomPerNotch, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep});
    m_camera.dolly(factor);
    if (m_player.isFollowing()) {
        m_player.zoom(factor);
    }
    m_framesAll = false;
    update();
}

void ViewportWidget::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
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

double ViewportWidget::aspect() const {
    return static_cast<double>(width()) / height();
}

Ray ViewportWidget::rayAt(const QPointF& point) const {
    return m_camera.rayThrough({2 * point.x() / width() - 1, 1 - 2 * point.y() / height()}, aspect());
}

ObjectId ViewportWidget::objectAt(const Frame& frame, const QPointF& point) const {
    return pick(frame, rayAt(point), pickSlackPixels * Camera::pixelSize(height())).value_or(worldId);
}

double ViewportWidget::handleSlack() const {
    return handleSlackPixels * Camera::pixelSize(height());
}

void ViewportWidget::click(Qt::KeyboardModifiers modifiers) {
    const Picture picture = m_source();
    const Ray ray = rayAt(m_pointer);
    const std::optional<EditablePath>& path = picture.path;
    if (path && modifiers.testFlag(Qt::ControlModifier)) {
        if (const std::optional<Points> points = path->toggled(ray, handleSlack())) {
            emit pathEdited(path->owner(), *points);
            emit pathEditEnded(true);
        }
    } else if (!path || !path->handleAt(ray, handleSlack())) {
        emit picked(objectAt(picture.frame, m_pointer));
    }
}

void ViewportWidget::steer() {
    const std::optional<Ray> pointer = m_drag == Drag::Steer ? std::optional(rayAt(m_pointer)) : std::nullopt;
    const PlayerInput input = m_steeredHeight ? m_player.input(m_camera, pointer, *m_steeredHeight) : PlayerInput();
    if (std::exchange(m_lastInput, input) != input) {
        emit steered(input);
    }
}

void ViewportWidget::showCaptions(const Picture& picture) {
    const Vec3 forward = m_camera.orientation() * Vec3(0, 0, -1);
    const Vec3 nearward = glm::cross(m_camera.orientation() * Vec3(1, 0, 0), up);
    std::vector<CaptionLayer::Tag> tags;
    for (const Picture::Tag& tag : picture.tags) {
        if (const Vec3 edge = tag.centre + nearward * tag.radius; glm::dot(edge - m_camera.eye(), forward) > 0) {
            tags.push_back({project(edge), tag.text});
        }
    }
    m_captions->setCaptions(std::move(tags), picture.table);
}

void ViewportWidget::beginLeftDrag() {
    const Picture picture = m_source();
    if (const std::optional<EditablePath>& path = picture.path) {
        if (const std::optional<EditablePath::Handle> handle = path->handleAt(rayAt(m_pointer), handleSlack())) {
            m_heldPoint.emplace(*path, *handle);
            m_drag = Drag::PathPoint;
            return;
        }
    }
    const ObjectState* object = picture.frame.find(objectAt(picture.frame, m_pointer));
    m_drag = picture.canAim && object != nullptr && object->model->ball ? Drag::Aim : Drag::Orbit;
    if (m_drag == Drag::Aim) {
        m_aimedBall = object->id;
        m_aim.emplace(picture.frame, *object, m_camera);
        emit picked(m_aimedBall);
    }
}

void ViewportWidget::endDrag(bool kept) {
    m_aim.reset();
    m_heldPoint.reset();
    const Drag ended = std::exchange(m_drag, Drag::None);
    if (ended == Drag::Aim) {
        emit aimEnded(kept);
    } else if (ended == Drag::PathPoint) {
        emit pathEditEnded(kept);
    }
    steer();
}

void ViewportWidget::releaseRenderer() {
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

} // namespace hoophole
