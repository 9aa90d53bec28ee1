#pragma once

#include "core/error.h"

#include <QLockFile>
#include <QString>

#include <memory>
#include <span>

namespace hoophole {

struct OutputFile {
    QString path;
    std::string bytes;
};

/// Fails if a name in the path, or in the working folder of a relative one, is not UTF-8. Qt turns each such byte into
/// U+FFFD, so it would look for, or make, another file than the one that was meant.
Result<> checkPathIsUtf8(const QString& path);

/// The whole file, unless it is larger than `mostMegabytes`.
Result<std::string> readFile(const QString& path, int mostMegabytes);

/// Replaces none of the files until all are fully written, so a failure leaves the old ones whole and no new one.
Result<> writeFiles(std::span<const OutputFile> files);

/// Waits until no other program holds this lock, which is one for all the files that differ from this one only in
/// their suffix. Each rename is atomic, and the lock makes several so together.
Result<std::unique_ptr<QLockFile>> lockNamesakes(const QString& path);

/// Whether writing this file could begin. It changes nothing.
Result<> checkWritable(const QString& path);

inline Result<> writeFile(const OutputFile& file) {
    return writeFiles({&file, 1});
}

/// A user's text as part of a file's name, with `%XX` for each character that some system forbids or reads as a path.
QString fileNameFor(const std::string& text);

/// True for two paths to one file that exists, through links or not.
bool isSameFile(const QString& first, const QString& second);

} // namespace hoophole
