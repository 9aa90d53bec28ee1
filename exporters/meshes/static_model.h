#pragma once

#include "core/progress.h"
#include "exporters/export_product.h"
#include "exporters/export_set.h"

#include <QStringList>

namespace hoophole {

QStringList staticSuffixes();

/// Material and texture files are named after the model, with nothing in the name that OBJ or DAE would have to escape.
QString companionStemOf(const QString& path);

/// The OBJ, STL, PLY or DAE that `path` names, with its material and texture files: meshes at rest, in metres and world
/// axes, with no colliders. STL and PLY are Z-up, as their readers expect.
Result<ExportProduct> makeStaticModel(const ExportSet& set, const QString& path, const Progress& progress);

} // namespace hoophole
