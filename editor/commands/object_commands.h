#pragma once

#include "editor/document/document.h"

class QMenu;
class QToolBar;

namespace hoophole {

class TransformTool;

/// Undo, Redo, Add, and the commands on the selection. A new object goes on the point of the ground that `focus` gives.
void addObjectCommands(Document& document, TransformTool& transform, const std::function<Vec3()>& focus,
                       QMenu* editMenu, QMenu* addMenu, QToolBar* toolBar);

} // namespace hoophole
