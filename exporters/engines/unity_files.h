#pragma once

#include "exporters/export_product.h"
#include "exporters/export_set.h"

#include <map>

namespace hoophole {

/// `OUT.<Object>.unity.json` for each object of the scene. `stem` is the export's path without its suffix. Where names
/// differ only in case, the later objects' get `~2` and up, since Windows and macOS would see one file.
std::map<ObjectId, QString> unityPathsOf(const Scene& scene, const QString& stem);

/// Adds the file of each object of the set, with its pose and parameters, and a warning for each unusual name.
void addUnityFiles(ExportProduct& product, const ExportSet& set, const Scene& saved, const QString& stem);

} // namespace hoophole
