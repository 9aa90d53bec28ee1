#include "files/kept_copy.h"

#include "files/held_files.h"

#include <QFileInfo>

HOOPHOLE_TEXT_CONTEXT(Files)

namespace hoophole {

Result<std::string> keepCopy(const QString& path) {
    if (const Result<> free = checkNotHeld(path, FileUse::Replacing); !free) {
        return Failure(free.error());
    }
    QFileInfo copy(path + ".bak");
    for (int number = 2; copy.exists() || copy.isSymLink(); ++number) {
        copy.setFile(path + '.' + QString::number(number) + ".bak");
    }
    if (QFile file(path); !file.copy(copy.filePath())) {
        return inFile(
            fail("cannot be written, because no copy of it can be kept: {0}", file.errorString().toStdString()).value(),
            path.toStdString());
    }
    return copy.fileName().toStdString();
}

} // namespace hoophole
