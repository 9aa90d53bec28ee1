#pragma once

#include "editor/document/document.h"

class QWidget;

namespace hoophole {

/// Adds a prop that wears this model, standing on the ground under `focus`, as one undo step. A file that cannot be
/// used gets a message, and adds nothing.
void importModel(Document& document, const QString& path, const Vec3& focus, QWidget* window);

} // namespace hoophole
