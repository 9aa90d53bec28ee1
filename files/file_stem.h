#pragma once

#include <QString>

namespace hoophole {

/// As `fileNameFor`, for the text that a file's name starts with. There `CON` and the like would name a device.
QString fileStemFor(const std::string& text);

} // namespace hoophole
