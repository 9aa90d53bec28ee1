#pragma once

#include "viewport/camera/view.h"

class QWheelEvent;

// How a mouse or a trackpad moves the camera.
namespace hoophole {

void orbitBy(Camera& camera, const Vec2& pixels);
void panBy(View& view, const Vec2& pixels);
/// Keeps what is under the pointer there. A factor under 1 moves closer.
void zoomAt(View& view, const Vec2& pixel, double factor);

/// A wheel zooms. Two fingers on a trackpad orbit, or pan with Shift and zoom with Ctrl.
void takeWheel(View& view, const QWheelEvent& event);

} // namespace hoophole
