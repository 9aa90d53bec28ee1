#pragma once

#include "files/file_io.h"

#include <QString>

#include <span>

// Telling what Hoophole wrote, in any release, from a user's own file of the same name.
namespace hoophole {

/// Up to `mostBytes` from the start of a plain file. Empty if there is none, or if it cannot be read.
QByteArray startOfFile(const QString& path, qint64 mostBytes);

/// It is the same whichever line endings version control gives the file.
QString checksumOf(std::string bytes);

/// Marks an OBJ, STL, PLY or DAE, which is the first file, and its material library. The model's header also gets the
/// checksum of each other file. An STL has room for three.
void markStaticModel(std::span<OutputFile> files);

/// Whether this OBJ, STL, PLY or DAE was written with checksums, and the side file now has none of them.
bool wasEditedSince(const QString& modelPath, const QString& sidePath);

/// Whether this is a model, a material file, a page or a report with the mark that Hoophole leaves in that format.
/// Release 0.1.0 left none in an OBJ, STL, PLY or DAE, which is known by the parameter file beside it.
bool isOwnOutput(const QString& path);

/// Keeps a copy of the file, and adds a warning that names both. There is nothing to keep of a missing or empty file.
Result<> keepBeforeReplacing(const QString& path, std::vector<Error>& warnings);

/// The same, unless the file is Hoophole's own output.
Result<> keepUnlessOwnOutput(const QString& path, std::vector<Error>& warnings);

} // namespace hoophole
