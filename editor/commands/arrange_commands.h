#pragma once

#include "editor/document/document.h"

class QMenu;

namespace hoophole {

/// Align, Distribute, Mirror and Drop to Ground.
void addArrangeCommands(Document& document, QMenu* menu);

} // namespace hoophole
