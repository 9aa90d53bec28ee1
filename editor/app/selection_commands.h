#pragma once

#include "editor/document/document.h"

class QAction;
class QWidget;

namespace hoophole {

/// Cut, Copy, Paste, Duplicate, Delete, Hide, Show All and Select All, in that order. Each change is one undo step.
/// The clipboard holds a scene file's text, so objects can be pasted into another window, or from an editor of text.
QList<QAction*> makeSelectionActions(Document& document, QWidget* window);

} // namespace hoophole
