#pragma once

#include "editor/document/document.h"

class QMenu;

namespace hoophole {

class ViewportWidget;

/// Framing, the axis views, the orthographic view, and moving the camera by key.
void addCameraCommands(Document& document, ViewportWidget& viewport, QMenu* menu);

} // namespace hoophole
