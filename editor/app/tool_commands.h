#pragma once

#include "editor/app/scene_view.h"

class QToolBar;

namespace hoophole {

/// Move, Rotate, Scale and Paint, of which one is in use, and the transforms that follow the pointer.
void addTools(SceneView& view, QMenu* menu, QToolBar* toolBar);

} // namespace hoophole
