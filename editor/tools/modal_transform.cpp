#include "editor/tools/modal_transform.h"

#include "core/mesh/rounding.h"

#include <QKeyEvent>

namespace hoophole {
namespace {

Vec2 pixelOf(const QPointF& point) {
    return {point.x(), point.y()};
}

} // namespace

ModalTransform::ModalTransform(const Gizmo& gizmo, ViewportWidget* viewport)
    : QObject(viewport), m_gizmo(gizmo), m_view(viewport->view()), m_viewport(viewport),
      m_from(pixelOf(viewport->mapFromGlobal(QCursor::pos()))), m_pointer(m_from) {
    viewport->setFocus();
    viewport->setCursor(Qt::SizeAllCursor);
    viewport->installEventFilter(this);
}

bool ModalTransform::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        event->accept();
        return true;
    case QEvent::KeyPress:
        takeKey(static_cast<const QKeyEvent&>(*event));
        return true;
    case QEvent::MouseMove:
        m_pointer = pixelOf(static_cast<const QMouseEvent&>(*event).position());
        emit changed(change(static_cast<const QMouseEvent&>(*event).modifiers().testFlag(Qt::ControlModifier)));
        return true;
    case QEvent::MouseButtonPress:
        end(static_cast<const QMouseEvent&>(*event).button() == Qt::LeftButton);
        return true;
    case QEvent::FocusOut:
        end(true);
        return false;
    default:
        return event->type() == QEvent::Wheel;
    }
}

void ModalTransform::takeKey(const QKeyEvent& event) {
    const int key = event.key();
    if (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter) {
        end(key != Qt::Key_Escape);
        return;
    }
    if (key >= Qt::Key_X && key <= Qt::Key_Z) {
        m_axis = m_axis == key - Qt::Key_X ? std::nullopt : std::optional(key - Qt::Key_X);
    } else if (key == Qt::Key_Backspace) {
        m_typed.chop(1);
    } else if (key == Qt::Key_Minus) {
        m_typed = m_typed.startsWith('-') ? m_typed.mid(1) : '-' + m_typed;
    } else if (key >= Qt::Key_Comma && key <= Qt::Key_9 && key != Qt::Key_Slash) {
        m_typed += key == Qt::Key_Comma ? QChar('.') : QChar(key);
    }
    emit changed(change(event.modifiers().testFlag(Qt::ControlModifier)));
}

void ModalTransform::end(bool kept) {
    m_viewport->removeEventFilter(this);
    m_viewport->unsetCursor();
    emit ended(kept);
    deleteLater();
}

/// With no axis it slides along the ground, or across the view where the ground is seen edge-on.
Vec3 ModalTransform::shift() const {
    const Vec3 sight = m_view.camera.orientation() * Vec3(0, 0, -1);
    const Vec3 along = m_axis ? glm::dmat3(1)[*m_axis] : Vec3(0);
    const Vec3 normal = !m_axis && std::abs(sight.y) > 0.15 ? up : sight - along * glm::dot(sight, along);
    const auto pointUnder = [&](const Vec2& pixel) {
        const Ray ray = m_view.rayAt(pixel);
        const std::optional<double> distance = ray.distanceToPlane(m_gizmo.centre, normal);
        return distance ? std::optional(ray.at(std::min(*distance, 100 * m_view.camera.distance()))) : std::nullopt;
    };
    const std::optional<Vec3> from = pointUnder(m_from);
    const std::optional<Vec3> to = pointUnder(m_pointer);
    const Vec3 moved = from && to ? *to - *from : Vec3(0);
    return m_axis ? along * glm::dot(moved, along) : moved;
}

GizmoChange ModalTransform::change(bool snaps) const {
    bool isTyped = false;
    const double typed = m_typed.toDouble(&isTyped);
    const glm::dmat3 axes(1);
    const Vec2 centre = m_view.project(m_gizmo.centre).value_or(Vec2(0));
    const Vec2 from = m_from - centre;
    const Vec2 to = m_pointer - centre;
    if (m_gizmo.tool == Gizmo::Tool::Rotate) {
        const Vec3 axis = axes[m_gizmo.staysLevel ? 1 : m_axis.value_or(1)];
        const double clockwise = glm::degrees(std::atan2(glm::dot(turnedLeft(from), to), glm::dot(from, to)));
        const bool facesEye = glm::dot(axis, m_view.camera.eye() - m_gizmo.centre) > 0;
        return {.degrees = isTyped ? typed : rounded(facesEye ? -clockwise : clockwise, snaps ? 15 : 0.1),
                .axis = axis};
    }
    if (m_gizmo.tool == Gizmo::Tool::Scale) {
        const double factor =
            isTyped ? typed : rounded(glm::length(to) / std::max(glm::length(from), 1.0), snaps ? 0.1 : 0.01);
        return {.factors =
                    1.0 + (m_axis && m_gizmo.scaleAxes ? axes[*m_axis] : Vec3(1)) * (std::max(factor, 0.01) - 1)};
    }
    return {.shift = isTyped ? axes[m_axis.value_or(0)] * typed : rounded(shift(), snaps ? 0.1 : 0.001)};
}

} // namespace hoophole
