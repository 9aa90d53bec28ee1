#include "files/held_files.h"

HOOPHOLE_TEXT_CONTEXT(Files)

namespace hoophole {

Result<> checkNotHeld(const QString& path, FileUse use) {
    if (!staysHeldOpen(path.toStdString(), use)) {
        return {};
    }
    return inFile(fail("is open in another program; close it there, and try again").value(), path.toStdString());
}

} // namespace hoophole
