#pragma once

#include "editor/document/document.h"

class QStatusBar;

namespace hoophole {

/// While any object cannot be built, as when its logo or model is missing, a button in the status bar names the first
/// and its cause. A click selects it. While a file is missing, a second button offers the window's Find Missing Files.
void addFaultNotice(Document& document, QStatusBar* statusBar);

} // namespace hoophole
