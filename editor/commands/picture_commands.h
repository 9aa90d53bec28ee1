#pragma once

#include "editor/document/document.h"

class QMenu;

namespace hoophole {

class ViewportWidget;

/// Saving what the viewport shows, as a still or as a turntable.
void addPictureCommands(Document& document, ViewportWidget& viewport, QMenu* menu);

} // namespace hoophole
