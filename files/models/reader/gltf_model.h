#pragma once

#include "core/prefab/assets.h"
#include "files/models/reader/time_limit.h"

#include <QString>

namespace hoophole {

/// The default scene of a .glb or .gltf, with skins and morph targets as they are at rest.
Result<ImportedModel> readGltf(const QString& path, TimeLimit& timeLimit);

} // namespace hoophole
