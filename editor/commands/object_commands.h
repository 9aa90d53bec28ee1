#pragma once

#include "editor/document/document.h"

class QMenu;
class QToolBar;

namespace hoophole {

/// Near `wanted`, to the decimetre, and beside anything of the type that is already on that very spot.
Vec3 freePlace(const Scene& scene, const ObjectType& type, const Vec3& wanted);

/// Undo, Redo, Add, and the commands on the selection. A new object goes on the point of the ground that `focus` gives.
void addObjectCommands(Document& document, const std::function<Vec3()>& focus, QMenu* editMenu, QMenu* addMenu,
                       QToolBar* toolBar);

} // namespace hoophole
