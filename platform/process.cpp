#include "platform/process.h"

#include "platform/system.h"

#include <QFileInfo>

namespace hoophole {

QString programFolder() {
    return QFileInfo(QString::fromStdString(programFile())).path();
}

} // namespace hoophole
