#pragma once

#include "editor/app/scene_view.h"

class QMenu;

namespace hoophole {

/// The right-click menus of the viewport and the outliner, from the window's actions. On a city's prop, the viewport's
/// also detaches or deletes that one prop, and a double click detaches it.
void addContextMenus(Document& document, SceneView& view, QWidget& outliner, QMenu* addMenu);

} // namespace hoophole
