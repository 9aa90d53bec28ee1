#pragma once

#include "core/prefab/assets.h"
#include "files/models/reader/time_limit.h"

#include <QString>

namespace hoophole {

/// One part for each material. A damaged file can make this abort or never return.
Result<ImportedModel> readWithAssimp(const QString& path, TimeLimit& timeLimit);

} // namespace hoophole
