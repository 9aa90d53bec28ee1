#pragma once

#include "editor/document/document.h"

class QWidget;

namespace hoophole {

/// Adds a prop for each of these models, in a row on the ground near `focus`, as one undo step. One message names the
/// files that cannot be used.
void importModels(Document& document, const QStringList& paths, const Vec3& focus, QWidget* window);

} // namespace hoophole
