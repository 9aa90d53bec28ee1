#pragma once

#include "core/error.h"

#include <QString>

namespace hoophole {

/// Copies a file that is about to be replaced or removed to `NAME.bak`, or `NAME.2.bak` and up, never over another
/// file. No engine loads a file of that suffix. Returns the copy's name, without its folder.
Result<std::string> keepCopy(const QString& path);

} // namespace hoophole
