#pragma once

#include "core/params/spec.h"

#include <QString>

class QWidget;

namespace hoophole {

/// Shows a failure in a dialog, as plain text. Returns whether there was none.
bool succeeded(QWidget* window, const QString& title, const Result<>& result);

/// The filter of a file dialog that chooses such a file.
QString filterFor(FileKind kind);

} // namespace hoophole
