#include "files/file_stem.h"

#include "files/file_io.h"
#include "platform/file_names.h"

namespace hoophole {

QString fileStemFor(const std::string& text) {
    const QString name = fileNameFor(text);
    return isDeviceName(name) ? '%' + QString::number(name.front().unicode(), 16).toUpper() + name.mid(1) : name;
}

} // namespace hoophole
