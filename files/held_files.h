#pragma once

#include "core/error.h"
#include "platform/file_system.h"

#include <QString>

namespace hoophole {

/// Fails, and names the file, if another program has it open in a way that rules this use out.
Result<> checkNotHeld(const QString& path, FileUse use);

} // namespace hoophole
