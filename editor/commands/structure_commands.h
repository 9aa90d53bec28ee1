#pragma once

#include "editor/document/document.h"

class QMenu;

namespace hoophole {

/// The commands that group, repeat, convert, link and wall in the selection, and that select by the hierarchy.
void addStructureCommands(Document& document, QMenu* menu);

} // namespace hoophole
