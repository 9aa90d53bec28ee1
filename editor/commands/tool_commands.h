#pragma once

#include "editor/tools/brush_tool.h"
#include "editor/tools/transform_tool.h"

class QMenu;
class QToolBar;

namespace hoophole {

/// Move, Rotate, Scale and Paint, of which one is in use, and the transforms that follow the pointer.
void addTools(TransformTool& transform, BrushTool& brush, QMenu* menu, QToolBar* toolBar);

} // namespace hoophole
