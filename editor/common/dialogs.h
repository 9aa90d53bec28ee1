#pragma once

#include "core/params/spec.h"

#include <QStringList>

#include <span>

class QWidget;

namespace hoophole {

/// Shows a failure in a dialog, as plain text. Returns whether there was none.
bool succeeded(QWidget* window, const QString& title, const Result<>& result);

/// The same for several, in one dialog. With none it does nothing.
void showErrors(QWidget* window, const QString& title, std::span<const Error> errors);

/// Asks, if any of these files exists, and names them. Returns whether they may be written.
bool mayReplace(QWidget* window, const QString& title, const QStringList& paths);

/// The filter of a file dialog that chooses such a file.
QString filterFor(FileKind kind);

} // namespace hoophole
