#pragma once

#include "editor/document/document.h"
#include "viewport/render/overlay.h"

class QMenu;

namespace hoophole {

/// The menus that choose how surfaces are shown, and the scene's backdrop.
void addLookCommands(Document& document, QWidget* window, QMenu* menu, const std::function<void(Shading)>& setShading);

} // namespace hoophole
