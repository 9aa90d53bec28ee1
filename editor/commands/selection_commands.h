#pragma once

#include "editor/document/document.h"

class QAction;
class QWidget;

namespace hoophole {

class TransformTool;

/// Keeps the action enabled just while it applies to the document, and returns it.
QAction* enabledWhen(QAction* action, Document& document, const std::function<bool(const Document&)>& applies);
bool hasSelection(const Document& document);

/// The commands that cut, copy, paste, duplicate, delete, hide, lock and select. Each change is one undo step.
/// The clipboard holds a scene file's text, so objects can be pasted into another window, or from a text editor.
/// With Blender's keymap, duplicating starts a move.
QList<QAction*> makeSelectionActions(Document& document, TransformTool& transform, QWidget* window);

} // namespace hoophole
