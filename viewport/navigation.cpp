#include "viewport/navigation.h"

#include <QWheelEvent>

namespace hoophole {
namespace {

constexpr double radiansPerPixel = 0.006;
constexpr double zoomPerNotch = 0.85;

} // namespace

void orbitBy(Camera& camera, const Vec2& pixels) {
    camera.orbit(-pixels.x * radiansPerPixel, pixels.y * radiansPerPixel);
}

void panBy(View& view, const Vec2& pixels) {
    view.camera.pan(Vec2(pixels.x, -pixels.y) * (2 / view.size.y));
}

void zoomAt(View& view, const Vec2& pixel, double factor) {
    const double before = view.camera.distance();
    view.camera.dolly(factor);
    panBy(view, (view.size / 2.0 - pixel) * (before / view.camera.distance() - 1));
}

void takeWheel(View& view, const QWheelEvent& event) {
    const bool isTrackpad =
        event.phase() != Qt::NoScrollPhase || event.deviceType() == QInputDevice::DeviceType::TouchPad;
    if (isTrackpad && !event.modifiers().testFlag(Qt::ControlModifier)) {
        const QPoint moved = event.pixelDelta().isNull() ? event.angleDelta() / 4 : event.pixelDelta();
        const Vec2 pixels(moved.x(), moved.y());
        event.modifiers().testFlag(Qt::ShiftModifier) ? panBy(view, pixels) : orbitBy(view.camera, pixels);
        return;
    }
    const double factor = std::pow(zoomPerNotch, event.angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep});
    zoomAt(view, {event.position().x(), event.position().y()}, factor);
}

} // namespace hoophole
