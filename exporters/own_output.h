#pragma once

#include "core/error.h"

#include <QString>

// Telling what Hoophole wrote, in any release, from a user's own file of the same name.
namespace hoophole {

/// Up to `mostBytes` from the start of a plain file. Empty if there is none, or if it cannot be read.
QByteArray startOfFile(const QString& path, qint64 mostBytes);

/// Whether this is a model, a material file, a page or a report with the mark that Hoophole leaves in that format.
/// Release 0.1.0 left none in an OBJ, STL, PLY or DAE, which is known by the parameter file beside it.
bool isOwnOutput(const QString& path);

/// Keeps a copy of the file, and adds a warning that names both. There is nothing to keep of a missing or empty file.
Result<> keepBeforeReplacing(const QString& path, std::vector<Error>& warnings);

/// The same, unless the file is Hoophole's own output.
Result<> keepUnlessOwnOutput(const QString& path, std::vector<Error>& warnings);

} // namespace hoophole
