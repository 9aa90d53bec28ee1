#pragma once

#include "editor/document/document.h"

class QMenu;
class QToolBar;

namespace hoophole {

/// Undo, Redo, Add and Delete. A new object goes on the ground under the point that `focus` gives.
void addObjectCommands(Document& document, const std::function<Vec3()>& focus, QMenu* editMenu, QMenu* addMenu,
                       QToolBar* toolBar);

} // namespace hoophole
